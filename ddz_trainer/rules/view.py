"""What one seat knows: its own hand, and all that has happened in the open."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from ddz_trainer.drawing import Row
from ddz_trainer.rules.arguments import as_list
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.rules.cards import DECK, HAND_SIZE, KITTY_SIZE, Cards, as_cards
from ddz_trainer.rules.errors import IllegalPlayError, RulesError
from ddz_trainer.rules.moment import Moment
from ddz_trainer.rules.plays import Play, as_play
from ddz_trainer.rules.seats import SEATS, Seat, Side
from ddz_trainer.rules.tricks import Move, to_beat, trick_fault
from ddz_trainer.rules.variation import STANDARD, Variation
from ddz_trainer.text import Later, keys_for, listed, say
from ddz_trainer.text.names import cards_name, rank_index, seat_name

_SURE = keys_for("solver.hidden.{}.{}", ("landlord", "peasant", "peasants"), ("sure", "unsure"))
_MOST_EXCLUDED_NAMED = 6


class History(NamedTuple):
    """Of a whole game."""

    kitty: Cards
    plays: tuple[Play, ...]
    """Every play and pass since the landlord's first lead."""
    auction: Auction | None = None

    @property
    def moves(self) -> list[Move]:
        return [Move(SEATS[step % len(SEATS)], play) for step, play in enumerate(self.plays)]


@dataclass(frozen=True, slots=True)
class HiddenHand:
    count: int

    def __len__(self) -> int:
        return self.count

    def __str__(self) -> str:
        return f"?{self.count}"


