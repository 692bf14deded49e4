"""When results say that the opponents are too weak or too strong for the learner."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ddz_trainer.game.saved import SavedGame, SavedGames
from ddz_trainer.players.bot import LEVELS
from ddz_trainer.players.evaluator import shipped

_LEARNER = 0
_FEWEST_GAMES, _MOST_GAMES = 3, 24
_PAUSE = 6
"""How many games a suggestion that was not taken up is followed by none."""
_CLEAR = 1.6
"""In standard deviations."""
_SURE_ENOUGH = 0.2
"""Between weaker players than the network, no deal is nearer than this to a certainty."""


class Result(NamedTuple):
    is_won: bool
    is_landlord: bool
    chance: float
    """Of a win among equals, with those cards in that seat."""


def suggested_level(games: SavedGames, ended: SavedGame) -> int | None:
    """At the end of this game, going by those in a row at its level. Mostly there is none."""
    run: list[SavedGame] = []
    for each in sorted(games.first_finishes().values(), key=lambda each: each.time):
        if each.time and not each.is_guided:
            run = run if run and run[-1].level == each.level else []
            run.append(each)
    if not run or run[-1].id != ended.id:
        return None
    recent = run[(len(run) - 1) // _MOST_GAMES * _MOST_GAMES :]
    level = ended.level + step_after([*filter(None, map(result_of, recent))])
    return level if level != ended.level and level in LEVELS else None


def step_after(results: Sequence[Result]) -> int:
    """1 for up, -1 for down, or 0. The last game must point the same way."""
    step, first = 0, _FEWEST_GAMES
    for count, last in enumerate(results, start=1):
        way = 1 if last.is_won else -1
        step = way if count >= first and way * _surprise(results[:count]) >= _CLEAR else 0
        first = count + _PAUSE + 1 if step else first
    return step


def _surprise(results: Sequence[Result]) -> float:
    """Wins beyond what the cards foretold. A peasant's count half, being the partner's too."""
    excess = variance = 0.0
    for is_won, is_landlord, chance in results:
        weight = 1 if is_landlord else 0.5
        excess += weight * (is_won - chance)
        variance += weight**2 * chance * (1 - chance)
    return excess / math.sqrt(variance)


@lru_cache(maxsize=4 * _MOST_GAMES)
def result_of(record: SavedGame) -> Result | None:
    """The chance is the network's for the landlord's hand, before any card is played."""
    try:
        game = record._replace(plays="").game()
        best = next(iter(shipped().plays(game.view()).values())).chance
    except ValueError:
        return None
    is_landlord, chance = game.landlord == _LEARNER, min(max(best, _SURE_ENOUGH), 1 - _SURE_ENOUGH)
    return Result(record.payouts[_LEARNER] > 0, is_landlord, chance if is_landlord else 1 - chance)
