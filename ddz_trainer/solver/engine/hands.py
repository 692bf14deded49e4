"""Arithmetic on hands. A hand is fifteen 4-bit counts, as in `Cards.packed`."""

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import WORD

RANK_COUNT = cython.declare(cython.int, 15)
ONES = cython.declare(cython.ulonglong, 0x111_1111_1111_1111)
TOP_BITS = cython.declare(cython.ulonglong, 0x888_8888_8888_8888)
LOW_HALVES = cython.declare(cython.ulonglong, 0x0F0F_0F0F_0F0F_0F0F)
BYTE_ONES = cython.declare(cython.ulonglong, 0x0101_0101_0101_0101)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def holds(hand: cython.ulonglong, cards: cython.ulonglong) -> cython.bint:
    """A count that falls short borrows its rank's spare top bit."""
    return (hand | TOP_BITS) - cards & TOP_BITS == TOP_BITS


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def at_least(hand: cython.ulonglong, count: cython.int) -> cython.ulonglong:
    """A 1 for each rank of which the hand has so many."""
    return (hand + ONES * (8 - count) & TOP_BITS) >> 3


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def count_of(hand: cython.ulonglong, rank: cython.int) -> cython.int:
    return hand >> 4 * rank & 15


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def size_of(hand: cython.ulonglong) -> cython.int:
    return ((hand + (hand >> 4) & LOW_HALVES) * BYTE_ONES & WORD) >> 56


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def up_to_highest(ranks: cython.ulonglong) -> cython.ulonglong:
    """From a 1 for each of some ranks, a 1 for the highest of them and for every rank below."""
    ranks |= ranks >> 4
    ranks |= ranks >> 8
    ranks |= ranks >> 16
    return ranks | ranks >> 32


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def highest(hand: cython.ulonglong) -> cython.int:
    return size_of(up_to_highest(at_least(hand, 1))) - 1
