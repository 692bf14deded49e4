"""How many of the estimated puzzles keep their answer with ten times the effort and other dice.

python -m benchmarks.rejudged [EVERY] [KIND...]
"""

import sys

from ddz_trainer.coach import questions as coach
from ddz_trainer.coach.play_review import compared
from ddz_trainer.players.bid_trials import gain_of
from ddz_trainer.players.evaluator import shipped as network
from ddz_trainer.players.judge import judge
from ddz_trainer.players.layouts import Effort
from ddz_trainer.rules import Play
from ddz_trainer.rules.questions import BestBid, BestPlay, Holds
from ddz_trainer.training.library import shipped

TENFOLD = Effort(10, 2)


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
    return gain_of(question.hand, question.auction, best, wrong, TENFOLD) > 0


def main(every: str = "1", *kinds: str) -> None:
    kinds = kinds or ("count", "bid", "decide")
    questions = [each.position for kind in kinds for each in shipped(kind)[:: int(every)]]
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
    main(*sys.argv[1:])
