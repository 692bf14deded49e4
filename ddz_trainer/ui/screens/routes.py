"""The screen that each link leads to.

A screen's module is imported when its link is first followed, so that the static site starts with
only what its visitor has asked for.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pkgutil import resolve_name, walk_packages

from ddz_trainer.classroom.homework import take_homework
from ddz_trainer.classroom.work import work_of_link
from ddz_trainer.rules import RulesError
from ddz_trainer.text import InputError, Message, say
from ddz_trainer.ui import screens
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.markup import Child, el
from ddz_trainer.ui.kit.parts import empty
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.visit import Visit

Route = Callable[[Visit, str], Screen | None]


def load_screens() -> None:
    """For a host that has time to spare before its visitor comes."""
    for module in walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)


def open_screen(name: str, *given: object) -> Screen | None:
    """`name` is a module of this package and what in it makes the screen, as `tools:Tools`."""
    make: Callable[..., Screen | None] = resolve_name(f"{screens.__name__}.{name}")
    return make(*given)


def _alone(name: str) -> Route:
    """For a screen that takes nothing from its link."""
    return lambda visit, _: open_screen(name, visit)


_today, _teach = _alone("today:Today"), partial(open_screen, "teach.routes:teachers_screen")


def notice(message: Message, label: Message, target: str) -> Screen:
    def draw() -> Child:
        notice = empty("circle-alert", str(message), link(str(label), target, "button.primary"))
        return [bar(say("app.sorry")), el("div", notice, role="alert")]

    return Still(draw)


def _puzzle_screen(visit: Visit, text: str) -> Screen | None:
    try:
        return open_screen("puzzles.modes:linked", visit, text)
    except RulesError as error:
        message = Message("app.bad_position", cause=error)
        if "ask=" in text:
            return notice(message, Message("app.go_home"), "")
        return notice(message, Message("app.mend_position"), link_to("analyse", text[:1000]))


def _rules_screen(visit: Visit, _: str) -> Screen:
    from ddz_trainer.ui.table.reference import Reference

    return Reference(visit.browser)


def _help_screen(visit: Visit, text: str) -> Screen | None:
    return open_screen("analyse.helper:HelpScreen", visit.browser, visit.solver, text)


def _analysis_screen(visit: Visit, text: str) -> Screen:
    from ddz_trainer.ui.screens.analyse.board import Analysis
    from ddz_trainer.ui.screens.teach.setting_work import board_tool

    return Analysis(visit.browser, visit.solver, text, more=board_tool(visit))


def _work_screen(visit: Visit, text: str) -> Screen | None:
    return open_screen("pupil.work_list:set_puzzle", visit, text) if text else _today(visit, "")


def class_screen(visit: Visit, go_on: Callable[[], object] | None = None) -> Screen | None:
    if visit.is_teacher:
        return _teach(visit, "class")
    go_on = go_on or partial(visit.browser.go, "")
    return (
        open_screen("pupil.joining:ClassScreen", visit.membership, go_on)
        if visit.membership
        else None
    )


def _device_screen(visit: Visit, _: str) -> Screen | None:
    """A pupil in a class leaves the device from the page that has their code."""
    if visit.membership and visit.membership.pupil:
        return class_screen(visit)
    return open_screen("pupil.shared_device:DeviceScreen", visit)


def _assignment_screen(visit: Visit, text: str) -> Screen | None:
    """With no text it is the teacher's, who makes the link."""
    if visit.roster:
        return notice(Message("work.link.in_class"), Message("app.go_home"), "")
    if not text:
        return _teach(visit, "work")
    try:
        take_homework(visit.journal, work_of_link(text), lambda: visit.course)
    except InputError as error:
        return notice(error, Message("app.go_home"), "")
    visit.browser.relink("")
    return _today(visit, "")


ROUTES: dict[str, Route] = {
    "": _today,
    "today": partial(open_screen, "puzzles.workout:workout_screen"),
    "tools": _alone("tools:Tools"),
    "backup": _alone("backup:BackupScreen"),
    "learn": partial(open_screen, "learn.course_map:learn_screen"),
    "start": partial(open_screen, "learn.path_screen:start_screen"),
    "rules": _rules_screen,
    "score": partial(open_screen, "score.start_screen:score_screen"),
    "play": partial(open_screen, "play.game_screen:game_screen"),
    "challenge": partial(open_screen, "challenge.routes:challenge_screen"),
    "result": partial(open_screen, "challenge.routes:result_screen"),
    "record": partial(open_screen, "play.record_screen:RecordScreen"),
    "puzzles": partial(open_screen, "puzzles.routes:puzzles_screen"),
    "puzzle": _puzzle_screen,
    "help": _help_screen,
    "analyse": _analysis_screen,
    "work": _work_screen,
    "class": lambda visit, _: class_screen(visit),
    "device": _device_screen,
    "teach": _teach,
    "assign": _assignment_screen,
}
