"""Right and wrong answers to any exercise, as a learner would give them."""

from itertools import combinations, permutations, product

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


def selections(hand):
    """Every choice of its cards, none included."""
    ranks = hand.ranks()
    for counts in product(*(range(hand.count(rank) + 1) for rank in ranks)):
        yield Cards.of(r for r, count in zip(ranks, counts, strict=True) for _ in range(count))


def every_answer(exercise):
    """Right and wrong. Of numbers and of splits there are too many, so those are a sample."""
    match exercise:
        case Order():
            ranks = exercise.solution()
            return [[*each] for n in range(len(ranks)) for each in permutations(ranks, n + 1)]
        case Build():
            return filter(None, selections(Cards.parse(exercise.hand)))
        case Beat():
            return selections(Cards.parse(exercise.hand))
        case StillOut():
            return selections(exercise.high_cards)
        case Payout():
            return [f"{sign}{n}" for sign in ("", "+", "-") for n in range(200)]
        case ChoiceExercise():
            return exercise.options
    return [exercise.solution(), *wrong_answers(exercise)]
