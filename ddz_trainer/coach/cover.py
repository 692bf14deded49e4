"""Everything that a losing side can try, grouped by the answer that it gets."""

from collections.abc import Iterator
from dataclasses import replace

from ddz_trainer.coach.effort import spare_effort
from ddz_trainer.coach.facts import Branch, Cover, Run
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.lines import natural_win, play_out, stubborn_play
from ddz_trainer.coach.reading import Line, followed, is_unbeatable, run_out, standing, walk
from ddz_trainer.rules import Move, Play, Position, Seat, Side
from ddz_trainer.solver import Solver

_Answer = tuple[Line, tuple[Play, ...]]
"""The winning side's moves, and the run that they start, if any."""


def cover(solver: Solver, start: Position, opening: Line) -> Cover:
    """For the position after `opening`, in which the side that is lost is to act."""
    position = followed(start, opening)
    ends = dict(_tries(position, position.turn.side))
    main = _main_try(position)
    answers = {line: _answers(solver, end) for line, end in ends.items()}
    branches = []
    groups = _alike(answers)
    while groups:
        # Passes are told apart from plays, since the words for them differ.
        is_pass = standing(next(iter(groups))[0]) is None
        peers = {lines: a for lines, a in groups.items() if (standing(lines[0]) is None) == is_pass}
        offered = [answer for common in peers.values() for answer in common]
        best = max(offered, key=lambda answer: (bool(answer[1]), offered.count(answer)))
        met = [lines for lines, common in peers.items() if best in common]
        tries = sorted((line for lines in met for line in lines), key=lambda line: line != main)
        move = standing(best[0])
        holds = bool(move and all(is_unbeatable(ends[line], *move) for line in tries))
        branch = Branch(tuple(tries), best[0], holds, best[1])
        branches.append(branch if move else _with_sequel(branch, [ends[line] for line in tries]))
        groups = {lines: common for lines, common in groups.items() if lines not in met}
    branches = _merged(branches)
    return Cover(opening, tuple(sorted(branches, key=lambda branch: main not in branch.tries)))


def continuations(solver: Solver, position: Position, play: Play) -> list[Line]:
    """How a winning play works out: a whole line for each of the first few defences."""
    opening = own_turns(solver, position, play)
    if followed(position, opening).winner:
        return [opening]
    starts = [(*opening, *b.tries[0], *b.answer) for b in cover(solver, position, opening).branches]
    return [play_out(solver, position, start, brisk=False) for start in starts[:3]]


def own_turns(solver: Solver, position: Position, play: Play) -> Line:
    """A winning play, and the partner's part if that comes before the other side's turn."""
    line, at = [Move(position.turn, play)], position.after(play)
    while not at.winner and at.turn.side is position.turn.side:
        line.append(Move(at.turn, natural_win(solver, at)))
        at = at.after(line[-1].play)
    return tuple(line)


def main_line(fact: Cover) -> Line:
    branch = fact.branches[0]
    return (*fact.opening, *branch.tries[0], *branch.answer)


def _merged(branches: list[Branch]) -> list[Branch]:
    """Branches with one answer become one, which claims only what is true of them all."""
    merged: dict[tuple[Line, bool], Branch] = {}
    for branch in branches:
        key = branch.answer, standing(branch.tries[0]) is None
        if twin := merged.get(key):
            holds = twin.holds and branch.holds
            branch = Branch((*twin.tries, *branch.tries), branch.answer, holds, ())
        merged[key] = branch
    return list(merged.values())


def _with_sequel(branch: Branch, ends: list[Position]) -> Branch:
    """For a branch answered by passing: whether that is forced, and any sure way back in."""
    steps = [at for end in ends for at, _ in walk(end, branch.answer)]
    is_forced = all(len(at.legal_plays()) == 1 for at in steps)
    comebacks: set[tuple[Seat, Run] | None] = set()
    for end in ends:
        leading = followed(end, branch.answer)
        for _, at in _tries(leading, leading.turn.side):
            run = None if leading.last else run_out(at)
            comebacks.add((at.turn, run) if run else None)
            if None in comebacks or len(comebacks) > 1:
                return replace(branch, is_forced=is_forced)
    return replace(branch, is_forced=is_forced, comeback=comebacks.pop())


def _tries(position: Position, side: Side) -> Iterator[tuple[Line, Position]]:
    """Each way in which the side can use its turns in a row, and where that leads."""
    if position.turn.side is not side:
        yield (), position
        return
    for play in position.legal_plays():
        for line, end in _tries(position.after(play), side):
            yield (Move(position.turn, play), *line), end


def _main_try(position: Position) -> Line:
    side, line = position.turn.side, []
    while position.turn.side is side:
        line.append(Move(position.turn, stubborn_play(position)))
        position = position.after(line[-1].play)
    return tuple(line)


def _answers(solver: Solver, position: Position) -> list[_Answer]:
    """The winning answers, most natural first; just the run, where there is one."""
    seat = position.turn
    if run := run_out(position):
        return [((Move(seat, run[0]),), run)]
    # One answer is needed. The others only help to group the tries.
    winning = [natural_win(solver, position)]
    with spare_effort(solver):
        winning = [play for play in by_instinct(position) if solver.wins(position, play)]
    found: list[_Answer] = []
    for play in winning:
        following = position.after(play)
        if play.is_pass and following.turn.side is seat.side:
            later = _answers(solver, following)
            found += [((Move(seat, play), *line), run) for line, run in later]
        else:
            found.append(((Move(seat, play),), ()))
    return [answer for answer in found if answer[1]] or found


def _alike(answers: dict[Line, list[_Answer]]) -> dict[tuple[Line, ...], list[_Answer]]:
    """Tries that leave the same play to beat, kept together if one answer meets them all."""
    by_play: dict[Move | None, list[Line]] = {}
    for line in answers:
        by_play.setdefault(standing(line), []).append(line)
    groups: dict[tuple[Line, ...], list[_Answer]] = {}
    for lines in by_play.values():
        common = [a for a in answers[lines[0]] if all(a in answers[line] for line in lines)]
        groups |= {tuple(lines): common} if common else {(line,): answers[line] for line in lines}
    return groups
