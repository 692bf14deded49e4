"""What can be read off a position with the rules alone."""

from dataclasses import replace
from functools import cache, lru_cache

from ddz_trainer.rules import PASS, Cards, Move
from tests.layouts import every_layout


@cache
def fewest(hand, variation, without=None):
    """The fewest plays that empty the hand, with none of the shape `without`."""
    if not hand:
        return 0
    plays = [play for play in _with_lowest_card(hand, variation) if play.shape is not without]
    return 1 + min((fewest(hand - play.cards, variation, without) for play in plays), default=99)


def fewest_weak(position, seat, cards):
    """The fewest plays that the seat's enemies can beat, over every split of the cards."""

    @cache
    def count(rest):
        return min(
            (
                bool(beaters(position, seat, play)) + count(rest - play.cards)
                for play in _with_lowest_card(rest, position.variation)
            ),
            default=0,
        )

    return count(cards)


def _with_lowest_card(hand, variation):
    # Some play must take the lowest card, and the order of a split does not matter.
    return [play for play in variation.plays_in(hand) if min(play.cards) == min(hand)]


@lru_cache(maxsize=256)
def layouts(view):
    return set(every_layout(view))


@lru_cache(maxsize=4096)
def held(position, seat):
    """If the hand is hidden, in any layout."""
    if position.knows(seat):
        return position.variation.plays_in(position.pool(seat))
    hands = {layout.hands[seat] for layout in layouts(replace(position, excluded=frozenset()))}
    return tuple({play for hand in hands for play in position.variation.plays_in(hand)})


def holds(position, move):
    return move.play in held(position, move.seat)


@lru_cache(maxsize=1024)
def against(position, seat):
    """Every play that the seat's enemies hold."""
    enemies = [other for other in position.seats if other.side is not seat.side]
    return [Move(enemy, play) for enemy in enemies for play in held(position, enemy)]


def beaters(position, seat, play):
    return {move for move in against(position, seat) if move.play.beats(play)}


def is_partner(seat, other):
    return seat != other and seat.side is other.side


def cards_of(moves):
    return [rank for move in moves for rank in move.play.cards]


def are_among(moves, hand):
    """Whether the hand has the cards for all of the moves at once."""
    ranks = cards_of(moves)
    return all(ranks.count(rank) <= hand.count(rank) for rank in ranks)


def follow(position, moves):
    for seat, play in moves:
        assert seat == position.turn
        position = position.after(play)
    return position


def steps(position, moves):
    """Each move, with the position in which it is made."""
    for move in moves:
        yield position, move
        position = follow(position, [move])


def passed_to(position, seat):
    """Where it is the seat's turn if all before it pass; None if one of them has to lead."""
    while position.turn != seat:
        if position.last is None or position.winner:
            return None
        position = position.after(PASS)
    return position


def left_standing(moves):
    return next((move for move in reversed(moves) if move.play != PASS), None)


def assert_split(position, seat, moves, cards):
    assert all(move.seat == seat and holds(position, move) for move in moves)
    assert sorted(cards_of(moves)) == list(cards)


def assert_run(position, seat, moves):
    assert_split(position, seat, moves, position.pool(seat))
    assert not any(beaters(position, *move) for move in moves[:-1])


def assert_run_starts(position, moves):
    assert moves and moves[0].play in position.legal_plays()
    assert_run(position, position.turn, moves)


def less(hand, moves):
    assert are_among(moves, hand)
    return hand - Cards.of(cards_of(moves))
