"""An answer as text for the log, and marked again from that text."""

from typing import Any, NamedTuple

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import ChoiceExercise
from ddz_trainer.course.exercise import Exercise, Mark
from ddz_trainer.course.other_exercises import Payout
from ddz_trainer.rules import LETTERS, Cards
from ddz_trainer.text import say
from ddz_trainer.text.names import cards_name

_NOTHING = "-"


class Answered(NamedTuple):
    name: str
    mark: Mark


def answer_text(exercise: Exercise, answer: Any) -> str:
    match exercise:
        case Order():
            text = "".join(LETTERS[rank] for rank in answer)
        case Split():
            text = ",".join(map(str, answer))
        case Payout():
            text = "".join(each for each in answer[:20] if each in "+-0123456789")
        case _:
            text = str(answer)
    return text or _NOTHING


def marked(exercise: Exercise, text: str) -> Answered:
    """Raises `ValueError` if the text is no answer to it."""
    letters = "" if text == _NOTHING else text
    match exercise:
        case ChoiceExercise() if text in exercise.labels:
            return Answered(exercise.labels[text], exercise.mark(text))
        case Payout():
            return Answered(text, exercise.mark(text))
        case Order():
            return Answered(" ".join(letters), exercise.mark([*map(LETTERS.index, letters)]))
        case Split():
            groups = [Cards.parse(group) for group in letters.split(",")]
            return Answered(" / ".join(map(str, groups)), exercise.mark(groups))
        case Beat() | Build() | StillOut():
            cards = Cards.parse(letters) if letters else Cards()
            none = "table.pass" if isinstance(exercise, Beat) else "table.no_cards"
            name = cards_name(str(cards), "a") if cards else say(none)
            return Answered(name, exercise.mark(cards))
    raise ValueError(text)
