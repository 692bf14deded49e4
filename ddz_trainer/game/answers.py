"""The plays that beat the last one, in the order in which a player would thumb through them."""

from ddz_trainer.rules import AnyPosition, Cards, Play
from ddz_trainer.rules.cards import JOKERS, RANKS


def answers(position: AnyPosition) -> list[Play]:
    """Those that break up least come first, low to high, and bombs last. None for a lead.

    Plays that differ only in their kickers are offered once, with the cheapest.
    """

    def cost(play: Play) -> tuple[bool, int, int, int]:
        return play.is_bomb, _breaks(play.body, hand), play.rank, _breaks(play.kickers, hand)

    hand, by_body = position.pool(position.turn), dict[Cards, Play]()
    plays = [play for play in position.legal_plays() if position.last and not play.is_pass]
    for play in sorted(plays, key=lambda play: (cost(play), play.kickers.packed)):
        by_body.setdefault(play.body, play)
    return list(by_body.values())


def _breaks(cards: Cards, hand: Cards) -> int:
    """The sizes of the pairs, trios and bombs that these cards are taken out of, added up."""
    split = sum(hand.count(rank) for rank in RANKS if 0 < cards.count(rank) < hand.count(rank))
    splits_rocket = JOKERS in hand and JOKERS not in cards and JOKERS not in hand - cards
    return split + 4 * splits_rocket
