"""What a losing play does to its own side that the winning plays do not.

Each finder takes the decision, the play and the line that refutes it. The first to find
something gives the cause, so the more specific come first.
"""

from collections.abc import Callable

from ddz_trainer.coach import facts
from ddz_trainer.coach.cover import continuations
from ddz_trainer.coach.decision import Decision, nearest
from ddz_trainer.coach.facts import Fact
from ddz_trainer.coach.kickers import kicker_choice, same_body
from ddz_trainer.coach.reading import (
    Line,
    answers,
    broken_by,
    enemies,
    is_partners_trick,
    is_unbeatable,
    partner,
    plays_left,
    plays_of,
    safe_split,
    walk,
)
from ddz_trainer.rules import PASS, Move, Play, Position, Seat, best_split, fewest_plays


def harm(decision: Decision, play: Play, line: Line) -> Fact | None:
    found = (find(decision, play, line) for find in _FINDERS)
    return next(filter(None, found), None) if decision.winning else None


def takes_from_partner(decision: Decision, play: Play, line: Line) -> Fact | None:
    position = decision.position
    if position.last and is_partners_trick(position) and decision.winning == (PASS,):
        return facts.TakesFromPartner(safe_split(position, position.last.seat) or ())
    return None


def wrong_kicker(decision: Decision, play: Play, line: Line) -> Fact | None:
    good = same_body(play, decision.winning)
    return kicker_choice(decision, good, play) if good else None


def shuts_out_partner(decision: Decision, play: Play, line: Line) -> Fact | None:
    position, friend = decision.position, partner(decision.position, decision.seat)
    if position.last or friend is None:
        return None
    takeable = [
        any(answer.beats(lead) for answer in plays_of(position, friend))
        for lead in (play, *decision.winning)
    ]
    is_nearer_out = plays_left(position, friend) < plays_left(position, decision.seat)
    if is_nearer_out and not takeable[0] and all(takeable[1:]):
        return facts.ShutsOutPartner(plays_left(position, friend))
    return None


def spends(decision: Decision, play: Play, line: Line) -> facts.Spends | None:
    """The refutation has a play that goes unanswered only because this one used the answer up."""
    position, seat = decision.position, decision.seat
    after = position.after(play)
    for move in _trick_winners(after, seat, line):
        for guard in plays_of(position, seat):
            if guard.beats(move.play) and any(
                guard.cards in decision.rest(other) for other in decision.winning
            ):
                return facts.Spends(guard, move)
    return None


def _trick_winners(after: Position, seat: Seat, line: Line) -> list[Move]:
    """The enemies' plays in the line, bar the last, that the seat's side has no answer to."""
    return [
        move
        for move in dict.fromkeys(line[:-1])
        if move.seat.side is not seat.side and not move.play.is_pass and is_unbeatable(after, *move)
    ]


def controls(position: Position, line: Line, named: Line) -> Fact | None:
    """The top plays with which the other side wins the lead later on, apart from those named."""
    after = position.after(line[0].play)
    captures = [move for at, move in walk(position, line) if at.last and move not in named]
    tops = [move for move in _trick_winners(after, position.turn, line) if move in captures]
    return facts.Controls(tuple(tops[:2])) if tops else None


def breaks_up(decision: Decision, play: Play, line: Line) -> facts.BreaksUp | None:
    position = decision.position
    whole = broken_by(position, Move(decision.seat, play))
    if whole is None or any(broken_by(position, Move(decision.seat, w)) for w in decision.winning):
        return None
    after = fewest_plays(decision.rest(play), position.variation)
    return facts.BreaksUp(whole, plays_left(position, decision.seat), after)


