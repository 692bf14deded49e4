"""What a winning play achieves, above all what the tempting losing plays do not.

Each finder takes the decision, the play and its main line. They are listed most telling first.
"""

from collections.abc import Callable, Iterator

from ddz_trainer.coach import facts, harms
from ddz_trainer.coach.decision import Decision, nearest
from ddz_trainer.coach.facts import Fact
from ddz_trainer.coach.kickers import kicker_choice, same_body
from ddz_trainer.coach.lines import natural_win, play_out
from ddz_trainer.coach.reading import (
    Line,
    answers,
    broken_by,
    is_partners_trick,
    is_unbeatable,
    partner,
    plays_left,
    plays_of,
    run_out,
    safe_split,
    walk,
)
from ddz_trainer.coach.refutation import lets_out, refutation, refuting_move
from ddz_trainer.rules import PASS, Move, Play, Position


def merits(decision: Decision, play: Play, line: Line) -> Iterator[Fact]:
    """The reasons, each making a point of its own."""
    made: set[object] = set()
    for find in _FINDERS:
        if fact := find(decision, play, line):
            subjects: set[object] = {v for v in vars(fact).values() if isinstance(v, Play | Move)}
            if isinstance(fact, facts.Holds | facts.ForcesSplit | facts.Denies | facts.Guards):
                subjects.add("what can beat it")
            if not subjects & made:
                made |= subjects
                yield fact


def rivals(decision: Decision, play: Play) -> list[Play]:
    """The losing plays most worth a contrast: the most alike, and the most tempting."""
    if not decision.losing:
        return []
    return list(dict.fromkeys([nearest(play, decision.losing), *decision.losing[:2]]))


def right_kicker(decision: Decision, play: Play, line: Line) -> Fact | None:
    bad = same_body(play, decision.losing)
    return kicker_choice(decision, play, bad) if bad else None


def partners_turn(position: Position, play: Play) -> Position | None:
    """Where the partner may beat what stands after this play, if no enemy plays first."""
    friend, at = partner(position, position.turn), position.after(play)
    if friend is None or at.last is None or at.last.seat == friend:
        return None
    at = at if at.turn == friend else at.after(PASS)
    return at if at.last else None


def feeds(decision: Decision, play: Play, line: Line) -> Fact | None:
    at = partners_turn(decision.position, play)
    if at is None or (decision.solver.wins(at, PASS) and not run_out(at)):
        return None
    return facts.Feeds(Move(at.turn, natural_win(decision.solver, at)), run_out(at) or ())


def leaves_to_partner(decision: Decision, play: Play, line: Line) -> Fact | None:
    position = decision.position
    if not (play.is_pass and position.last and is_partners_trick(position)):
        return None
    friend = position.last.seat
    run = safe_split(position, friend) or ()
    if run or line[-1].seat == friend:
        return facts.LeavesToPartner(run, plays_left(position, friend))
    return None


def guards(decision: Decision, play: Play, line: Line) -> Fact | None:
    for other in decision.losing if not play.is_pass else ():
        out = lets_out(decision.position, other)
        if out and out.play.beats(other) and not out.play.beats(play):
            return facts.Guards(out)
    return None


def overtakes(decision: Decision, play: Play, line: Line) -> Fact | None:
    if is_partners_trick(decision.position) and PASS in decision.losing:
        return facts.Overtakes(refuting_move(decision.solver, decision.position, PASS))
    return None


def forces_split(decision: Decision, play: Play, line: Line) -> facts.ForcesSplit | None:
    position = decision.position
    broken = []
    for answer in answers(position, decision.seat, play):
        whole = broken_by(position, answer)
        if whole is None:
            return None
        broken.append(Move(answer.seat, whole))
    distinct = tuple(dict.fromkeys(broken))
    return facts.ForcesSplit(distinct) if 0 < len(distinct) <= 2 else None


def denies(decision: Decision, play: Play, line: Line) -> Fact | None:
    for other, wanted in _shut_out(decision, play):
        if wanted.play.kind == play.kind:
            left = tuple(answers(decision.position, decision.seat, play))
            return facts.Denies(wanted, other, left)
    return None


def avoids(decision: Decision, play: Play, line: Line) -> Fact | None:
    for other, wanted in _shut_out(decision, play):
        if wanted.play.kind != play.kind and not wanted.play.is_bomb:
            return facts.Avoids(wanted, other)
    return None


