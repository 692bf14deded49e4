"""A hand counted in plays rather than cards."""

from collections.abc import Callable
from functools import lru_cache

from ddz_trainer.rules.cards import Cards, as_cards
from ddz_trainer.rules.plays import Play, as_play
from ddz_trainer.rules.variation import STANDARD, Variation

_MOST_REMEMBERED = 30_000


def fewest_plays(hand: Cards | str, variation: Variation = STANDARD) -> int:
    """The fewest plays that the hand splits into."""
    hand = as_cards(hand, "hand")
    known = _known_counts(variation).get(hand.packed)
    return play_counter(hand, variation)(hand) if known is None else known


def play_counter(hand: Cards, variation: Variation = STANDARD) -> Callable[[Cards], int]:
    """`fewest_plays` for any part of this hand, which is quicker when asking of many."""
    if len(_known_counts(variation)) > _MOST_REMEMBERED:
        _known_counts.cache_clear()
    return _counter(variation.plays_in(hand), _known_counts(variation))


def best_split(hand: Cards | str, variation: Variation = STANDARD) -> tuple[Play, ...]:
    """One split into the fewest plays: bombs kept whole if they can be, then long plays first."""
    if not (hand := as_cards(hand, "hand")):
        return ()
    play = max(
        (play for play in variation.plays_in(hand) if fits_best_split(play, hand, variation)),
        key=lambda play: (play.is_bomb, len(play.cards), -play.cards.packed),
    )
    return (play, *best_split(hand - play.cards, variation))


def fits_best_split(play: Play | str, hand: Cards | str, variation: Variation = STANDARD) -> bool:
    """Whether making the play leaves one play fewer to make."""
    play, hand = as_play(play), as_cards(hand, "hand")
    return fewest_plays(hand, variation) > fewest_plays(hand - play.cards, variation)


def counter_for(plays: list[Play]) -> Callable[[Cards], int]:
    """Counts the fewest of these plays that make a hand; more than its size, if none do."""
    return _counter(tuple(plays), {0: 0})


def split_into(hand: Cards, plays: list[Play]) -> tuple[Play, ...] | None:
    """The hand as the fewest of these plays, if it can be made of them."""
    count = counter_for(plays)
    if count(hand) > len(hand):
        return None
    split = []
    while hand:
        split.append(
            next(p for p in plays if p.cards in hand and count(hand - p.cards) < count(hand))
        )
        hand -= split[-1].cards
    return tuple(split)


@lru_cache(maxsize=8)
def _known_counts(variation: Variation) -> dict[int, int]:
    return {0: 0}


def _counter(plays: tuple[Play, ...], known: dict[int, int]) -> Callable[[Cards], int]:
    by_top_rank: dict[int, list[Cards]] = {}
    for play in plays:
        by_top_rank.setdefault(_top_rank(play.cards), []).append(play.cards)

    def count(hand: Cards) -> int:
        if hand.packed not in known:
            # Some play must take the highest card, so only those plays need be tried.
            best = 99
            for cards in by_top_rank.get(_top_rank(hand), ()):
                if cards in hand:
                    rest = hand.packed - cards.packed
                    best = min(best, 1 + (known[rest] if rest in known else count(Cards(rest))))
            known[hand.packed] = best
        return known[hand.packed]

    return count


def _top_rank(cards: Cards) -> int:
    return (cards.packed.bit_length() - 1) // 4
