"""The winning side's answer to each try of the other side, with tries that share one merged."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from operator import eq

from ddz_trainer.coach.decision import judge_plays
from ddz_trainer.coach.facts import Case
from ddz_trainer.coach.holdings import Line, followed, standing
from ddz_trainer.coach.lines import defences, echoing
from ddz_trainer.coach.plans import Strategy
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import AnyPosition, Move, Play, Position, Seat
from ddz_trainer.solver import Solver

_MOST_TRIES, _MOST_CASES, _FEW, _ANSWERS_WEIGHED = 40, 5, 3, 3

_Answer = tuple[Line, bool]
"""The winners' moves up to the other side's next choice, and whether they end the game."""


class Cases:
    """For the seat's side. With hidden hands, the partner's plays are among the tries."""

    def __init__(self, solver: Solver, seat: Seat, strategy: Strategy | None) -> None:
        self._solver, self._seat, self._strategy = solver, seat, strategy

    def _is_ours(self, at: AnyPosition) -> bool:
        return at.turn == self._seat if at.is_hidden else at.turn.side is self._seat.side

    def forced(self, at: AnyPosition, first: Play | None = None) -> _Answer:
        """All that follows until the other side has a choice."""
        line: Line = ()
        while not at.winner:
            if self._is_ours(at):
                play, first = first or next(self._plays(at), None), None
            else:
                play = tries[0] if len(tries := defences(at)) == 1 else None
                play = play if play and play.is_pass else None
            if play is None:
                return line, False
            line, at = (*line, Move(at.turn, play)), at.after(play)
        return line, True

    def _plays(self, at: AnyPosition) -> Iterator[Play]:
        """The winning plays, with the plan's own first."""
        if isinstance(at, Position) and self._strategy:
            yield self._strategy.play_at(self._solver, at)
        elif run := run_out(at):
            yield run[0]
        if at.turn == self._seat and not run_out(at):
            yield from judge_plays(self._solver, at).winning

    def at(self, position: AnyPosition) -> tuple[tuple[Case, ...], bool]:
        """The cases, the likeliest first, and whether they cover every try."""
        cases, is_whole = self._cases(position)
        return tuple(map(self._finished, cases)), is_whole

    def _finished(self, case: Case) -> Case:
        """With the way out, if that is the same whatever is tried next."""
        reached = (followed(case.position, (*line, *case.answer)) for line in case.tries)
        ways = set[Line]()
        for at in () if case.is_run else reached:
            cases, is_whole = ((), False) if self._is_ours(at) else self._cases(at)
            ways |= {each.answer for each in cases}
            if not (is_whole and all(each.is_run for each in cases) and len(ways) == 1):
                return case
        return replace(case, is_run=True, then=next(iter(ways), ()))

    def _cases(self, position: AnyPosition) -> tuple[tuple[Case, ...], bool]:
        tries = [
            line for line, _ in zip(self._tries(position), range(_MOST_TRIES + 1), strict=False)
        ]
        by_standing: dict[Play | None, list[Line]] = defaultdict(list)
        for line in tries[:_MOST_TRIES]:
            by_standing[_faced(line)].append(line)
        options = {key: self._answers(position, lines) for key, lines in by_standing.items()}
        groups = list(_merged(options))
        if len(groups) > _MOST_CASES or not all(is_over for _, (_, is_over) in groups):
            briefer = {
                key: [*each, *(_first_move(a, self._seat) for a in each)]
                for key, each in options.items()
            }
            groups = min(groups, list(_merged(briefer)), key=lambda each: max(len(each), _FEW))
        is_whole = (
            len(tries) <= _MOST_TRIES and all(options.values()) and len(groups) <= _MOST_CASES
        )
        cases = [
            Case(position, tuple(line for key in keys for line in by_standing[key]), *answer)
            for keys, answer in groups[:_MOST_CASES]
        ]
        widest = max(cases, key=lambda case: len({*map(_faced, case.tries)}), default=None)
        if is_whole and widest and len({*map(_faced, widest.tries)}) > 2:
            cases.remove(widest)
            cases.append(replace(widest, is_rest=True))
        return tuple(cases), is_whole

    def _tries(self, at: AnyPosition) -> Iterator[Line]:
        """The other side's turns in a row. Those after which a partner is out need no answer."""
        if self._is_ours(at):
            yield ()
            return
        for play in defences(at):
            if not (following := at.after(play)).winner:
                yield from ((Move(at.turn, play), *rest) for rest in self._tries(following))

    def _answers(self, position: AnyPosition, tries: list[Line]) -> list[_Answer]:
        """Those that serve after all of these, which leave the same play standing."""
        common: list[_Answer] | None = None
        for line in tries:
            at = followed(position, line)
            plays = list(dict.fromkeys(self._plays(at)))
            plays = [*plays[:_ANSWERS_WEIGHED], *(p for p in plays[_ANSWERS_WEIGHED:] if p.is_pass)]
            found = [self.forced(at, play) for play in plays]
            common = found if common is None else list(_shared(common, found, self._seat))
        return common or []

    def main_line(self, root: AnyPosition, way: Line, cases: tuple[Case, ...], like: Line) -> Line:
        """Through the case that is most like this line, if the other side plays in one."""
        paths = [(*way, *each, *case.answer) for case in cases for each in case.tries]
        fought = [
            path for path in paths if any(self._is_resisting(move) for move in path[len(way) :])
        ]
        opening = max(fought or paths or [way], key=lambda path: sum(map(eq, path, like)))
        return line_through(self._solver, root, opening, self._strategy, like[len(opening) :])

    def _is_resisting(self, move: Move) -> bool:
        return move.seat.side is not self._seat.side and not move.play.is_pass


def line_through(
    solver: Solver, root: AnyPosition, way: Line, strategy: Strategy | None, echo: Line = ()
) -> Line:
    """These moves, played on to the last card as the plan would."""
    return echoing(solver, root, way, echo, strategy.play_at if strategy else None)


def _faced(line: Line) -> Play | None:
    return move.play if (move := standing(line)) else None


def _first_move(answer: _Answer, seat: Seat) -> _Answer:
    """As far as the seat's own first move."""
    line = answer[0]
    size = next((step + 1 for step, move in enumerate(line) if move.seat == seat), len(line))
    return answer if size == len(line) else (line[:size], False)


def _shared(answers: list[_Answer], others: list[_Answer], seat: Seat) -> Iterator[_Answer]:
    """An answer that goes on differently after two tries is cut back to its start."""
    starts = [_first_move(each, seat)[0] for each in others]
    for answer in answers:
        if answer in others:
            yield answer
        elif (start := _first_move(answer, seat))[0] in starts:
            yield start[0], False


def _merged(
    options: dict[Play | None, list[_Answer]],
) -> Iterator[tuple[list[Play | None], _Answer]]:
    """The fewest answers that do, in the order of the tries. A pass is a case of its own."""
    waiting = {key: answers for key, answers in options.items() if answers}
    while waiting:
        key, answers = next(iter(waiting.items()))
        others: dict[Play | None, list[_Answer]]
        others = {each: found for each, found in waiting.items() if each and key} or {key: answers}
        served = {answer: [each for each in others if answer in others[each]] for answer in answers}
        best, keys = max(served.items(), key=lambda each: len(each[1]))
        yield keys, best
        waiting = {each: found for each, found in waiting.items() if each not in keys}
