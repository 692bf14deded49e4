"""Exercises answered by selecting cards."""

from collections.abc import Callable

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.exercise import Exercise, Mark
from ddz_trainer.drawing import dress
from ddz_trainer.game.deal import cards_of
from ddz_trainer.rules import LETTERS, Cards, IllegalPlayError, Play, RulesError
from ddz_trainer.rules.notation import is_pass
from ddz_trainer.text import say
from ddz_trainer.text.names import cards_name
from ddz_trainer.ui.kit.markup import Child, button, el
from ddz_trainer.ui.screens.learn.marked import Marked, OnRight
from ddz_trainer.ui.table.felt import card_row, fan, spoken
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.scene import Faces


class _WithHand(Marked):
    def __init__(self, exercise: Exercise, on_right: OnRight, faces: Faces) -> None:
        super().__init__(exercise, on_right)
        self._faces = faces
        self._hand = Hand(lambda: self._faces)

    def _offered(self, may_be_none: bool = False) -> Cards | None:
        """The chosen cards; None, with the reason shown, if there are none or they are not held."""
        offer = self._hand.offer
        try:
            cards = Cards() if not offer or is_pass(offer) else Cards.parse(offer)
        except RulesError as error:
            self._mark = Mark(False, str(error))
            return None
        if lacking := cards - cards_of(self._faces):
            self._mark = Mark(False, say("table.not_held", cards=cards_name(str(lacking), "a")))
        elif not offer and not may_be_none:
            self._mark = Mark(False, say("table.select_first"))
        else:
            return cards
        return None

    def _table(
        self, above: Child, submit: Callable[[], object], *buttons: Child, is_named: bool = False
    ) -> Child:
        return [
            el("div.felt", above, el("div.seat.own", self._hand.view())),
            self._hand.selection_view(submit, is_named),
            el("div.actions", buttons),
        ]


class CardsScreen(_WithHand):
    def __init__(self, exercise: Beat | Build | StillOut, on_right: OnRight) -> None:
        cards = (
            exercise.high_cards if isinstance(exercise, StillOut) else Cards.parse(exercise.hand)
        )
        super().__init__(exercise, on_right, dress(str(cards)))
        self._exercise = exercise

    def _reveal(self) -> None:
        self._hand.select(self._exercise.solution())
        self._judge(self._exercise.mark(self._exercise.solution()))

    def _check(self) -> None:
        cards = self._offered(may_be_none=isinstance(self._exercise, StillOut))
        if cards is not None:
            self._judge(self._exercise.mark(cards))

    def _work(self) -> Child:
        exercise = self._exercise
        if isinstance(exercise, Beat):
            play = Play.parse(exercise.play)
            target = el(
                "div.played",
                card_row(play.cards, True, self._faces),
                el("span.tag", say("table.to_beat")),
            )
            buttons = [
                button(say("table.play"), self._check, "primary"),
                button(say("table.pass"), lambda: self._judge(exercise.mark(Cards()))),
            ]
            return self._table(target, self._check, buttons, is_named=True)
        above = None
        if isinstance(exercise, StillOut):
            held, played = Cards.parse(exercise.hand), Cards.parse(exercise.played)
            rows = {
                "you_hold": card_row(held, False),
                "played": card_row(played, False, dress(str(held))),
            }
            above = [
                *(
                    el("div.played", el("span.tag", say(f"learn.{key}")), row)
                    for key, row in rows.items()
                ),
                el("p.rules-note", say("learn.high_cards")),
            ]
        return self._table(above, self._check, button(say("learn.check"), self._check, "primary"))


class OrderScreen(_WithHand):
    def __init__(self, exercise: Order, on_right: OnRight) -> None:
        super().__init__(exercise, on_right, dress(exercise.letters))
        self._exercise = exercise

    def _reveal(self) -> None:
        self._hand.select(cards_of(self._faces))
        self._check()

    def _check(self) -> None:
        self._judge(self._exercise.mark([LETTERS.index(face[0]) for face in self._hand.in_order]))

    def _start_again(self) -> None:
        self._hand.clear()
        self._mark = None

    def _work(self) -> Child:
        chosen = self._hand.in_order
        label = ", ".join(cards_name(face[0]) for face in chosen) or say("table.no_cards")
        above = el("div.played.roomy", fan(chosen, label), el("span.tag", say("learn.your_order")))
        buttons = [
            button(say("learn.check"), self._check, "primary"),
            button(say("learn.start_again"), self._start_again),
        ]
        return self._table(above, self._check, buttons)


class SplitScreen(_WithHand):
    def __init__(self, exercise: Split, on_right: OnRight) -> None:
        self._whole = dress(str(Cards.parse(exercise.hand)))
        super().__init__(exercise, on_right, self._whole)
        self._exercise = exercise
        self._groups: list[Faces] = []

    def _reveal(self) -> None:
        self._start_again()
        for cards in self._exercise.solution():
            self._hand.select(cards)
            self._set_aside()

    def _start_again(self) -> None:
        self._groups, self._faces, self._mark = [], self._whole, None
        self._hand.clear()

    def _set_aside(self) -> None:
        cards = self._offered()
        if not cards:
            return
        try:
            Play.of(cards)
        except IllegalPlayError as fault:
            self._mark = Mark(False, str(fault))
            return
        self._groups.append(self._hand.selected)
        self._faces = tuple(face for face in self._faces if face not in self._groups[-1])
        self._hand.clear()
        self._mark = None
        if not self._faces:
            self._judge(self._exercise.mark([cards_of(group) for group in self._groups]))

    def _work(self) -> Child:
        groups = el("div.groups", (fan(group, spoken(group)) for group in self._groups))
        above = el(
            "div.played.roomy",
            groups,
            el("span.tag", say("learn.plays_made", count=len(self._groups))),
        )
        buttons = [
            button(say("learn.set_aside"), self._set_aside, "primary", enabled=bool(self._faces)),
            button(say("learn.start_again"), self._start_again),
        ]
        return self._table(above, self._set_aside, buttons, is_named=True)
