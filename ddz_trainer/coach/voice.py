"""Who and what a sentence refers to, as seen from one seat."""

from dataclasses import dataclass
from typing import NamedTuple

from ddz_trainer.rules import Cards, Move, Play, Position, Seat
from ddz_trainer.text import listed, say
from ddz_trainer.text.names import capitalised


class Mention(NamedTuple):
    seat: Seat
    cards: Cards


class Sentence(NamedTuple):
    key: str
    text: str
    mentions: tuple[Mention, ...]
    """The cards that it names, for the table to light up."""


@dataclass(frozen=True)
class Plays:
    """A message field. `{x:the}` gives "the 5", and `{x:owned}` "your 5" or "the landlord's 5"."""

    voice: "Voice"
    moves: tuple[Move, ...]
    joint: str = "or"

    def __format__(self, article: str) -> str:
        self.voice.named += self.moves
        articles = [article.lower()] * len(self.moves)
        if article.lower() == "owned" and len({move.seat for move in self.moves}) == 1:
            articles[1:] = [""] * len(articles[1:])  # "Their 5 or 7" says whose they are just once.
        phrase = listed(map(self._one, self.moves, articles), self.joint)
        return capitalised(phrase) if article[:1].isupper() else phrase

    def _one(self, move: Move, article: str) -> str:
        if move.play.is_pass:
            return say("coach.passing")
        if article == "owned":
            return say(f"coach.owned.{self.voice.role(move.seat)}", name=move.play.name)
        return format(move.play.name, article)


@dataclass(frozen=True)
class Who:
    """A message field for a seat: `{who}`, or `{who:Cap}` at the start of a sentence."""

    role: str

    def __format__(self, case: str) -> str:
        phrase = say(f"coach.who.{self.role}")
        return capitalised(phrase) if case else phrase


class Voice:
    """Speaks to the seat in turn."""

    def __init__(self, position: Position) -> None:
        self.position, self.seat = position, position.turn
        self.is_duel = len(position.hands) == 2
        self.named: list[Move] = []
        """What the sentence being written has named so far."""

    def role(self, seat: Seat) -> str:
        if seat == self.seat:
            return "you"
        if seat.side is self.seat.side:
            return "partner"
        return f"duel_{seat.name}" if self.is_duel else seat.name

    def who(self, seat: Seat) -> Who:
        return Who(self.role(seat))

    def plays(self, seat: Seat, plays: tuple[Play, ...], joint: str = "and") -> Plays:
        return Plays(self, tuple(Move(seat, play) for play in plays), joint)

    def sentence(self, key: str, **fields: object) -> Sentence:
        """Moves become `Plays`, and a bare play is taken to be the listener's own."""
        for name, value in fields.items():
            if isinstance(value, Play):
                value = Move(self.seat, value)
            if isinstance(value, Move):
                fields[name] = Plays(self, (value,))
        self.named = []
        text = say(f"coach.{key}", **fields)
        mentions = (Mention(seat, play.cards) for seat, play in self.named if not play.is_pass)
        return Sentence(key, text, tuple(mentions))
