"""The exact search with hidden hands: whether the landlord wins wherever the cards lie.

A pass says nothing, since anyone may pass. So whatever the peasants play from the unseen cards,
some layout fits it, and one strategy beats every layout just if it wins this open game.
"""

from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.rules import HiddenPosition, Play, Variation

_TOP_BITS = 0x888_8888_8888_8888
_NODES_PER_POLL, _BYTES_PER_ENTRY = 64, 300


class _Option(NamedTuple):
    cards: int
    size: int
    kind: int
    """0 for a bomb or the rocket."""
    rank: int


_LEAD = _Option(0, 0, -1, 0)


class SureSearch:
    """`poll` may raise to stop it. What is proved is kept, until the memory is full."""

    def __init__(self, most_bytes: int, poll: Callable[[], None]) -> None:
        self.nodes, self._poll, self._most = 0, poll, most_bytes // _BYTES_PER_ENTRY
        self._known: dict[tuple[int, ...], bool] = {}
        self._variation: Variation | None = None
        self._kinds: dict[object, int] = {}

    def is_sure(self, position: HiddenPosition) -> bool:
        if position.variation != self._variation:
            self._known, self._variation = {}, position.variation
        own, *others = position.hands
        counts = len(own), len(others[0]), len(others[1]) if others[1:] else 0
        owner, last = position.turn, _LEAD
        if position.last:
            owner, last = position.last.seat, self._option(position.last.play)
        held = self._options(position.possible_plays(position.seats[0]))
        out = self._options(
            position.possible_plays(position.seats[counts.index(max(counts[1:]), 1)])
        )
        return self._wins(
            own.packed, position.unseen.packed, counts, position.turn, owner, last, held, out
        )

    def _option(self, play: Play) -> _Option:
        kind = 0 if play.is_bomb else self._kinds.setdefault(play.kind, len(self._kinds) + 1)
        return _Option(play.cards.packed, len(play.cards), kind, play.rank)

    def _options(self, plays: tuple[Play, ...]) -> list[_Option]:
        """The longest first, which for both sides ends the search soonest."""
        return sorted(map(self._option, plays), key=lambda each: (-each.size, -each.rank))

    def _wins(
        self,
        hand: int,
        unseen: int,
        counts: tuple[int, ...],
        seat: int,
        owner: int,
        last: _Option,
        held: list[_Option],
        out: list[_Option],
    ) -> bool:
        """`held` and `out` have the plays of the hand and of the unseen cards, and perhaps more."""
        if seat == owner:
            last = _LEAD
        key = hand, unseen, counts[1], counts[2], seat, owner, last.kind, last.rank
        if (wins := self._known.get(key)) is not None:
            return wins
        self.nodes += 1
        if not self.nodes % _NODES_PER_POLL:
            self._poll()
            if len(self._known) > self._most:
                self._known.clear()
        spare, count = (unseen if seat else hand) | _TOP_BITS, counts[seat]
        possible = [p for p in (out if seat else held) if spare - p.cards & _TOP_BITS == _TOP_BITS]
        held, out = (held, possible) if seat else (possible, out)
        _, _, kind, rank = last
        plays = [
            p
            for p in possible
            if p.size <= count and (p.rank > rank if p.kind == kind else kind < 0 or not p.kind)
        ]
        following, wanted = (seat + 1) % (3 if counts[2] else 2), not seat
        succeeds = bool(plays) and plays[0].size == count
        for play in () if succeeds else plays:
            left = (*counts[:seat], count - play.size, *counts[seat + 1 :])
            cards = (hand, unseen - play.cards) if seat else (hand - play.cards, unseen)
            if self._wins(*cards, left, following, seat, play, held, out) == wanted:
                succeeds = True
                break
        if not succeeds and last is not _LEAD:
            succeeds = self._wins(hand, unseen, counts, following, owner, last, held, out) == wanted
        self._known[key] = wins = succeeds == wanted
        return wins
