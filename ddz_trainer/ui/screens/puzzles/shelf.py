"""A teacher's packs: those given to the server, and those uploaded in the page."""

import time
from collections.abc import Sequence
from pathlib import Path

from ddz_trainer.text import InputError, say
from ddz_trainer.training.log import key_of
from ddz_trainer.training.packs import Pack, check_row, load_pack, read_pack
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.markup import Node, button, el, link, timer
from ddz_trainer.ui.kit.upload import Upload
from ddz_trainer.ui.screens.puzzles.modes import Single
from ddz_trainer.ui.screens.visit import Visit

_KEY = "pack.1"
_MOST_KEPT_CHARACTERS = 300_000
_MOST_ROWS = 5_000
_SECONDS_PER_ROW, _SECONDS_PER_SLICE = 2.0, 0.3
_MOST_LISTED = 200


class Shelf:
    """The latest upload is kept in the browser, if that leaves room for progress."""

    def __init__(self, visit: Visit, paths: Sequence[Path]) -> None:
        self._visit = visit
        self._given = [load_pack(path) for path in paths]
        self._uploaded: Pack | None = None
        self._unchecked: list[int] = []
        self._upload = Upload(say("packs.upload"), self._take)

    @property
    def packs(self) -> list[Pack]:
        name, _, text = self._visit.browser.stored.get(_KEY, "").partition("\n")
        if self._uploaded is None and text:
            try:
                self._load(text, name)
            except ValueError:
                return self._given
        return [*self._given, *filter(None, [self._uploaded])]

    def _load(self, text: str, name: str) -> None:
        if text.count("\n") > _MOST_ROWS:
            raise InputError("packs.too_many_rows", name=name, limit=_MOST_ROWS)
        self._uploaded = read_pack(text, name)
        self._unchecked = list(self._uploaded.puzzles)[::-1]
        self._check_some()

    def _take(self, text: str, name: str) -> str:
        name = " ".join(name.split())
        self._load(text, name)
        is_kept = len(text) <= _MOST_KEPT_CHARACTERS
        self._visit.browser.store(_KEY, f"{name}\n{text}" if is_kept else "")
        return say("packs.kept" if is_kept else "packs.not_kept", name=name)

    def _check_some(self) -> None:
        deadline = time.monotonic() + _SECONDS_PER_SLICE
        while self._uploaded and self._unchecked and time.monotonic() < deadline:
            check_row(self._uploaded, self._unchecked.pop(), self._visit.solver, _SECONDS_PER_ROW)

    def _remove(self) -> None:
        self._uploaded, self._unchecked = None, []
        self._visit.browser.store(_KEY, "")

    def puzzle_screen(self, number: int, line: int) -> Single | None:
        packs = self.packs
        if not (1 <= number <= len(packs) and line in packs[number - 1].puzzles):
            return None
        puzzles = packs[number - 1].puzzles
        following = next((later for later in puzzles if later > line), None)
        onward = link_to("puzzles", f"packs,{number},{following}" if following else "packs")
        title = puzzles[line].title or say("packs.untitled", number=list(puzzles).index(line) + 1)
        return Single(self._visit, puzzles[line], title, "pack", onward)

    def view(self) -> Node:
        return el(
            "div.stack",
            el("h1", say("packs.title")),
            [self._pack_view(number, pack) for number, pack in enumerate(self.packs, start=1)],
            el(
                "section.panel.stack",
                el("p", say("packs.about")),
                el("div.row", self._upload.button()),
                self._upload.outcome(),
                data_key="upload",
            ),
        )

    def _pack_view(self, number: int, pack: Pack) -> Node:
        solved, is_uploaded = self._visit.store.progress.solved, pack is self._uploaded
        tiles = []
        for place, (line, puzzle) in enumerate(list(pack.puzzles.items())[:_MOST_LISTED], start=1):
            state = say("packs.solved" if key_of(puzzle.position) in solved else "packs.open")
            label = [
                el("b", puzzle.title or say("packs.untitled", number=place)),
                el("span.quiet", state),
            ]
            tiles.append(link(label, link_to("puzzles", f"packs,{number},{line}"), "tile.panel"))
        problems = [el("li", str(problem.error)) for problem in pack.problems[:_MOST_LISTED]]
        waiting = len(self._unchecked) if is_uploaded else 0
        return el(
            "section.stack",
            el(
                "div.row.spread",
                el("h2", pack.name),
                is_uploaded and button(say("packs.remove"), self._remove, "small"),
            ),
            el("p.quiet", say("packs.count", count=len(pack.puzzles))),
            waiting > 0
            and [
                el("p.note", say("packs.checking", count=waiting)),
                timer(f"check {waiting}", 0.05, self._check_some),
            ],
            bool(problems)
            and el(
                "div.problem",
                el("b", say("packs.left_out", count=len(pack.problems))),
                el("ul.list", problems),
            ),
            el("div.tiles", tiles),
            len(pack.puzzles) > _MOST_LISTED
            and el("p.quiet", say("packs.more", count=_MOST_LISTED)),
        )
