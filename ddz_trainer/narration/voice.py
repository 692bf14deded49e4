"""Who and what a sentence refers to, as seen from one seat."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ddz_trainer.coach.facts import Moves
from ddz_trainer.drawing.figure import Chip, Phrase, words_of
from ddz_trainer.rules import AnyPosition, Cards, Move, Play, Seat, Shape
from ddz_trainer.rules.cards import BLACK_JOKER
from ddz_trainer.text import keys_for, listed, say
from ddz_trainer.text.names import Noun, capitalised, rank_index, rank_name

ROLES = ("you", "partner", "them", "L", "P1", "P2")
_WHO = keys_for("coach.who.{}", (*ROLES, "your_side"))
_OWNED = keys_for("coach.owned.{}", ("you", "partner", "them", "L", "unseen"))
_PLAYED = keys_for("coach.played.{}", ROLES)
_NAMED_IN_WORDS = (Shape.SINGLE, Shape.BOMB, Shape.ROCKET)
# A message is filled in as text, so cards travel through it between marks that no language uses.
_CHIP = re.compile("\ue000([0-2])(\\w+)\ue001(.*?)\ue002")


class Sentence(NamedTuple):
    key: str
    parts: Phrase

    @property
    def text(self) -> str:
        return words_of(self.parts)

    @property
    def mentions(self) -> tuple[tuple[Seat, Cards], ...]:
        """The cards that it is about, for the table to light up."""
        chips = dict.fromkeys((p.seat, p.letters) for p in self.parts if isinstance(p, Chip))
        return tuple((Seat(seat), Cards.parse(letters)) for seat, letters in chips)


class Wording(NamedTuple):
    """A message of the coach's catalogue, and its fields."""

    key: str
    fields: dict[str, object]


def worded(key: str, **fields: object) -> Wording:
    return Wording(key, fields)


def chip(seat: Seat, letters: str, words: str) -> str:
    return f"\ue000{seat.value}{letters}\ue001{words}\ue002"


def written(play: Play) -> str:
    """In as few characters as a card player would use: "9-9-9+4"."""
    if play.is_pass or play.shape is Shape.ROCKET:
        return say("coach.written.pass") if play.is_pass else str(play.name)
    if len(play.cards) == 1 and play.rank >= BLACK_JOKER:
        return str(play.name)
    between = say("coach.written.between")
    body = between.join(map(rank_index, str(play.body)))
    names = [
        str(rank_name(each)) if each in "BR" else rank_index(each) for each in str(play.kickers)
    ]
    # Where nothing parts the ranks, a 6 and a 10 would read as 610.
    kickers = (between or say("cards.list.comma") * (len(play.kickers.ranks()) > 1)).join(names)
    return say("coach.written.kickers", body=body, kickers=kickers) if kickers else body


@dataclass(frozen=True)
class Plays:
    """A message field. `{x:the}` gives "the 5", `{x:owned}` "your 5", and `{x:cards}` just "5".

    `{x:playing}` is for a language in which a play needs a verb where "passing" needs none.
    """

    voice: "Voice"
    moves: Moves
    joint: str = "and"

    def __format__(self, form: str) -> str:
        is_short = (
            form == "cards" or len(self.moves) > 2 or (form == "owned" and len(self.moves) > 1)
        )
        names = [self._name(move, "cards" if is_short else form) for move in self.moves]
        if form == "owned":
            runs = groupby(
                zip(self.moves, names, strict=True), lambda m: self.voice.owner(m[0].seat)
            )
            names = [
                say(_OWNED[owner], name=listed((name for _, name in run), self.joint))
                for owner, run in runs
            ]
        return listed(names, self.joint)

    def _name(self, move: Move, form: str) -> str:
        seat, play = move
        if play.is_pass:
            return written(play) if form == "cards" else say("coach.passing")
        is_word = form != "cards" and play.shape in _NAMED_IN_WORDS
        name = str(play.name) if is_word else written(play)
        if form != "cards" and play.shape is Shape.PAIR:
            name = say("coach.written.pair", rank=rank_index(play.letters[0]))
        if form == "playing":
            return format(Noun(chip(seat, play.letters, name)), form)
        has_article = is_word and form in ("the", "a")
        return chip(seat, play.letters, format(Noun(name), form) if has_article else name)


class It:
    """Stands for a play that has just been named."""

    def __format__(self, form: str) -> str:
        return say("coach.it.playing" if form == "playing" else "coach.it.named")


class Voice:
    """Speaks to one seat. Seats are named only before verbs such as "can", which never change."""

    def __init__(self, position: AnyPosition) -> None:
        self.seat, self._position = position.seat, position
        self._is_duel = len(position.counts) == 2

    def role(self, seat: Seat) -> str:
        if seat == self.seat:
            return "you"
        if seat.side is self.seat.side:
            return "partner"
        return "them" if self._is_duel else seat.name

    def owner(self, seat: Seat) -> str:
        """To the landlord, a card is "theirs" whichever peasant has it."""
        if not self._position.knows(seat) and seat.side is not self.seat.side:
            return "unseen"
        return self.side(seat) if seat.side is not self.seat.side else self.role(seat)

    def who(self, seat: Seat) -> str:
        return say(_WHO[self.role(seat)])

    def side(self, seat: Seat) -> str:
        """The role of the seat's whole side."""
        is_team = not self._is_duel and self.seat is not Seat.L
        if seat.side is self.seat.side:
            return "your_side" if is_team else "you"
        return "L" if is_team else "them"

    def against(self, seat: Seat) -> str:
        """The side that plays against the seat."""
        return say(_WHO[self.side(Seat.P1 if seat is Seat.L else Seat.L)])

    def cast(self, seat: Seat) -> dict[str, object]:
        """The fields `who` and `other`, for a sentence about the seat."""
        return {"who": self.who(seat), "other": self.against(seat)}

    def all_of(self, moves: Iterable[Move]) -> Plays:
        return Plays(self, tuple(moves))

    def any_of(self, moves: Iterable[Move]) -> Plays:
        alike = {move.play: move for move in moves}
        return Plays(self, tuple(alike.values()), "or")

    def in_turn(self, moves: Iterable[Move]) -> Plays:
        return Plays(self, tuple(moves), "then")

    def line(self, moves: Iterable[Move], is_named: bool = True) -> str:
        """Who plays what, in order."""
        turns = []
        for seat, run in groupby(moves, key=lambda move: move.seat):
            plays = say("cards.list.comma").join(f"{self.all_of([move]):cards}" for move in run)
            turns.append(say(_PLAYED[self.role(seat)], plays=plays) if is_named else plays)
        return say("coach.line.between").join(turns)

    def phrase(self, key: str, /, **fields: object) -> str:
        return self.words(Wording(key, fields))

    def words(self, wording: Wording) -> str:
        filled = {
            name: self.all_of([value]) if isinstance(value, Move) else value
            for name, value in wording.fields.items()
        }
        return say(wording.key, **filled)

    def sentence(self, wording: Wording) -> Sentence:
        parts: list[str | Chip] = []
        first, *rest = _CHIP.split(self.words(wording))
        for seat, letters, words, after in zip(*(rest[n::4] for n in range(4)), strict=True):
            words = words if first or parts else capitalised(words)
            is_ours = Seat(int(seat)).side is self.seat.side
            parts += [Chip(letters, words, int(seat), is_ours), after]
        return Sentence(wording.key, tuple(part for part in (capitalised(first), *parts) if part))
