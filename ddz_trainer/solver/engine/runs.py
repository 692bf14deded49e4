"""Leaders who win by force, seen without a search."""

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import NONE
    from ddz_trainer.solver.engine.deal import BOMB, KIND_COUNT, PAIR, SINGLE, Deal
    from ddz_trainer.solver.engine.dominance import bound_cards
    from ddz_trainer.solver.engine.hands import (
        RANK_COUNT,
        at_least,
        highest,
        holds,
        size_of,
        up_to_highest,
    )
    from ddz_trainer.solver.engine.verdicts import UNKNOWN, mark, shedding, side_of

# The most steps spent looking for a run. After that the ordinary search decides.
FUEL = cython.declare(cython.int, 40)
# The top bit of each seat's count of cards shed.
OVERDRAWN = cython.declare(cython.longlong, 0x8_2000)


@cython.final
@cython.cclass
class Runs:
    """Looks for a split of the leader's hand that keeps the lead to the end.

    A play is *safe* if no enemy can beat it, and *exposed* if one can. A *stopper* is a safe bomb,
    or a single or pair above all of its kind that the enemies hold. The leader wins if every
    exposed play but one has a stopper of its own. They lead such a play, and each enemy answers
    once at most before the stopper takes the lead back; if nobody answers, the stopper is still
    safe. Then come the safe plays, and the odd one goes last. A partner always passes. It remains
    to count that no enemy goes out on those answers.

    The marks are the singles and pairs that some enemy cannot beat. Only their ranks matter.
    """

    deal: Deal
    leader = cython.declare(cython.int)
    fuel = cython.declare(cython.int)
    bombs = cython.declare(cython.int)
    from_all = cython.declare(cython.longlong)  # One card shed by each enemy.
    enemy_singles = cython.declare(cython.ulonglong)
    enemy_pairs = cython.declare(cython.ulonglong)
    # Added to the cards shed, it sets a bit of OVERDRAWN when an enemy has shed too many.
    allowance = cython.declare(cython.longlong)

    def __init__(self, deal: Deal) -> None:
        self.deal = deal

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def verdict(self, leader: cython.int) -> cython.longlong:
        self.leader, self.fuel = leader, FUEL
        self.enemy_singles = self.enemy_pairs = self.allowance = self.bombs = self.from_all = 0
        enemy: cython.int
        for enemy in range(0 if leader else 1, 1 if leader else self.deal.seat_count):
            hand: cython.ulonglong = self.deal.hand[enemy]
            self.enemy_singles |= at_least(hand, 1)
            self.enemy_pairs |= at_least(hand, 2)
            # The count leaves out a bomb as an answer, so its holder may not answer at all.
            too_many: cython.int = 1 if self.deal.has_bomb(enemy) else size_of(hand)
            self.from_all += shedding(enemy, 1)
            self.allowance += shedding(enemy, 32 - too_many)
        bomb: cython.int = self.deal.first_of_kind[leader * KIND_COUNT + BOMB]
        while bomb != NONE:
            self.bombs += holds(self.deal.hand[leader], self.deal.cards[bomb])
            bomb = self.deal.next_answer[bomb]
        if self.is_hopeless(self.deal.hand[leader]):
            return UNKNOWN
        return self.split(self.deal.hand[leader], 0, 0, 0, 0, side_of(leader))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def is_hopeless(self, hand: cython.ulonglong) -> cython.bint:
        """A quick count: too many low loose ranks for the stoppers and the plays with kickers."""
        loose: cython.ulonglong = hand - bound_cards(hand)
        single_top: cython.ulonglong = up_to_highest(self.enemy_singles) * 15
        low: cython.ulonglong = at_least(loose, 1) & single_top >> 4
        low &= ~at_least(loose, 2) | up_to_highest(self.enemy_pairs) >> 4
        helps: cython.ulonglong = (hand & ~single_top) + at_least(hand, 3) + at_least(hand, 4)
        return size_of(low) > size_of(helps) + self.bombs + 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def answers_to(self, play: cython.int) -> cython.longlong:
        """The cards that the enemies could shed on the play."""
        size: cython.int = self.deal.size[play]
        if self.leader:
            return shedding(0, size * self.deal.can_beat(0, play))
        answers: cython.longlong = shedding(1, size * self.deal.can_beat(1, play))
        if self.deal.seat_count == 3:
            answers += shedding(2, size * self.deal.can_beat(2, play))
        return answers

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def split(
        self,
        hand: cython.ulonglong,
        singles: cython.int,
        pairs: cython.int,
        bombs: cython.int,
        unstopped: cython.int,
        verdict: cython.longlong,
    ) -> cython.longlong:
        """From the top down, so that singles and pairs meet their stoppers first.

        `singles` and `pairs` count the stoppers to spare. `unstopped` counts the exposed plays that
        found none: the odd one, and then those that need one of the safe `bombs`.
        """
        if not hand:
            return verdict if unstopped <= bombs + 1 else UNKNOWN
        self.fuel -= 1
        if self.fuel < 0:
            return UNKNOWN
        play: cython.int = self.deal.first_topped_by[self.leader * RANK_COUNT + highest(hand)]
        while play != NONE:
            if holds(hand, self.deal.cards[play]):
                rest: cython.ulonglong = hand - self.deal.cards[play]
                kind: cython.int = self.deal.kind[play]
                answers: cython.longlong = self.answers_to(play)
                shed: cython.longlong = verdict + answers
                if kind in (SINGLE, PAIR) and answers != self.from_all * kind:
                    shed |= mark(self.deal.rank[play])
                can_afford: cython.bint = not shed + self.allowance & OVERDRAWN
                found: cython.longlong = UNKNOWN
                if not answers:
                    shift: cython.int = 4 * self.deal.rank[play]
                    found = self.split(
                        rest,
                        singles + (kind == SINGLE and not self.enemy_singles >> shift),
                        pairs + (kind == PAIR and not self.enemy_pairs >> shift),
                        bombs + (kind == BOMB),
                        unstopped,
                        shed,
                    )
                elif can_afford and kind == SINGLE and singles:
                    found = self.split(rest, singles - 1, pairs, bombs, unstopped, shed)
                elif can_afford and kind == PAIR and pairs:
                    found = self.split(rest, singles, pairs - 1, bombs, unstopped, shed)
                elif not unstopped:
                    found = self.split(rest, singles, pairs, bombs, 1, verdict)
                elif can_afford and unstopped <= self.bombs:
                    found = self.split(rest, singles, pairs, bombs, unstopped + 1, shed)
                if found:
                    return found
            play = self.deal.next_topped_by[play]
        return UNKNOWN
