"""Estimates of how hard a question is, on the scale of the endgames' ratings."""

import math
from collections.abc import Collection
from statistics import fmean

from ddz_trainer.coach.instinct import by_instinct, temptations
from ddz_trainer.coach.questions import reading_of
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.rules import Play, View
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.cards import TWO
from ddz_trainer.rules.hand_strength import STRONG, WEAK, Valuation
from ddz_trainer.rules.questions import BestBid, Counting, Holds, HowMany

_HABITS_RATING = 1000


def of_play(view: View, right: Collection[Play]) -> int:
    """From how often a beginner's instinct, a middling player's, and a guess find a right play."""
    shares = [sum(habit(view)[play] for play in right) for habit in (by_instinct, temptations)]
    chance = min(max(fmean([*shares, *shares, len(right) / len(view.legal_plays())]), 0.02), 0.95)
    return _rounded(_HABITS_RATING + 400 * math.log10((1 - chance) / chance))


def of_bid(question: BestBid) -> int:
    """Easier as more hangs on it, and harder where the course's rule of thumb does not tell."""
    estimates = shipped().bids(question.hand, question.auction)
    gain = estimates[question.auction.legal_bids()[-1]].points - estimates[Bid.PASS].points
    gap = Valuation.of(question.hand).gap
    bears_out, misleads = (gap <= STRONG, gap >= WEAK)[:: 1 if gain > 0 else -1]
    return _rounded(max(1350 - 150 * abs(gain) - 150 * bears_out + 300 * misleads, 600))


def of_count(question: Counting) -> int:
    """There is more to keep in mind with every play, and nobody watches the lower ranks."""
    plays = sum(not play.is_pass for play in question.past.plays)
    rank = question.rank if isinstance(question, HowMany) else max(question.view.unseen)
    return _rounded(500 + 40 * plays + 100 * max(TWO - rank, 0))


def of_reading(question: Holds) -> int:
    """Hardest where the plays overturn what the count suggests."""
    reading = reading_of(question)
    is_overturned = (reading.by_count > 0.5) != (reading.chance > 0.5)
    return _rounded(1300 - 600 * abs(reading.chance - 0.5) + 200 * is_overturned)


def _rounded(rating: float) -> int:
    return round(rating / 10) * 10
