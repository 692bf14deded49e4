"""Cards as people name them, from plain rank letters."""

from collections import Counter

from ddz_trainer.text import Later, Message, keys_for, listed, say

_LETTERS = "3456789TJQKA2BR"
_SHAPES = (
    *("pass", "single", "pair", "trio", "trio+single", "trio+pair", "straight", "pair-straight"),
    *("airplane", "airplane+singles", "airplane+pairs", "four+singles", "four+pairs"),
    *("bomb", "rocket"),
)
_ARTICLES = keys_for("cards.article.{}", ("the", "your", "their", "a", "an", "playing"))
_NUMBERS, _GROUPS = keys_for("cards.number.{}", range(13)), keys_for("cards.group.{}", range(1, 5))
_RANKS = keys_for("cards.{}.{}", ("rank", "ranks", "index"), _LETTERS)
_SEATS = keys_for("cards.who.{}", ("L", "P", "P1", "P2"))
_PLAYS = keys_for("cards.{}.{}", ("shape", "play", "caption"), _SHAPES)


class Noun:
    """A noun phrase whose article is chosen by the message: `{play:the}`, `{play:A}`."""

    def __init__(self, words: str | Message | Later) -> None:
        self._words = words

    def __format__(self, article: str) -> str:
        bare, form = str(self), article.lower()
        if not article:
            return bare
        if form == "a" and bare.startswith(("a", "8")):
            form = "an"
        phrase = say(_ARTICLES[form], name=bare)
        return capitalised(phrase) if article[0].isupper() else phrase

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Noun) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return str(self._words)


def capitalised(phrase: object) -> str:
    return str(phrase)[:1].upper() + str(phrase)[1:]


def number(count: int) -> str:
    """A small number as a word, a larger one in digits."""
    return say(_NUMBERS[count]) if count in _NUMBERS else str(count)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def rank_name(letter: str) -> Noun:
    return Noun(Message(_RANKS["rank", letter]))


def rank_plural(letter: str) -> str:
    return say(_RANKS["ranks", letter])


def rank_index(letter: str) -> str:
    """As in the corner of a card."""
    return say(_RANKS["index", letter])


def seat_name(seat: str, seat_count: int) -> Message:
    """Within a sentence: "the landlord", "Peasant 2", or "the peasant" in a duel."""
    return Message(_SEATS["P" if seat == "P1" and seat_count == 2 else seat])


def shape_name(shape: str) -> Noun:
    return Noun(Message(_PLAYS["shape", shape]))


def cards_name(letters: str, article: str = "") -> str:
    """Loose cards in prose, such as "a 3 and two 9s". The article goes on lone cards only."""
    return listed(_group_name(letter, count, article) for letter, count in Counter(letters).items())


def _group_name(letter: str, count: int, article: str) -> str:
    if count == 1 and article and letter not in "BR":
        return say("cards.group.counted", rank=format(rank_name(letter), article))
    rank = format(rank_name(letter), article and "the")
    return say(_GROUPS[count], rank=rank, ranks=rank_plural(letter))


def kickers_name(shape: str, letters: str) -> str:
    """What a play of this shape carries."""
    if not shape.endswith(("+pair", "+pairs")):
        return cards_name(letters, "a")
    ranks = map(rank_plural, dict.fromkeys(letters))
    return listed(say("cards.group.carried", ranks=each) for each in ranks)


def play_name(style: str, shape: str, body: str, kickers: str) -> str:
    """A play in the style `play` (within a sentence) or `caption`."""
    if not body:
        return say(_PLAYS[style, "pass"])
    return say(
        _PLAYS[style, shape],
        rank=rank_name(body[0]),
        ranks=rank_plural(body[0]),
        top=rank_name(body[-1]),
        kickers=kickers_name(shape, kickers) if kickers else "",
    )
