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
from ddz_trainer.rules import AnyPosition, Cards, Play, Position, Seat
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.text import Message, say
from ddz_trainer.ui.kit.controls import button, form, submit_button, text_field
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.screens.learn.exercise_screen import ExerciseScreen, Surroundings, labelled
from ddz_trainer.ui.table.felt import card_row, fan, name_plate, spoken
from ddz_trainer.ui.table.scene import Faces, Scene, faces_for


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
                return _ending_view(Position.parse(exercise.position))
            case WhoCanBeat():
                return _threat_view(Position.parse(exercise.position), Play.parse(exercise.play))
            case WhoIsLandlord():
                return el("div.felt", _auction_view(exercise.auction))
            case MakeBid():
                faces = dress(str(Cards.parse(exercise.hand))) if exercise.hand else ()
                hand = bool(faces) and fan(faces, spoken(faces), is_hand=True)
                return el("div.felt", _auction_view(exercise.auction), hand)
        return None


def _plate(position: AnyPosition, seat: Seat, count: int) -> Node:
    return name_plate(position.title(seat), count, False, seat.side)


def _ending_view(start: AnyPosition) -> Node:
    """The seat in turn has played all that it held."""

    def seat_view(seat: Seat, faces: Faces) -> Node:
        is_out = seat == start.turn
        cards = el("span.tag", say("table.went_out")) if is_out else fan(faces, spoken(faces))
        return labelled(_plate(start, seat, 0 if is_out else len(faces)), cards)

    landlord, *peasants = map(seat_view, start.seats, Scene.of(start).hands)
    return el("div.felt.bench", el("div.seen", reversed(peasants)), landlord)


def _threat_view(start: AnyPosition, play: Play) -> Node:
    scene = Scene.of(start)
    plates = (_plate(start, seat, start.counts[seat]) for seat in start.seats[:0:-1])
    unseen = labelled(say("hidden.table.unseen"), fan(scene.unseen, spoken(scene.unseen)))
    own = scene.hands[start.turn]
    hand = labelled(say("learn.you_hold"), fan(own, spoken(own), faces_for(play.cards, own)))
    return el("div.felt.bench", el("div.seen", plates), unseen, hand)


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
        label, prompt = say("learn.points"), say("learn.type_points")
        field = text_field(
            "points", label, self._typed, self._type, inputmode="numeric", placeholder=prompt
        )
        return form(
            "check", "answer", self._check, field, submit_button(say("learn.check"), "gold")
        )
