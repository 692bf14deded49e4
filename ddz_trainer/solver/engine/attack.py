"""One attempt to prove that a side wins."""

from collections.abc import Callable

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import zeros
    from ddz_trainer.solver.engine.deal import BOMB, PAIR, PASS, SINGLE, Deal
    from ddz_trainer.solver.engine.dominance import fits
    from ddz_trainer.solver.engine.hands import ONES, at_least, highest
    from ddz_trainer.solver.engine.known import Known
    from ddz_trainer.solver.engine.options import Options
    from ddz_trainer.solver.engine.verdicts import (
        REPLY,
        ROUGH,
        UNKNOWN,
        UNPROVED,
        barrier,
        barriers_of,
        joined,
        mark,
        marks_of,
        opposite,
        reply_beats,
        reply_of_rank,
        shedding,
        side_of,
    )

# The level stored with a proof. A failed attack is stored with its own, lower level.
PROVED = cython.declare(cython.int, 15)


@cython.final
@cython.cclass
class Attack:
    """The attacking side may try only its first few options at a decision, and the other side all.

    So a win for the attackers is a proof. A failure is `UNPROVED` if it cost them any option.
    `poll` is called when `nodes` reaches `next_poll`, and stops the search by raising.
    """

    deal: Deal
    options: Options
    known: Known
    poll: Callable[[], None]
    refutations = cython.declare("long long[::1]")  # By slot of the options.
    nodes = cython.declare(cython.longlong, visibility="readonly")
    next_poll = cython.declare(cython.longlong, visibility="public")

    side = cython.declare(cython.longlong)
    breadth = cython.declare(cython.int)
    level = cython.declare(cython.int)  # Stored failures at this level or above are reused.
    is_rough = cython.declare(cython.bint)
    last_node = cython.declare(cython.longlong)  # After this it gives up.

    def __init__(
        self, deal: Deal, options: Options, known: Known, poll: Callable[[], None]
    ) -> None:
        self.deal, self.options, self.known, self.poll = deal, options, known, poll
        self.refutations = zeros("q", len(options.entries))
        self.nodes = self.next_poll = 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def known_win(
        self, side: cython.longlong, seat: cython.int, owner: cython.int, last: cython.int
    ) -> cython.longlong:
        level: cython.int = PROVED if side == self.side else self.level
        return self.known.win_for(side, seat, owner, last, level, 0 if self.is_rough else ROUGH)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def settle(
        self, seat: cython.int, owner: cython.int, last: cython.int, asked: cython.longlong
    ) -> cython.longlong:
        """The seat answers `last`, or leads if it is the owner. Side `asked` has no known win."""
        self.nodes += 1
        if self.nodes >= self.next_poll:
            with cython.gil:
                self.poll()
        if self.nodes > self.last_node:
            return opposite(self.side) | UNPROVED
        side: cython.longlong = side_of(seat)
        verdict: cython.longlong = UNKNOWN
        if asked != side:
            verdict = self.known_win(side, seat, owner, last)
        if not verdict and asked != opposite(side):
            verdict = self.known_win(opposite(side), seat, owner, last)
        if verdict:
            return verdict
        first_node: cython.longlong = self.nodes
        start: cython.int = self.options.push(seat, owner, last, side != self.side)
        verdict = self.glance_at_options(seat, owner, last, start)
        if not verdict:
            verdict = self.try_options(seat, owner, last, start)
        self.options.top = start
        if seat == owner:
            verdict &= ~REPLY
        if self.nodes <= self.last_node:
            level: cython.int = self.level if verdict & UNPROVED else PROVED
            self.known.add(verdict, seat, owner, last, level, self.nodes - first_node)
        return verdict

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def glance_at_options(
        self, seat: cython.int, owner: cython.int, last: cython.int, start: cython.int
    ) -> cython.longlong:
        """Before any option is searched, see whether one is known to win."""
        side: cython.longlong = side_of(seat)
        verdict: cython.longlong
        slot: cython.int
        for slot in range(start, self.options.top):
            play: cython.int = self.options.play(slot)
            if play == PASS:
                verdict = self.known_win(side, self.options.chooser(slot), owner, last)
            elif self.deal.hand[seat] == self.deal.cards[play]:
                verdict = side
            else:
                self.deal.make(seat, play)
                verdict = self.known_win(side, self.options.chooser(slot), seat, play)
                self.deal.unmake(seat, play)
            if verdict:
                return self.won_by(play, verdict)
        return UNKNOWN

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def try_options(
        self, seat: cython.int, owner: cython.int, last: cython.int, start: cython.int
    ) -> cython.longlong:
        side: cython.longlong = side_of(seat)
        tries: cython.int = self.breadth if side == self.side else self.options.top
        loss: cython.longlong = opposite(side)
        reply: cython.longlong = 0
        verdict: cython.longlong
        slot: cython.int
        for slot in range(start, self.options.top):
            play: cython.int = self.options.play(slot)
            self.refutations[slot] = UNKNOWN
            if play != PASS and self.is_refuted(seat, start, slot):
                continue
            if not tries:
                loss |= UNPROVED
                break
            tries -= 1
            if play == PASS:
                verdict = self.settle(self.options.chooser(slot), owner, last, side)
                reply = verdict & REPLY
            else:
                self.deal.make(seat, play)
                verdict = self.settle(self.options.chooser(slot), seat, play, side)
                self.deal.unmake(seat, play)
            if verdict & side:
                return self.won_by(play, verdict)
            if play != PASS:
                if seat and self.deal.seat_count == 3:
                    lowest: cython.int = 0 if owner else self.deal.rank[last] + 1
                    verdict |= self.barrier_for(seat, play, lowest, verdict)
                self.refutations[slot] = verdict
                verdict += shedding(seat, self.deal.size[play])
            loss = joined(loss, verdict)
        return loss | reply

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def won_by(self, play: cython.int, verdict: cython.longlong) -> cython.longlong:
        """The verdict before a winner's option, from the one after it."""
        if play == PASS:
            return verdict
        verdict &= ~REPLY
        if self.deal.kind[play] in (SINGLE, PAIR):
            verdict |= mark(self.deal.rank[play])
        if self.deal.kind[play] != BOMB:
            verdict |= reply_of_rank(self.deal.rank[play])
        return verdict

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def barrier_for(
        self, seat: cython.int, play: cython.int, lowest: cython.int, verdict: cython.longlong
    ) -> cython.longlong:
        """What keeps a peasant's refuted play from standing in for one that the partner can beat.

        Only singles and pairs stand in for others. The partner's cards under `lowest` could not
        beat the landlord's play either, and P1 gets no turn if the landlord beats P2's play.
        """
        kind: cython.int = self.deal.kind[play]
        if kind not in (SINGLE, PAIR) or (seat == 2 and verdict & REPLY):
            return 0
        unable: cython.ulonglong = at_least(self.deal.hand[3 - seat], kind)
        unable &= ONES >> 4 * (14 - self.deal.rank[play])
        if not unable >> 4 * lowest:
            return 0
        return ROUGH if self.is_rough else barrier(seat, highest(unable))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def is_refuted(self, seat: cython.int, start: cython.int, slot: cython.int) -> cython.bint:
        """Whether a play loses in the same way as one that was tried before it.

        It does if it is of the same kind, the winners' reply still beats it, and the hand that it
        leaves fits the other's. It must be no lower if that would give a partner more answers.
        """
        play: cython.int = self.options.play(slot)
        kind: cython.int = self.deal.kind[play]
        rank: cython.int = self.deal.rank[play]
        hand: cython.ulonglong = self.deal.hand[seat]
        has_partner: cython.bint = seat != 0 and self.deal.seat_count == 3
        while slot > start and kind != BOMB:
            slot -= 1
            verdict: cython.longlong = self.refutations[slot]
            tried: cython.int = self.options.play(slot)
            if (
                verdict
                and self.deal.kind[tried] == kind
                and (self.deal.rank[tried] <= rank or not has_partner)
                and reply_beats(verdict, rank)
                and fits(
                    hand - self.deal.cards[play],
                    hand - self.deal.cards[tried],
                    marks_of(verdict),
                    barriers_of(verdict, seat),
                )
            ):
                return True
        return False
