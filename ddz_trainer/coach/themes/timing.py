"""Themes about what to play now and what to keep for later."""

from ddz_trainer.coach import merits
from ddz_trainer.coach.cover import continuations
from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.reading import Line, broken_by, is_partners_trick, is_unbeatable
from ddz_trainer.coach.refutation import lets_out
from ddz_trainer.rules import PASS, Move, Play


def _lines(decision: Decision) -> list[Line]:
    return continuations(decision.solver, decision.position, decision.winning[0])


def _ranks_like(decision: Decision, play: Play) -> list[int]:
    return [other.rank for other in decision.position.legal_plays() if other.kind == play.kind]


def lead_middle(decision: Decision) -> bool:
    """Every winning lead lies between the lowest and the highest of its shape."""
    return decision.position.last is None and all(
        min(_ranks_like(decision, play)) < play.rank < max(_ranks_like(decision, play))
        for play in decision.winning
    )


def lead_low(decision: Decision) -> bool:
    """Every winning lead is the lowest of its shape, and a higher one that breaks nothing loses."""
    position = decision.position
    return (
        position.last is None
        and all(play.rank == min(_ranks_like(decision, play)) for play in decision.winning)
        and any(
            other.kind == play.kind
            and other.rank > play.rank
            and not broken_by(position, Move(decision.seat, other))
            for play in decision.winning
            for other in decision.losing
        )
    )


def hold_back(decision: Decision) -> bool:
    """Only the pass wins, though an enemy's play could be beaten without a bomb."""
    return (
        decision.winning == (PASS,)
        and not is_partners_trick(decision.position)
        and any(not play.is_bomb for play in decision.losing)
    )


def bomb_timing(decision: Decision) -> bool:
    """The bomb must go now; or it must wait, and is played later in the win."""
    if all(play.is_bomb for play in decision.winning):
        return any(not play.is_bomb for play in decision.losing)
    return any(
        all(bomb.cards in decision.rest(play) for play in decision.winning)
        and any(Move(decision.seat, bomb) in line for line in _lines(decision))
        for bomb in decision.losing
        if bomb.is_bomb
    )


def re_entry(decision: Decision) -> bool:
    """Every win keeps a play that later takes the lead back, and making it now loses."""
    position = decision.position
    kept = [
        top
        for top in decision.losing
        if not (top.is_pass or top.is_bomb) and is_unbeatable(position, decision.seat, top)
        if all(top.cards in decision.rest(play) for play in decision.winning)
    ]
    if not kept or PASS in decision.winning:
        return False
    found = (merits.reentry(decision, decision.winning[0], line) for line in _lines(decision))
    return any(fact.top in kept for fact in found if fact)


def guard_last_card(decision: Decision) -> bool:
    """A losing play lets an enemy with one or two cards out, and no win can be so beaten."""
    if PASS in decision.winning:
        return False
    outs = {lets_out(decision.position, play) for play in decision.losing if not play.is_pass}
    return any(
        len(out.play.cards) <= 2 and not any(out.play.beats(play) for play in decision.winning)
        for out in outs
        if out
    )
