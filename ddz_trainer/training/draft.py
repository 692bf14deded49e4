"""A position while it is being entered, by picking cards from a deck or by typing."""

from contextlib import suppress

from ddz_trainer.rules import DECK, MAX_HAND, Cards, Position, Rank, RulesError, Seat, Variation

TABLE = 3
"""The pile for the play to beat, after the three hands."""


class PositionDraft:
    """The text is what counts. Picking rewrites it, and text that reads sets the piles."""

    def __init__(self) -> None:
        self.piles = [Cards()] * 4
        self.seat_count, self.turn, self.owner = 2, Seat.L, Seat.P1
        self.variation, self.target, self.text = Variation(), 0, ""
        self.error: RulesError | None = None

    def type(self, text: str) -> None:
        self.text, self.error = text, None
        with suppress(RulesError):
            position = Position.parse(text)
            on_table = position.last.play.cards if position.last else Cards()
            self.piles = [*(*position.hands, Cards())[:3], on_table]
            self.seat_count, self.turn = len(position.hands), position.turn
            self.owner = position.last.seat if position.last else self.owner
            self.variation = position.variation
            self._tidy()

    def finish(self) -> Position | None:
        """The position; or None, with `error` set."""
        try:
            position = Position.parse(self.text)
        except RulesError as error:
            self.error = error
            return None
        self.text = str(position)
        return position

    def change(self, **choices: object) -> None:
        vars(self).update(choices)
        self._tidy()
        parts = ["/".join(map(str, self.piles[: self.seat_count]))]
        parts += [f"turn={self.turn.name}"] if self.turn or self.piles[TABLE] else []
        parts += [f"last={self.owner.name}:{self.piles[TABLE]}"] if self.piles[TABLE] else []
        self.text, self.error = " ".join([*parts, str(self.variation)]).strip(), None

    def _tidy(self) -> None:
        """Keep the choices possible for the number of seats."""
        if self.seat_count == 2:
            self.piles[Seat.P2] = Cards()
            self.target = 0 if self.target == Seat.P2 else self.target
        self.turn = Seat(min(self.turn, self.seat_count - 1))
        if self.owner == self.turn or self.owner >= self.seat_count:
            self.owner = Seat((self.turn - 1) % self.seat_count)

    def spare(self, rank: Rank) -> int:
        return (DECK - sum(self.piles, Cards())).count(rank)

    def can_add(self, rank: Rank) -> bool:
        return len(self.piles[self.target]) < MAX_HAND and self.spare(rank) > 0

    def add(self, rank: Rank) -> None:
        self.piles[self.target] += Cards.of([rank])
        self.change()

    def remove(self, pile: int, rank: Rank) -> None:
        self.piles[pile] -= Cards.of([rank])
        self.change()
