"""Exercises answered with a button or a number."""

from functools import partial

from ddz_trainer.course.choice_exercises import (
    ChoiceExercise,
    MakeBid,
    Name,
    WhoIsLandlord,
    WhoWins,
)
from ddz_trainer.course.other_exercises import Payout
from ddz_trainer.drawing import dress
from ddz_trainer.rules import Cards, Play, Position
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Child, Node, button, el, form, text_field
from ddz_trainer.ui.screens.learn.marked import Marked, OnRight
from ddz_trainer.ui.table.felt import card_row, fan, felt, spoken
from ddz_trainer.ui.table.scene import Scene


class ChoiceScreen(Marked):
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


class PayoutScreen(Marked):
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
