"""How many of the estimated puzzles keep their answer with ten times the effort and other dice.

python -m benchmarks.rejudged [EVERY]

A bid is the network's own estimate, so bids are checked by playing games out instead.
"""

import random
import sys
from collections.abc import Iterator

from ddz_trainer.coach import questions as coach
from ddz_trainer.coach.play_review import compared
from ddz_trainer.players import trials
from ddz_trainer.players.evaluator import shipped as network
from ddz_trainer.players.judge import judge, stake_of
from ddz_trainer.players.layouts import Effort
from ddz_trainer.rules import DECK, Cards, Play, Seat, View
from ddz_trainer.rules.bidding import PLAYERS, Bid
from ddz_trainer.rules.cards import HAND_SIZE
from ddz_trainer.rules.questions import BestBid, BestPlay, Holds
from ddz_trainer.training.packs import shipped

TENFOLD, DEALS = Effort(10, 2), 300


def play_holds(question: BestPlay) -> bool:
    """The same plays are right. The nearest wrong one and the most tempting get a close look."""
    right, tempting = (
        set(map(Play.parse, coach.right_answers(question))),
        coach.tempting_mistake(question),
    )
    nearest = next(o.play for o in coach.judgement_of(question).options if o.play not in right)
    for wrong in {nearest, tempting.made.play if tempting else nearest}:
        again = judge(question.view, wrong, effort=TENFOLD)
        if {o.play for o in again.options if not compared(again, o.play).is_mistake} != right:
            return False
    return True


def reading_holds(question: Holds) -> bool:
    again = coach.reading_of(question, TENFOLD)
    return again.answer == coach.solution(question) and abs(again.chance - 0.5) >= coach.LEANING


def bid_holds(question: BestBid) -> bool:
    """Over the same deals, the best bid scores more than the best of the wrong ones."""
    best, *others = network().bids(question.hand, question.auction)
    wrong = next(bid for bid in others if not coach.is_right(question, bid))
    return sum(_points(question, best)) > sum(_points(question, wrong))


def _points(question: BestBid, bid: Bid) -> Iterator[float]:
    """On deals that fit the earlier bids. The network bids and plays on for all three."""
    rng, own, evaluator = random.Random(str(question)), question.auction.turn, network()
    assert own is not None
    for dice in range(DEALS):
        hands, kitty = _dealt(question, rng)
        auction = question.auction.after(bid)
        while auction.turn is not None:
            auction = auction.after(next(iter(evaluator.bids(hands[auction.turn], auction))))
        if (landlord := auction.landlord) is not None:
            view = View.of(hands[landlord] + kitty, kitty, (), auction)
            lead, last = next(iter(evaluator.plays(view))), hands[(landlord + Seat.P2) % 3]
            points = trials.means(view, [lead], [last.packed], dice, evaluator)[lead].points
            yield points * stake_of(view) * (1 if landlord == own else -0.5)


def _dealt(question: BestBid, rng: random.Random) -> tuple[list[Cards], Cards]:
    def fits(hand: Cards, player: int) -> bool:
        said = ((at, bid) for at, who, bid in question.auction.steps if who == player)
        tops = ((next(iter(network().bids(hand, at))), bid) for at, bid in said)
        return all((top is Bid.PASS) == (bid is Bid.PASS) for top, bid in tops)

    while True:
        pile = rng.sample(list(DECK - question.hand), len(DECK) - HAND_SIZE)
        hands = [Cards.of(pile[start:][:HAND_SIZE]) for start in (0, HAND_SIZE)]
        hands.insert(question.auction.turn or 0, question.hand)
        if all(fits(hands[player], player) for player in PLAYERS):
            return hands, Cards.of(pile[2 * HAND_SIZE :])


def main(every: int = 1) -> None:
    questions = [p.position for kind in ("count", "bid", "decide") for p in shipped(kind)[::every]]
    checks = {
        "readings": (reading_holds(q) for q in questions if isinstance(q, Holds)),
        "bids": (bid_holds(q) for q in questions if isinstance(q, BestBid)),
        "decisions": (play_holds(q) for q in questions if isinstance(q, BestPlay)),
    }
    for name, checked in checks.items():
        kept = list(checked)
        print(f"{name}: {sum(kept)} of {len(kept)} keep their answer", flush=True)
        print("  changed, by place:", *(n for n, is_kept in enumerate(kept) if not is_kept))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
