"""How soon another level is suggested, with a computer player in the learner's seat.

python -m benchmarks.levelling [RUNS]
"""

import sys
from collections import Counter

from ddz_trainer.game import Bot, Game
from ddz_trainer.game.levelling import result_of, step_after
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.players.player import moved

GAMES = 12
PAIRS = ((5, 1), (3, 1), (1, 1), (3, 3), (1, 3), (1, 5))


def first_step(learner: int, level: int, run: int) -> int:
    results = []
    for number in range(GAMES):
        game = Game(f"{run}-{number}")
        while not game.is_over:
            player = Bot(level if game.turn else learner, game.seed)
            game = game.redealt() if game.turn is None else moved(game, player)
        result = result_of(SavedGame.of("", level, game))
        assert result
        results.append(result)
        if step := step_after(results):
            return step
    return 0


def main(runs: int = 60) -> None:
    for learner, level in PAIRS:
        steps = Counter(first_step(learner, level, run) for run in range(runs))
        print(f"{learner} against {level}: up {steps[1] / runs:.0%}, down {steps[-1] / runs:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
