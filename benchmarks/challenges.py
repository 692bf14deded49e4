"""How much play matters in a challenge's deals, beside unchosen ones.

It is judged by levels 2 and 6, neither of which plays the learner's cards when deals are chosen.
"""

import argparse
import statistics
import time
from collections import Counter
from datetime import date, timedelta

from ddz_trainer.challenge.choosing import Chooser
from ddz_trainer.challenge.computer import played_out
from ddz_trainer.challenge.lines import LEARNER
from ddz_trainer.challenge.results import Result
from ddz_trainer.rules import Game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=20)
    days = [date(2027, 1, 1) + timedelta(n) for n in range(parser.parse_args().days)]
    chosen, seconds = [], []
    for day in days:
        started = time.process_time()
        chosen.append(Chooser.of_day(day).finish())
        seconds.append(time.process_time() - started)
    print(f"Choosing: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s")
    unchosen = [each._replace(picks=("z0", "z1", "z2", "z3", "z4")) for each in chosen]
    for name, challenges in ("Chosen", chosen), ("Unchosen", unchosen):
        strong, weak = (
            [[played_out(Game(seed), level) for seed in each.seeds] for each in challenges]
            for level in (6, 2)
        )
        wins = [
            statistics.fmean(g.payout(LEARNER) > 0 for c in all for g in c)
            for all in (strong, weak)
        ]
        totals = (
            [sum(g.payout(LEARNER) for g in games) for games in all] for all in (strong, weak)
        )
        ahead = sum(one > other for one, other in zip(*totals, strict=True))
        roles = Counter(game.seat_of(LEARNER).name for games in strong for game in games)
        longest = max(
            len(Result(c, "Mei", g).text()) for c, g in zip(challenges, weak, strict=True)
        )
        print(
            f"{name}: level 6 wins {wins[0]:.0%} of deals and level 2 {wins[1]:.0%}; level 6 is"
            f" ahead in {ahead} of {len(days)}; roles {dict(roles)}; longest result {longest}"
        )


if __name__ == "__main__":
    main()