def _shut_out(decision: Decision, play: Play) -> Iterator[tuple[Play, Move]]:
    """Losing plays, each with the reply that beats it and that cannot be made on this play."""
    position = decision.position
    for other in rivals(decision, play) if not play.is_pass else ():
        wanted = refuting_move(decision.solver, position, other)
        on_table = position.last.play if position.last and other.is_pass else other
        if wanted and wanted.play.beats(on_table) and not wanted.play.beats(play):
            yield other, wanted


def promotes(decision: Decision, play: Play, line: Line) -> Fact | None:
    after, seat = decision.position.after(play), decision.seat
    spent = tuple(answers(after, seat, play))
    if not 0 < len(spent) <= 2:
        return None
    for kept in reversed(plays_of(after, seat)):
        is_live = Move(seat, kept) in line[1:-1] and not is_unbeatable(after, seat, kept)
        if is_live and all(is_unbeatable(_without(after, move), seat, kept) for move in spent):
            return facts.Promotes(spent, kept)
    return None


def _without(position: Position, move: Move) -> Position:
    hands = list(position.hands)
    hands[move.seat] -= move.play.cards
    return Position(tuple(hands), variation=position.variation)


def saves(decision: Decision, play: Play, line: Line) -> Fact | None:
    solver, position = decision.solver, decision.position
    for other in rivals(decision, play):
        opening = (Move(decision.seat, other), *refutation(solver, position, other))
        spent = harms.spends(decision, other, play_out(solver, position, opening, brisk=False))
        if spent and Move(decision.seat, spent.guard) in line[1:]:
            return facts.Saves(spent.guard, spent.threat, other)
    return None


def keeps_higher(decision: Decision, play: Play, line: Line) -> Fact | None:
    found = (harms.outranks(decision.position, play, other) for other in rivals(decision, play))
    return next(filter(None, found), None)


def keeps_whole(decision: Decision, play: Play, line: Line) -> Fact | None:
    for other in decision.losing[:1]:
        whole = broken_by(decision.position, Move(decision.seat, other))
        if whole and whole.cards in decision.rest(play):
            return facts.KeepsWhole(whole, other)
    return None


def worth_splitting(decision: Decision, play: Play, line: Line) -> Fact | None:
    whole = broken_by(decision.position, Move(decision.seat, play))
    if whole is not None and whole in decision.losing:
        return facts.WorthSplitting(whole, refuting_move(decision.solver, decision.position, whole))
    return None


def ready_to_run(decision: Decision, play: Play, line: Line) -> Fact | None:
    run = safe_split(decision.position.after(play), decision.seat)
    if run and len(run) <= 4 and line[-1].seat == decision.seat and not play.is_pass:
        return facts.ReadyToRun(run)
    return None


def reentry(decision: Decision, play: Play, line: Line) -> facts.Reentry | None:
    after = decision.position.after(play)
    for at, (seat, top) in walk(after, line[1:]):
        regains = at.last and not is_partners_trick(at) and top.cards != at.hand
        if seat == decision.seat and regains and not top.is_pass:
            return facts.Reentry(top) if is_unbeatable(after, seat, top) else None
    return None


def sheds_dead_card(decision: Decision, play: Play, line: Line) -> Fact | None:
    dead = harms.dead_card(decision.position)
    if dead and all(dead.cards in other.cards for other in decision.winning):
        return facts.ShedsDeadCard(dead)
    return None


def holds(decision: Decision, play: Play, line: Line) -> Fact | None:
    if not play.is_pass and is_unbeatable(decision.position, decision.seat, play):
        return facts.Holds()
    return None


def tempting(decision: Decision, play: Play, line: Line) -> Fact | None:
    for other in decision.losing[:1]:
        return facts.Tempting(other, refuting_move(decision.solver, decision.position, other))
    return None


_FINDERS: tuple[Callable[[Decision, Play, Line], Fact | None], ...] = (
    right_kicker,
    feeds,
    leaves_to_partner,
    overtakes,
    guards,
    forces_split,
    denies,
    promotes,
    saves,
    keeps_higher,
    keeps_whole,
    holds,
    worth_splitting,
    sheds_dead_card,
    ready_to_run,
    avoids,
    reentry,
    tempting,
)
