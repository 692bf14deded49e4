"""The computer's plays at a puzzle."""

from collections import Counter

from ddz_trainer.coach.budget import spare_effort
from ddz_trainer.coach.hidden.defence import learners_chances
from ddz_trainer.coach.hidden.layouts import best_try
from ddz_trainer.coach.holdings import going_out
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.lines import natural_win, shortest_win
from ddz_trainer.rules import AnyPosition, Play, Position, Side, View
from ddz_trainer.solver import Solver

_MOST_REPLIES = 14
_DECISIONS_AHEAD = 4
# A reply is nearly as good as the best if it leaves the learner at most this much more chance.
_NEARLY_AS_HARD = 0.15


class Defence:
    """Plays the other seats, and remembers its replies so that a retry meets new ones."""

    def __init__(self, solver: Solver, learner: Side) -> None:
        self.solver, self.learner = solver, learner
        self._used: Counter[tuple[AnyPosition, Play]] = Counter()

    def choose(self, position: AnyPosition) -> Play:
        plays = position.legal_plays()
        if len(plays) == 1:
            return plays[0]
        if isinstance(position, View):
            if position.turn == position.seat:
                return best_try(self.solver, position)
            return self._fresh(position, learners_chances(self.solver, position))
        is_partner = position.turn.side is self.learner
        if self.solver.can_win(position):
            return (natural_win if is_partner else shortest_win)(self.solver, position)
        if is_partner:
            return next(iter(by_instinct(position)))
        return self._fresh(position, self._learners_chances(position))

    def _fresh(self, position: AnyPosition, chances: dict[Play, float]) -> Play:
        """Of the hardest replies, the one least used."""
        hardest = min(chances.values())
        good = [play for play, chance in chances.items() if chance <= hardest + _NEARLY_AS_HARD]
        reply = min(good, key=lambda play: (self._used[position, play], round(chances[play], 2)))
        self._used[position, reply] += 1
        return reply

    def _learners_chances(self, position: Position) -> dict[Play, float]:
        """For each reply, most natural first: the chance that instinct alone still wins."""
        natural = list(by_instinct(position))
        replies = [p for place, p in enumerate(natural) if place < _MOST_REPLIES or p.is_pass]
        chances: dict[Play, float] = {}
        # Look one decision ahead first, so that there is an answer if the budget runs out.
        for decisions in (1, _DECISIONS_AHEAD):
            found = {}
            with spare_effort(self.solver):
                for reply in replies:
                    found[reply] = self._chance(position.after(reply), decisions)
            if len(found) < len(replies):
                return chances or found or {replies[0]: 1.0}
            chances = found
        return chances

    def _chance(self, position: Position, decisions: int) -> float:
        """Along one likely line, with nearer decisions counting for more."""
        chance, weight = 1.0, 1.0
        while decisions and not position.winner:
            instinct = by_instinct(position)
            play = next(iter(instinct))
            if position.turn.side is self.learner and len(instinct) > 1:
                if play == going_out(position, position.turn):
                    break
                winning = [play for play in instinct if self.solver.wins(position, play)]
                # The mean of two chances to pick a win: by instinct, and at random.
                right = (sum(instinct[play] for play in winning) + len(winning) / len(instinct)) / 2
                chance *= 1 - weight * (1 - right)
                play, decisions, weight = winning[0], decisions - 1, weight * 0.8
            position = position.after(play)
        return chance
