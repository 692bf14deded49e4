"""The search for one sure win, among the endings of games that the computer plays with itself."""

import random
from dataclasses import replace

from ddz_trainer.coach import Decision
from ddz_trainer.coach.hidden.layouts import some_loss, spread_of
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.runs import run_out
from ddz_trainer.coach.themes import has_themes
from ddz_trainer.players.judge import judge
from ddz_trainer.players.layouts import some_layouts
from ddz_trainer.rules import Cards, View
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.training.difficulty import hurdles, rating_of
from ddz_trainer.training.mining.quality import (
    falls_to_a_habit,
    first_play_flaws,
    lacking_decisions,
)
from ddz_trainer.training.mining.self_play import late_views
from ddz_trainer.training.mining.wishes import Wish
from ddz_trainer.training.puzzle import SEAT_KINDS, Puzzle, tier_of

# Few enough cards for a learner to picture the layouts, and for the tests to go through them all.
_UNSEEN_COUNTS, _HAND_SIZES = range(3, 11), range(3, 13)
_MOST_NODES, _DISPROOFS = 3_000, 4
_TEMPTING_SHARE = 0.25


def find_sure_win(wish: Wish, rng: random.Random, games: int) -> Puzzle | None:
    """The first that meets the wish, in so many games."""
    solver = Solver(None, memory_mib=32)
    for _ in range(games):
        for view in late_views(rng, _UNSEEN_COUNTS[-1]):
            is_seated = wish.seat in (None, SEAT_KINDS[1 + view.seat])
            if is_seated and (puzzle := as_sure_win(solver, view)):
                shapes = {play.shape for play in solver.winning_plays(view)}
                if wish.tier in (None, puzzle.tier) and wish.shape in (None, *shapes):
                    return puzzle
    return None


def as_sure_win(solver: Solver, view: View) -> Puzzle | None:
    """If it makes a good one. The cheapest tests come first."""
    if len(view.unseen) not in _UNSEEN_COUNTS or len(view.hand) not in _HAND_SIZES:
        return None
    if len(view.legal_plays()) == 1 or not all(map(solver.can_win, some_layouts(view, _DISPROOFS))):
        return None
    try:
        with solver.limit(nodes=_MOST_NODES):
            if run_out(view) or not solver.can_win(view):
                return None
            view = _without_idle_kitty(solver, view)
            if not has_themes(decision := Decision(solver, view)):
                return None
    except OutOfTimeError:
        return None
    if first_play_flaws(decision, 1) or not _is_a_gamble(decision):
        return None
    found = hurdles(solver, view)
    rating = rating_of(found)
    # Thinking of the layouts counts as one decision.
    if lacking_decisions(found, tier_of(rating), credit=1) or falls_to_a_habit(solver, view):
        return None
    verdict = judge(view)
    is_proved = verdict.is_proved and set(verdict.sure) == set(decision.winning)
    return Puzzle(view, rating) if is_proved else None


def _without_idle_kitty(solver: Solver, view: View) -> View:
    """The landlord's known cards are given only if they make some play sure."""
    plain = replace(view, landlords=Cards())
    return plain if solver.winning_plays(plain) == solver.winning_plays(view) else view


def _is_a_gamble(decision: Decision[View]) -> bool:
    """The play that springs to mind is not sure, but often works, or hiding the hands adds nothing.

    Nor may any play be unsure only because the partner is taken to be no help.
    """
    solver, view = decision.solver, decision.position
    if (tempting := next(iter(by_instinct(view)))) in decision.winning:
        return False
    if view.partner and not all(some_loss(solver, view, play) for play in decision.losing):
        return False
    return (spread_of(solver, view, tempting).wins or 0) >= _TEMPTING_SHARE * view.layout_count
