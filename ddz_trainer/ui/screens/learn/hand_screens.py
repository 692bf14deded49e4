"""Exercises answered by selecting cards."""

from collections.abc import Callable

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.drawing import dress
from ddz_trainer.rules import LETTERS, Cards, IllegalPlayError, Play
from ddz_trainer.rules.deal import cards_of
from ddz_trainer.text import InputError, commas, say
from ddz_trainer.text.names import cards_name
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.screens.learn.exercise_screen import ExerciseScreen, Kind, Surroundings
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.felt import card_row, fan, spoken
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.scene import Faces


class _WithHand(ExerciseScreen[Kind]):
    def __init__(self, exercise: Kind, around: Surroundings, faces: Faces) -> None:
        super().__init__(exercise, around)
        self._faces = faces
        self._hand = Hand(lambda: self._faces, is_sorted=not isinstance(exercise, Order))

    def _offered(self, then: Callable[[Cards], object], may_be_none: bool = False) -> None:
        """Pass the chosen cards on, or show why they will not do."""
        try:
            if not self._hand.offer and not may_be_none:
                raise InputError("table.select_first")
            then(self._hand.cards())
        except IllegalPlayError as fault:
            # Cards that the hand lacks, or that cannot be set aside, are no answer to keep.
            why = fault
            self._said = lambda: Said(say("learn.wrong"), str(why), "loses")
        except InputError as error:
            self._prompt(error)

    def _check_button(self, check: Callable[[], object]) -> Node:
        return button("check", say("learn.check"), check, "primary")

    def _table(
        self, above: Child, submit: Callable[[], object], *buttons: Child, is_named: bool = False
    ) -> Child:
        self._hand.on_enter = submit
        return [
            el("div.felt", above, el("div.seat.own", self._hand.view())),
            el("div.actions", buttons),
        ]


class CardsScreen(_WithHand[Beat | Build | StillOut]):
    def __init__(self, exercise: Beat | Build | StillOut, around: Surroundings) -> None:
        cards = (
            exercise.high_cards if isinstance(exercise, StillOut) else Cards.parse(exercise.hand)
        )
        super().__init__(exercise, around, dress(str(cards)))

    def _reveal(self) -> None:
        self._hand.select(self._exercise.solution())
        self._answer(self._exercise.solution())

    def _answer(self, cards: Cards) -> None:
        self._judge(self._exercise.mark, cards)

    def _check(self) -> None:
        may_be_none = isinstance(self._exercise, StillOut)
        self._offered(self._answer, may_be_none)

    def _work(self) -> Child:
        exercise = self._exercise
        if isinstance(exercise, Beat):
            cards = card_row(Play.parse(exercise.play).cards, True, self._faces)
            target = el("div.played", cards, el("span.tag", say("table.to_beat")))
            buttons = [
                button("play", say("table.play"), self._check, "primary"),
                button("pass", say("table.pass"), lambda: self._answer(Cards())),
            ]
            return self._table(target, self._check, buttons, is_named=True)
        above = None
        if isinstance(exercise, StillOut):
            held, played = Cards.parse(exercise.hand), Cards.parse(exercise.played)
            gone = card_row(played, False, dress(str(held)))
            above = [
                el("div.played", el("span.tag", say("learn.you_hold")), card_row(held, False)),
                el("div.played", el("span.tag", say("learn.played")), gone),
                el("p.rules-note", say("learn.high_cards")),
            ]
        return self._table(above, self._check, self._check_button(self._check))


class OrderScreen(_WithHand[Order]):
    def __init__(self, exercise: Order, around: Surroundings) -> None:
        super().__init__(exercise, around, dress(exercise.letters))

    def _reveal(self) -> None:
        self._hand.clear()
        self._hand.select(cards_of(self._faces))
        self._check()

    def _check(self) -> None:
        ranks = [LETTERS.index(face[0]) for face in self._hand.chosen]
        self._offered(lambda _: self._judge(self._exercise.mark, ranks))

    def _start_again(self) -> None:
        self._hand.clear()
        self._said = None

    def _work(self) -> Child:
        chosen = tuple(self._hand.chosen)
        label = commas(cards_name(face[0]) for face in chosen) or say("table.no_cards")
        above = el("div.played.roomy", fan(chosen, label), el("span.tag", say("learn.your_order")))
        again = button("again", say("learn.start_again"), self._start_again)
        return self._table(above, self._check, self._check_button(self._check), again)


class SplitScreen(_WithHand[Split]):
    def __init__(self, exercise: Split, around: Surroundings) -> None:
        self._whole = dress(str(Cards.parse(exercise.hand)))
        super().__init__(exercise, around, self._whole)
        self._groups: list[Faces] = []

    def _reveal(self) -> None:
        self._start_again()
        for cards in self._exercise.solution():
            self._hand.select(cards)
            self._set_aside()

    def _start_again(self) -> None:
        self._groups, self._faces, self._said = [], self._whole, None
        self._hand.clear()

    def _set_aside(self) -> None:
        self._offered(self._group)

    def _group(self, cards: Cards) -> None:
        if Play.of(cards).is_pass:
            return
        self._groups.append(self._hand.selected)
        self._faces = tuple(face for face in self._faces if face not in self._groups[-1])
        self._hand.clear()
        self._said = None
        if not self._faces:
            groups = [cards_of(group) for group in self._groups]
            self._judge(self._exercise.mark, groups)

    def _work(self) -> Child:
        groups = el("div.groups", (fan(group, spoken(group)) for group in self._groups))
        count = el("span.tag", say("learn.plays_made", count=len(self._groups)))
        buttons = [
            button("aside", say("learn.set_aside"), self._set_aside, "primary", bool(self._faces)),
            button("again", say("learn.start_again"), self._start_again),
        ]
        return self._table(
            el("div.played.roomy", groups, count), self._set_aside, buttons, is_named=True
        )
