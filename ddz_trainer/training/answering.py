"""One learner answering one question."""

from collections.abc import Callable, Sequence

from ddz_trainer.rules import Play
from ddz_trainer.rules.questions import Question


class Answering:
    """It is to a question what an `Attempt` is to an endgame."""

    is_winnable = is_test = True
    line: Sequence[Play] = ()
    earlier_plays: Sequence[Play] = ()

    def __init__(self, start: Question, in_game: str = "") -> None:
        self.start = start
        self.in_game = in_game if in_game in start.options else ""
        """What the learner did when the question was a moment of their own game."""
        self.answer = ""
        """The one that stands, right or wrong."""
        self.is_shown = False
        """Whether that one is the coach's."""
        self.wrong: list[str] = []
        self.helps: list[str] = []
        """Each of `hint` and `answer` that was used, in order."""
        self.on_change: Callable[[], object] = lambda: None
        self.on_mistake: Callable[[], object] = lambda: None

    @property
    def mistake(self) -> str:
        return self.answer if self.answer in self.wrong else ""

    @property
    def had_mistake(self) -> bool:
        return bool(self.wrong)

    @property
    def is_won(self) -> bool:
        return bool(self.answer) and not self.mistake

    @property
    def written(self) -> str:
        return self.answer

    def give(self, answer: str) -> None:
        """One of the question's options."""
        from ddz_trainer.coach.questions import is_right  # An endgame starts without the players.

        if self.is_won or answer == self.answer:
            return
        self.answer = answer
        self.wrong += [] if is_right(self.start, answer) else [answer]
        self.on_change()
        if self.mistake:
            self.on_mistake()

    def retry(self) -> None:
        if self.mistake or self.is_shown:
            self.answer, self.is_shown = "", False

    def hint(self) -> None:
        self.helps.append("hint")
        self.on_change()

    def show(self, solution: str) -> None:
        self.helps.append("answer")
        self.is_shown = True
        self.give(solution)
