"""Why cards may not be played, and where a lost game was lost."""

from collections.abc import Sequence

from ddz_trainer.coach import facts
from ddz_trainer.coach.decision import Decision
from ddz_trainer.rules import AnyPosition, Cards, IllegalPlayError, Move, Position
from ddz_trainer.solver import Solver


def illegal(position: AnyPosition, cards: Cards, fault: IllegalPlayError) -> facts.Illegal:
    def distance(other: Cards) -> tuple[int, int]:
        return len(cards - other) + len(other - cards), abs(sum(cards) - sum(other))

    legal = position.legal_plays()
    options = [play for play in legal if not play.is_pass] or legal
    play = min(options, key=lambda play: distance(play.cards), default=None)
    return facts.Illegal(position, fault.rule, fault, Move(position.turn, play) if play else None)


def lost_earlier(
    solver: Solver, position: AnyPosition, history: Sequence[AnyPosition], reveal: bool
) -> facts.LostEarlier | None:
    """Where the side in turn let the win go, if the history shows it."""
    if not isinstance(position, Position):
        return None
    side, later = position.turn.side, position
    for earlier in reversed([e for e in history if isinstance(e, Position) and e != position]):
        if solver.winner(earlier) is side:
            # The history may skip turns, so the play is told by what left the hand.
            seat, turning = earlier.turn, Decision(solver, earlier)
            gone = earlier.hand - later.hands[seat]
            play = next((play for play in turning.losing if play.cards == gone), None)
            if play is None or seat.side is not side:
                return None
            better = Move(seat, turning.winning[0]) if reveal else None
            return facts.LostEarlier(earlier, Move(seat, play), better)
        later = earlier
    return None
