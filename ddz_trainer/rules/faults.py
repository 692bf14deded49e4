"""Which rule is broken by cards that make no play, judged by what they most resemble."""

from ddz_trainer.rules.cards import ACE, JOKERS, LETTERS, MAX_HAND, TWO, Cards, Rank
from ddz_trainer.rules.errors import IllegalPlayError
from ddz_trainer.rules.shapes import MAKEUPS, Shape
from ddz_trainer.text import Later
from ddz_trainer.text.names import number, rank_name, shape_name


def shape_fault(cards: Cards) -> IllegalPlayError:
    if len(cards) > MAX_HAND:
        return IllegalPlayError("rules.shape.too_many_cards", limit=MAX_HAND)
    ranks, pairs, trios, fours = (cards.ranks(at_least) for at_least in (1, 2, 3, 4))
    if len(fours) == 2 == len(ranks):
        return IllegalPlayError("rules.shape.two_fours")
    if len(trios) > 1:
        return _airplane_fault(cards, trios)
    if trios:
        if JOKERS in cards and len(ranks) == 3:
            return IllegalPlayError("rules.shape.joker_kickers")
        if fours:
            return IllegalPlayError("rules.shape.four_kickers")
        return IllegalPlayError("rules.shape.trio_kickers")
    if len(cards) == 2:
        return IllegalPlayError("rules.shape.two_odd_cards")
    is_run = _longest_run(ranks) == ranks
    if len(cards) < 5 and not is_run:
        key = "rules.shape.loose_pairs" if pairs == ranks else "rules.shape.none"
        return IllegalPlayError(key if pairs else "rules.shape.loose")
    if pairs == ranks:
        if len(ranks) < MAKEUPS[Shape.PAIR_STRAIGHT].shortest:
            return IllegalPlayError("rules.shape.short_pair_straight")
        return _chain_fault(Shape.PAIR_STRAIGHT, ranks)
    if not pairs:
        if len(ranks) < MAKEUPS[Shape.STRAIGHT].shortest:
            return IllegalPlayError("rules.shape.short_straight")
        return _chain_fault(Shape.STRAIGHT, ranks)
    if len(cards) >= 5 and is_run:
        return IllegalPlayError("rules.shape.uneven_chain")
    return IllegalPlayError("rules.shape.none")


def _chain_fault(shape: Shape, ranks: list[Rank]) -> IllegalPlayError:
    name = shape_name(shape)
    if TWO in ranks:
        return IllegalPlayError("rules.shape.chain_with_two", shape=name)
    if ranks[-1] > TWO:
        return IllegalPlayError("rules.shape.chain_with_joker", shape=name)
    gap = next(rank + 1 for rank in ranks if rank + 1 not in ranks)
    return IllegalPlayError("rules.shape.chain_with_gap", shape=name, rank=rank_name(LETTERS[gap]))


def _airplane_fault(cards: Cards, trios: list[Rank]) -> IllegalPlayError:
    body = _longest_run(trios)
    wings = cards - Cards.of(body * 3)
    if len(body) == 1 or (trios != body and trios == cards.ranks() and not cards.ranks(4)):
        return _chain_fault(Shape.AIRPLANE, trios)
    if any(wings.count(rank) for rank in body):
        return IllegalPlayError("rules.shape.wing_in_body")
    if wings.ranks(at_least=4):
        return IllegalPlayError("rules.shape.four_in_wings")
    if JOKERS in wings:
        return IllegalPlayError("rules.shape.joker_kickers")
    if len(cards) == 4 * (len(body) - 1):
        return IllegalPlayError("rules.shape.wing_extends")
    return IllegalPlayError("rules.shape.wing_count", trios=Later(number, len(body)))


def _longest_run(ranks: list[Rank]) -> list[Rank]:
    runs: list[list[Rank]] = []
    for rank in ranks:
        if runs and rank == runs[-1][-1] + 1 and rank <= ACE:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    return max(runs, key=len)
