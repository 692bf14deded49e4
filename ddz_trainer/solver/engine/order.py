"""Which option to try first. That changes how long the search takes, and never its verdict.

The weights, and what each one means, are in `solver/weights.py`.
"""

from array import array
from collections.abc import Sequence

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import NONE, zeros
    from ddz_trainer.solver.engine.deal import BOMB, PAIR, SINGLE, Deal
    from ddz_trainer.solver.engine.hands import RANK_COUNT, at_least, highest, holds, size_of

# Added to every stored cost, so that a zero in a fresh array means "not worked out yet".
COST_BIAS = cython.declare(cython.int, 100_000)
# A seat's weights, in rows of four: five groups of plays, then three situations of six traits.
PLAY_WEIGHTS = cython.declare(cython.int, 20)
TRAITS = cython.declare(cython.int, 6)
SEAT_WEIGHTS = cython.declare(cython.int, 92)


@cython.final
@cython.cclass
class Ordering:
    """An option's score is the cost of the hand that it leaves, plus its weighted traits."""

    deal: Deal
    weights = cython.declare("int[::1]")
    play_cost = cython.declare("int[::1]")
    hand_cost = cython.declare("int[::1]")  # By sub-hand.
    trait_weight = cython.declare("int[::1]")  # For the decision at hand.

    def __init__(self, deal: Deal, weights: Sequence[int]) -> None:
        self.deal, self.weights = deal, array("i", weights)
        self.play_cost = zeros("i", deal.first_play[deal.seat_count])
        self.hand_cost = zeros("i", deal.first_number[deal.seat_count])
        self.trait_weight = zeros("i", TRAITS)
        seat: cython.int
        play: cython.int
        for seat in range(deal.seat_count):
            for play in range(deal.first_play[seat], deal.first_play[seat + 1]):
                self.play_cost[play] = self.cost_of_play(seat, play)

    @cython.cfunc
    def cost_of_play(self, seat: cython.int, play: cython.int) -> cython.int:
        kind: cython.int = self.deal.kind[play]
        rank: cython.int = self.deal.rank[play]
        # Bombs, singles, pairs, trios with or without a kicker, and long plays.
        group: cython.int = kind if kind in (BOMB, SINGLE, PAIR) else 4
        if group == 4 and self.deal.size[play] <= 5 and at_least(self.deal.cards[play], 3):
            group = 3
        # How many ranks of this kind the enemies were dealt above it.
        above: cython.int = 0
        enemy: cython.int
        for enemy in range(0 if seat else 1, 1 if seat else self.deal.seat_count):
            answer: cython.int = self.deal.first_answer[play * 3 + enemy]
            seen: cython.int = rank
            while answer != NONE and self.deal.kind[answer] == kind:
                above += self.deal.rank[answer] > seen
                seen = self.deal.rank[answer]
                answer = self.deal.next_answer[answer]
        at: cython.int = seat * SEAT_WEIGHTS + group * 4
        twelfths: cython.int = (
            self.weights[at + 1] * rank
            + self.weights[at + 2] * max(0, rank - 7) * 2
            + self.weights[at + 3] * max(0, 3 - above) * 4
        )
        # The bias keeps it positive, where C and Python round alike.
        return self.weights[at] + (twelfths + 12 * COST_BIAS) // 12 - COST_BIAS

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def split_cost(
        self, seat: cython.int, hand: cython.ulonglong, number: cython.int
    ) -> cython.int:
        """The least total cost of plays that the hand splits into."""
        best: cython.int = COST_BIAS if hand else 0
        play: cython.int = NONE
        if hand:
            play = self.deal.first_topped_by[seat * RANK_COUNT + highest(hand)]
        while play != NONE:
            if holds(hand, self.deal.cards[play]):
                rest: cython.int = self.cost(
                    seat, hand - self.deal.cards[play], number - self.deal.step[play]
                )
                best = min(best, rest + self.play_cost[play])
            play = self.deal.next_topped_by[play]
        self.hand_cost[number] = best + COST_BIAS
        return best

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def cost(self, seat: cython.int, hand: cython.ulonglong, number: cython.int) -> cython.int:
        known: cython.int = self.hand_cost[number]
        return known - COST_BIAS if known else self.split_cost(seat, hand, number)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def cost_now(self, seat: cython.int) -> cython.int:
        return self.cost(seat, self.deal.hand[seat], self.deal.number[seat])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def consider(self, seat: cython.int, owner: cython.int, defends: cython.bint) -> cython.int:
        """Weigh the traits for a decision of this seat."""
        fewest: cython.int = size_of(self.deal.hand[0 if seat else 1])
        rival: cython.int = self.cost_now(0 if seat else 1)
        if self.deal.seat_count == 3:
            if seat:
                rival = self.cost_now(3 - seat)
            else:
                rival = min(rival, self.cost_now(2))
                fewest = min(fewest, size_of(self.deal.hand[2]))
        behind: cython.int = max(-256, min(256, self.cost_now(seat) - rival))
        danger: cython.int = 256 // fewest
        situation: cython.int = 0 if seat == owner else 2 if seat and owner else 1
        at: cython.int = seat * SEAT_WEIGHTS + PLAY_WEIGHTS + situation * TRAITS * 4
        trait: cython.int
        for trait in range(TRAITS):
            self.trait_weight[trait] = (
                self.weights[at]
                + self.weights[at + 1] * defends
                + (self.weights[at + 2] * danger + self.weights[at + 3] * behind >> 8)
            )
            at += 4
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def score_of_pass(self, seat: cython.int) -> cython.int:
        return self.cost_now(seat) + self.trait_weight[0]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def score(
        self, seat: cython.int, play: cython.int, is_safe: cython.bint, feeds: cython.bint
    ) -> cython.int:
        """The lower, the sooner."""
        rest: cython.ulonglong = self.deal.hand[seat] - self.deal.cards[play]
        if not rest:
            return -COST_BIAS
        return (
            self.cost(seat, rest, self.deal.number[seat] - self.deal.step[play])
            + (self.trait_weight[1] * self.play_cost[play] >> 7)
            + (self.trait_weight[2] * self.deal.rank[play] >> 3)
            + (self.trait_weight[3] * self.deal.size[play] >> 2)
            + self.trait_weight[4] * is_safe
            + self.trait_weight[5] * feeds
        )
