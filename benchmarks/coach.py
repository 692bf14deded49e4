"""How often the coach names a cause, how varied its wording is, and how long it takes.

python -m benchmarks.coach [DECISIONS] [SEED]
"""

import random
import statistics
import sys
import time
from collections import Counter
from itertools import islice

from benchmarks.decisions import hard_decisions
from ddz_trainer import Explanation, explain
from ddz_trainer.coach import facts

# Facts that only tell what is played next, or that something else wins.
_NOT_CAUSES = (
    facts.Verdict,
    facts.Cover,
    facts.Better,
    facts.Tempting,
    facts.Race,
    facts.SharedWin,
    facts.PartnerCannotHelp,
    facts.GivesLead,
    facts.LeftOnLead,
    facts.Beats,
)


def names_a_cause(explanation: Explanation) -> bool:
    return any(
        not isinstance(fact, _NOT_CAUSES) or (isinstance(fact, facts.Beats) and fact.holds)
        for fact in explanation.facts
    )


def main(count: int = 1000, seed: int = 2027) -> None:
    rng = random.Random(seed)
    explanations, seconds = [], []
    for decision in islice(hard_decisions(seed, 8, 24), count):
        for play in rng.choice(decision.winning), rng.choice(decision.losing):
            started = time.perf_counter()
            explanations.append(explain(decision.position, play))
            seconds.append(time.perf_counter() - started)
    total = len(explanations)
    print(f"{total} explanations of {count} decisions, each with a fresh solver")
    print(f"name a cause: {sum(map(names_a_cause, explanations)) / total:.1%}")
    openings = Counter(each.sentences[1].key for each in explanations)
    wholes = Counter(" ".join(s.key for s in each.sentences[1:]) for each in explanations)
    for label, wordings in ("first reason", openings), ("whole wording", wholes):
        key, uses = wordings.most_common(1)[0]
        print(f"commonest {label}: {uses / total:.1%} ({key}), of {len(wordings)}")
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"time: median {median * 1000:.0f} ms, 95th percentile {high * 1000:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
