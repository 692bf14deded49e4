"""The least that a newcomer needs before a first game: some of the course's own exercises."""

from typing import NamedTuple

from ddz_trainer.course.card_exercises import Beat, Build, Order
from ddz_trainer.course.cells import Prose
from ddz_trainer.course.choice_exercises import WhoIsLandlord, WhoWins
from ddz_trainer.course.exercise import Exercise
from ddz_trainer.course.lessons import Lesson, Step
from ddz_trainer.course.other_exercises import Endgame, Show
from ddz_trainer.rules import LETTERS, AnyPosition, Position
from ddz_trainer.storage.shipped import NOTEBOOKS
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.languages import Worded


class _Stop(NamedTuple):
    lesson: str = ""
    """The one that the exercise is from, and counts in."""
    exercise: Exercise | None = None
    picture: Show | AnyPosition | None = None


_STOPS = {
    "goal": _Stop(picture=Position.parse("7/49/5K")),
    "going_out": _Stop("the-goal", Endgame("7/49/5K")),
    "partners": _Stop("the-goal", WhoWins("69/K/347 turn=P1")),
    "order": _Stop("card-order", Order("2 5 A 3"), Show(LETTERS, captions=False)),
    "jokers": _Stop("card-order", Order("R 2 K B")),
    "beating": _Stop("following", Beat("9", "359Q")),
    "shapes": _Stop("following", Beat("TT", "66TKK2"), Show("9", "77", "QQQ")),
    "passing": _Stop("following", Beat("55", "44A2")),
    "kickers": _Stop("kickers", Build("trio+single", "48JJJK"), Show("QQQ3", "QQQ55")),
    "straights": _Stop("straights", Build("straight", "356789QK"), Show("45678", "789TJQKA")),
    "length": _Stop("straights", Beat("34567", "6789TJQ")),
    "bombs": _Stop("bombs", Beat("TJQKA", "45555K"), Show("3333")),
    "rocket": _Stop("bombs", Beat("2222", "AABR")),
    "bidding": _Stop("bidding", WhoIsLandlord("1 2 pass")),
}
_PROSE = keys_for("start.step.{}", _STOPS)


@Worded
def short_path() -> Lesson:
    def step(name: str) -> Step:
        lesson, exercise, picture = _STOPS[name]
        blocks = [Prose(say(_PROSE[name])), picture]
        return Step([each for each in blocks if each], exercise, lesson=lesson)

    return Lesson("start", say("start.title"), "rules", [*map(step, _STOPS)], NOTEBOOKS)
