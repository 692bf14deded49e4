"""Where lines of one deal part: the learner's from level 6's, or those of a class."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from ddz_trainer.challenge.lines import LEARNER, Line, line_of, replayed
from ddz_trainer.rules.game import Game
from ddz_trainer.rules.questions import BestBid, BestPlay


def question_at(game: Game) -> BestBid | BestPlay:
    if game.landlord is None:
        return BestBid(game.hand(LEARNER), game.auction)
    view = game.view()
    assert view.history
    return BestPlay(view.hand, view.history)


class Way(NamedTuple):
    move: str
    players: int
    points: float
    """What they ended the deal with, on average."""


class Fork(NamedTuple):
    question: BestBid | BestPlay
    ways: list[Way]
    """The most taken first. Of those taken equally, that of the earlier game."""


def widest_fork(games: Iterable[Game]) -> Fork | None:
    """Of finished games: where most left the commonest way, and of such places the earliest."""
    seed, met = "", dict[Line, dict[str, list[int]]]()
    for game in games:
        seed, line, points = game.seed, line_of(game), game.payout(LEARNER)
        for step, move in enumerate(line):
            met.setdefault(line[:step], {}).setdefault(move, []).append(points)

    def width(line: Line) -> tuple[int, int]:
        sizes = [*map(len, met[line].values())]
        return sum(sizes) - max(sizes), -len(line)

    for line in sorted((each for each in met if len(met[each]) > 1), key=width, reverse=True):
        if (before := replayed(seed, line)) and before.turn == LEARNER:
            ways = (Way(move, len(each), fmean(each)) for move, each in met[line].items())
            return Fork(question_at(before), sorted(ways, key=lambda way: -way.players))
    return None
