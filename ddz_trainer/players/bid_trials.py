"""A bid tried out over whole games, as a second opinion on the network's estimate of it."""

import random

from ddz_trainer.players import trials
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.players.judge import stake_of
from ddz_trainer.players.layouts import USUAL, Effort
from ddz_trainer.rules import DECK, Cards, Seat, View
from ddz_trainer.rules.bidding import PLAYERS, Auction, Bid
from ddz_trainer.rules.cards import HAND_SIZE

_DEALS, _MOST_SHUFFLES = 200, 200


def gain_of(hand: Cards, auction: Auction, bid: Bid, rival: Bid, effort: Effort = USUAL) -> float:
    """In points a game, over the same deals. The network bids and plays on for all three."""
    rng, total = random.Random(f"{hand} {auction} {effort.seed}"), 0.0
    for _ in range(deals := _DEALS * effort.times):
        table = *_dealt(hand, auction, rng), rng.getrandbits(20)
        total += _points(auction, bid, *table) - _points(auction, rival, *table)
    return total / deals


def _points(auction: Auction, bid: Bid, hands: list[Cards], kitty: Cards, dice: int) -> float:
    own, auction, evaluator = auction.turn, auction.after(bid), shipped()
    while auction.turn is not None:
        auction = auction.after(next(iter(evaluator.bids(hands[auction.turn], auction))))
    if (landlord := auction.landlord) is None:
        return 0.0
    view = View.of(hands[landlord] + kitty, kitty, (), auction)
    lead, last = next(iter(evaluator.plays(view))), hands[(landlord + Seat.P2) % len(PLAYERS)]
    points = trials.means(view, [lead], [last.packed], dice, evaluator)[lead].points
    return points * stake_of(view) * (1 if landlord == own else -0.5)


def _dealt(hand: Cards, auction: Auction, rng: random.Random) -> tuple[list[Cards], Cards]:
    """The three hands and the kitty. Those who have bid would bid, and those who passed pass."""
    for _ in range(_MOST_SHUFFLES):
        pile = rng.sample(list(DECK - hand), len(DECK) - HAND_SIZE)
        hands = [Cards.of(pile[start:][:HAND_SIZE]) for start in (0, HAND_SIZE)]
        hands.insert(auction.turn or 0, hand)
        best = ((next(iter(shipped().bids(hands[who], at))), b) for at, who, b in auction.steps)
        if all((would is Bid.PASS) == (did is Bid.PASS) for would, did in best):
            break
    return hands, Cards.of(pile[2 * HAND_SIZE :])
