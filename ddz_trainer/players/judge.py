"""The one judge of a play with hidden hands, for level 6, hints, warnings and the review.

It proves what it can, and estimates the rest. Its budgets are counts of work and not time, so a
view gets the same judgement on every host.
"""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ddz_trainer.players import trials
from ddz_trainer.players.evaluator import Estimate, shipped
from ddz_trainer.players.layouts import EARLY_CARDS, USUAL, Effort, some_layouts
from ddz_trainer.rules import Play, View, fewest_plays
from ddz_trainer.rules.layouts import laid_out
from ddz_trainer.solver import OutOfTimeError, Solver

# How much chance a doubled stake is worth, in a game that is won.
_POINTS_WORTH = 0.02
# Sure wins are sought in any ending of so few cards, in so many nodes, once the plays that lose
# in a few layouts are out of the way.
_LATE, _LATE_NODES, _DISPROOFS = 25, 20_000, 8
_GLANCE, _ONE_PLAYS_NODES = 200, 5_000
# Earlier they are sought only among the best few plays of a game that looks won.
_LOOKS_WON, _EARLY_PLAYS, _EARLY_NODES = 0.95, 4, 900
# In the trials the others err, and do not search. Against level 6, the odds are lower by these
# factors, early in a game and later. They are fitted to its games against itself.
_ODDS = (0.65, 0.5)


class Option(NamedTuple):
    play: Play
    chance: float
    """That the seat's side wins after it. It is 1 or 0 only where that is proved."""
    points: float
    """What the seat can expect to gain in the whole game."""
    is_sure: bool = False
    doublings: int = 0
    """For a sure play, how many of the seat's own bombs it is sure to get played."""


@dataclass(frozen=True)
class Judgement:
    view: View
    options: tuple[Option, ...]
    """Every legal play, the best first."""
    is_proved: bool
    """Whether the search for sure plays was finished, so that no other is sure."""

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def sure(self) -> tuple[Play, ...]:
        return tuple(option.play for option in self.options if option.is_sure)

    def of(self, play: Play) -> Option:
        return next(option for option in self.options if option.play == play)


def judge(
    view: View, played: Play | None = None, *, only_best: bool = False, effort: Effort = USUAL
) -> Judgement:
    """For the seat in turn. `played` is looked at as closely as the best.

    With `only_best`, no work goes into the chance of a play that has no rival.
    """
    if len(view.counts) == 2:
        return _duel(view)
    estimates = shipped().plays(view)
    first = next(iter(estimates))
    sure, is_proved = _sure_plays(
        view, [first, *filter(None, [played]), *estimates], estimates[first]
    )
    if not sure or (played and played not in sure):
        rivals = [] if sure else trials.contenders(view, estimates)
        if len(rivals) > 1 or not only_best:
            estimates = trials.tried_out(view, estimates, rivals, played, only_best, effort)

    def option(play: Play) -> Option:
        chance, points = estimates[play]
        if play in sure:
            gain = max(points if view.history else 0, 2.0 ** sure[play])  # A spring needs the past.
            return Option(play, 1.0, stake * gain, True, sure[play])
        fair = _among_the_best(estimates[play], view)
        return Option(play, min(max(fair, 0.001), 0.995), stake * (points - 2 * (chance - fair)))

    def merit(each: Option) -> tuple[object, ...]:
        """Of equally sure plays, one that goes out or doubles the stake now is the plainest."""
        play, rest = each.play, view.hand - each.play.cards
        chance, points = estimates[play]
        worth = chance + _POINTS_WORTH * (each.points / stake if each.is_sure else points)
        if not each.is_sure:
            return False, worth
        kept = sum(bomb.cards in rest for bomb in bombs)
        return True, each.doublings, not rest, play.is_bomb, kept, worth

    bombs = [play for play in view.plays_of(view.seat) if play.is_bomb]
    stake = stake_of(view)
    return Judgement(
        view, tuple(sorted(map(option, estimates), key=merit, reverse=True)), is_proved
    )


def _among_the_best(estimate: Estimate, view: View) -> float:
    """Strong players also let fewer games turn, so the odds are raised to the power of 9/8."""
    odds = estimate.chance / max(1 - estimate.chance, 1e-4)
    sharpening = math.sqrt(math.sqrt(math.sqrt(odds)))
    return estimate.with_odds_times(sharpening * _ODDS[sum(view.counts) <= EARLY_CARDS])


def _duel(view: View) -> Judgement:
    """With one other hand, nothing is really hidden."""
    winning, stake = Solver().winning_plays(laid_out(view, view.unseen)), stake_of(view)
    options = [
        Option(play, float(wins), (1 if wins else -1) * stake << play.is_bomb, wins)
        for play in view.legal_plays()
        for wins in [play in winning]
    ]
    options.sort(key=lambda each: (-each.points, fewest_plays(view.hand - each.play.cards)))
    return Judgement(view, tuple(options), True)


def proves_sure(view: View, play: Play, bombs: int = 0) -> bool | None:
    """With so many bombs of the seat's own, this play among them. None if it is not soon known."""
    solver, nodes = Solver(None), _ONE_PLAYS_NODES if sum(view.counts) <= _LATE else _GLANCE
    with suppress(OutOfTimeError), solver.limit(nodes=nodes):
        return solver.is_sure(view.after(play), max(bombs - play.is_bomb, 0))
    return None


def stake_of(view: View) -> int:
    """What the seat stands to win or lose so far. With no auction known, the base is 1."""
    _, plays, auction = view.history or (None, (), None)
    base = max(auction.base << auction.robs, 1) if auction else 1
    return base * len(view.enemies) << sum(play.is_bomb for play in plays)


def _sure_plays(view: View, plays: list[Play], best: Estimate) -> tuple[dict[Play, int], bool]:
    """Each with its doublings, as far as the budget goes, and whether that was far enough."""
    is_late, sure = sum(view.counts) <= _LATE, dict[Play, int]()
    sure |= {play: int(play.is_bomb) for play in plays if play.cards == view.hand}
    if not is_late and best.chance < _LOOKS_WON:
        return sure, False
    solver, bombs = Solver(None), sum(play.is_bomb for play in view.plays_of(view.seat))
    plays = [play for play in dict.fromkeys(plays) if play not in sure]
    # One layout in which a play loses with open hands is far the quickest disproof.
    for layout in some_layouts(view, _DISPROOFS) if is_late else ():
        plays = [play for play in plays if solver.wins(layout, play)]
    # In rounds, so that one long disproof cannot use up the nodes that a short proof needs.
    waiting = plays if is_late else plays[:_EARLY_PLAYS]
    with solver.limit(nodes=_LATE_NODES if is_late else _EARLY_NODES):
        for nodes in _GLANCE, _LATE_NODES:
            for play in list(waiting):
                with suppress(OutOfTimeError), solver.limit(nodes=nodes):
                    solver.check_limits()
                    following, more = view.after(play), 0
                    while more <= bombs - play.is_bomb and solver.is_sure(following, more):
                        sure[play], more = more + play.is_bomb, more + 1
                    waiting.remove(play)
    return sure, is_late and not waiting
