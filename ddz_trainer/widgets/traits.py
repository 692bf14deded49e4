"""The state of a table, as traits that can be read, set, observed and linked."""

from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

from ddz_trainer.narration import Explanation
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.widgets.page import PageWidget

Read = TypeVar("Read")
Given = TypeVar("Given")


class Parsed(traitlets.TraitType[Read, Given]):
    """Takes text or the object, and gives the object."""

    def __init__(self, parse: Callable[[Given], Read], may_be_none: bool = True) -> None:
        super().__init__(allow_none=may_be_none)
        self._parse = parse

    def validate(self, obj: object, value: Given) -> Read | None:
        return None if self.allow_none and value == "" else self._parse(value)

    def default(self, obj: Any = None) -> Any:
        return None if self.allow_none else obj._state()[self.name]


class StateWidget(PageWidget):
    """A trait that code has set is told from one that a tap has changed by comparing it with the
    screen, so an observer may itself set any of them.
    """

    def _state(self) -> dict[str, object]:
        """What the traits should now be."""
        raise NotImplementedError

    def _take(self, value: Any) -> None:
        """Show the value that the one settable trait was given."""
        raise NotImplementedError

    @traitlets.observe("position", "game")
    def _follow(self, change: traitlets.Bunch) -> None:
        is_settable = not self.traits()[change.name].read_only
        if is_settable and change.new == getattr(self, change.name) != self._state()[change.name]:
            self._take(change.new)
            self.redraw()

    def _report(self) -> None:
        with self.hold_trait_notifications():
            self._set_traits()

    def _set_traits(self) -> None:
        for name, value in self._state().items():
            self.set_trait(name, value)


class CoachedWidget(StateWidget):
    explanation = traitlets.Instance(Explanation, allow_none=True, read_only=True)
    _explained: tuple[int, int] | None = None

    def _table(self) -> CardTable | None:
        raise NotImplementedError

    def _set_traits(self) -> None:
        super()._set_traits()
        table = self._table()
        if not (table and table.judged and table.verdict):
            return
        if self._explained != (table.serial, table.judged):
            self._explained = table.serial, table.judged
            old, new = self.explanation, Explanation.of(table.verdict)
            self.set_trait("explanation", new)
            if old == new:  # The same play, made again, is news too.
                change = {"name": "explanation", "old": old, "new": new, "type": "change"}
                self.notify_change(traitlets.Bunch(change, owner=self))
