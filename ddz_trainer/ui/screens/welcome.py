"""What Today shows a newcomer: one question, and afterwards the way back to the short path."""

from ddz_trainer.course.start import Milestone, furthest
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.progress import Progress
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Node, el
from ddz_trainer.ui.kit.parts import go_link, hero
from ddz_trainer.ui.screens.puzzles.preview import spread

_TARGETS = {"new": "start", "rules": link_to("today", "rules"), "often": link_to("today", "often")}
_ANSWERS = keys_for("start.answer.{}.{}", _TARGETS, ("title", "about"))
_AHEAD = keys_for("start.ahead.{}", ("steps", "game", "card"))
_CARDS = "KA2BR"


def welcome() -> Node:
    def answer(name: str) -> Node:
        title, about = (say(_ANSWERS[name, part]) for part in ("title", "about"))
        words = el("span", el("b", title), " ", el("small", about))
        return link([words, icon("chevron-right")], _TARGETS[name])

    answers = el("div.first-answers", map(answer, _TARGETS))
    return hero("", say("start.question"), go=answers, picture=spread(_CARDS))


def path_hero(progress: Progress) -> Node:
    """For one who `is_on_path`."""
    ahead = {Milestone.AT_TABLE: "game", Milestone.PLAYED: "card"}
    title = say(_AHEAD[ahead.get(furthest(progress) or Milestone.BEGUN, "steps")])
    go = go_link(say("today.go_on"), "start")
    return hero(say("start.title"), title, go=go, picture=spread(_CARDS))
