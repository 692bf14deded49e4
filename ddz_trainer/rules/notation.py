"""Cards as people type them, read into the canonical rank letters."""

import re
import unicodedata

from ddz_trainer.rules.errors import UnreadableError

MAX_TEXT_LENGTH = 1000

_PASS_WORDS = {"PASS", "过", "過", "过牌", "不要", "不出", "要不起"}
_SEPARATORS = re.compile(r"[\s,;.+\-_、。·‐-―'\"“”‘’()\[\]♠-♧\ufe0e\ufe0f\ufeff\u200b]+")
_WORDS = [
    (re.compile(pattern), letters)
    for pattern, letters in [
        (r"(?:BLACK|SMALL|LITTLE) ?JOKER|小王|小鬼", " B "),
        (r"(?:RED|BIG) ?JOKER|大王|大鬼", " R "),
        (r"ROCKET|王炸|火箭|双王|雙王", " B R "),
        (r"\b(?:(A)CE|(K)ING|(Q)UEEN|(J)ACK|(T)EN)\b", r"\1\2\3\4\5"),
        (r"一?[对對] ?(10|[02-9TJQKA])", r" \1 \1 "),
    ]
]
# Other programs write the jokers as X and D (小 and 大), or as Y and Z.
_ALIASES = str.maketrans("0XDYZ", "TBRBR")
_SUITED_CARDS = re.compile(r"(?:(?:10|[2-9TJQKA])[HSCD])+|(?:[HSC](?:10|[2-9TJQKA]))+")


def tidied(text: str) -> str:
    """The text with full-width characters made plain, if it is not too long to read."""
    if len(text) > MAX_TEXT_LENGTH:
        raise UnreadableError("rules.read.too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    return unicodedata.normalize("NFKC", text)


def words_of(text: str) -> list[str]:
    return _SEPARATORS.sub(" ", tidied(text)).split()


def is_pass(text: str) -> bool:
    return "".join(words_of(text)).upper() in _PASS_WORDS


def read_letters(text: str) -> str:
    """One rank letter for each card that the text names."""
    typed = " ".join(words_of(text))
    spelled = typed.upper()
    for pattern, letters in _WORDS:
        spelled = pattern.sub(letters, spelled)
    words = spelled.split()
    if not words:
        raise UnreadableError("rules.read.no_cards")
    # `2D` on its own is a 2 and the red joker; in lower case or among others it is a diamond.
    if not re.fullmatch(".D", typed) and any(map(_SUITED_CARDS.fullmatch, words)):
        raise UnreadableError("rules.read.suit_letters")
    return "".join(map(_read_word, words))


def _read_word(word: str) -> str:
    if re.search("JOKER|王|鬼|🃏", word):
        raise UnreadableError("rules.read.which_joker")
    if doubt := re.search("[BR]J(?!J)", word):
        raise UnreadableError("rules.read.joker_or_jack", word=doubt[0], joker=doubt[0][0])
    letters = word.replace("10", "T").translate(_ALIASES)
    if not re.fullmatch("[1-9TJQKABR]+", letters):
        raise UnreadableError("rules.read.unknown", word=word)
    if "1" in letters:
        raise UnreadableError("rules.read.one")
    return letters
