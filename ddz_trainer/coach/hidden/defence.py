"""The peasants' plays while they are committed to no layout."""

from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import HiddenPosition, Play, Seat
from ddz_trainer.solver import Solver

_MOST_REPLIES = 12


def learners_chances(solver: Solver, position: HiddenPosition) -> dict[Play, float]:
    """For each reply, the chance that instinct finds a sure play at the landlord's next turn."""
    replies = sorted(position.legal_plays(), key=lambda p: (p.is_pass, p.is_bomb, p.rank))
    if solver.can_win(position):
        # Going out comes first, and a pass before a play, since it gives least away.
        count = len(position.hands[position.turn])
        replies.sort(key=lambda play: (len(play.cards) != count, not play.is_pass))
        return {next(play for play in replies if solver.wins(position, play)): 0.0}
    tried = dict.fromkeys([*replies[:_MOST_REPLIES], replies[-1]])
    return {reply: _chance(solver, position.after(reply)) for reply in tried}


def _chance(solver: Solver, position: HiddenPosition) -> float:
    if position.turn is not Seat.L:
        return min(learners_chances(solver, position).values())
    if run_out(position):
        return 1.5  # A run ends the puzzle, whereas a choice that is easy leaves more to come.
    instinct = by_instinct(position)
    return sum(chance for play, chance in instinct.items() if solver.wins(position, play))


def hardest_reply(solver: Solver, position: HiddenPosition) -> Play:
    chances = learners_chances(solver, position)
    return min(chances, key=chances.__getitem__)
