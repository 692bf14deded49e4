"""Where lines of one deal part: the learner's from level 6's, or those of a class."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ddz_trainer.challenge.lines import LEARNER, Line, line_of, replayed
from ddz_trainer.coach.bid_review import CLEAR
from ddz_trainer.coach.play_review import AS_GOOD
from ddz_trainer.coach.questions import on_bid, on_play
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.rules import Play
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.game import Game
from ddz_trainer.rules.questions import BestBid, BestPlay

# The points between winning and losing, as landlord for 3.
_SWING = 12
# What fewer of them met has not divided a class.
_LEAST_SHARE = 0.25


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


def costliest_fork(games: Iterable[Game]) -> Fork | None:
    """Of finished games: where their players gave up most in all, beside the best way taken.

    By numbers alone it would be the first choice, which everyone reaches, however idle it is.
    """
    seed, met = "", dict[Line, dict[str, list[int]]]()
    for game in games:
        seed, line, points = game.seed, line_of(game), game.payout(LEARNER)
        for step, move in enumerate(line):
            met.setdefault(line[:step], {}).setdefault(move, []).append(points)

    def cost(fork: Fork) -> tuple[float, float]:
        """Gaps too small to be sure of only break a tie."""
        worths = _worths(fork.question)
        best = max(worths[way.move] for way in fork.ways)
        gaps = [best - worths[way.move] for way in fork.ways for _ in range(way.players)]
        return sum(max(gap - AS_GOOD, 0) for gap in gaps), sum(gaps)

    forks, least = [], _LEAST_SHARE * sum(map(len, met.get((), {}).values()))
    for line in sorted(each for each in met if len(met[each]) > 1):
        is_common = sum(map(len, met[line].values())) >= least
        if is_common and (question := _question_after(seed, line)):
            ways = (Way(move, len(each), fmean(each)) for move, each in met[line].items())
            forks.append(Fork(question, sorted(ways, key=lambda way: -way.players)))
    return max(forks, key=cost, default=None)


@lru_cache(maxsize=1024)
def _question_after(seed: str, line: Line) -> BestBid | BestPlay | None:
    """None where another seat is to move."""
    before = replayed(seed, line)
    return question_at(before) if before and before.turn == LEARNER else None


@lru_cache(maxsize=1024)
def _worths(question: BestBid | BestPlay) -> dict[str, float]:
    """As chances of winning. The network is asked, since the judge is too slow for a class."""
    if isinstance(question, BestBid):
        bids = shipped().bids(question.hand, question.auction)
        return {str(bid): each.points / _SWING for bid, each in bids.items()}
    return {str(play): each.chance for play, each in shipped().plays(question.view).items()}


def verdict_on(question: BestBid | BestPlay, move: str) -> str:
    """`sound`, `slip` or `mistake`."""
    if isinstance(question, BestBid):
        bid = on_bid(question, Bid(move))
        return "mistake" if bid.is_mistake else "slip" if bid.gain <= -CLEAR else "sound"
    play = on_play(question, Play.parse(move))
    return "mistake" if play.is_mistake else "slip" if play.has_better else "sound"
