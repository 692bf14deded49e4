"""How short and how quick the coach is, and how often an idea passes its experiment.

python -m benchmarks.coach [UNSEEN DECISIONS] [SEED] [EVERY NTH PUZZLE] [--check]

With --check, the tests' checker proves every claim again.
"""

import random
import statistics
import sys
import time
from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from benchmarks.decisions import hard_decisions
from ddz_trainer import Solver
from ddz_trainer.coach import Decision
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.point import tempting_play
from ddz_trainer.drawing.figure import words_of
from ddz_trainer.narration.telling import telling
from ddz_trainer.rules import AnyPosition, Play
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.difficulty import hurdles, rating_of
from ddz_trainer.training.library import library, sure_wins
from ddz_trainer.training.puzzle import tier_of


class Measures(NamedTuple):
    has_idea: bool
    is_stage: bool
    briefs: list[int]
    texts: list[int]
    waits: list[float]
    plan_seconds: float
    faults: list[str]


def high(values: list[float] | list[int]) -> float:
    return statistics.quantiles(values, n=20)[-1] if values[1:] else values[0]


def wait_for(position: AnyPosition, play: Play) -> float:
    """CPU time for the verdict, the brief and the replies, at a table that has just been set."""
    attempt = Attempt(position, Solver())
    attempt.prepare()
    started = time.process_time()
    telling(attempt.play(play))
    while attempt.can_advance and not attempt.is_learners_turn:
        attempt.advance()
    return time.process_time() - started


def measured(position: AnyPosition, is_checked: bool) -> Measures:
    known, rng = Decision(Solver(), position), random.Random(str(position))
    win, lure, other = known.winning[0], tempting_play(known), rng.choice(known.losing)
    assert lure
    waits = [wait_for(position, play) for play in (win, lure, other)]
    solver, started = Solver(60), time.process_time()
    won = explain_play(solver, position, win)
    seconds = time.process_time() - started
    asked = [(win, False), (lure, True), (lure, False), (other, True), (other, False)]
    found = [(won, True), *((explain_play(solver, position, p, reveal=r), r) for p, r in asked)]
    told, faults = [telling(each) for each, _ in found], []
    if is_checked:
        from tests.coach.checker import faults_in

        faults = [f"{position} {e.play}: {f}" for e, reveal in found for f in faults_in(e, reveal)]
    return Measures(
        bool(told[0].idea),
        bool(won.outline and won.outline.is_stage),
        [len(words_of(each.brief).split()) for each in told],
        [sum(len(words_of(line).split()) for line in told[0].lines)],
        waits,
        seconds,
        faults,
    )


def report(title: str, tiered: list[tuple[int, AnyPosition]], is_checked: bool) -> None:
    by_tier: dict[str, list[Measures]] = defaultdict(list)
    for tier, position in sorted(tiered, key=lambda each: each[0]):
        by_tier[f"tier {tier}"].append(measured(position, is_checked))
    by_tier["all"] = [each for found in by_tier.values() for each in found]
    print(title)
    for name, found in by_tier.items():
        texts = [size for each in found for size in each.texts]
        waits = [wait * 1000 for each in found for wait in each.waits]
        print(
            f"  {name}: {len(found)}; an idea in {sum(m.has_idea for m in found) / len(found):.1%};"
            f" in stages {sum(m.is_stage for m in found) / len(found):.0%};"
            f" longest brief {max(max(each.briefs) for each in found)};"
            f" text median {statistics.median(texts):.0f},"
            f" within 110 {sum(size <= 110 for size in texts) / len(texts):.1%};"
            f" wait median {statistics.median(waits):.0f} ms, 95th {high(waits):.0f} ms;"
            f" with the plan, 95th {high([each.plan_seconds for each in found]):.2f} s"
        )
    if is_checked:
        faults = [fault for each in by_tier["all"] for fault in each.faults]
        print(f"  false claims: {len(faults)}", *faults[:20], sep="\n    ")


def main(count: int = 500, seed: int = 2027, step: int = 1, *, is_checked: bool = False) -> None:
    sole_wins = (each for each in hard_decisions(seed, 8, 24) if len(each.winning) == 1)
    unseen = [
        (tier_of(rating_of(hurdles(each.solver, each.position))), each.position)
        for each in islice(sole_wins, count)
    ]
    report("unseen", list(unseen), is_checked)
    for title, puzzles in ("library", library()), ("sure wins", sure_wins()):
        report(title, [(each.tier or 0, each.endgame) for each in puzzles[::step]], is_checked)


if __name__ == "__main__":
    numbers = [int(each) for each in sys.argv[1:] if each != "--check"]
    main(*numbers, is_checked="--check" in sys.argv)
