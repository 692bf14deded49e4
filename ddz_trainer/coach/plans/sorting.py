"""Ways to sort a hand into groups, and to put the groups in order."""

from collections.abc import Iterator
from itertools import islice

from ddz_trainer.coach.holdings import is_unbeatable
from ddz_trainer.coach.plans.method import Groups, groups_in
from ddz_trainer.coach.runs import safe_split
from ddz_trainer.rules import Cards, Play, Position, Seat, Variation, best_split
from ddz_trainer.rules.fewest import splitter_for

_MOST_SPLITS, _SPLITS_WEIGHED = 6, 300
_SPARE_PLAYS = 2


def first_sortings(position: Position, seat: Seat) -> list[Groups]:
    """The splits that leave the fewest weak plays for their strong ones, each in a few orders."""
    hand, variation = position.hands[seat], position.variation
    run = safe_split(position, seat)
    strong = {play for play in variation.plays_in(hand) if is_unbeatable(position, seat, play)}

    def burden(split: Groups) -> float:
        weak = sum(1 - 0.03 * group.rank for group in split if group not in strong)
        return weak - 0.3 * sum(group in strong or group.is_bomb for group in split)

    splits = sorted(islice(_splits(hand, variation), _SPLITS_WEIGHED), key=burden)
    sortings = [plain(run)] if run else []
    for split in dict.fromkeys((*splits[:1], best_split(hand, variation), *splits[1:_MOST_SPLITS])):
        low_first = sorted(split, key=lambda group: (group.is_bomb, group.rank, -len(group.cards)))
        long_first = sorted(low_first, key=lambda group: (group.is_bomb, -len(group.cards)))
        sortings += [plain(tuple(low_first)), plain(tuple(long_first))]
    return list(dict.fromkeys(sortings))


def _splits(hand: Cards, variation: Variation) -> Iterator[Groups]:
    """Those with the fewest plays first."""
    splitter = splitter_for(hand, variation)
    for spare in range(_SPARE_PLAYS + 1):
        yield from splitter.splits(hand, splitter.cost(hand) + spare)


def plain(groups: Groups) -> Groups:
    """The same groups, ordered so that none, once played, could be made again from later ones.

    The follower would lead that one twice, which no reader of the plan would expect.
    """
    waiting, order = list(groups), []
    while waiting:
        group = next((each for each in waiting if _stands_apart(each, waiting)), waiting[0])
        order += [each for each in waiting if each == group]
        waiting = [each for each in waiting if each != group]
    return tuple(order)


def _stands_apart(group: Play, groups: list[Play]) -> bool:
    return group.cards not in Cards(sum(each.cards.packed for each in groups if each != group))


def reorderings(groups: Groups) -> Iterator[Groups]:
    """The same order, and then those with one group moved to the end or to the front."""
    yield groups
    for group in dict.fromkeys(groups):
        same, others = ([each for each in groups if (each == group) is s] for s in (True, False))
        yield plain((*others, *same))
        yield plain((*same, *others))


def resortings(groups: Groups, position: Position, play: Play) -> Iterator[Groups]:
    """Other sortings with which habit might find this play in this position."""
    if play.is_pass:
        return
    held = groups_in(groups, position.hand)
    if play not in groups:
        broken: list[Play] = []
        for group in sorted(groups, key=lambda group: (group not in held, -len(group.cards))):
            wanted = play.cards - Cards(sum(each.cards.packed for each in broken))
            if wanted - group.cards != wanted:
                broken.append(group)
        freed = Cards(sum(each.cards.packed for each in broken)) - play.cards
        kept = list(groups)
        for group in broken:
            kept.remove(group)
        for group in (play, *best_split(freed, position.variation)):
            higher = (place for place, each in enumerate(kept) if each.rank > group.rank)
            kept.insert(next(higher, len(kept)), group)
        groups = tuple(kept)
        yield plain(groups)
    if position.last is None:
        others = [group for group in groups if group != play]
        same = [group for group in groups if group == play]
        place = others.index(held[0]) if held[0] in others else 0
        yield plain((*others[:place], *same, *others[place:]))
        later = [group for group in groups if group != held[0]]
        yield plain((*later, *(group for group in groups if group == held[0])))
