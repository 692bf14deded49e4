"""An endgame with every hand open: what may be played, and what follows."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import ClassVar

from ddz_trainer.drawing import Row
from ddz_trainer.rules.arguments import wrong_type
from ddz_trainer.rules.cards import Cards
from ddz_trainer.rules.errors import IllegalPlayError, PositionError, RulesError
from ddz_trainer.rules.moment import Moment, default_turn
from ddz_trainer.rules.notation import tidied
from ddz_trainer.rules.plays import Play, as_play
from ddz_trainer.rules.seats import SEATS, Seat, Side
from ddz_trainer.rules.tricks import Move, open_plays, to_beat, trick_fault
from ddz_trainer.rules.variation import STANDARD, Variation
from ddz_trainer.rules.view import View
from ddz_trainer.rules.written_hands import HIDDEN_OPTIONS, read_hands, read_view
from ddz_trainer.text import Later, brief, listed
from ddz_trainer.text.names import cards_name

_HAND = r"(?:[2-9TJQKABR]+|\?[1-9][0-9]?)"
_PLAIN = re.compile(rf"{_HAND}(?:/{_HAND}){{1,2}}(?: (?:turn|last|unseen|kitty)=[1-9TJQKABRLP:]+)*")


@dataclass(frozen=True, slots=True, repr=False)
class Position(Moment):
    """The `hands` by seat, whose `turn` it is, and the `last` play, which is None on a lead.

    Make one with `Position.parse`, or from parts and then call `checked()`.
    """

    hands: tuple[Cards, ...]
    turn: Seat = Seat.L
    last: Move | None = None
    variation: Variation = STANDARD
    is_hidden: ClassVar[bool] = False

    @classmethod
    def parse(cls, text: str) -> AnyPosition:
        """From text such as `357/358`. With hidden hands, it gives a `View`."""
        return cls.unchecked(text).checked()

    @classmethod
    def unchecked(cls, text: str) -> AnyPosition:
        """As it is written, though no game could reach it."""
        if not isinstance(text, str):
            raise wrong_type("text", text, "position")
        parts, options = _hands_and_options(tidied(text))
        if len(parts) not in (2, 3):
            raise PositionError("rules.position.seats", count=len(parts))
        is_hidden = "?" in "".join(parts) or not options.keys().isdisjoint(HIDDEN_OPTIONS)
        blank = read_view(parts, options) if is_hidden else cls(read_hands(parts))
        last = _read_last(options["last"], len(parts)) if "last" in options else None
        turn = default_turn(last, len(parts))
        if "turn" in options:
            turn = _read_seat(options["turn"], len(parts))
        if "me" in options:
            _read_seat(options["me"], len(parts))
        variation = Variation.parse(options.get("ban"), options.get("kickers"))
        return replace(blank, turn=turn, last=last, variation=variation)

    def cards_in_view(self) -> Cards:
        on_table = self.last.play.cards if self.last else Cards()
        return Cards.of(rank for cards in (*self.hands, on_table) for rank in cards)

    @property
    def seat(self) -> Seat:
        """The one that it is seen from, which is the seat in turn."""
        return self.turn

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self.hands))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.hands)]

    def pool(self, seat: Seat) -> Cards:
        return self.hands[seat]

    def plays_of(self, seat: Seat) -> tuple[Play, ...]:
        return self.variation.plays_in(self.hands[seat])

    @property
    def hand(self) -> Cards:
        """The hand of the seat in turn."""
        return self.hands[self.turn]

    @property
    def winner(self) -> Side | None:
        """The side that has gone out, once the game is over."""
        for seat, hand in enumerate(self.hands):
            if not hand.packed:
                return SEATS[seat].side
        return None

    def legal_plays(self) -> tuple[Play, ...]:
        """Every play open to the seat in turn; the pass, where allowed, comes last."""
        return () if self.winner else open_plays(self.variation.plays_in(self.hand), self.last)

    def fault(self, play: Play | str | int) -> IllegalPlayError | None:
        """The rule that the seat in turn would break with this play, if any."""
        if not isinstance(play, Play):
            try:
                play = as_play(play)
            except IllegalPlayError as fault:
                return fault
        if self.winner:
            return IllegalPlayError("rules.turn.game_over")
        if play.cards not in self.hand:
            lacking = Later(cards_name, str(play.cards - self.hand), "a")
            return IllegalPlayError("rules.turn.not_held", cards=lacking)
        return self.variation.fault(play) or trick_fault(play, self.last, self.hand)

    def after(self, play: Play | str | int) -> Position:
        """The position once the seat in turn has made this play."""
        if not isinstance(play, Play):
            play = as_play(play)
        if fault := self.fault(play):
            raise fault
        hands, seat = self.hands, self.turn
        if not play.is_pass:
            hands = (*hands[:seat], hands[seat] - play.cards, *hands[seat + 1 :])
        following = seat.next(len(hands))
        return Position(hands, following, to_beat(self.last, seat, play, following), self.variation)

    def seen_by(self, seat: Seat) -> View:
        """With the other hands hidden."""
        unseen = Cards(sum(hand.packed for hand in self.hands)) - self.hands[seat]
        return View(
            seat, self.hands[seat], self.counts, unseen, self.turn, self.last, self.variation
        )

    def rows(self) -> list[Row]:
        others = [*self.seats[self.turn + 1 :], *self.seats[: self.turn]]
        return self._rows_round([Row(self.title(seat), str(self.hands[seat])) for seat in others])


AnyPosition = Position | View
"""With open hands or hidden ones. `Moment` has what the two share."""


def as_position(position: AnyPosition | str, *, name: str = "position") -> AnyPosition:
    if not isinstance(position, Moment | str):
        raise wrong_type(name, position, "position")
    return Position.parse(position) if isinstance(position, str) else position


def own_seat(text: str) -> Seat | None:
    """The seat that the writer of a position calls their own, by a label or by `me=`."""
    hands, options = _hands_and_options(tidied(text))
    return _read_seat(options["me"], max(len(hands), 2)) if "me" in options else None


def _read_seat(name: str, seat_count: int) -> Seat:
    names = [seat.name for seat in SEATS[:seat_count]]
    if name.upper() not in names:
        raise PositionError("rules.position.no_seat", name=brief(name), seats=Later(listed, names))
    return Seat[name.upper()]


def _hands_and_options(text: str) -> tuple[list[str], dict[str, str]]:
    """The app's own notation is read at once, without loading the reader of all that is pasted."""
    if _PLAIN.fullmatch(text):
        hands, *given = text.split()
        options = dict(each.split("=") for each in given)
        if len(options) == len(given):
            return hands.split("/"), options
    from ddz_trainer.rules.pasted import hands_and_options

    return hands_and_options(text)


def _read_last(text: str, seat_count: int) -> Move:
    name, colon, cards = text.partition(":")
    if not colon:
        raise PositionError("rules.position.last_form")
    seat = _read_seat(name.strip(), seat_count)
    try:
        play = Play.parse(cards)
    except RulesError as cause:
        raise PositionError("rules.position.last_illegal", cause=cause) from None
    if play.is_pass:
        raise PositionError("rules.position.last_pass")
    return Move(seat, play)
