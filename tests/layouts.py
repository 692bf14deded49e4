"""Sure wins by their definition: a plain search over the sets of layouts that are left."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import combinations

from ddz_trainer.rules import PASS, SEATS, Cards, Play, Position
from ddz_trainer.rules.tricks import Move, open_plays

_BITS = 64


def every_layout(view):
    """Each card counted as distinct, so some come more than once."""
    first, *second = (seat for seat in view.seats if seat != view.seat)
    free = view.unseen - view.landlords
    for cards in combinations(free, view.counts[first] - len(view.landlords)):
        hands = {view.seat: view.hand, first: Cards.of(cards) + view.landlords}
        hands |= dict.fromkeys(second, view.unseen - hands[first])
        if not any(hands[seat] in view.excluded for seat in second):
            yield Position(tuple(map(hands.get, view.seats)), view.turn, view.last, view.variation)


def allowed(layout, seat):
    """A partner goes out if they can, and otherwise passes, or leads anything."""
    plays = layout.legal_plays()
    if layout.turn == seat or layout.turn.side is not seat.side:
        return plays
    return [play for play in plays if play.cards == layout.hand] or (
        [PASS] if layout.last else plays
    )


def by_play(layouts, seat):
    """What is left of the layouts after each play that can be made in any of them."""
    left = defaultdict(set)
    for layout in layouts:
        for play in allowed(layout, seat):
            left[play].add(layout.after(play))
    return {play: frozenset(each) for play, each in left.items()}


@lru_cache(maxsize=1)
def _search(seat, seats, variation):
    """`by_play` again and again, on plain numbers, which is quick enough for every sure win.

    A play is its packed cards, or 0 to pass. A layout is the other hands, `_BITS` to a seat.
    """

    @cache
    def plays(hand, last):
        to_beat = Move(seat, Play.of(Cards(last))) if last else None
        found = open_plays(variation.plays_in(Cards(hand)), to_beat)
        return [play.cards.packed for play in sorted(found, key=lambda play: -len(play.cards))]

    @cache
    def partners_plays(hand, last):
        return [hand] if hand in plays(hand, last) else [0] if last else plays(hand, last)

    @lru_cache(maxsize=200_000)
    def wins(hand, layouts, turn, owner, last, bombs):
        last, following = 0 if turn == owner else last, (turn + 1) % seats

        def goes_on(play, hand, layouts, bombs):
            return wins(hand, layouts, following, turn if play else owner, play or last, bombs)

        if turn == seat:
            for play in plays(hand, last):
                wanted = bombs and bombs - (play > 0 and Play.of(Cards(play)).is_bomb)
                if not wanted if play == hand else goes_on(play, hand - play, layouts, wanted):
                    return True
            return False
        is_partner, shift, left = SEATS[turn].side is seat.side, turn * _BITS, defaultdict(list)
        for layout in layouts:
            held = layout >> shift & (1 << _BITS) - 1
            for play in (partners_plays if is_partner else plays)(held, last):
                if play != held:
                    left[play].append(layout - (play << shift))
                elif bombs or not is_partner:
                    return False
        return all(goes_on(play, hand, frozenset(each), bombs) for play, each in left.items())

    return wins


def wins_in_all(layouts, seat, bombs=0):
    """The seat makes one play for all the layouts that still fit what it has seen."""
    some = next(iter(layouts))
    if some.winner:
        return some.winner is seat.side and bombs <= 0
    packed = frozenset(
        sum(each.hands[s].packed << s * _BITS for s in each.seats if s != seat) for each in layouts
    )
    owner, last = some.last or (some.turn, PASS)
    wins = _search(seat, len(some.seats), some.variation)
    return wins(some.hands[seat].packed, packed, some.turn, owner, last.cards.packed, max(bombs, 0))


def is_sure(view, play=None, bombs=0):
    layouts = {each if play is None else each.after(play) for each in set(every_layout(view))}
    return wins_in_all(layouts, view.seat, bombs)


def sure_plays(view):
    layouts = set(every_layout(view))
    return {
        play
        for play in view.legal_plays()
        if wins_in_all([each.after(play) for each in layouts], view.seat)
    }
