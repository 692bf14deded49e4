"""What is known of a position without searching it: from the table, or as a sure run."""

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.deal import Deal
    from ddz_trainer.solver.engine.hands import at_least
    from ddz_trainer.solver.engine.runs import Runs
    from ddz_trainer.solver.engine.table import ProofTable
    from ddz_trainer.solver.engine.verdicts import LANDLORD, UNKNOWN, mark, side_of


@cython.final
@cython.cclass
class Known:
    """A position is the deal's hands as they stand, the seat in turn, and the play on the table.

    It is filed once for each loser, under the other seats' hands. Mid-trick it is filed only with a
    loser in turn, since a winner in turn finds the position that their play leads to.
    """

    deal: Deal
    table: ProofTable
    runs: Runs

    def __init__(self, deal: Deal, table: ProofTable) -> None:
        self.deal, self.table, self.runs = deal, table, Runs(deal)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def others_than(self, loser: cython.int) -> cython.ulonglong:
        """Two hands share at most four cards of a rank, in 15 ways, which fit in four bits."""
        first: cython.ulonglong = self.deal.hand[0 if loser else 1]
        second: cython.ulonglong = self.deal.hand[1 if loser == 2 else 2]
        return (
            first
            + 5 * second
            - at_least(second, 2)
            - 2 * at_least(second, 3)
            - 3 * at_least(second, 4)
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def state_of(
        self, loser: cython.int, seat: cython.int, owner: cython.int, last: cython.int
    ) -> cython.int:
        """The sixteen bits of the key that are not hands. An empty third hand tells a duel."""
        state: cython.int = loser | seat << 2 | owner << 4
        if seat != owner:
            state |= self.deal.rank[last] << 6 | self.deal.kind[last] << 10
        return state

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def win_for(
        self,
        side: cython.longlong,
        seat: cython.int,
        owner: cython.int,
        last: cython.int,
        level: cython.int,
        refused: cython.longlong,
    ) -> cython.longlong:
        """A verdict for the side, of this level or higher and without the `refused` flag."""
        verdict: cython.longlong = UNKNOWN
        if side_of(seat) == side:
            if seat != owner:
                return UNKNOWN
            verdict = self.runs.verdict(seat)
        # The last seat first: its hand changed last, so its list is likely to be cached.
        loser: cython.int = self.deal.seat_count - 1 if side == LANDLORD else 0
        while not verdict and loser >= 0 and side_of(loser) != side:
            verdict = self.table.find(
                self.others_than(loser),
                self.state_of(loser, seat, owner, last),
                self.deal.hand[loser],
                loser,
                level,
                refused,
            )
            loser -= 1
        return verdict

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def add(
        self,
        verdict: cython.longlong,
        seat: cython.int,
        owner: cython.int,
        last: cython.int,
        level: cython.int,
        nodes: cython.longlong,
    ) -> cython.int:
        """`nodes` is what the verdict cost."""
        if seat != owner:
            if verdict & side_of(seat):
                return 0
            verdict |= mark(self.deal.rank[last])
        lives: cython.int = 0
        while nodes >> 5 + lives and lives < 15:
            lives += 1
        loser: cython.int = self.deal.seat_count - 1 if verdict & LANDLORD else 0
        while loser >= 0 and not verdict & side_of(loser):
            self.table.store(
                self.others_than(loser),
                self.state_of(loser, seat, owner, last),
                self.deal.hand[loser],
                verdict,
                level,
                lives,
            )
            loser -= 1
        return 0
