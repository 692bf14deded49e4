"""Why one choice of kickers wins where another loses."""

from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.facts import KickerChoice
from ddz_trainer.coach.lines import play_out
from ddz_trainer.coach.reading import answers, is_unbeatable, partner, plays_of, standing
from ddz_trainer.rules import Move, Play


def same_body(play: Play, others: tuple[Play, ...]) -> Play | None:
    """The first of the others that differs from the play only in its kickers."""
    return next((o for o in others if (o.kind, o.rank) == (play.kind, play.rank)), None)


def kicker_choice(decision: Decision, good: Play, bad: Play) -> KickerChoice | None:
    """Looks for a play that only the good kickers leave in the hand, and for its use."""
    position, seat = decision.position, decision.seat
    after, spoilt = position.after(good), position.after(bad)
    line = play_out(decision.solver, position, (Move(seat, good),), brisk=False)
    lost = [play for play in plays_of(after, seat) if play.cards not in decision.rest(bad)]
    if not lost:
        return None
    used = [(step, m.play) for step, m in enumerate(line) if m.seat == seat and m.play in lost]
    for step, kept in used:
        taker = standing(line[step + 1 : step + 3])
        if not taker or taker.seat != partner(position, seat) or not taker.play.beats(kept):
            continue
        if not any(taker.play.beats(other) for other in plays_of(spoilt, seat)):
            return KickerChoice(bad, kept, "feeds", taker)
    for _, kept in used:
        if len(kept.cards) > 1:
            return KickerChoice(bad, kept, "whole", None)
    for kept in reversed(lost):
        for enemy in position.seats:
            for threat in reversed(plays_of(after, enemy) if enemy.side is not seat.side else ()):
                if kept.beats(threat) and is_unbeatable(spoilt, enemy, threat):
                    return KickerChoice(bad, kept, "answers", Move(enemy, threat))
    kept = used[0][1] if used else lost[0]
    left = next((p for p in plays_of(spoilt, seat) if p.cards not in decision.rest(good)), None)
    if left and left.kind == kept.kind:
        for reply in answers(spoilt, seat, left):
            if not reply.play.beats(kept):
                return KickerChoice(bad, kept, "outranks", reply, left)
    return KickerChoice(bad, kept, "needed", None)
