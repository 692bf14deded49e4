"""What keeps a position from being a good puzzle."""

from collections import Counter
from collections.abc import Callable, Hashable

from ddz_trainer.coach import Decision, Defence
from ddz_trainer.coach.instinct import by_instinct
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import AnyPosition, Cards, Play
from ddz_trainer.rules.questions import Posed, Question
from ddz_trainer.solver import Solver
from ddz_trainer.training.difficulty import Hurdle

_DECISIONS_BY_TIER = (2, 2, 3, 3, 4)
_OBVIOUS = 0.8
_SETS_APART = 3


def first_play_flaws(decision: Decision[AnyPosition], tier: int) -> float:
    """0 if a good first play is a rare one, and not the one that springs to mind."""
    position = decision.position
    natural = sum(by_instinct(position)[play] for play in decision.winning)
    ideas = {(play.kind, play.rank) for play in decision.winning}
    flaws = max(0, natural - (0.55 if tier == 1 else 0.35)) + 0.2 * max(0, len(ideas) - 2)
    flaws += 0.2 * (len(decision.winning) > len(decision.losing))
    flaws += 0.2 * bool(run_out(position))
    return flaws + 0.1 * (tier > 1 and len(position.legal_plays()) < 3)


def real_decisions(found: list[Hurdle]) -> int:
    """How many take thought."""
    return sum(hurdle.right < _OBVIOUS for hurdle in found)


def lacking_decisions(found: list[Hurdle], tier: int, credit: int = 0) -> int:
    """One or two odd plays can raise the rating, so a tier also needs enough decisions."""
    least = _DECISIONS_BY_TIER[tier - 1] - credit
    return max(0, least - len(found)) + max(0, least - 1 - real_decisions(found))


def lowest_play(position: AnyPosition) -> Play:
    def order(play: Play) -> tuple[bool, bool, int, int]:
        return play.is_pass, play.is_bomb, play.rank, len(play.cards)

    return min(position.legal_plays(), key=order)


def longest_play(position: AnyPosition) -> Play:
    return max(position.legal_plays(), key=lambda play: (len(play.cards), -play.rank))


def falls_to_a_habit(solver: Solver, start: AnyPosition) -> bool:
    """Whether always playing the lowest, or always the most cards, beats the coach."""
    return any(_wins_by(habit, solver, start) for habit in (lowest_play, longest_play))


def _wins_by(habit: Callable[[AnyPosition], Play], solver: Solver, start: AnyPosition) -> bool:
    defence, position = Defence(solver, start.turn.side), start
    while not position.winner:
        if position.turn == start.turn and not solver.wins(position, habit(position)):
            return False
        position = position.after(
            (habit if position.turn == start.turn else defence.choose)(position)
        )
    return True


def likeness(position: Posed) -> Hashable:
    """Equal for twins: puzzles that are the same once their ranks are renamed."""
    if isinstance(position, Question):
        return position
    hands = [position.pool(seat) for seat in position.seats]
    ranks = sorted({rank for hand in hands for rank in hand})

    def renamed(cards: Cards) -> tuple[int, ...]:
        return tuple(map(ranks.index, cards))

    answers = position.last and tuple(renamed(play.cards) for play in position.legal_plays())
    return tuple(map(renamed, hands)), position.counts, position.turn, answers


def resembles(one: AnyPosition, other: AnyPosition) -> bool:
    """Whether most of their cards are the same, or their hands are built nearly alike."""

    def sets(position: AnyPosition) -> Counter[tuple[int, int]]:
        hands = enumerate(map(position.pool, position.seats))
        return Counter((seat, hand.count(rank)) for seat, hand in hands for rank in hand.ranks())

    new_cards = sum(len(one.pool(seat) - other.pool(seat)) for seat in one.seats)
    apart = (sets(one) - sets(other)) + (sets(other) - sets(one))
    return 2 * new_cards < sum(one.counts) or apart.total() < _SETS_APART
