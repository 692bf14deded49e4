"""The options of each decision along the line being searched, best first."""

from collections.abc import Sequence

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import NONE, zeros
    from ddz_trainer.solver.engine.deal import PASS, Deal
    from ddz_trainer.solver.engine.hands import RANK_COUNT, count_of, holds, size_of
    from ddz_trainer.solver.engine.order import Ordering


@cython.final
@cython.cclass
class Options:
    """A stack of sorted lists. An entry packs its score, the seat to choose next, and its play."""

    deal: Deal
    order: Ordering
    entries = cython.declare("long long[::1]")
    top = cython.declare(cython.int)

    def __init__(self, deal: Deal, weights: Sequence[int]) -> None:
        self.deal, self.order = deal, Ordering(deal, weights)
        # Between two plays each seat decides once at most.
        decisions = size_of(deal.dealt[0]) + size_of(deal.dealt[1]) + size_of(deal.dealt[2]) + 1
        self.entries = zeros("q", decisions * (deal.first_play[deal.seat_count] + 3))
        self.top = 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def play(self, slot: cython.int) -> cython.int:
        return (self.entries[slot] & 0xFFFF) - 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def chooser(self, slot: cython.int) -> cython.int:
        """The next seat that has a choice, after the option."""
        return self.entries[slot] >> 16 & 3

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def push(
        self, seat: cython.int, owner: cython.int, last: cython.int, defends: cython.bint
    ) -> cython.int:
        """List the seat's options, and return the slot of the first."""
        hand: cython.ulonglong = self.deal.hand[seat]
        start: cython.int = self.top
        self.order.consider(seat, owner, defends)
        play: cython.int
        if seat == owner:
            rank: cython.int
            for rank in range(RANK_COUNT):
                if count_of(hand, rank):
                    play = self.deal.first_topped_by[seat * RANK_COUNT + rank]
                    while play != NONE:
                        if holds(hand, self.deal.cards[play]):
                            self.add_play(start, seat, play)
                        play = self.deal.next_topped_by[play]
            return start
        play = self.deal.first_answer[last * 3 + seat]
        while play != NONE:
            if holds(hand, self.deal.cards[play]):
                self.add_play(start, seat, play)
            play = self.deal.next_answer[play]
        chooser: cython.int = self.deal.next_to_choose(seat, owner, last)
        self.insert(start, self.order.score_of_pass(seat), chooser, PASS)
        return start

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def add_play(self, start: cython.int, seat: cython.int, play: cython.int) -> cython.int:
        chooser: cython.int = self.deal.next_to_choose(seat, seat, play)
        is_safe: cython.bint = chooser == seat
        feeds: cython.bint = False
        if seat and self.deal.seat_count == 3 and not is_safe:
            is_safe = chooser != 0 and (seat == 2 or not self.deal.can_beat(0, play))
            feeds = chooser != 0 or (seat == 2 and self.deal.can_beat(1, play))
        return self.insert(start, self.order.score(seat, play, is_safe, feeds), chooser, play)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def insert(
        self, start: cython.int, score: cython.longlong, chooser: cython.int, play: cython.int
    ) -> cython.int:
        entry: cython.longlong = score * 0x10_0000 + (chooser << 16 | play + 1)
        slot: cython.int = self.top
        while slot > start and self.entries[slot - 1] > entry:
            self.entries[slot] = self.entries[slot - 1]
            slot -= 1
        self.entries[slot] = entry
        self.top += 1
        return 0
