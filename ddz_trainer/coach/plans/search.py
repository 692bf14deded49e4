"""The search for the clearest method that has no fault.

It tries a few ways to sort the hand. Then it takes the most promising method so far, and mends its
commonest faults with another sorting, a new rule or a changed one. For a puzzle of the library it
only tries the method that is stored.
"""

import heapq
import math
import weakref
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ddz_trainer.coach.budget import Allowance, remembered
from ddz_trainer.coach.plans.graph import Graph, SpentError
from ddz_trainer.coach.plans.mending import Mender, kind_faced
from ddz_trainer.coach.plans.method import Method, groups_in
from ddz_trainer.coach.plans.opening import with_opening
from ddz_trainer.coach.plans.polish import cost, plainer
from ddz_trainer.coach.plans.sorting import first_sortings, reorderings, resortings
from ddz_trainer.coach.plans.stored import is_stored_as_complete, stored_method
from ddz_trainer.coach.plans.strategy import Strategy
from ddz_trainer.coach.plans.trial import Trial, Trials
from ddz_trainer.rules import AnyPosition, Play, Position, Seat
from ddz_trainer.solver import OutOfTimeError, Solver

MOST_RULES = 5
# A search that finds no plan uses its whole budget, so this decides the longest waits.
_WORK = 300_000
_SOLVER_NODES_PER_UNIT = 4
_MOST_FAULTS = 24
_KINDS_MENDED, _CURES_SORTED_FOR, _MENDS_TRIED = 2, 2, 3
# Having found one plan, it looks for a clearer one for this much longer.
_SECOND_LOOK, _SECOND_LOOK_SHARE = 25_000, 0.3


def find_strategy(
    solver: Solver, position: Position, seat: Seat, openings: tuple[Play, ...] = ()
) -> Strategy:
    """For a seat of the winning side. If it is their turn, `openings` are wins to choose from.

    If the solver runs out of time, a second call goes on from where the first stopped.
    """
    return _search(solver, position, seat, openings).finish()


def stored_strategy(solver: Solver, position: Position, opening: Play) -> Strategy | None:
    """The one that takes no search, if there is one."""
    is_stored = stored_method(position, opening) is not None
    return find_strategy(solver, position, position.turn, (opening,)) if is_stored else None


def unsound_openings(solver: Solver, position: AnyPosition) -> Iterator[Play]:
    """The winning plays whose stored plan is missing, or is not as complete as it is said to be."""
    for play in solver.winning_plays(position) if isinstance(position, Position) else ():
        assert isinstance(position, Position)
        strategy = stored_strategy(solver, position, play)
        if strategy is None or strategy.is_complete != is_stored_as_complete(position, play):
            yield play


def fresh_strategy(solver: Solver, position: Position, opening: Play) -> Strategy:
    """Searched for, whatever is stored."""
    return _Search(solver, position, position.turn, {opening: None}).run()


@remembered(16)
def _search(
    solver: Solver, position: Position, seat: Seat, openings: tuple[Play, ...]
) -> "_Handle":
    stored: dict[Play | None, Method | None] = {p: stored_method(position, p) for p in openings}
    return _Handle(_Search(weakref.proxy(solver), position, seat, stored or {None: None}))


class _Handle:
    """Lets go of the search, which is large, once it has its result."""

    def __init__(self, search: "_Search") -> None:
        self._held: _Search | Strategy = search

    def finish(self) -> Strategy:
        if isinstance(self._held, _Search):
            search, self._held = self._held, self._held.run()
            search.graph.clear()
        return self._held


class _Candidate(NamedTuple):
    trials: Trials
    method: Method
    most_faults: float
    """With more it is no advance on the method that it came from."""


