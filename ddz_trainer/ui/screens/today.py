"""The first page: one thing to go on with, the work that is set, and the day's puzzle."""

from datetime import date

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.course.lessons import Lesson
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.text import say
from ddz_trainer.today import OpenPuzzle, SetWork, ShortPath, Training, offer
from ddz_trainer.training import choosing
from ddz_trainer.training.log import key_of
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.parts import go_link, hero, meter
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.backup import Importer, reminder
from ddz_trainer.ui.screens.challenge.tiles import challenge_link, challenge_title, daily_tile
from ddz_trainer.ui.screens.learn.course_map import lesson_hero
from ddz_trainer.ui.screens.pupil.work_list import WorkList, puzzle_link, puzzle_title
from ddz_trainer.ui.screens.puzzles.preview import hands_view, spread
from ddz_trainer.ui.screens.visit import Visit
from ddz_trainer.ui.screens.welcome import path_hero, welcome
from ddz_trainer.ui.screens.workout_views import training_view


class Today(Screen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._work, self._importer = visit, WorkList(visit), Importer(visit)

    def draw(self) -> Child:
        visit, day = self._visit, self._visit.day()
        is_solved = key_of(choosing.daily(day).position) in visit.journal.progress.solved
        is_new = visit.device.is_unused and not visit.roster
        arrival = el(
            "div.arrival", el("span", say("today.used_before")), self._importer.button("small")
        )
        page = el(
            "div.page.today",
            reminder(visit),
            _class_hero() if visit.teaches else self._offer_view(),
            is_new and arrival,
            self._importer.view(),
            self._work.view(),
            daily_view(day, is_solved),
            bool(visit.journal.progress.games or visit.journal.progress.moves) and daily_tile(),
        )
        title = say("app.name" if is_new else "app.nav.today")
        return [bar(title), page]

    def _offer_view(self) -> Child:
        visit, go_on = self._visit, say("today.go_on")
        progress, now = visit.journal.progress, visit.browser.now()
        match found := offer(visit.journal, self._work.sets, lambda: visit.course, now):
            case SetWork(homework, task):
                work = homework.work
                if isinstance(task, Lesson):
                    title, target = task.title, link_to("learn", task.key)
                elif isinstance(task, Challenge):
                    title, target = challenge_title(task), challenge_link(task)
                else:
                    title = str(puzzle_title(task, work))
                    target = puzzle_link(task, homework, visit)
                done = work.done(progress, visit.course)
                share = meter(done, work.size)
                go = go_link(go_on if done else say("today.start"), target)
                return hero(say("today.set_work"), title, share, go=go)
            case ShortPath():
                return path_hero(progress)
            case SavedGame():
                go = go_link(go_on, link_to("play", found.seed, game=found.id))
                return hero(say("today.under_way"), say("today.game", level=found.level), go=go)
            case OpenPuzzle():
                go = go_link(go_on, _way_back(found))
                cards = spread(str(found.state.position.hand))
                return hero(say("today.under_way"), say("today.puzzle"), go=go, picture=cards)
            case Lesson():
                return lesson_hero(visit, found, spread(found.sample))
            case Training():
                return training_view(found, progress)
        return welcome()


def _way_back(puzzle: OpenPuzzle) -> str:
    """A way of training keeps its puzzles under its own link."""
    place, position = puzzle.place, puzzle.state.position
    levels = [n for n, each in enumerate(choosing.ladder(), 1) if each.position == position]
    if place == "ladder" and levels:
        return link_to("puzzles", f"ladder,{levels[0]}")
    return place if place.startswith("puzzles") else link_to("puzzle", position)


def _class_hero() -> Node:
    go = go_link(say("teach.open"), "teach")
    return hero("", say("teach.title"), el("p", say("tools.about.teach")), go=go)


def daily_view(day: date, is_solved: bool = False) -> Node:
    """The hands as they lie, the learner's last. All of it is one link."""
    puzzle = choosing.daily(day)
    state: Child = [icon("check"), say("today.solved")] if is_solved else say("today.day", day=day)
    top = el("b", say("today.daily")), el("span.quiet", state), icon("chevron-right")
    return link(
        [el("div.daily-top", top), hands_view(puzzle.position)],
        link_to("puzzles", "daily"),
        "daily.panel",
    )
