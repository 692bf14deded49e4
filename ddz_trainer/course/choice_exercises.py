"""Exercises answered by naming a shape, a side, a bid or a player."""

from dataclasses import dataclass

from ddz_trainer.coach.valuation import STRONG, WEAK, Valuation
from ddz_trainer.course.card_exercises import definition, shape_called
from ddz_trainer.course.exercise import Exercise, Mark, right, wrong
from ddz_trainer.rules import SHAPES, Cards, IllegalPlayError, Play, Position, Seat, Shape
from ddz_trainer.rules.bidding import BIDS, PLAYERS, Auction, Bid, Style
from ddz_trainer.text import say
from ddz_trainer.text.names import capitalised, cards_name, number, shape_name

NOTHING = "none"


class ChoiceExercise(Exercise):
    @property
    def options(self) -> dict[str, str]:
        """Each answer, and its label."""
        raise NotImplementedError

    def mark(self, answer: str) -> Mark:
        raise NotImplementedError

    def solution(self) -> str:
        for answer in self.options:
            if self.mark(answer).is_right:
                return answer
        raise ValueError(say("exercises.no_answer"))


@dataclass(frozen=True)
class Name(ChoiceExercise):
    """Name the shape of these cards. The shapes on offer are those up to `upto`, as taught."""

    cards: str
    upto: str = "rocket"

    @property
    def task(self) -> str:
        return say("exercises.name.task")

    @property
    def options(self) -> dict[str, str]:
        shapes = SHAPES[: SHAPES.index(shape_called(self.upto)) + 1]
        labels = {shape.value: capitalised(str(shape_name(shape))) for shape in shapes}
        return labels | {NOTHING: say("exercises.name.nothing")}

    def mark(self, answer: str) -> Mark:
        cards = Cards.parse(self.cards)
        seen = cards_name(str(cards), "a")
        try:
            play = Play.of(cards)
        except IllegalPlayError as fault:
            if answer == NOTHING:
                return Mark(True, str(fault))
            return wrong(
                "name.no_play", definition=definition(Shape(answer)), cards=seen, reason=fault
            )
        if answer == play.shape:
            return right("name.right", play=play.name, definition=definition(play.shape))
        if answer == NOTHING:
            return wrong("name.is_play")
        return wrong("name.other", definition=definition(Shape(answer)), cards=seen)


@dataclass(frozen=True)
class WhoWins(ChoiceExercise):
    """The seat in turn has just gone out with its whole hand: who has won?"""

    position: str

    @property
    def task(self) -> str:
        start = Position.parse(self.position)
        return say(f"exercises.who_wins.task.{start.turn.side}", seat=start.title(start.turn))

    @property
    def options(self) -> dict[str, str]:
        return {key: say(f"exercises.who_wins.option.{key}") for key in ("L", "P1", "P2", "both")}

    def mark(self, answer: str) -> Mark:
        start = Position.parse(self.position)
        start.after(Play.of(start.hand))  # Refuses a hand that is not one play.
        if start.turn is Seat.L:
            return right("who_wins.landlord") if answer == "L" else wrong(f"who_wins.not_{answer}")
        if answer == "both":
            return right("who_wins.peasants")
        key = (
            "not_out" if answer == "L" else "not_alone" if answer == start.turn.name else "partner"
        )
        return wrong(f"who_wins.{key}", seat=start.title(start.turn))


def _auction(bids: str, rob: bool) -> Auction:
    return Auction.parse(bids, Style.ROB if rob else Style.POINTS)


@dataclass(frozen=True)
class WhoIsLandlord(ChoiceExercise):
    """Say who is landlord after these bids, such as `"1 pass 2"`."""

    bids: str
    rob: bool = False

    @property
    def auction(self) -> Auction:
        return _auction(self.bids, self.rob)

    @property
    def task(self) -> str:
        return say("exercises.landlord.task")

    @property
    def options(self) -> dict[str, str]:
        players = {str(player): say("exercises.player", number=player + 1) for player in PLAYERS}
        return players | {NOTHING: say("exercises.landlord.nobody")}

    def mark(self, answer: str) -> Mark:
        auction = self.auction
        if auction.turn is not None:
            raise ValueError(say("exercises.landlord.not_over"))
        if answer == NOTHING:
            return right("landlord.redeal") if auction.is_passed_out else wrong("landlord.somebody")
        player = self.options[answer]
        if int(answer) == auction.landlord:
            stake = auction.base << auction.robs
            return right(f"landlord.right_{auction.style}", player=player, stake=stake)
        theirs = [bid for who, bid in auction.said if who == int(answer) and bid is not Bid.PASS]
        why = (
            f"outbid_{auction.style}"
            if theirs
            else "passed"
            if int(answer) < len(auction.bids)
            else "silent"
        )
        return wrong(f"landlord.{why}", player=player)


@dataclass(frozen=True)
class MakeBid(ChoiceExercise):
    """Speak next in an auction.

    `aim` is `"cheap"` (bid, as low as is allowed), `"sure"` (be landlord for certain) or `"out"`
    (be a peasant). With a `hand` and no aim, its strength decides.
    """

    bids: str = ""
    aim: str = ""
    hand: str = ""
    rob: bool = False

    @property
    def auction(self) -> Auction:
        return _auction(self.bids, self.rob)

    @property
    def task(self) -> str:
        return say(f"exercises.bid.task.{self.aim or 'hand'}")

    @property
    def options(self) -> dict[str, str]:
        return {bid.value: say(f"cards.bid.{bid}") for bid in BIDS[self.auction.style]}

    def mark(self, answer: str) -> Mark:
        auction, bid = self.auction, Bid(answer)
        if self.aim not in ("", "cheap", "sure", "out"):
            raise ValueError(say("cli.choice", text=self.aim, choices="cheap, sure, out"))
        if fault := auction.fault(bid):
            return Mark(False, str(fault))
        if not self.aim:
            return self._mark_by_hand(bid)
        if self.aim == "out":
            return right("bid.stays_out") if bid is Bid.PASS else wrong("bid.risks")
        if bid is Bid.PASS:
            return wrong("bid.gives_up")
        if self.aim == "sure":
            is_sure = auction.after(bid).landlord == auction.turn
            return right("bid.certain") if is_sure else wrong("bid.open")
        return right("bid.lowest") if bid == auction.legal_bids()[1] else wrong("bid.dear", bid=bid)

    def _mark_by_hand(self, bid: Bid) -> Mark:
        value = Valuation.of(Cards.parse(self.hand))
        strength = "strong" if value.gap <= STRONG else "weak" if value.gap >= WEAK else "middling"
        count = say(
            "exercises.bid.count" if value.winners else "exercises.bid.count.zero",
            count=value.winners,
            plays=number(value.plays),
            winners=number(value.winners),
            paid=number(2 * value.winners),
        )
        is_right = strength == "middling" or (strength == "weak") == (bid is Bid.PASS)
        advice = say(f"exercises.bid.{strength}.{'pass' if bid is Bid.PASS else 'bid'}")
        return Mark(is_right, f"{count} {advice}")
