"""A question as an exercise of a lesson."""

from dataclasses import dataclass

from ddz_trainer.coach import questions as coach
from ddz_trainer.course.choice_exercises import ChoiceExercise
from ddz_trainer.course.exercise import Mark
from ddz_trainer.narration import questions as words
from ddz_trainer.rules.questions import Question, read_question
from ddz_trainer.text import InputError, sentences


@dataclass(frozen=True)
class Ask(ChoiceExercise):
    """Answer a question, written as in a pack: what to play or bid, or what is still out."""

    text: str

    def __post_init__(self) -> None:
        read_question(self.text)

    @property
    def question(self) -> Question:
        return read_question(self.text)

    @property
    def task(self) -> str:
        return words.task_of(self.question)

    @property
    def options(self) -> dict[str, str]:
        question = self.question
        return {answer: words.label_of(question, answer) for answer in question.options}

    def mark(self, answer: str) -> Mark:
        is_right = coach.is_right(self.question, answer)
        told = (words.on_right if is_right else words.on_wrong)(self.question, answer)
        return Mark(is_right, sentences([told.headline, told.reason]))

    def solution(self) -> str:
        if not coach.has_answer(self.question):
            raise InputError("questions.no_answer", position=self.question)
        return coach.solution(self.question)
