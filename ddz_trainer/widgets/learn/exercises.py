"""Each kind of exercise, as a screen."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ddz_trainer.course.card_exercises import Beat, Build, Order, Split, StillOut
from ddz_trainer.course.choice_exercises import (
    ChoiceExercise,
    MakeBid,
    Name,
    WhoIsLandlord,
    WhoWins,
)
from ddz_trainer.course.exercise import Exercise, Mark
from ddz_trainer.course.other_exercises import Endgame, Payout
from ddz_trainer.drawing import dress
from ddz_trainer.rules import LETTERS, Cards, IllegalPlayError, Play, Position, RulesError
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.rules.notation import is_pass
from ddz_trainer.solver import Solver
from ddz_trainer.text import say
from ddz_trainer.text.names import cards_name
from ddz_trainer.widgets.coach_panel import coach_panel
from ddz_trainer.widgets.felt import card_row, fan, felt, spoken
from ddz_trainer.widgets.hand import Hand
from ddz_trainer.widgets.markup import Child, Node, button, el, form, text_field
from ddz_trainer.widgets.puzzle_table import PuzzleTable
from ddz_trainer.widgets.scene import Faces, Scene, cards_of

OnRight = Callable[[], object]


class ExerciseScreen(Protocol):
    def view(self, onward: Child = None) -> Node:
        """`onward` is shown beside the verdict once the answer is right."""


def exercise_screen(exercise: Exercise, solver: Solver, on_right: OnRight) -> ExerciseScreen:
    match exercise:
        case Endgame():
            return _EndgameScreen(exercise, solver, on_right)
        case ChoiceExercise():
            return _ChoiceScreen(exercise, on_right)
        case Payout():
            return _PayoutScreen(exercise, on_right)
        case Order():
            return _OrderScreen(exercise, on_right)
        case Split():
            return _SplitScreen(exercise, on_right)
        case Beat() | Build() | StillOut():
            return _CardsScreen(exercise, on_right)
    raise TypeError(exercise)


class _Marked:
    """The task, the learner's side of it, and the verdict."""

    def __init__(self, exercise: Exercise, on_right: OnRight) -> None:
        self._task, self._tip, self._on_right = exercise.task, exercise.tip, on_right
        self._mark: Mark | None = None
        self._has_missed = False

    def _judge(self, mark: Mark) -> None:
        self._mark = mark
        self._has_missed |= not mark.is_right
        if mark.is_right:
            self._on_right()

    def _work(self) -> Child:
        raise NotImplementedError

    def _reveal(self) -> None:
        """Set a right answer up, for the learner to confirm."""
        raise NotImplementedError

    def view(self, onward: Child = None) -> Node:
        mark = self._mark
        if mark is None:
            panel = coach_panel("idle", "")
        elif mark.is_right:
            panel = coach_panel("wins", say("learn.right"), mark.reason, el("div.row", onward))
        else:
            show = el("div.row", button(say("learn.show_me"), self._reveal, "small"))
            panel = coach_panel("loses", say("learn.wrong"), mark.reason, show)
        reveal = mark and el("span", data_reveal=True, data_key=id(mark))
        work = el("div.stack.tight", self._work())
        return el(
            "div.stack.tight",
            el("h2", self._task),
            self._tip and el("p.quiet", self._tip),
            el("div.table", work, el("div", panel, reveal)),
        )


class _ChoiceScreen(_Marked):
    def __init__(self, exercise: ChoiceExercise, on_right: OnRight) -> None:
        super().__init__(exercise, on_right)
        self._exercise = exercise
        self._tried: dict[str, bool] = {}

    def _choose(self, answer: str) -> None:
        mark = self._exercise.mark(answer)
        self._tried[answer] = mark.is_right
        self._judge(mark)

    def _reveal(self) -> None:
        self._choose(self._exercise.solution())

    def _work(self) -> Child:
        styles = {True: "wins", False: "loses", None: ""}
        options = (
            button(
                label,
                partial(self._choose, answer),
                styles[self._tried.get(answer)],
                name=f"answer {answer}",
            )
            for answer, label in self._exercise.options.items()
        )
        return [self._picture(), el("div.row.options", options)]

    def _picture(self) -> Child:
        match exercise := self._exercise:
            case Name():
                return el("div.felt.shelf", card_row(Cards.parse(exercise.cards), is_named=False))
            case WhoWins():
                start = Position.parse(exercise.position)
                return el(
                    "div.diagram",
                    felt(Scene.of(start).after(Play.of(start.hand)), start.turn, is_learner=False),
                )
            case WhoIsLandlord():
                return el("div.felt.shelf", _auction_view(exercise.auction))
            case MakeBid():
                faces = dress(str(Cards.parse(exercise.hand))) if exercise.hand else ()
                hand = bool(faces) and el("div.seat.own", fan(faces, spoken(faces), is_hand=True))
                return el("div.felt", _auction_view(exercise.auction), hand)
        return None


def _auction_view(auction: Auction) -> Node:
    def name(player: int) -> str:
        return say(
            "exercises.you" if player == auction.turn else "exercises.player", number=player + 1
        )

    rows = [(name(player), say(f"cards.said.{bid}")) for player, bid in auction.said]
    if auction.turn is not None:
        rows.append((name(auction.turn), "?"))
    return el(
        "ol.auction",
        (el("li", el("span.plate", who), " ", el("span.passed", bid)) for who, bid in rows),
    )


class _PayoutScreen(_Marked):
    def __init__(self, exercise: Payout, on_right: OnRight) -> None:
        super().__init__(exercise, on_right)
        self._exercise, self._typed = exercise, ""

    def _reveal(self) -> None:
        self._typed = str(self._exercise.solution())
        self._check()

    def _check(self) -> None:
        self._judge(self._exercise.mark(self._typed))

    def _work(self) -> Child:
        field = text_field(
            say("learn.points"), self._typed, partial(setattr, self, "_typed"), inputmode="numeric"
        )
        check = el("button.button.primary", say("learn.check"), type="submit")
        story = el("ul.list", (el("li", line) for line in self._exercise.story))
        return [el("div.felt.story", story), form("row.ends", "check", self._check, field, check)]


class _WithHand(_Marked):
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


class _CardsScreen(_WithHand):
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
                card_row(play.cards, False, self._faces),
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


class _OrderScreen(_WithHand):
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


class _SplitScreen(_WithHand):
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


class _EndgameScreen:
    def __init__(self, exercise: Endgame, solver: Solver, on_right: OnRight) -> None:
        self._exercise, self._on_right = exercise, on_right
        position = Position.parse(exercise.position)
        self._table = PuzzleTable(position, solver, self._note_change, is_plain=True)

    def _note_change(self) -> None:
        if self._table.attempt.is_won:
            self._on_right()

    def view(self, onward: Child = None) -> Node:
        exercise = self._exercise
        ending = self._table.attempt.is_won and el("div.row", onward)
        tip = exercise.tip and el("p.quiet", exercise.tip)
        return el("div.stack.tight", el("h2", exercise.task), tip, self._table.view(ending))
