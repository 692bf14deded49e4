"""Cards as people type them, read into the canonical rank letters."""

import re
import unicodedata

from ddz_trainer.rules.errors import UnreadableError
from ddz_trainer.rules.shorthand import written_out
from ddz_trainer.text import Later, brief, listed

MAX_TEXT_LENGTH = 1000

_PLAIN = re.compile("(?=.)[2-9TJQKA]*B?R?")
_PASS_WORDS = {"PASS", "过", "過", "过牌", "不要", "不出", "要不起"}
_SEPARATORS = re.compile(r"[\s,;.+\-_、。·‐-―'\"“”‘’()\[\]♠-♧❤带帶\ufe0e\ufe0f\ufeff\u200b]+")
_WORDS = [
    (re.compile(pattern), letters)
    for pattern, letters in [
        (r"大小[王鬼]", " B R "),
        (r"[红紅黑]桃|[红紅]心|方[块塊片]|[梅草]花", " "),
        (r"(?:BLACK|SMALL|LITTLE) ?JOKER|小王|小鬼", " B "),
        (r"(?:RED|BIG) ?JOKER|大王|大鬼", " R "),
        (r"ROCKET|王炸|火箭|双王|雙王", " B R "),
        (r"\b(?:(A)CE|(K)ING|(Q)UEEN|(J)ACK|(T)EN)\b", r"\1\2\3\4\5"),
    ]
]
_NUMERALS = dict(zip("一二两兩三四五六七八九十", [1, 2, 2, 2, *range(3, 11)], strict=True))
_COUNTED = re.compile(
    r"(?:一?[对對]|([一二两兩三四1-4])[个個张張条條]) ?(10|[02-9TJQKA二三四五六七八九十])"
)
# Other programs write the jokers as X and D (小 and 大), or as Y and Z.
_ALIASES = str.maketrans("0XDYZ", "TBRBR")
_SUITED_CARDS = re.compile(r"(?:(?:10|[2-9TJQKA])[HSCD])+|(?:[HSC](?:10|[2-9TJQKA]))+")


def tidied(text: str) -> str:
    """The text with full-width characters made plain, if it is not too long to read."""
    if len(text) > MAX_TEXT_LENGTH:
        raise UnreadableError("rules.read.too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    # A ring round a number marks an item of a list, which a bare digit would not show.
    return unicodedata.normalize("NFKC", re.sub("[①-⑳]", r"(\g<0>)", text))


def words_of(text: str) -> list[str]:
    return _SEPARATORS.sub(" ", tidied(text)).split()


def is_pass(text: str) -> bool:
    return "".join(words_of(text)).upper() in _PASS_WORDS


def read_letters(text: str) -> str:
    """One rank letter for each card that the text names."""
    if len(text) <= MAX_TEXT_LENGTH and _PLAIN.fullmatch(text):
        return text
    typed = " ".join(_SEPARATORS.sub(" ", written_out(tidied(text))).split())
    _refuse_other_numbering(typed.split(), is_bracketed="[" in tidied(text))
    spelled = typed.upper()
    for pattern, letters in _WORDS:
        spelled = pattern.sub(letters, spelled)
    spelled = _COUNTED.sub(lambda found: f" {found[2]} " * _count_of(found[1] or "2"), spelled)
    words = re.sub(
        "[二三四五六七八九十]", lambda found: f" {_NUMERALS[found[0]]} ", spelled
    ).split()
    if not words:
        raise UnreadableError("rules.read.no_cards")
    # `2D` on its own is a 2 and the red joker; in lower case or among others it is a diamond.
    if not re.fullmatch(".D", typed) and any(map(_SUITED_CARDS.fullmatch, words)):
        raise UnreadableError("rules.read.suit_letters")
    return "".join(map(_read_word, words))


def _count_of(numeral: str) -> int:
    return _NUMERALS.get(numeral) or int(numeral)


def _refuse_other_numbering(words: list[str], is_bracketed: bool) -> None:
    """Programs number the jack 11, the jokers 20 and 30, or a whole deck from 0 to 53."""
    if not all(re.fullmatch("[0-9]{1,2}", word) for word in words):
        return
    if any(11 <= int(word) <= 17 for word in words):
        raise UnreadableError("rules.read.above_ten")
    is_list = is_bracketed or (len(words) > 1 and {*map(int, words)} <= {*range(2, 11), 20, 30})
    odd = [word for word in dict.fromkeys(words) if len(set(word)) > 1 and word != "10"]
    if is_list and odd:
        raise UnreadableError("rules.read.numbered", count=len(odd), numbers=Later(listed, odd))


def _read_word(word: str) -> str:
    if re.search("JOKER|王|鬼|🃏", word):
        raise UnreadableError("rules.read.which_joker")
    if re.fullmatch("[0-9TJQKA]*W[0-9TJQKAW]*", word):
        raise UnreadableError("rules.read.w")
    if doubt := re.search("[BR]J(?!J)", word):
        raise UnreadableError("rules.read.joker_or_jack", word=doubt[0], joker=doubt[0][0])
    letters = word.replace("10", "T").translate(_ALIASES)
    # Other letters count as jokers only while they make sense as such.
    is_word = re.search("[XDYZ]", word) and max(map(letters.count, "BR")) > 1
    if is_word or not re.fullmatch("[1-9TJQKABR]+", letters):
        raise UnreadableError("rules.read.unknown", word=brief(word))
    if "1" in letters:
        raise UnreadableError("rules.read.one")
    return letters
