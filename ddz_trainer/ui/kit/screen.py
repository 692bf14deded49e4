"""A screen, or a part of one, and its life."""

from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from ddz_trainer.text.languages import Worded
from ddz_trainer.ui.kit.markup import Child, Node, flattened

_serials = count(1)


class Timer(NamedTuple):
    """The page calls back after a while, so that nothing here needs a thread."""

    seconds: float
    action: Callable[[], object]
    """A method, since a timer runs on only while it stays equal from one drawing to the next.

    It returns False if nothing has changed, and then nothing is drawn.
    """
    about: object = None
    """When this changes, the wait starts again."""


class Screen:
    """Its parts are the screens in its attributes, alone or in lists, and are open while it is."""

    cover: "Screen | None" = None
    """Drawn in its place. Meanwhile its own timer and those of its other parts wait."""

    @cached_property
    def serial(self) -> int:
        """Part of each control's id, so that a late tap cannot land on another screen."""
        return next(_serials)

    def renew(self) -> None:
        """From now on, ignore taps that were meant for what has been drawn so far."""
        self.serial = next(_serials)

    def open(self) -> None:
        """Called before it is first drawn, once the screen that it replaces has closed."""

    def close(self) -> None:
        """Called when it is no longer a part of the page."""

    def notice_storage(self) -> None:
        """Called when another tab has stored something."""

    def timer(self) -> Timer | None:
        return None

    def draw(self) -> Child:
        raise NotImplementedError

    def view(self) -> Child:
        return self.cover.view() if self.cover else self.own(self.draw())

    def own(self, *children: Child) -> Child:
        """The same elements, with their controls marked as this screen's."""
        nodes = flattened(children)
        for node in nodes:
            if isinstance(node, Node):
                node.claim(self.serial)
        return nodes

    def uncover(self) -> None:
        """The browser's Back calls it too. It puts the link right, if the cover changed it."""
        self.cover = None

    def parts(self) -> list["Screen"]:
        values = (value if isinstance(value, list) else [value] for value in vars(self).values())
        return [part for each in values for part in each if isinstance(part, Screen)]


class Still(Screen):
    """What changes only with the language."""

    def __init__(self, make: Callable[[], Child] = lambda: None) -> None:
        self._content = Worded(lambda: flattened([make()]))

    def draw(self) -> Child:
        return self._content()


Kind = TypeVar("Kind", bound=Screen)


class Slot(Screen, Generic[Kind]):
    """Holds a screen that may be exchanged for another."""

    def __init__(self, screen: Kind) -> None:
        self.screen = screen

    def draw(self) -> Child:
        return self.screen.view()
