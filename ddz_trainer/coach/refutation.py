"""How the other side punishes a losing play."""

from ddz_trainer.coach import facts
from ddz_trainer.coach.facts import Fact
from ddz_trainer.coach.lines import shortest_win, stubborn_play
from ddz_trainer.coach.reading import (
    Line,
    answers,
    broken_by,
    enemies,
    followed,
    going_out,
    is_unbeatable,
    plays_of,
    run_out,
)
from ddz_trainer.rules import PASS, Move, Play, Position, Seat, fits_best_split
from ddz_trainer.solver import Solver


def refutation(solver: Solver, position: Position, play: Play) -> Line:
    """What follows a losing play, up to and including the next cards played.

    A partner passes where that is allowed, since it is the play itself that is on trial.
    """
    side, line = position.turn.side, []
    position = position.after(play)
    while True:
        if position.turn.side is not side:
            reply = shortest_win(solver, position)
        else:
            reply = PASS if position.last else stubborn_play(position)
        line.append(Move(position.turn, reply))
        if not reply.is_pass:
            return tuple(line)
        position = position.after(reply)


def refuting_move(solver: Solver, position: Position, play: Play) -> Move | None:
    """The enemy's play that punishes a losing one, unless they punish it by passing."""
    move = lets_out(position, play) or refutation(solver, position, play)[-1]
    return None if move.seat.side is position.turn.side else move


def lets_out(position: Position, play: Play) -> Move | None:
    """The play with which an enemy goes out at once, if nothing can come between."""
    after = position.after(play)
    for enemy in enemies(position, position.turn) if not after.winner else ():
        out = going_out(after, enemy)
        if out and _reaches(after, position.turn, Move(enemy, out)):
            return Move(enemy, out)
    return None


def _reaches(position: Position, seat: Seat, out: Move) -> bool:
    if position.winner or position.turn == seat:
        return False
    if position.turn == out.seat:
        return not position.fault(out.play)
    if position.turn.side is seat.side:
        return all(_reaches(position.after(play), seat, out) for play in position.legal_plays())
    return bool(position.last) and _reaches(position.after(PASS), seat, out)


def punishment(solver: Solver, position: Position, play: Play, line: Line) -> Fact:
    """What the refutation `line` amounts to."""
    if out := lets_out(position, play):
        return facts.LetsOut(out)
    after, path, move = position.after(play), line[:-1], line[-1]
    at = followed(after, path)
    if move.seat.side is position.turn.side:
        ducked = any(
            len(followed(after, path[:step]).legal_plays()) > 1
            for step, passed in enumerate(path)
            if passed.seat.side is not position.turn.side
        )
        return facts.LeftOnLead(path, move.seat, ducked)
    if run := run_out(at):
        return facts.Overruns(path, move.seat, run, leads=at.last is None)
    holds = is_unbeatable(at, *move)
    if at.last is None:
        return facts.GivesLead(path, move, holds)
    broken = broken_by(at, move)
    top, under = _top_kept(at.after(move.play), move)
    if holds or top is None or not fits_best_split(move.play, at.hand, at.variation):
        retakes = tuple(answers(at, *move))
        return facts.Beats(path, move, holds, broken, retakes if len(retakes) <= 2 else ())
    only = len(enemies(position, position.turn)) == 1 and len(solver.winning_plays(at)) == 1
    return facts.Sheds(path, move, only, top, under)


def _top_kept(position: Position, shed: Move) -> tuple[Play | None, Move | None]:
    """The enemy's higher play of the shape just shed, and the other side's best, if lower."""
    theirs = [p for p in plays_of(position, shed.seat) if p.kind == shed.play.kind]
    if not theirs or not theirs[-1].beats(shed.play):
        return None, None
    ours = [
        Move(friend, play)
        for friend in enemies(position, shed.seat)
        for play in plays_of(position, friend)
        if play.kind == shed.play.kind
    ]
    best = max(ours, key=lambda move: move.play.rank, default=None)
    return theirs[-1], best if best and theirs[-1].beats(best.play) else None
