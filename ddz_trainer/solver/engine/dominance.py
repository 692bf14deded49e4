"""When a proof that one hand loses also proves it of another.

Say that a hand *fits* a stronger one if each of its cards has a stand-in of its own there, so that
every play of the hand stands for one of the same kind, which the winners find no easier to beat and
which beats whatever it beats. The winners then play against the hand as they would against the
stand-ins, and all their replies are legal. If the stronger hand never sheds as many cards in the
proof as this hand has, this hand never goes out. So it loses too, and the same argument holds for
both peasants' hands at once.

A proof compares the losers' singles and pairs only with those that the winners play, whose ranks
are its *marks*. So a stand-in must be as high as its card only as far as the marks can tell.

A higher card is not always better for a peasant, whose partner may need to overtake it. Where a
proof rests on the partner's rank q not beating a play, it sets a *barrier* at q: a card below q may
not have a stand-in at or above it. As q is also a mark, the partner's card still cannot beat it.
"""

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.hands import ONES, RANK_COUNT, at_least, count_of, holds

THREE_TO_ACE = cython.declare(cython.ulonglong, 0x1111_1111_1111)
BLACK_JOKER = cython.declare(cython.ulonglong, 0x10_0000_0000_0000)
JOKERS = cython.declare(cython.ulonglong, 0x110_0000_0000_0000)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bound_cards(hand: cython.ulonglong) -> cython.ulonglong:
    """The ranks that are in a chain, a trio, a four or the rocket. They stand in for themselves.

    The other cards are loose: they play only as singles, pairs and kickers.
    """
    singles: cython.ulonglong = at_least(hand, 1) & THREE_TO_ACE
    pairs: cython.ulonglong = at_least(hand, 2) & THREE_TO_ACE
    singles &= singles >> 4 & singles >> 8 & singles >> 12 & singles >> 16
    pairs &= pairs >> 4 & pairs >> 8
    ranks: cython.ulonglong = singles | singles << 4 | singles << 8 | singles << 12 | singles << 16
    ranks |= pairs | pairs << 4 | pairs << 8 | at_least(hand, 3)
    if hand & JOKERS == JOKERS:
        ranks |= JOKERS
    return hand & ranks * 15


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def fits(
    hand: cython.ulonglong, stronger: cython.ulonglong, marks: cython.int, barriers: cython.int
) -> cython.bint:
    """Whether each loose single and pair finds a stand-in. Marks and barriers are bits by rank."""
    if holds(stronger, hand):
        return True
    bound: cython.ulonglong = bound_cards(hand)
    if not holds(stronger, bound):
        return False
    # A kicker may not be of its body's rank, so no stand-in is taken from a trio's.
    trios: cython.ulonglong = at_least(hand, 3)
    spare: cython.ulonglong = stronger - bound & ~(trios * 15)
    loose: cython.ulonglong = hand - bound
    spare_pairs: cython.ulonglong = spare >> 1 & ONES * 3
    loose_pairs: cython.ulonglong = at_least(loose, 2)
    cards_to_a_pair: cython.int = 2
    if at_least(hand, 4) | trios & trios >> 4:
        # Fours and airplanes take several kickers, which may be barred from sharing a rank and
        # from being both jokers. So here a rank stands in for one rank, and one joker is left out.
        spare &= ~(at_least(bound, 1) * 15)
        if spare & JOKERS == JOKERS:
            spare -= BLACK_JOKER
        spare_pairs, cards_to_a_pair = at_least(spare, 2), 1
        spare, loose = at_least(spare, 1), at_least(loose, 1)
    # Between two marks all ranks count as one. From the top down, these are the stand-ins not yet
    # taken, and how many pairs are whole among them.
    cards: cython.int = 0
    pairs: cython.int = 0
    steps: cython.int = marks | marks << 1 | 1
    rank: cython.int
    for rank in range(RANK_COUNT - 1, -1, -1):
        cards += count_of(spare, rank) - count_of(loose, rank)
        pairs += count_of(spare_pairs, rank) - count_of(loose_pairs, rank)
        if steps >> rank & 1:
            if cards < 0 or pairs < 0:
                return False
            pairs = min(pairs, cards >> cards_to_a_pair - 1)
            if barriers >> rank & 1:
                cards = pairs = 0
    return True
