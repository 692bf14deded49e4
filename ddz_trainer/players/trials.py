"""The best few plays, tried out over the likely layouts. Every seat sees only its own cards."""

from ddz_trainer.players.engine.chances import CERTAIN, UNIT
from ddz_trainer.players.engine.table import HAND
from ddz_trainer.players.evaluator import Estimate, Evaluator, code, shipped, table_of
from ddz_trainer.players.layouts import EARLY_CARDS, Effort, likely_layouts
from ddz_trainer.rules import Play, View

_MOST_TRIED = 4
# Early in a game, and later: how far below its best the network may put a play that is tried, and
# the trials' share in the estimate. Those are what best foretold the results of games.
_NEAR, _TRUST = (0.08, 0.3), (0.55, 0.8)
# After a first round of trials, only the plays that are this near the best go on to a second.
_FIRST_ROUND, _SECOND_ROUND, _STILL_NEAR = 50, 110, (0.04, 0.1)
Estimates = dict[Play, Estimate]


def contenders(view: View, estimates: Estimates) -> list[Play]:
    """The network's best first. Of plays that differ only in their kickers, two at most."""
    floor, chosen = next(iter(estimates.values())).chance - _NEAR[_is_late(view)], list[Play]()
    for play, (chance, _) in estimates.items():
        alike = sum((each.kind, each.rank) == (play.kind, play.rank) for each in chosen)
        if chance > floor and alike < 2 and len(chosen) < _MOST_TRIED:
            chosen.append(play)
    return chosen


def tried_out(
    view: View,
    estimates: Estimates,
    rivals: list[Play],
    played: Play | None,
    only_best: bool,
    effort: Effort,
) -> Estimates:
    """A play that leaves the trials, or is never in them, keeps its distance below the best."""
    evaluator, is_late = shipped(), _is_late(view)
    layouts, own = likely_layouts(view, evaluator, effort), [played] if played else []
    few, more = _FIRST_ROUND * effort.times, _SECOND_ROUND * effort.times
    dice = effort.seed * (few + more)

    def blended(trials: Estimates) -> Estimates:
        return {p: _between(estimates[p], each, _TRUST[is_late]) for p, each in trials.items()}

    first = means(view, [*rivals, *own], layouts.drawn(few), dice, evaluator)
    found = _with(estimates, blended(first))
    floor = max((found[play].chance for play in rivals), default=0) - _STILL_NEAR[is_late]
    left = [play for play in rivals if found[play].chance > floor]
    if only_best and len(left) < 2:
        return found
    second = means(view, [*left, *own], layouts.drawn(more), dice + few, evaluator)
    share = more / (few + more)
    both = {play: _between(first[play], each, share) for play, each in second.items()}
    return _with(found, blended(both))


def means(
    view: View, plays: list[Play], hands: list[int], seed: int, evaluator: Evaluator
) -> Estimates:
    """Over these hands for the last of the other seats. Every play meets the same dice."""
    at, lookahead, (first, last) = table_of(view), evaluator.lookahead, view.others
    seats, unseen, found = at.seats, view.unseen.packed, {}
    for play in dict.fromkeys(plays):
        cards, number, chance, points = play.cards.packed, code(play), 0, 0
        for dice, hand in enumerate(hands, seed):
            seats[HAND + first], seats[HAND + last] = unseen - hand, hand
            chance += lookahead.try_out(at, cards, number, dice)
            points += lookahead.points
        found[play] = Estimate(chance / CERTAIN / len(hands), points / UNIT / len(hands))
    return found


def _is_late(view: View) -> bool:
    return sum(view.counts) <= EARLY_CARDS


def _between(one: Estimate, other: Estimate, share: float) -> Estimate:
    return Estimate(*(a + share * (b - a) for a, b in zip(one, other, strict=True)))


def _with(earlier: Estimates, better: Estimates) -> Estimates:
    """The rest sink as far as the best of those that were looked at again has sunk."""
    before = max(each.chance for each in earlier.values())
    if all(earlier[play].chance < before for play in better):
        return earlier | better
    kept = min(max(each.chance for each in better.values()) / max(before, 1e-4), 1)
    return {p: Estimate(c * kept, x - 2 * c * (1 - kept)) for p, (c, x) in earlier.items()} | better
