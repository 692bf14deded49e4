"""Exercises answered with a button or a number."""

from functools import partial

from ddz_trainer.course.choice_exercises import (
    ChoiceExercise,
    MakeBid,
    Name,
    WhoCanBeat,
    WhoIsLandlord,
    WhoWins,
)
from ddz_trainer.course.other_exercises import Payout
from ddz_trainer.drawing import dress
from ddz_trainer.rules import Cards, Play, Position
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.text import Message, say
from ddz_trainer.ui.kit.controls import button, form, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.screens.learn.exercise_screen import ExerciseScreen, Surroundings
from ddz_trainer.ui.table.felt import card_row, fan, felt, spoken
from ddz_trainer.ui.table.scene import Scene, faces_for


class ChoiceScreen(ExerciseScreen[ChoiceExercise]):
    def __init__(self, exercise: ChoiceExercise, around: Surroundings) -> None:
        super().__init__(exercise, around)
        self._tried: dict[str, str] = {}

    def _choose(self, answer: str) -> None:
        if not self._is_showing:
            self._tried[answer] = "wins" if self._exercise.mark(answer).is_right else "loses"
        self._judge(self._exercise.mark, answer)

    def _reveal(self) -> None:
        self._tried[self._exercise.solution()] = "gold"
        self._choose(self._exercise.solution())

    def _actions(self) -> Child:
        options = (
            button(f"answer {key}", label, partial(self._choose, key), self._tried.get(key, ""))
            for key, label in self._exercise.options.items()
        )
        return el("div.options", options)

    def _cards(self) -> Child:
        match exercise := self._exercise:
            case Name():
                return el("div.felt.specimen", card_row(Cards.parse(exercise.cards), False))
            case WhoWins():
                start = Position.parse(exercise.position)
                scene = Scene.of(start).after(Play.of(start.hand))
                return felt(scene, start.turn, is_learner=False)
            case WhoCanBeat():
                start = Position.parse(exercise.position)
                scene = Scene.of(start)
                lit = faces_for(Play.parse(exercise.play).cards, scene.hands[start.turn])
                return felt(scene, start.turn, lit=lit)
            case WhoIsLandlord():
                return el("div.felt", _auction_view(exercise.auction))
            case MakeBid():
                faces = dress(str(Cards.parse(exercise.hand))) if exercise.hand else ()
                hand = bool(faces) and fan(faces, spoken(faces), is_hand=True)
                return el("div.felt", _auction_view(exercise.auction), hand)
        return None


def _auction_view(auction: Auction) -> Node:
    def name(player: int) -> str:
        key = "exercises.you" if player == auction.turn else "exercises.player"
        return say(key, number=player + 1)

    rows = [(name(player), bid) for player, bid in auction.spoken]
    if auction.turn is not None:
        rows.append((name(auction.turn), "?"))
    items = (el("li", el("span.plate", who), " ", el("span.passed", bid)) for who, bid in rows)
    return el("ol.auction", items)


class PayoutScreen(ExerciseScreen[Payout]):
    _typed = ""

    def _reveal(self) -> None:
        self._typed = str(self._exercise.solution())
        self._check()

    def _check(self) -> None:
        if self._typed.strip():
            self._judge(self._exercise.mark, self._typed)
        else:
            self._prompt(Message("exercises.payout.not_number"))

    def _type(self, text: str) -> None:
        self._typed = text
        self._notice_change()

    def _cards(self) -> Child:
        return el("div.felt", el("ul.story", (el("li", line) for line in self._exercise.story)))

    def _actions(self) -> Child:
        label = say("learn.points")
        field = text_field(
            "points", label, self._typed, self._type, inputmode="numeric", placeholder=label
        )
        return form(
            "check", "answer", self._check, field, submit_button(say("learn.check"), "gold")
        )
