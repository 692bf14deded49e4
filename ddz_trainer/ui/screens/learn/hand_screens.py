"""Exercises answered by selecting cards."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.drawing import dress
from ddz_trainer.rules import LETTERS, Cards, IllegalPlayError, Play
from ddz_trainer.rules.deal import cards_of
from ddz_trainer.text import InputError, commas, say
from ddz_trainer.text.names import cards_name
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.screens.learn.exercise_screen import (
    ExerciseScreen,
    Kind,
    Surroundings,
    labelled,
)
from ddz_trainer.ui.table.card_table import play_button
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.felt import card_row, fan, spoken
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.scene import Faces
from ddz_trainer.ui.table.selection import verdict_on


class _WithHand(ExerciseScreen[Kind]):
    def __init__(self, exercise: Kind, around: Surroundings, faces: Faces) -> None:
        super().__init__(exercise, around)
        self._faces = faces
        self._hand = Hand(lambda: self._faces, is_sorted=not isinstance(exercise, Order))
        self._hand.on_enter, self._hand.on_select = self._submit, self._notice_change

    def _submit(self) -> None:
        raise NotImplementedError

    def _offered(self, then: Callable[[Cards], object], may_be_none: bool = False) -> None:
        """Pass the chosen cards on, or show why they will not do."""
        try:
            if not self._hand.offer and not may_be_none:
                raise InputError("table.select_first")
            then(self._hand.cards())
        except IllegalPlayError as fault:
            # Cards that cannot be set aside are no answer to keep.
            why = fault
            self._said = lambda: Said(say("learn.wrong"), str(why), "loses")
        except InputError as error:
            self._prompt(error)

    def _check_button(self) -> Node:
        return button("check", say("learn.check"), self._submit, "primary")

    def _table(self, *above: Child) -> Node:
        return el("div.felt.bench", above, self._hand.view())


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

    def _submit(self) -> None:
        may_be_none = isinstance(self._exercise, StillOut)
        self._offered(self._answer, may_be_none)

    def _cards(self) -> Child:
        exercise = self._exercise
        if isinstance(exercise, Beat):
            cards = card_row(Play.parse(exercise.play).cards, False, self._faces)
            return self._table(labelled(say("today.to_beat"), cards))
        if isinstance(exercise, StillOut):
            held, played = Cards.parse(exercise.hand), Cards.parse(exercise.played)
            gone = labelled(say("learn.played"), card_row(played, False, dress(str(held))))
            own = labelled(say("learn.you_hold"), card_row(held, False))
            return self._table(el("div.seen", own, gone))
        return self._table()

    def _actions(self) -> Child:
        if not isinstance(self._exercise, Beat):
            return self._check_button()
        passing = partial(self._answer, Cards())
        if self._mood == "shown" and not self._exercise.solution():
            return button("pass", say("table.pass"), passing, "primary")
        playing = play_button(self._hand.cards(), None, self._submit)
        return [button("pass", say("table.pass"), passing), playing]


class OrderScreen(_WithHand[Order]):
    def __init__(self, exercise: Order, around: Surroundings) -> None:
        super().__init__(exercise, around, dress(exercise.letters))

    def _reveal(self) -> None:
        self._hand.clear()
        self._hand.select(cards_of(self._faces))
        self._submit()

    def _submit(self) -> None:
        ranks = [LETTERS.index(face[0]) for face in self._hand.chosen]
        self._offered(lambda _: self._judge(self._exercise.mark, ranks))

    def _start_again(self) -> None:
        self._hand.clear()
        self._said = None

    def _cards(self) -> Child:
        chosen = tuple(self._hand.chosen)
        label = commas(cards_name(face[0]) for face in chosen) or say("table.no_cards")
        return self._table(labelled(say("learn.your_order"), el("div.put-by", fan(chosen, label))))

    def _actions(self) -> Child:
        return [button("again", say("learn.start_again"), self._start_again), self._check_button()]


class SplitScreen(_WithHand[Split]):
    def __init__(self, exercise: Split, around: Surroundings) -> None:
        self._whole = dress(str(Cards.parse(exercise.hand)))
        super().__init__(exercise, around, self._whole)
        self._groups: list[Faces] = []

    def _reveal(self) -> None:
        self._start_again()
        for cards in self._exercise.solution():
            self._hand.select(cards)
            self._submit()

    def _start_again(self) -> None:
        self._groups, self._faces, self._said = [], self._whole, None
        self._hand.clear()

    def _submit(self) -> None:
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

    def _cards(self) -> Child:
        groups = el("div.put-by", (fan(group, spoken(group)) for group in self._groups))
        return self._table(labelled(say("learn.plays_made", count=len(self._groups)), groups))

    def _actions(self) -> Child:
        if not self._faces:
            label = say("learn.try_it" if self._mood == "shown" else "learn.start_again")
            return button("again", label, self._start_again, "primary")
        words = (
            el("span", say("learn.set_aside")),
            " ",
            el("small", verdict_on(self._hand.cards())[0]),
        )
        again = button("again", say("learn.start_again"), self._start_again)
        return [again, button("aside", words, self._submit, "primary.make")]
