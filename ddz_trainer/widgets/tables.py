"""The widgets that show a position."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import traitlets

from ddz_trainer.drawing.figure import Figure
from ddz_trainer.hosts.settings import Settings
from ddz_trainer.narration import Explanation
from ddz_trainer.rules import AnyPosition, Play, as_play, as_position
from ddz_trainer.rules.arguments import as_list, as_path, as_text
from ddz_trainer.rules.questions import Posed, as_posed
from ddz_trainer.solver import DEFAULT_SECONDS, Solver
from ddz_trainer.text import InputError, commas
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.packs import load_pack
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.ui.kit.browser import Browser, link_to
from ddz_trainer.ui.kit.screen import Slot
from ddz_trainer.ui.screens.analyse.board import Analysis
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.table.explorer import Explorer
from ddz_trainer.ui.table.puzzle_table import PuzzleTable
from ddz_trainer.ui.table.question_table import QuestionTable
from ddz_trainer.widgets import figures
from ddz_trainer.widgets.traits import CoachedWidget, Parsed


class Table(CoachedWidget):
    """A `position` to play out against the coach, as the seat in turn, until it is `solved`."""

    position = Parsed[AnyPosition, AnyPosition | str](as_position, may_be_none=False)
    solved = traitlets.Bool(read_only=True)

    def __init__(
        self, position: AnyPosition | str, *, seconds: float | None = DEFAULT_SECONDS
    ) -> None:
        self._solver = Solver(seconds)
        self._slot = Slot(PuzzleTable(Attempt(as_position(position), self._solver)))
        super().__init__(self._slot)

    def _table(self) -> PuzzleTable:
        return self._slot.screen

    def _state(self) -> dict[str, object]:
        attempt = self._table().attempt
        return {"position": attempt.position, "solved": attempt.is_won}

    def _take(self, value: AnyPosition) -> None:
        self._slot.screen = PuzzleTable(Attempt(value, self._solver))

    def play(self, play: Play | str | int) -> Explanation:
        """Make a play from code, and let the other seats answer at once."""
        table, play = self._table(), as_play(play)
        table.settle()
        table.attempt.position.after(play)  # Raises if it is illegal.
        table.play(play)
        table.settle()
        explanation = table.verdict
        assert explanation
        self.redraw()
        return Explanation.of(explanation)

    def undo(self) -> None:
        """Take back the learner's last play."""
        self._table().undo()
        self.redraw()

    def retry(self) -> None:
        """Start again. The defence may then reply otherwise."""
        self._table().retry()
        self.redraw()

    def figure(self) -> Figure:
        return figures.of_table(self._table())

    def __repr__(self) -> str:
        return f"Table({str(self.position)!r})"


class AnalysisBoard(CoachedWidget):
    """Any `position`, with every play marked and explained."""

    position = Parsed[AnyPosition | None, AnyPosition | str](as_position)

    def __init__(
        self, position: AnyPosition | str | None = "", *, seconds: float | None = DEFAULT_SECONDS
    ) -> None:
        browser = Browser()
        self._board = Analysis(browser, Solver(seconds, threads=None), "", False)
        self._board.show(None if position is None or position == "" else as_position(position))
        super().__init__(self._board, browser)

    def _table(self) -> Explorer | None:
        return self._board.table if isinstance(self._board.table, Explorer) else None

    def _state(self) -> dict[str, object]:
        return {"position": self._board.table and self._board.table.position}

    def _take(self, value: AnyPosition | None) -> None:
        self._board.show(value)

    def figure(self) -> Figure:
        table = self._table()
        return figures.of_table(table) if table else figures.of_section("analyse")

    def __repr__(self) -> str:
        return f"AnalysisBoard({str(self.position or '')!r})"


class Trainer(CoachedWidget):
    """Puzzle training, with progress kept in the browser. `packs` are files to offer too.

    `position` is the puzzle or question on the table, and `solved` says whether it has been won.
    """

    position = Parsed[Posed | None, Posed | str](as_posed)
    solved = traitlets.Bool(read_only=True)

    def __init__(
        self,
        theme: str = "",
        tier: int | None = None,
        seat: str = "",
        *,
        packs: Sequence[Path | str] | Path | str = (),
    ) -> None:
        given = {"theme": theme, "tier": tier, "seat": seat}
        words = [as_text(word or "", name).lower() for name, word in given.items()]
        choice = Choice.parse(words)
        if choice is None:
            raise InputError("puzzles.bad_choice", words=commas(filter(None, words)))
        paths = [as_path(pack, "packs") for pack in as_list(packs, "packs", PathLike)]
        # Loaded here, so that a bad file is reported in the cell.
        self._samples = [puzzle for path in paths for puzzle in load_pack(path)][:1]
        visit = Settings(packs=tuple(paths)).visit()
        home = link_to("puzzles", "packs" if paths and not str(choice) else choice)
        frame, self._browser = Frame(visit, home), visit.browser
        self._browser.open(home)
        super().__init__(frame, visit.browser)

    def _table(self) -> PuzzleTable | None:
        return self._page.find(PuzzleTable)

    def _state(self) -> dict[str, object]:
        if asked := self._page.find(QuestionTable):
            return {"position": asked.question, "solved": asked.is_won()}
        table = self._table()
        return {
            "position": table and table.position,
            "solved": bool(table and table.attempt.is_won),
        }

    def _take(self, value: Posed | None) -> None:
        self._browser.open(link_to("puzzle", value) if value else "")

    def figure(self) -> Figure:
        if table := self._table():
            return figures.of_table(table)
        if asked := self._page.find(QuestionTable):
            return Puzzle(asked.question).figure()
        return self._samples[0].figure() if self._samples else figures.of_section("puzzles")
