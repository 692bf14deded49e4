"""Choosing the work to set: lessons, library puzzles, packs and positions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ddz_trainer.classroom.setting_work import on_offer
from ddz_trainer.classroom.work import Work, link_text
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.course.lessons import PARTS, Lesson
from ddz_trainer.narration.questions import task_of
from ddz_trainer.rules import AnyPosition
from ddz_trainer.rules.questions import Question
from ddz_trainer.storage.limits import MAX_UPLOAD_BYTES
from ddz_trainer.text import Message, keys_for, say
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, check_field, link, switches
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, problem, quiet, row, stack
from ddz_trainer.ui.kit.menu import link_item
from ddz_trainer.ui.kit.parts import fold, remark, section
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.kit.sharing import Copier, Export
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.analyse.board import BoardTool
from ddz_trainer.ui.screens.challenge.making import Maker
from ddz_trainer.ui.screens.challenge.tiles import challenge_link, challenge_title
from ddz_trainer.ui.screens.puzzles.modes import filter_field
from ddz_trainer.ui.screens.puzzles.packs import pack_format
from ddz_trainer.ui.screens.puzzles.preview import hands_view
from ddz_trainer.ui.screens.teach.printing import PrintScreen
from ddz_trainer.ui.screens.teach.tabs import tabbed
from ddz_trainer.ui.screens.visit import Visit

_SOURCES = keys_for("work.source.{}", ("lessons", "library", "packs", "challenge"))
_PARTS = keys_for("learn.part.{}.title", PARTS)
_AT_A_TIME = 6


class _FromBoard(ActionScreen, BoardTool):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._chosen, self._thinking = visit, visit.chosen_work, Thinking(visit.solver)
        self._asked_of: AnyPosition | None = None

    def _set(self, position: AnyPosition) -> None:
        self._asked_of = position
        self._thinking.start(self.action(self._chosen.set_position, position, self._visit.solver))

    def view_for(self, position: AnyPosition) -> Child:
        is_set = self._chosen.work.find(position) is not None
        label = say("work.is_set" if is_set else "work.set_position")
        may_be_set = not is_set and not position.winner
        set_it = button("set", label, partial(self._set, position), "small", may_be_set)
        target = link_to("teach", "work") if self._visit.roster else "assign"
        back = is_set and link(say("work.see"), target)
        refusal = position == self._asked_of and self.refusal()
        return self.own(set_it, back, self._thinking.view(), refusal)


def board_tool(visit: Visit) -> BoardTool | None:
    is_teacher = visit.is_teacher if visit.roster else visit.chosen_work.has_begun
    return _FromBoard(visit) if is_teacher else None


class SettingWork(ActionScreen):
    def __init__(self, visit: Visit, theme: str = "") -> None:
        self._visit, self._chosen = visit, visit.chosen_work
        self._source = "library" if theme in THEMES else "lessons"
        self._choice, self._most = Choice(theme if theme in THEMES else ""), _AT_A_TIME
        self._export = Export(visit.browser, "pack.csv", lambda _: self._chosen.as_pack())
        self._copier = Copier(visit.browser)
        self._upload = Upload(visit.pack_list.take, MAX_UPLOAD_BYTES)
        self._maker = Maker(self.action(self._chosen.set_challenge), is_work=True)

    def timer(self) -> Timer | None:
        pack_list = self._visit.pack_list
        return Timer(0.05, pack_list.check_some) if pack_list.unchecked() else None

    def _print(self) -> None:
        puzzles = self._chosen.work.puzzles
        self.cover = PrintScreen(self._visit, Message("worksheet.title"), puzzles, self.uncover)

    def _choose(self, name: str, value: str) -> None:
        self._choice, self._most = replace(self._choice, **{name: value}), _AT_A_TIME

    def draw(self) -> Child:
        work, source = self._chosen.work, self._source
        views = {"lessons": self._lessons, "library": self._library, "packs": self._packs}
        views["challenge"] = self._challenge
        labels = {name: say(_SOURCES[name]) for name in _SOURCES}
        sources = switches(labels, source, partial(setattr, self, "_source"))
        board = link_item(say("work.from_board"), "analyse", "search")
        offer = stack(sources, stack(views[source](work), data_key=source))
        halves = el("div.class-view", offer, self._chosen_view(work))
        return tabbed(self._visit, "work", halves, self._foot(work), menu=board)

    def _foot(self, work: Work) -> Node:
        """It stays in view, and so shows what each tick has done."""
        count, target = work.size, link_to("assign", link_text(work))
        way_on: Child = remark("check", say("work.live"))
        if not self._visit.roster:
            way_on = self._copier.link_button(target, say("work.link.copy"))
        said = el(
            "b", say("work.chosen", count=count) if count else say("work.tick"), role="status"
        )
        return el("div.foot", self.refusal(), said, count > 0 and way_on)

    def _chosen_view(self, work: Work) -> Child:
        def item(id: str, title: str, target: str, take_off: Callable[[], object]) -> Node:
            cross = button(
                f"unset {id}", icon("x"), take_off, "round", aria_label=say("work.unset")
            )
            return el("li.row.spread", link(title, target), cross, data_key=id)

        items, known, chosen = [], self._visit.course.lessons, self._chosen
        for key in work.lessons:
            title, unset = known[key].title if key in known else key, chosen.set_lesson
            items.append(item(key, title, link_to("learn", key), self.action(unset, key, False)))
        for number, each in enumerate(work.puzzles, start=1):
            title, start = each.title or say("packs.untitled", number=number), each.position
            place = "puzzle" if isinstance(start, Question) else "analyse"
            take_off = self.action(chosen.set_puzzles, [each], False)
            items.append(item(str(start), title, link_to(place, start), take_off))
        if challenge := work.challenge:
            title, take_off = challenge_title(challenge), self.action(chosen.set_challenge, None)
            items.append(item("challenge", title, challenge_link(challenge), take_off))
        sheet = button("sheet", [icon("printer"), say("worksheet.make")], self._print, "small")
        save = row(sheet, self._export.buttons(say("work.save"), "small")), self._export.view()
        clear = self.asking("clear", say("work.clear"), say("work.clear_sure"), chosen.clear)
        homework = bool(self._visit.roster) and _homework_view(work)
        content = el("ul", items), bool(work.puzzles) and save, homework, clear
        top = el("h2", say("work.list"))
        return bool(items) and el("section.panel.stack.tight.chosen", top, content)

    def _lessons(self, work: Work) -> Child:
        def box(lesson: Lesson) -> Node:
            key, tick = lesson.key, self.action(self._chosen.set_lesson, lesson.key)
            return check_field(f"lesson {key}", lesson.title, key in work.lessons, tick)

        course = self._visit.course
        parts = {
            p: [box(each) for each in course.lessons.values() if each.part == p] for p in PARTS
        }
        lists = (
            section(say(_PARTS[p]), el("div.panel.checks", parts[p])) for p in PARTS if parts[p]
        )
        return [map(problem, course.problems), lists]

    def _library(self, work: Work) -> Child:
        found, names = on_offer(self._choice), ("kind", "tier", "theme")
        kind, tier, theme = (filter_field(name, self._choice, self._choose) for name in names)
        more = partial(setattr, self, "_most", self._most + _AT_A_TIME)
        return [
            row(kind, tier, not self._choice.kind and theme),
            quiet(say("packs.count", count=len(found))),
            el("div.previews", (self._preview(e.puzzle(), work) for e in found[: self._most])),
            len(found) > self._most and row(button("more", say("history.more"), more)),
        ]

    def _preview(self, puzzle: Puzzle, work: Work) -> Node:
        id, label = f"puzzle {puzzle.id}", say("work.this_one", rating=puzzle.rating)
        tick = self.action(self._chosen.set_puzzles, [puzzle])
        box = check_field(id, label, work.find(puzzle.position) is not None, tick)
        task = isinstance(puzzle.position, Question) and quiet(task_of(puzzle.position))
        return el("div.panel.preview", task, hands_view(puzzle.position), box, data_key=id)

    def _challenge(self, work: Work) -> Child:
        content = self._maker.view()
        if challenge := work.challenge:
            about = quiet(say("challenge.class.is_set", level=challenge.level))
            content = el("h2", challenge_title(challenge)), about
        return [el("div.panel.stack", content), remark("eye", say("challenge.for_practice"))]

    def _packs(self, _work: Work) -> Child:
        pack_list, boxes = self._visit.pack_list, list[Child]()
        for number, pack in enumerate(pack_list.all):
            if waiting := pack_list.unchecked(pack):
                boxes.append(el("p.note", say("packs.checking", count=waiting)))
                continue
            label = say("packs.figure", name=pack.name, count=len(pack))
            tick = self.action(self._chosen.set_puzzles, pack)
            boxes.append(check_field(f"pack {number}", label, self._chosen.has_all(pack), tick))
            left_out = say("work.left_out", count=len(pack.problems))
            boxes.append(
                bool(pack.problems) and link(left_out, link_to("puzzles", "packs"), "lead-on")
            )
        upload = row(self._upload.button(say("packs.upload"))), self._upload.outcome()
        return [el("div.panel.stack", boxes or quiet(say("packs.none")), upload), pack_format()]


def _homework_view(work: Work) -> Node:
    """A class's own address is of no use at home, so the teacher adds a site's."""
    ending = el("textarea", value=f"#{link_to('assign', link_text(work))}", rows=3, readonly=True)
    field = el("label.field.wide", el("span", say("work.link.ending")), ending)
    return fold(say("work.link.homework"), field, data_key="link")
