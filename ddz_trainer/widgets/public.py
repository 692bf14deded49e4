"""The widgets that a notebook can show."""

from collections.abc import Sequence
from pathlib import Path

from ddz_trainer.hosts.settings import Settings
from ddz_trainer.narration import Explanation
from ddz_trainer.rules import Play, Position, as_position
from ddz_trainer.solver import DEFAULT_SECONDS, Solver
from ddz_trainer.text import InputError
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.choosing import Choice
from ddz_trainer.training.packs import library, load_pack
from ddz_trainer.ui.kit.browser import Browser, link_to
from ddz_trainer.ui.screens.analyse.board import Analysis
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.table.puzzle_table import PuzzleTable
from ddz_trainer.widgets.page import PageWidget, refuse_widgets_from_page


class Table(PageWidget):
    """A position to play out against the coach, as the seat in turn."""

    def __init__(self, position: Position | str, *, seconds: float = DEFAULT_SECONDS) -> None:
        self._table = PuzzleTable(Attempt(as_position(position), Solver(seconds)))
        super().__init__(self._table)

    @property
    def position(self) -> Position:
        return self._table.attempt.position

    def play(self, play: Play | str) -> Explanation:
        """Make a play from code, and let the other seats answer at once."""
        self._table.settle()
        attempt = self._table.attempt
        play = Play.parse(play) if isinstance(play, str) else play
        attempt.position.after(play)  # Raises if it is illegal.
        self._table.play(play)
        self._table.settle()
        self.redraw()
        account = attempt.choices[-1].account
        assert account
        return Explanation.of(account)

    def undo(self) -> None:
        self._table.undo()
        self.redraw()

    def retry(self) -> None:
        self._table.retry()
        self.redraw()


class AnalysisBoard(PageWidget):
    """Any position, with every play marked and explained."""

    def __init__(self, position: Position | str = "", *, seconds: float = DEFAULT_SECONDS) -> None:
        browser, text = Browser(), str(as_position(position)) if position else ""
        super().__init__(Analysis(browser, Solver(seconds, threads=None), text, False), browser)


class Trainer(PageWidget):
    """Puzzle training, with progress kept in the browser. `packs` are CSV files to offer too."""

    def __init__(
        self,
        theme: str = "",
        tier: int | None = None,
        seat: str = "",
        *,
        packs: Sequence[Path | str] = (),
    ) -> None:
        words = [theme, str(tier or ""), seat]
        choice = Choice.parse(words)
        if choice is None:
            raise InputError("puzzles.bad_choice", words=", ".join(filter(None, words)))
        paths = [Path(pack) for pack in packs]
        for path in paths:
            load_pack(path)  # So that a bad file is reported here, in the cell.
        visit = Settings(packs=tuple(paths)).visit()
        home = link_to("puzzles", "packs" if paths and not str(choice) else choice)
        super().__init__(Frame(visit, home), visit.browser)


class GameTable(PageWidget):
    """A whole game against two computer players. A seed gives the same deal every time."""

    def __init__(self, seed: int | str = "") -> None:
        visit = Settings().visit()
        super().__init__(Frame(visit, link_to("play", seed)), visit.browser)


class ScoreSheet(PageWidget):
    """Keeps score at a real table. `sheet` opens one that exists; `data` is the store's folder."""

    def __init__(self, sheet: str = "", *, data: Path | str | None = None) -> None:
        visit = (Settings(data=Path(data)) if data else Settings.from_environment()).visit()
        super().__init__(Frame(visit, link_to("score", sheet)), visit.browser)


class App(PageWidget):
    """The whole app, which follows the address of the page."""

    def __init__(self) -> None:
        settings = Settings.from_environment()
        visit = settings.visit(is_app=True)
        if settings.is_served:
            refuse_widgets_from_page()
            library()  # Read now, while the kernel is waiting for its visitor.
        super().__init__(Frame(visit), visit.browser, is_app=True)