def cashes(decision: Decision, play: Play, line: Line) -> Fact | None:
    """The play is a sure winner now, and the win needs it to take a trick later."""
    position, seat = decision.position, decision.seat
    if play.is_pass or not is_unbeatable(position, seat, play):
        return None
    for win in continuations(decision.solver, position, nearest(play, decision.winning)):
        for at, (player, needed) in list(walk(position, win))[1:-1]:
            is_spent = player == seat and needed.cards not in decision.rest(play)
            if is_spent and at.last and not is_partners_trick(at):
                return facts.Cashes(needed, at.last, win)
    return None


def too_high(decision: Decision, play: Play, line: Line) -> Fact | None:
    return outranks(decision.position, nearest(play, decision.winning), play)


def outranks(position: Position, low: Play, high: Play) -> facts.Outranks | None:
    """The enemy's play that makes `high` worth keeping in place of `low`."""
    if low.kind != high.kind or low.kickers or broken_by(position, Move(position.turn, high)):
        return None
    for enemy in enemies(position, position.turn):
        for theirs in reversed(plays_of(position, enemy)):
            if theirs.kind == low.kind and low.rank <= theirs.rank < high.rank:
                return facts.Outranks(low, high, Move(enemy, theirs))
    return None


def dead_card(position: Position) -> Play | None:
    """The lowest card of the seat in turn, if it is loose and cannot be played on anything."""
    seat, lowest = position.turn, min(position.hand)
    card = plays_of(position, seat)[0]
    split = best_split(position.hand, position.variation)
    is_loose = position.hand.count(lowest) == 1 and card in split
    others = [position.hands[other] for other in position.seats if other != seat]
    return card if is_loose and all(min(hand) >= lowest for hand in others) else None


def keeps_dead_card(decision: Decision, play: Play, line: Line) -> Fact | None:
    dead = dead_card(decision.position)
    if dead is None or dead.cards in play.cards or Move(decision.seat, dead) in line:
        return None
    if all(dead.cards in other.cards for other in decision.winning):
        return facts.KeepsDeadCard(dead)
    return None


def opens_their_shape(decision: Decision, play: Play, line: Line) -> Fact | None:
    position = decision.position
    if position.last or any(other.kind == play.kind for other in decision.winning):
        return None
    if len(line) <= 3 or play.kickers:
        return None
    top = _top_of_kind(position, play)
    if top and any(_top_of_kind(position, other) is None for other in decision.winning):
        return facts.Opens(top)
    return None


def _top_of_kind(position: Position, lead: Play) -> Move | None:
    """The highest play like the lead, if an enemy has it and the leader's side cannot tie it."""
    theirs = [m for m in answers(position, position.turn, lead) if m.play.kind == lead.kind]
    if not theirs:
        return None
    top = max(theirs, key=lambda move: move.play.rank)
    ours = (play for seat in enemies(position, top.seat) for play in plays_of(position, seat))
    return None if any(p.kind == lead.kind and p.rank >= top.play.rank for p in ours) else top


def weakness(position: Position, play: Play) -> Fact | None:
    """Why the rest of the hand cannot get out, counted in plays."""
    seat, after = position.turn, position.after(play)
    split = best_split(after.hands[seat], position.variation)
    weak = tuple(part for part in split if not is_unbeatable(after, seat, part))
    if len(weak) < 2:
        return None
    if not any(is_unbeatable(after, seat, part) for part in plays_of(after, seat)):
        return facts.NoWayBack(len(split))
    strong = tuple(part for part in split if part not in weak)
    if len(weak) <= len(strong) + 1:
        return None
    if strong and len(split) <= 4 and all(len(part.cards) <= 3 for part in split):
        return facts.TooManyWeak(tuple(sorted(weak, key=lambda part: part.rank)), strong)
    return facts.Outnumbered(len(split), len(weak))


_FINDERS: tuple[Callable[[Decision, Play, Line], Fact | None], ...] = (
    takes_from_partner,
    wrong_kicker,
    shuts_out_partner,
    spends,
    breaks_up,
    cashes,
    too_high,
    keeps_dead_card,
    opens_their_shape,
)
