"""Right and wrong answers to any exercise, as a learner would give them."""

from itertools import combinations

from ddz_trainer.course.choice_exercises import ChoiceExercise
from ddz_trainer.lesson import Beat, Build, Order, Payout, Split, StillOut
from ddz_trainer.rules import Cards, plays_in


def wrong_answers(exercise):
    """Answers that differ from every right one, worked out without asking the marker."""
    solution = exercise.solution()
    match exercise:
        case Order():
            return [solution[::-1], solution[:-1], [*solution[:-2], solution[-1], solution[-2]]]
        case Build():
            hand = Cards.parse(exercise.hand)
            return [play.cards for play in plays_in(hand) if play.shape != exercise.shape]
        case Beat():
            legal = exercise.position.legal_plays()
            cards = [play.cards for play in plays_in(exercise.position.hand) if play not in legal]
            return [*cards, Cards()] if len(legal) > 1 else cards
        case Split():
            return [[Cards.of([rank]) for rank in Cards.parse(exercise.hand)], solution[1:]]
        case StillOut():
            subsets = {
                Cards.of(ranks) for n in range(4) for ranks in combinations(exercise.high_cards, n)
            }
            return list(subsets - {solution})
        case Payout():
            return [str(solution * 2), str(solution + 1), str(solution // 2), "lots"]
        case ChoiceExercise():
            return [answer for answer in exercise.options if not exercise.mark(answer).is_right]
