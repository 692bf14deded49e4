"""The cards that can be selected, and which of them are."""

from collections.abc import Callable, Collection
from itertools import islice

from ddz_trainer.drawing import Face, face_name
from ddz_trainer.rules import Cards
from ddz_trainer.rules.deal import cards_of
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Node, flag
from ddz_trainer.ui.table.felt import card, laid_out
from ddz_trainer.ui.table.scene import Faces


class Hand:
    """Selecting never plays. `faces` gives the cards now held.

    The page selects by itself, on a tap, a drag or a rank's key, and reports it here.
    """

    def __init__(self, faces: Callable[[], Faces], is_sorted: bool = True) -> None:
        self._faces, self._is_sorted = faces, is_sorted
        self.chosen: list[Face] = []
        """In the order in which they were selected; some may have been played since."""
        self.on_enter: Callable[[], object] = lambda: None
        self.on_select: Callable[[], object] = lambda: None
        """Called when the learner has changed the selection."""

    @property
    def selected(self) -> Faces:
        return tuple(face for face in self._faces() if face in self.chosen)

    @property
    def offer(self) -> str:
        """The selected cards, as text."""
        return str(self.cards())

    def cards(self) -> Cards:
        return cards_of(self.selected)

    def select(self, cards: Cards) -> None:
        spare = sorted(self._faces(), key=lambda face: face not in self.chosen)
        self.chosen = []
        for letter in str(cards):
            alike = (face for face in spare if face[0] == letter and face not in self.chosen)
            self.chosen += islice(alike, 1)

    def clear(self) -> None:
        self.chosen = []

    def view(
        self, lit: Collection[Face] = (), group_starts: Collection[Face] = (), label: str = ""
    ) -> Node:
        """With a `label`, they are not the learner's own cards."""

        def button(face: Face) -> Node:
            state = {"aria_label": face_name(face), "aria_pressed": flag(face in self.chosen)}
            return card(face, lit, "button", type="button", data_card=face, **state)

        selector = f"div.cards.{'' if label else 'hand'}"
        hand = laid_out(selector, self._faces(), button, group_starts, self._is_sorted)
        label = label or say("table.your_hand")
        hand.attributes |= {"role": "group", "aria-label": label, "data-key": "own"}
        return hand.on("select", "select", self._gesture)

    def _gesture(self, value: str) -> None:
        match value[:1], value[1:]:
            case "+", face if face in self._faces() and face not in self.chosen:
                self.chosen.append(face)
            case "-", face if face in self.chosen:
                self.chosen.remove(face)
            case "=", faces:
                self.chosen = [f for f in dict.fromkeys(faces.split()) if f in self._faces()]
            case "!", _:
                self.on_enter()
                return
        self.on_select()
