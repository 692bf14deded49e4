"""How often a week of Today names a simulated learner's one weakness, or one that is not there.

python -m benchmarks.weakness [RUNS] [GAP] [SPREAD]

A learner wins as Elo's formula says, but not as the estimates assume: each puzzle's true difficulty
is off its rating, all games are, and now and then they guess. With a SPREAD, every skill differs a
little from the rest, and every kind of puzzle is misrated as a whole.
"""

import random
import sys
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from ddz_trainer.coach.review import Review
from ddz_trainer.coach.skills import Skill
from ddz_trainer.players.bot import Bot
from ddz_trainer.players.player import self_played
from ddz_trainer.rules import Game
from ddz_trainer.training.difficulty import expected
from ddz_trainer.training.from_games import mistakes_in, trials_in
from ddz_trainer.training.library import kind_of
from ddz_trainer.training.log import GameEvent, GameTrial, PuzzleEvent, Result, StartEvent
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.workout import Workout

DAYS, GAMES = 7, 40
_PUZZLE_ERROR, _GAME_ERROR, _LAPSES = 150, 200, 0.03
_FIRST_DAY, _DAY = date(2027, 1, 4), 24 * 3600


class Played(NamedTuple):
    trials: list[GameTrial]
    mistakes: list[Puzzle]


@cache
def played(number: int) -> Played:
    """A real game of level 2's, for the turns that a game offers."""
    review = Review(self_played(Game(f"weakness {number}"), Bot(2)), 0)
    review.judge_all()
    return Played(trials_in(review), [puzzle for puzzle, _ in mistakes_in(review)])


class Learner:
    def __init__(self, rng: random.Random, weakness: Skill | None, gap: int, spread: int) -> None:
        self._spread = spread
        self.rng, self.general = rng, rng.uniform(900, 1500)
        self.levels = {s: self.general + rng.gauss(0, spread) for s in Skill}
        if weakness:
            self.levels[weakness] = self.general - gap
        self._errors: dict[str, float] = {}

    def wins(self, skill: Skill | None, rating: int, kind: str) -> bool:
        rng, level = self.rng, self.levels[skill] if skill else self.general
        whole = rng.gauss(0, _GAME_ERROR if kind == "game" else self._spread)
        difficulty = rating + self._errors.setdefault(kind, whole) + rng.gauss(0, _PUZZLE_ERROR)
        return rng.random() < (0.5 if rng.random() < _LAPSES else expected(level, difficulty))


def named_in_a_week(learner: Learner, games: int = GAMES) -> list[Skill]:
    """Every weakness that was shown, after any puzzle or game."""
    rng, named = learner.rng, list[Skill | None]()
    progress = Progress([StartEvent(0, "0", "often" if learner.general > 1200 else "rules")])
    for day in range(DAYS):
        now, today = (day + 1) * _DAY, _FIRST_DAY + timedelta(day)
        while puzzle := (workout := Workout(progress, today, now)).next_puzzle(rng):
            is_won = learner.wins(puzzle.skill, puzzle.rating or 1000, kind_of(puzzle.position))
            result, now = Result.WON if is_won else Result.LOST, now + 30
            progress.add(PuzzleEvent.of(puzzle, result, workout.next_mode, now))
            named.append(progress.skills.weakness)
        trials = [
            each._replace(is_won=learner.wins(each.skill, each.rating, "game"))
            for each in played(rng.randrange(games)).trials
        ]
        progress.add(GameEvent(now + 300, "0", str(day), ",".join(map(str, trials))))
        for skill in (each.skill for each in trials if not each.is_won):
            alike = [p for n in range(games) for p in played(n).mistakes if p.skill is skill]
            for puzzle in rng.sample(alike, min(len(alike), 1)):
                progress.add(PuzzleEvent.of(puzzle, Result.KEPT, "game", now + 300))
        named.append(progress.skills.weakness)
    return list(dict.fromkeys(filter(None, named)))


def main(runs: int = 200, gap: int = 400, spread: int = 0) -> None:
    rng, skills = random.Random(gap), list(Skill)
    planted = [skills[run % len(skills)] for run in range(runs)]
    named = [named_in_a_week(Learner(rng, skill, gap, spread)) for skill in planted]
    found = [skill for skill, some in zip(planted, named, strict=True) if skill in some]
    others = sum(bool({*some} - {skill}) for skill, some in zip(planted, named, strict=True))
    print(f"one skill {gap} below the rest: named in {len(found) / runs:.1%} of {runs} runs")
    print("  " + ", ".join(f"{s} {found.count(s)}/{planted.count(s)}" for s in skills))
    print(f"  another was named at some time in {others / runs:.1%}")
    false = sum(bool(named_in_a_week(Learner(rng, None, 0, spread))) for _ in range(runs))
    print(f"no weakness: one was named at some time in {false / runs:.1%} of {runs} runs")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
