"""Play by rule of thumb, for computer players who cannot wait for a proof."""

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.deal import PASS, Deal
    from ddz_trainer.solver.engine.hands import size_of
    from ddz_trainer.solver.engine.options import Options
    from ddz_trainer.solver.engine.runs import Runs
    from ddz_trainer.solver.engine.verdicts import UNKNOWN, side_of


@cython.cfunc
def play_out(
    options: Options,
    runs: Runs,
    seat: cython.int,
    owner: cython.int,
    last: cython.int,
    cards_left: cython.int,
) -> tuple[cython.longlong, cython.int, cython.int, cython.int]:
    """Every seat takes its first option until so few cards are left.

    Returns the side that won on the way, if one did, and the seat, owner and play then reached.
    """
    deal: Deal = options.deal
    while size_of(deal.hand[0]) + size_of(deal.hand[1]) + size_of(deal.hand[2]) > cards_left:
        if seat == owner and runs.verdict(seat):
            return side_of(seat), seat, owner, last
        first: cython.int = options.push(seat, owner, last, False)
        options.top = first
        if options.play(first) != PASS:
            owner, last = seat, options.play(first)
            deal.make(seat, last)
            if not deal.hand[seat]:
                return side_of(seat), seat, owner, last
        seat = options.chooser(first)
    return UNKNOWN, seat, owner, last
