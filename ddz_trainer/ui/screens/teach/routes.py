"""The way in to the teacher's screens."""

from ddz_trainer.classroom.overview import Overview
from ddz_trainer.text import say
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.parts import empty
from ddz_trainer.ui.kit.screen import Screen, Still
from ddz_trainer.ui.screens.teach.class_settings import ClassSettings
from ddz_trainer.ui.screens.teach.grid import Grid, TaskScreen
from ddz_trainer.ui.screens.teach.projector import ProjectorScreen
from ddz_trainer.ui.screens.teach.pupil_screen import PupilScreen
from ddz_trainer.ui.screens.teach.setting_work import SettingWork
from ddz_trainer.ui.screens.visit import Visit


def teachers_screen(visit: Visit, argument: str) -> Screen | None:
    """With no class there is no key, since all that it shows is in this browser."""
    membership = visit.membership
    if membership and membership.admit_teacher(argument):
        visit.browser.relink("teach")  # So that the key is not on show in the address bar.
        argument = ""
    if membership and not membership.is_teacher:
        return Still(lambda: [bar(say("teach.title"), "tools"), empty("lock", say("teach.locked"))])
    overview = Overview(visit.markbook, lambda: visit.course)
    match argument.split(",", 1):
        case ["" | "grid"]:
            return Grid(visit, overview)
        case ["task", key]:
            return TaskScreen(visit, overview, key)
        case ["pupil", id]:
            return PupilScreen(visit, overview, id)
        case ["work", *theme]:
            if not membership:
                visit.chosen_work.begin()
            return SettingWork(visit, *theme)
        case ["class" | "files"]:
            return ClassSettings(visit, overview)
        case ["projector"]:
            return ProjectorScreen(visit, overview)
    return None
