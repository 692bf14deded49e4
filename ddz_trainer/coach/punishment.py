"""How the other side meets a losing play."""

from ddz_trainer.coach.budget import remembered
from ddz_trainer.coach.facts import Punishment, moves_of
from ddz_trainer.coach.holdings import Line, answers, enemy_moves, followed, is_unbeatable
from ddz_trainer.coach.instinct import enemy_run, tempting_try
from ddz_trainer.coach.lines import brisk_win, natural_win, shortest_win
from ddz_trainer.coach.runs import tally
from ddz_trainer.rules import PASS, Move, Play, Position
from ddz_trainer.solver import Solver


@remembered(256)
def punishment(
    solver: Solver, position: Position, play: Play, is_alone: bool = False
) -> Punishment:
    """If `is_alone`, the mover's partner only passes."""
    move, at = Move(position.turn, play), position.after(play)
    path: Line = ()
    while True:
        if at.turn.side is move.seat.side:
            if at.last is None:
                weak = tally(at, at.turn).weak
                return Punishment(position, move, "ducks", path, None, (), len(weak))
            if not is_alone and (rescue := _rescue(at)):
                return Punishment(position, move, "burdens", path, *rescue)
        elif run := enemy_run(at, move.seat.side):
            passes = moves_of(at.turn, [PASS]) if run[0].seat != at.turn else ()
            return Punishment(position, move, "out", (*path, *passes), run[0], run[1:])
        elif not (reply := shortest_win(solver, at)).is_pass:
            return _replied(solver, position, move, path, Move(at.turn, reply))
        path, at = (*path, Move(at.turn, PASS)), at.after(PASS)


def _rescue(position: Position) -> tuple[Move, Line] | None:
    """The least that the partner must spend to stop a run that would follow their pass."""
    side = position.turn.side
    run = enemy_run(position.after(PASS), side)
    plays = [play for play in position.legal_plays() if run and not play.is_pass]
    for play in sorted(plays, key=lambda play: (play.is_bomb, play.rank)):
        if not enemy_run(position.after(play), side):
            return Move(position.turn, play), run
    return None


def _replied(solver: Solver, position: Position, move: Move, path: Line, reply: Move) -> Punishment:
    at = followed(position, (move, *path))
    after = at.after(reply.play)
    if at.last is None:
        return Punishment(position, move, "leads", path, reply)
    if is_unbeatable(at, *reply):
        on_lead = Position(after.hands, reply.seat, None, after.variation)
        leads = [natural_win(solver, on_lead)] if solver.can_win(on_lead) else []
        weak = [lead for lead in leads if not is_unbeatable(on_lead, reply.seat, lead)]
        return Punishment(position, move, "takes", path, reply, moves_of(reply.seat, weak))
    alike = [play for play in after.plays_of(reply.seat) if play.kind == reply.play.kind]
    top = max(alike, key=lambda play: play.rank, default=None)
    beaters = sorted(answers(at, *reply), key=lambda each: (each.play.is_bomb, each.play.rank))
    highest = max(
        (each.play.rank for each in beaters if each.play.kind == reply.play.kind), default=0
    )
    theirs = [each.play for each in enemy_moves(after, reply.seat)]
    if top and top.beats(reply.play) and top.rank >= highest and any(map(top.beats, theirs)):
        return Punishment(position, move, "sheds", path, reply, (Move(reply.seat, top),))
    return Punishment(position, move, "covers", path, reply, (beaters[0],))


def refutation(solver: Solver, punished: Punishment, is_alone: bool = False) -> Line:
    """The losing play and all that follows, against the most tempting tries."""
    line = (punished.move, *punished.path, *([punished.reply] if punished.reply else []))
    at, seat = followed(punished.position, line), punished.move.seat
    while not at.winner:
        solver.check_limits()
        if at.turn.side is not seat.side:
            play = brisk_win(solver, at)
        else:
            play = PASS if is_alone and at.last and at.turn != seat else tempting_try(at)
        line, at = (*line, Move(at.turn, play)), at.after(play)
    return line
