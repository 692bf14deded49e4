"""The verdict, and the remarks that stand beside the argument."""

from collections.abc import Iterator

from ddz_trainer.coach import facts
from ddz_trainer.coach.failure import Failure
from ddz_trainer.narration.voice import Wording, worded
from ddz_trainer.rules import View
from ddz_trainer.text import keys_for

_WINS = keys_for("coach.verdict.{}.{}", ("wins", "sure"), ("only", "some", "all"))
_LOST_EARLIER = keys_for("coach.lost_earlier.{}", ("named", "secret"))


def verdict(fact: facts.Verdict, failure: Failure | None) -> Wording:
    position, move = fact.position, fact.move
    choices = len(position.legal_plays())
    if move.seat != position.seat:
        is_sure = fact.wins == (move.seat.side is position.seat.side)
        return worded("coach.verdict.still" if is_sure else "coach.verdict.spoilt", move=move)
    if fact.wins and move.play.cards == position.hand and not fact.losers:
        return worded("coach.verdict.out", move=move)
    if fact.wins:
        extent = (
            "only" if fact.losers == choices - 1 else "all" if fact.winners == choices else "some"
        )
        kind = "sure" if position.is_hidden else "wins"
        return worded(_WINS[kind, extent if choices > 1 else "some"], move=move)
    if isinstance(position, View):
        return _unsafe(fact, failure.doubt if failure else None)
    return worded(
        "coach.verdict.lost" if fact.losers == choices else "coach.verdict.loses", move=move
    )


def _unsafe(fact: facts.Verdict, doubt: facts.Fact | None) -> Wording:
    match doubt:
        case facts.Risk(wins_in=0):
            return worded("coach.verdict.hopeless", move=fact.move)
        case facts.Risk():
            return worded("coach.verdict.risky", move=fact.move)
        case facts.Reliance():
            return worded("coach.verdict.unaided", move=fact.move)
    return worded("coach.verdict.unsure", move=fact.move)


def outlook(fact: facts.Outlook) -> Wording:
    position, move = fact.position, fact.opening
    if move:
        return worded(
            "coach.outlook.sure" if position.is_hidden else "coach.outlook.wins", move=move
        )
    if position.winner or position.turn != position.seat:
        side = position.turn.side if fact.wins else position.turn.side.other
        return worded("coach.outlook.known", outcome=position.outcome(side))
    return worded("coach.outlook.unsure" if position.is_hidden else "coach.outlook.lost")


def illegal(fact: facts.Illegal) -> Iterator[Wording]:
    yield worded("coach.illegal.verdict")
    yield worded("coach.illegal.rule", rule=fact.error)
    if fact.nearest:
        key = "coach.illegal.pass" if fact.nearest.play.is_pass else "coach.illegal.nearest"
        yield worded(key, move=fact.nearest)


def lost_earlier(fact: facts.LostEarlier) -> Wording:
    key = _LOST_EARLIER["named" if fact.better else "secret"]
    return worded(key, move=fact.move, better=fact.better)
