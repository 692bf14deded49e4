"""The 54 card faces. Suits are only for show, so they are chosen here and nowhere else."""

from collections.abc import Iterable

from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import capitalised, rank_name

Face = str
"""A rank letter and a suit letter, such as `5h`; a joker is `B` or `R` alone."""

WIDTH, HEIGHT = 60, 84
_SUITED_RANKS, _SUITS, _JOKERS = "3456789TJQKA2", "shcd", "BR"
DECK: tuple[Face, ...] = (*(rank + suit for rank in _SUITED_RANKS for suit in _SUITS), *_JOKERS)
_SUIT_NAMES = keys_for("cards.suit.{}", _SUITS)

_RED, _BLACK = "#c01f2f", "#1d2330"
_FONT = 'font-family="Helvetica,Arial,sans-serif" font-weight="700" text-anchor="middle"'
# Paths in a 20 by 20 box, because suit characters turn into emoji or boxes on some phones.
_PIPS = {
    "h": "M10 19C4 14 1 10.5 1 6.5a4.6 4.6 0 0 1 9-1.3 4.6 4.6 0 0 1 9 1.3C19 10.5 16 14 10 19z",
    "d": "M10 0q3.5 6 8 10-4.5 4-8 10-3.5-6-8-10 4.5-4 8-10z",
    "s": "M10 0C5 5 1 8 1 12a4.2 4.2 0 0 0 8 1.7"
    "Q9 18 6.5 20h7Q11 18 11 13.7A4.2 4.2 0 0 0 19 12C19 8 15 5 10 0z",
    "c": "M6.8 8a4.4 4.4 0 1 1 6.4 0"
    "A4.4 4.4 0 1 1 11 14q0 4 2.5 6h-7Q9 18 9 14A4.4 4.4 0 1 1 6.8 8z",
}
_STAR = "M10 0l2.9 6.5 7.1.8-5.3 4.8 1.5 7L10 15.5 3.8 19.1l1.5-7L0 7.3l7.1-.8z"
_CROWN = "M1 17 0 4l6 6 4-9 4 9 6-6-1 13z"


def dress(letters: str, taken: Iterable[Face] = ()) -> tuple[Face, ...]:
    """A face for each rank letter: all different, none of them `taken`, and in mixed suits."""
    used = set(taken)
    faces = []
    for letter in letters:
        face = next(face for face in _faces_of(letter) if face not in used)
        used.add(face)
        faces.append(face)
    return tuple(faces)


def _faces_of(letter: str) -> list[Face]:
    if letter in _JOKERS:
        return [letter]
    first = (_SUITED_RANKS.index(letter) + 3) % len(_SUITS)
    return [letter + suit for suit in _SUITS[first:] + _SUITS[:first]]


def face_name(face: Face) -> str:
    """What a screen reader calls the card: "5 of hearts", "Red joker"."""
    rank = str(rank_name(face[0]))
    if face in _JOKERS:
        return capitalised(rank)
    return capitalised(say("cards.face", rank=rank, suit=say(_SUIT_NAMES[face[1]])))


def face_svg(face: Face, x: int = 0, y: int = 0) -> str:
    """One card. All that tells it apart is in its left third, which shows in a fan."""
    colour = _RED if face[-1] in "hdR" else _BLACK
    marks = _joker_marks(face) if face in _JOKERS else _suited_marks(face[0], face[1])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" x="{x}" y="{y}" width="{WIDTH}" '
        f'height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" fill="{colour}" aria-hidden="true">'
        '<rect x=".5" y=".5" width="59" height="83" rx="6" fill="#fffdf8" stroke="#b5b0a4"/>'
        f"{marks}</svg>"
    )


def _pip(path: str, x: float, y: float, scale: float) -> str:
    return f'<path transform="translate({x} {y}) scale({scale})" d="{path}"/>'


def _suited_marks(rank: str, suit: str) -> str:
    # A tall, narrow index is the largest that a card's strip can show.
    index = ' textLength="26" lengthAdjust="spacingAndGlyphs">10' if rank == "T" else f">{rank}"
    return (
        f'<text transform="scale(.78 1)" x="15.6" y="26.5" font-size="30" {_FONT}{index}</text>'
        f"{_pip(_PIPS[suit], 4.8, 31, 0.75)}{_pip(_PIPS[suit], 26, 49, 1.45)}"
    )


def _joker_marks(joker: Face) -> str:
    # A crown and a star tell the jokers apart without colour.
    emblem = _CROWN if joker == "R" else _STAR
    letters = "".join(
        f'<text x="12" y="{34 + 11.5 * row}" font-size="13" {_FONT}>{letter}</text>'
        for row, letter in enumerate(say("cards.joker_letters"))
    )
    return _pip(emblem, 2.8, 3.5, 0.93) + letters + _pip(emblem, 26, 49, 1.45)