class _Search:
    def __init__(
        self,
        solver: Solver,
        position: Position,
        seat: Seat,
        openings: dict[Play | None, Method | None],
    ) -> None:
        """Each opening has its stored method, if there is one."""
        self._is_stored = None not in openings.values()
        self.graph = graph = Graph(solver, seat, _WORK)
        self._root = graph.node(position)
        self._allowance = Allowance(_WORK * _SOLVER_NODES_PER_UNIT)
        self._openings = {
            Trials(graph, self._root.after(play) if play else self._root): play for play in openings
        }
        self._waiting = deque[_Candidate]()
        for trials, play in self._openings.items():
            if method := openings[play]:
                self._waiting.append(_Candidate(trials, method, 0))
            else:
                sortings = first_sortings(trials.start.position, seat)
                self._waiting += (_Candidate(trials, Method(g), _MOST_FAULTS) for g in sortings)
        self._first = self._waiting[0]
        self._seen: set[tuple[Trials, Method]] = set()
        self._promising: list[tuple[float, int, Trial]] = []
        self._best: Trial | None = None
        self._longest: Trial | None = None
        self._is_searching, self._is_polishing = True, not self._is_stored

    def run(self) -> Strategy:
        if self._is_searching:
            with suppress(SpentError), self._allowance.spent_by(self.graph.solver):
                self._take_steps()
            self._is_searching = False
            self._allowance = Allowance(_WORK * _SOLVER_NODES_PER_UNIT // 4)
            self.graph.most_work = self.graph.work + _WORK // 4
        if self._is_polishing:
            with suppress(SpentError), self._allowance.spent_by(self.graph.solver):
                self._polish()
                self._reorder()
            self._is_polishing = False
        self.graph.most_work = math.inf
        return self._strategy()

    def _take_steps(self) -> None:
        """A step that is interrupted leaves no trace, so the result does not depend on slices."""
        while self._waiting or self._promising:
            visits = self.graph.visits
            try:
                if self._waiting:
                    self._try(self._waiting[0])
                    self._waiting.popleft()
                else:
                    self._waiting += list(self._mends(self._promising[0][-1]))
                    heapq.heappop(self._promising)
            except OutOfTimeError:
                self.graph.visits = visits
                raise

    def _is_worth_trying(self, trials: Trials, method: Method) -> bool:
        is_plainer = self._best is None or cost(method) < cost(self._best.method)
        return is_plainer and len(method.rules) <= MOST_RULES and (trials, method) not in self._seen

    def _try(self, candidate: _Candidate) -> None:
        trials, method, most_faults = candidate
        if not self._is_worth_trying(trials, method):
            return
        trial = trials.run(method, most_faults)
        self._seen.add((trials, method))
        if trial.is_sound:
            if self._best is None:
                work = self.graph.work
                second_look = _SECOND_LOOK + _SECOND_LOOK_SHARE * work
                self.graph.most_work = min(self.graph.most_work, work + second_look)
            self._best = trial
        elif trial.is_whole or most_faults == _MOST_FAULTS:
            promise = cost(method) + trial.rules_wanted
            heapq.heappush(self._promising, (promise, len(self._seen), trial))
        if self._longest is None or _lasting(trial) > _lasting(self._longest):
            self._longest = trial

    def _mends(self, trial: Trial) -> Iterator[_Candidate]:
        trials, method = trial.trials, trial.method
        if self._best and cost(method) >= cost(self._best.method):
            return
        most_faults = min(1.5 * len(trial.faults) + 6, _MOST_FAULTS)
        for kind, _ in Counter(map(kind_faced, trial.faults)).most_common(_KINDS_MENDED):
            mender = Mender(trial, kind)
            for cure in mender.cures[:_CURES_SORTED_FOR]:
                for groups in resortings(method.groups, mender.example[cure].position, cure):
                    yield _Candidate(trials, method._replace(groups=groups), most_faults)
            mends = mender.mends() or Mender(trial, kind, is_fussy=True).mends()
            mended = (mend.method for mend in mends)
            fresh = (each for each in mended if self._is_worth_trying(trials, each))
            for each in islice(fresh, _MENDS_TRIED):
                yield _Candidate(trials, each, most_faults)

    def _polish(self) -> None:
        while self._best:
            trials = self._best.trials
            for method in plainer(self._best):
                if (trials, method) not in self._seen:
                    trial = trials.run(method, most_faults=0)
                    self._seen.add((trials, method))
                    if trial.is_sound:
                        self._best = trial
                        break
            else:
                return

    def _reorder(self) -> None:
        """If it can be, so that even a reader who misses a sure run wins by the letter of it."""
        if (best := self._best) is None:
            return
        hand = best.trials.start.position.hands[self.graph.seat]
        for groups in reorderings(groups_in(best.method.groups, hand)):
            trial = best.trials.run(best.method._replace(groups=groups), 0, sees_runs=False)
            if trial.is_sound:
                self._best = best.trials.run(trial.method)
                return

    def _strategy(self) -> Strategy:
        position, seat, trial = self._root.position, self.graph.seat, self._best or self._longest
        trials, rest = (trial.trials, trial.method) if trial else self._first[:2]
        opening, whole = self._openings[trials], rest
        if opening:
            methods = with_opening(position, opening, rest)
            whole = next((m for m, unsure in methods if not unsure or self._holds(m)), None) or rest
        if trial is None:
            return Strategy(position, seat, opening, rest, whole, is_complete=False)
        literal = trials.run(rest, 0, sees_runs=False) if trial.is_sound else trial
        return Strategy(
            position,
            seat,
            opening,
            rest,
            whole,
            is_complete=trial.is_sound and (not opening or whole is not rest),
            needs_runs=not (trial.is_sound and literal.is_sound),
            partners_plays={
                n.position: play
                for n, play in (literal if literal.is_sound else trial).partners_plays.items()
            },
            examples=tuple(map(trial.way_to_rule, range(len(rest.rules)))),
        )

    def _holds(self, whole: Method) -> bool:
        """Whether the opening, once part of the method, spoils nothing that was proved."""
        if self._best is None:
            return True
        return Trials(self.graph, self._root).run(whole, most_faults=0).is_sound


def _lasting(trial: Trial) -> tuple[int, float]:
    """Of plans with faults, the best holds for longest; a rule must buy at least one more turn."""
    seats = len(trial.trials.start.position.hands)
    return trial.sound_plies - (seats - 1) * len(trial.method.rules), -cost(trial.method)
