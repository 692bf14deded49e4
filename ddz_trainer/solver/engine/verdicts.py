"""A verdict is one integer: who wins, and what the proof of that depended on.

`dominance` says how the marks, the barriers and the cards shed carry a proof over to other hands.
"""

import cython

UNKNOWN = cython.declare(cython.longlong, 0)
LANDLORD = cython.declare(cython.longlong, 1)
PEASANTS = cython.declare(cython.longlong, 2)
# The losers were not allowed all their options, so this says only that they found no win.
UNPROVED = cython.declare(cython.longlong, 4)
# Barriers were left out, so the landlord's win is likely but not proved.
ROUGH = cython.declare(cython.longlong, 8)
# What the winners play over the play on the table if the losers add nothing, as 15 less its rank.
# It is 0 if they pass or use a bomb, either of which would do against a higher play too.
REPLY = cython.declare(cython.longlong, 0xF0)
# The most cards that a loser sheds in any line of the proof: P2's, and the other loser's.
SECOND_SHED = cython.declare(cython.longlong, 0xF_C000)
FIRST_SHED = cython.declare(cython.longlong, 0x3F00)
# Above these are a bit for each rank that is a mark, and then each peasant's barriers.


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def side_of(seat: cython.int) -> cython.longlong:
    return PEASANTS if seat else LANDLORD


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def opposite(side: cython.longlong) -> cython.longlong:
    return LANDLORD + PEASANTS - side


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def reply_of_rank(rank: cython.longlong) -> cython.longlong:
    return 15 - rank << 4


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def reply_beats(verdict: cython.longlong, rank: cython.int) -> cython.bint:
    return verdict & REPLY < reply_of_rank(rank)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def shedding(seat: cython.int, cards: cython.longlong) -> cython.longlong:
    """What to add to a verdict for so many more cards shed."""
    return cards << (14 if seat == 2 else 8)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def shed_by(verdict: cython.longlong, seat: cython.int) -> cython.int:
    return verdict >> (14 if seat == 2 else 8) & 63


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def mark(rank: cython.int) -> cython.longlong:
    bit: cython.longlong = 1
    return bit << 20 + rank


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def marks_of(verdict: cython.longlong) -> cython.int:
    return verdict >> 20 & 0x7FFF


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def barrier(peasant: cython.int, rank: cython.int) -> cython.longlong:
    """Every barrier is a mark too. None is at the red joker, which only one seat can hold."""
    return mark(rank) | mark(rank) << 1 + 14 * peasant


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def barriers_of(verdict: cython.longlong, seat: cython.int) -> cython.int:
    return verdict >> 21 + 14 * seat & 0x3FFF if seat else 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def joined(first: cython.longlong, second: cython.longlong) -> cython.longlong:
    """The verdict of a proof that needs both of these."""
    return (
        (first | second) & ~(REPLY | FIRST_SHED | SECOND_SHED)
        | max(first & FIRST_SHED, second & FIRST_SHED)
        | max(first & SECOND_SHED, second & SECOND_SHED)
    )
