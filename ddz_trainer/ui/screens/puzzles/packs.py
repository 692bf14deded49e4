"""The list of packs, and their puzzles."""

from functools import partial
from pathlib import Path

from ddz_trainer.storage.limits import MAX_UPLOAD_BYTES
from ddz_trainer.text import Message, say
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import Pack
from ddz_trainer.ui.kit.actions import ActionScreen
from ddz_trainer.ui.kit.bar import bar
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, tile
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row, stack
from ddz_trainer.ui.kit.parts import empty, fold, tiles
from ddz_trainer.ui.kit.screen import Timer
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.places import OVERVIEW
from ddz_trainer.ui.screens.puzzles.modes import OnePuzzle
from ddz_trainer.ui.screens.teach.printing import PrintScreen
from ddz_trainer.ui.screens.visit import Visit

_MOST_LISTED = 200


def _title(pack: Pack, line: int) -> str | Message:
    return pack.puzzles[line].title or Message(
        "packs.untitled", number=list(pack.puzzles).index(line) + 1
    )


def pack_puzzle(visit: Visit, number: int, line: int) -> OnePuzzle | None:
    pack = dict(enumerate(visit.pack_list.all, start=1)).get(number)
    if pack is None or line not in pack.puzzles:
        return None
    following = next((later for later in pack.puzzles if later > line), None)
    then = link_to("puzzles", f"packs,{number},{following}" if following else "packs")
    return OnePuzzle(visit, pack.puzzles[line], _title(pack, line), "pack", then)


def task_tile(target: str, title: str, is_done: bool, picture: str, note: str = "") -> Node:
    note = note or (say("today.solved") if is_done else "")
    return tile(target, title, "", note, "done" * is_done, "check" if is_done else picture)


def pack_format() -> Node:
    """Shown by an example, as a spreadsheet has it."""
    cells = [line.split("|") for line in say("packs.example").splitlines()]
    head = el("tr", (el("th", cell, scope="col") for cell in cells[0]))
    body = (el("tr", (el("td", cell) for cell in line)) for line in cells[1:])
    example = el("table.example-sheet", el("thead", head), el("tbody", body))
    return fold(say("packs.how"), example, quiet(say("packs.about")), picture="table")


class PacksScreen(ActionScreen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._pack_list, self._journal = visit, visit.pack_list, visit.journal
        self._upload = Upload(visit.pack_list.take, MAX_UPLOAD_BYTES)

    def _print(self, pack: Pack) -> None:
        self.cover = PrintScreen(self._visit, Path(pack.name).stem, list(pack), self.uncover)

    def _remove(self, pack: Pack) -> None:
        self._upload.run(partial(self._pack_list.remove, pack))

    def timer(self) -> Timer | None:
        return Timer(0.05, self._pack_list.check_some) if self._pack_list.unchecked() else None

    def draw(self) -> Child:
        packs = [
            self._pack_view(number, pack) for number, pack in enumerate(self._pack_list.all, 1)
        ]
        upload = self._upload.button(say("packs.upload"), "" if packs else "primary")
        first = row(upload) if packs else empty("package", say("packs.none"), upload)
        adding = stack(first, self._upload.outcome(), data_key="upload")
        return [bar(say("packs.title"), OVERVIEW), el("div.page", adding, packs, pack_format())]

    def _pack_view(self, number: int, pack: Pack) -> Node:
        solved, listed = self._journal.progress.solved, []
        for line, puzzle in list(pack.puzzles.items())[:_MOST_LISTED]:
            is_done = key_of(puzzle.position) in solved
            target = link_to("puzzles", f"packs,{number},{line}")
            listed.append(task_tile(target, str(_title(pack, line)), is_done, "puzzle"))
        problems = [el("li", str(each.error)) for each in pack.problems[:_MOST_LISTED]]
        left_out = el("b", say("packs.left_out", count=len(pack.problems)))
        waiting = self._pack_list.unchecked(pack)
        count = quiet(say("packs.count", count=len(pack.puzzles)))
        take_off = partial(self._remove, pack)
        remove = self._pack_list.is_uploaded(pack) and self.asking(
            f"remove {number}", say("packs.remove"), say("packs.remove_sure"), take_off
        )
        sheet = button(
            f"sheet {number}",
            [icon("printer"), say("worksheet.make")],
            partial(self._print, pack),
            "small",
            not waiting and bool(pack),
        )
        return el(
            "section.stack",
            el("div.row.spread", el("div", el("h2", pack.name), count), row(sheet, remove)),
            waiting > 0 and el("p.note", say("packs.checking", count=waiting)),
            bool(problems) and el("div.problem", left_out, el("ul.list", problems)),
            tiles(listed),
            len(pack.puzzles) > _MOST_LISTED and quiet(say("packs.more", count=_MOST_LISTED)),
        )