@dataclass(frozen=True, slots=True, repr=False)
class View(Moment):
    """Make one with `View.of` in a game, or with `Position.parse` from text with hidden hands."""

    seat: Seat
    hand: Cards
    """That of `seat`, whoever is in turn."""
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    unseen: Cards
    """What the other seats hold between them."""
    turn: Seat
    last: Move | None = None
    """The play to beat, or None when the seat in turn leads."""
    variation: Variation = STANDARD
    landlords: Cards = field(default_factory=Cards)
    """Those of the unseen cards that the landlord is known to hold, from the kitty."""
    excluded: frozenset[Cards] = frozenset()
    """Hands that the partner cannot hold, since with any of them they would have gone out."""
    history: History | None = field(default=None, compare=False)
    is_hidden: ClassVar[bool] = True

    @classmethod
    def of(
        cls,
        hand: Cards | str,
        kitty: Cards | str,
        history: Sequence[Play | str] = (),
        auction: Auction | None = None,
    ) -> View:
        """For the seat in turn after these plays. Refuses what no game could have come to."""
        hand, kitty = as_cards(hand, "hand"), as_cards(kitty, "kitty")
        plays = tuple(as_play(play, "history") for play in as_list(history, "history", Play))
        if len(kitty) != KITTY_SIZE:
            raise RulesError("game.kitty_size", count=len(kitty))
        return cls.in_game(hand, History(kitty, plays, auction))

    @classmethod
    def in_game(cls, hand: Cards, past: History) -> View:
        """The same, from a history whose kitty may not be known."""
        kitty, plays, counts = *past[:2], [HAND_SIZE + KITTY_SIZE, *[HAND_SIZE] * 2]
        unseen, landlords, last = DECK - hand, kitty, None
        for step, (seat, play) in enumerate(past.moves, start=1):
            if fault := trick_fault(play, last, Cards()):
                raise RulesError("game.bad_history", step=step, cause=fault)
            if play.cards not in unseen:
                Cards.of([*(DECK - unseen), *play.cards])  # Says which rank is overdrawn.
            unseen, counts[seat] = unseen - play.cards, counts[seat] - len(play.cards)
            landlords = landlords if seat else landlords - play.cards
            if counts[seat] <= 0:
                raise RulesError("rules.turn.game_over")
            last = to_beat(last, seat, play, seat.next(len(SEATS)))
        seat = SEATS[len(plays) % len(SEATS)]
        if len(hand) != counts[seat]:
            raise RulesError("game.hand_size", seat=seat.name, wanted=counts[seat], count=len(hand))
        if landlords not in (unseen if seat else hand) or len(landlords) > counts[Seat.L]:
            raise RulesError("game.kitty_missing", kitty=kitty)
        landlords = landlords if seat else Cards()
        return cls(seat, hand, tuple(counts), unseen, seat, last, landlords=landlords, history=past)

    @property
    def hands(self) -> tuple[Cards | HiddenHand, ...]:
        """By seat. Of a hidden one, only `len()` is known."""
        return tuple(
            self.hand if s == self.seat else HiddenHand(self.counts[s]) for s in self.seats
        )

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.seats if seat != self.seat]

    @property
    def enemies(self) -> list[Seat]:
        """The seats of the other side."""
        return [seat for seat in self.seats if seat.side is not self.seat.side]

    @property
    def partner(self) -> Seat | None:
        """The other peasant, for a peasant who has one."""
        return next((seat for seat in self.others if seat.side is self.seat.side), None)

    @property
    def winner(self) -> Side | None:
        """The side that has gone out, once the game is over."""
        return next((SEATS[seat].side for seat, count in enumerate(self.counts) if not count), None)

    def pool(self, seat: Seat) -> Cards:
        if seat == self.seat:
            return self.hand
        return self.unseen - self.landlords if seat else self.unseen

    def plays_of(self, seat: Seat) -> tuple[Play, ...]:
        """Those that the seat holds in some layout, if a partner may have passed a win by."""
        plays, count = self.variation.plays_in(self.pool(seat)), self.counts[seat]
        if seat == self.seat:
            return plays
        known = Cards() if seat else self.landlords
        return tuple(p for p in plays if len(p.cards) + len(known - p.cards) <= count)

    def expected_plays(self) -> tuple[Play, ...]:
        """The legal plays that a sure win must allow for.

        Each fits a layout that is left, and a partner who cannot go out passes or leads.
        """
        if self.partner is None or self.turn == self.seat:
            return self.legal_plays()
        return tuple(filter(self._is_expected, self.legal_plays()))

    def _is_expected(self, play: Play) -> bool:
        if self.turn == self.partner:
            if len(play.cards) == self.counts[self.turn]:
                return play.cards not in self.excluded
            if self.last and not play.is_pass:
                return False
        return self._after(play).layout_count > 0

    def fault(self, play: Play | str | int) -> IllegalPlayError | None:
        """Why the seat in turn cannot make this play, wherever the cards lie."""
        try:
            play = as_play(play)
        except IllegalPlayError as fault:
            return fault
        if self.winner:
            return IllegalPlayError("rules.turn.game_over")
        seat, is_own = self.turn, self.turn == self.seat
        if lacking := play.cards - self.pool(seat):
            key = "rules.turn.not_held" if is_own else "rules.hidden.not_out"
            return IllegalPlayError(key, cards=Later(cards_name, str(lacking), "a"))
        kept = Cards() if seat else self.landlords - play.cards
        if len(play.cards) + len(kept) > self.counts[seat]:
            who = seat_name(seat.name, len(self.counts))
            return IllegalPlayError("rules.hidden.too_few", seat=who, count=self.counts[seat])
        own = self.hand if is_own else Cards()
        return self.variation.fault(play) or trick_fault(play, self.last, own)

    def after(self, play: Play | str | int) -> View:
        """What the same seat knows once the seat in turn has made this play."""
        if fault := self.fault(play := as_play(play)):
            raise fault
        view = self._after(play)
        # With no layout left, the partner has overlooked a win, and their passes say nothing.
        return (
            replace(view, excluded=frozenset()) if view.excluded and not view.layout_count else view
        )

    def _after(self, play: Play) -> View:
        seat, cards, past = self.turn, play.cards, self.history
        following, counts = seat.next(len(self.counts)), list(self.counts)
        counts[seat] -= len(cards)
        hand, unseen = self.hand, self.unseen
        view = replace(
            self,
            hand=hand - cards if seat == self.seat else hand,
            unseen=unseen if seat == self.seat else unseen - cards,
            counts=tuple(counts),
            turn=following,
            last=to_beat(self.last, seat, play, following),
            landlords=self.landlords if seat else self.landlords - cards,
            history=past and past._replace(plays=(*past.plays, play)),
        )
        if self.partner is None:
            return view
        hands, pool = set(self.excluded), view.pool(self.partner)
        if seat == self.partner:
            hands |= {p.cards for p in self.legal_plays() if len(p.cards) == self.counts[seat]}
            hands = {hand - cards for hand in hands if cards in hand}
        return replace(view, excluded=frozenset(hand for hand in hands if hand in pool))

    @property
    def layout_count(self) -> int:
        """The ways to share the unseen cards, each card counted as distinct."""
        pool, count = self.pool(self.others[-1]), self.counts[self.others[-1]]
        ways = (
            math.prod(math.comb(pool.count(rank), hand.count(rank)) for rank in hand.ranks())
            for hand in self.excluded
        )
        return math.comb(len(pool), count) - sum(ways)

    def cards_in_view(self) -> Cards:
        return self.hand + self.unseen + (self.last.play.cards if self.last else Cards())

    def notes(self) -> list[str]:
        notes, hands = Moment.notes(self), sorted(self.excluded, key=list)
        if self.landlords:
            notes.append(say("rules.hidden.known", cards=cards_name(str(self.landlords), "a")))
        if len(hands) > _MOST_EXCLUDED_NAMED:
            notes.append(say("rules.hidden.many_excluded", count=len(hands)))
        elif hands:
            names = (" ".join(map(rank_index, str(hand))) for hand in hands)
            notes.append(say("rules.hidden.not_partners", hands=listed(names, "or")))
        return notes

    def outcome(self, winner: Side) -> str:
        if self.winner:
            return Moment.outcome(self, winner)
        side = "landlord" if self.seat is Seat.L else "peasants" if self.partner else "peasant"
        return say(_SURE[side, "sure" if winner is self.seat.side else "unsure"])

    def rows(self) -> list[Row]:
        counts = (
            Row(say("cards.diagram.holds", seat=self.title(seat), count=self.counts[seat]), "")
            for seat in self.others
        )
        return self._rows_round([*counts, Row(say("cards.diagram.unseen"), str(self.unseen))])

    @property
    def written_knowledge(self) -> str:
        """The options for what is known beyond the counts, each with a space before it."""
        excluded = "/".join(map(str, sorted(self.excluded, key=list)))
        options = {"kitty": str(self.landlords), "excluded": excluded}
        return "".join(f" {name}={text}" for name, text in options.items() if text)

    def _written_hands(self) -> str:
        return f"{Moment._written_hands(self)} unseen={self.unseen}{self.written_knowledge}"
