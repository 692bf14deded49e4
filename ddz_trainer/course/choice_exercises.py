"""Exercises answered by naming a shape, a side, a bid or a player."""

from dataclasses import dataclass
from itertools import zip_longest

from ddz_trainer.course.card_exercises import shape_called
from ddz_trainer.course.exercise import Exercise, Mark, right, wrong
from ddz_trainer.course.misfits import definition, misfit, no_play
from ddz_trainer.rules import (
    SHAPES,
    Cards,
    Play,
    Position,
    Seat,
    Shape,
    Side,
    View,
    fewest_plays,
)
from ddz_trainer.rules.bidding import BIDS, PLAYERS, Auction, Bid, Style
from ddz_trainer.rules.hand_strength import STRONG, WEAK, Valuation
from ddz_trainer.text import InputError, keys_for, say, sentences
from ddz_trainer.text.names import capitalised, number, shape_name

NOTHING = "none"
_MOST_SHAPES = 5
_SIZES = "1 2 3 31 32 11111 222 33 3311 3322 411 422 4 11"
_GROUPS = {shape: [*map(int, each)] for shape, each in zip(SHAPES, _SIZES.split(), strict=True)}
_WENT_OUT = keys_for("exercises.who_wins.task.{}", Side)
_WINNERS = keys_for("exercises.who_wins.option.{}", ("L", "P1", "P2", "both"))
_NOT_WINNER = keys_for("exercises.who_wins.not_{}", ("P1", "P2", "both", "out", "alone"))
_AUCTION_ENDS = keys_for("exercises.landlord.{}_{}", ("right", "outbid"), Style)
_AIMS = keys_for("exercises.bid.task.{}", ("cheap", "sure", "out", "hand"))
_ADVICE = keys_for("exercises.bid.{}.{}", ("strong", "middling", "weak"), ("pass", "bid"))
_BEATERS = keys_for("exercises.can_beat.option.{}", ("nobody", "P1", "P2", "either"))
_ABLE = keys_for("exercises.can_beat.right.{}", ("nobody", "one", "either"))
_UNABLE = keys_for("exercises.can_beat.wrong.{}", ("count", "anyone", "missed"))


class ChoiceExercise(Exercise):
    @property
    def options(self) -> dict[str, str]:
        """Each answer, and its label."""
        raise NotImplementedError

    @property
    def labels(self) -> dict[str, str]:
        """Of every answer that a log may hold, be it on offer now or not."""
        return self.options

    def mark(self, answer: str) -> Mark:
        raise NotImplementedError

    def solution(self) -> str:
        for answer in self.options:
            if self.mark(answer).is_right:
                return answer
        raise InputError("exercises.no_answer")


@dataclass(frozen=True)
class Name(ChoiceExercise):
    """Name the shape of these cards. On offer are the likeliest of those taught up to `upto`."""

    cards: str
    upto: str = "rocket"

    @property
    def task(self) -> str:
        return say("exercises.name.task")

    @property
    def labels(self) -> dict[str, str]:
        shapes = SHAPES[: SHAPES.index(shape_called(self.upto)) + 1]
        labels = {shape.value: capitalised(shape_name(shape)) for shape in shapes}
        return labels | {NOTHING: say("exercises.name.nothing")}

    @property
    def options(self) -> dict[str, str]:
        cards, labels = Cards.parse(self.cards), self.labels

        def order(name: str) -> tuple[bool, int]:
            return not self.mark(name).is_right, _unlikeness(cards, Shape(name))

        likeliest = sorted((name for name in labels if name != NOTHING), key=order)[:_MOST_SHAPES]
        return {name: labels[name] for name in labels if name in (*likeliest, NOTHING)}

    def mark(self, answer: str) -> Mark:
        cards = Cards.parse(self.cards)
        fault = no_play(cards, shape_called(self.upto))
        if answer == NOTHING:
            return Mark(True, str(fault)) if fault else wrong("exercises.name.is_play")
        if fault or answer != (play := Play.of(cards)).shape:
            return Mark(False, misfit(cards, Shape(answer)))
        return right("exercises.name.right", play=play.name, definition=definition(play.shape))


def _unlikeness(cards: Cards, shape: Shape) -> int:
    """How many cards must come or go for the ranks to be grouped as in a short play of it."""
    held = sorted(map(cards.count, cards.ranks()), reverse=True)
    return sum(abs(a - b) for a, b in zip_longest(held, _GROUPS[shape], fillvalue=0))


@dataclass(frozen=True)
class WhoWins(ChoiceExercise):
    """The seat in turn has just gone out with its whole hand: who has won?"""

    position: str

    @property
    def task(self) -> str:
        start = Position.parse(self.position)
        return say(_WENT_OUT[start.turn.side], seat=start.title(start.turn))

    @property
    def options(self) -> dict[str, str]:
        return {answer: say(_WINNERS[answer]) for answer in _WINNERS}

    def mark(self, answer: str) -> Mark:
        start = Position.parse(self.position)
        start.after(Play.of(start.hand))  # Refuses a hand that is not one play.
        if start.turn is Seat.L and answer == "L":
            return right("exercises.who_wins.landlord")
        if start.turn is Seat.L:
            return wrong(_NOT_WINNER[answer], seat=start.title(start.turn))
        if answer == "both":
            return right("exercises.who_wins.peasants")
        key = _NOT_WINNER["alone"] if answer == start.turn.name else "exercises.who_wins.partner"
        return wrong(_NOT_WINNER["out"] if answer == "L" else key, seat=start.title(start.turn))


class _AboutAuction(ChoiceExercise):
    bids: str
    rob: bool

    @property
    def auction(self) -> Auction:
        return Auction.parse(self.bids, Style.ROB if self.rob else Style.POINTS)


@dataclass(frozen=True)
class WhoIsLandlord(_AboutAuction):
    """Say who is landlord after these bids, such as `"1 pass 2"`."""

    bids: str
    rob: bool = False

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
            raise InputError("exercises.landlord.not_over")
        if answer == NOTHING and auction.is_passed_out:
            return right("exercises.landlord.redeal")
        if answer == NOTHING:
            return wrong("exercises.landlord.somebody")
        player = self.options[answer]
        if int(answer) == auction.landlord:
            stake = auction.base << auction.robs
            return right(_AUCTION_ENDS["right", auction.style], player=player, stake=stake)
        if any(who == int(answer) and bid is not Bid.PASS for who, bid in auction.said):
            return wrong(_AUCTION_ENDS["outbid", auction.style], player=player)
        if int(answer) < len(auction.bids):
            return wrong("exercises.landlord.passed", player=player)
        return wrong("exercises.landlord.silent", player=player)


@dataclass(frozen=True)
class MakeBid(_AboutAuction):
    """Speak next in an auction.

    `aim` is `"cheap"` (bid, as low as is allowed), `"sure"` (be landlord for certain) or `"out"`
    (be a peasant). With a `hand` and no aim, its strength decides.
    """

    bids: str = ""
    aim: str = ""
    hand: str = ""
    rob: bool = False

    @property
    def task(self) -> str:
        return say(_AIMS[self.aim or "hand"])

    @property
    def options(self) -> dict[str, str]:
        return {bid.value: self.auction.label(bid) for bid in BIDS[self.auction.style]}

    def mark(self, answer: str) -> Mark:
        auction, bid = self.auction, Bid(answer)
        if self.aim not in ("", "cheap", "sure", "out"):
            raise InputError("cli.choice", text=self.aim, choices="cheap, sure, out")
        if fault := auction.fault(bid):
            return Mark(False, str(fault))
        if not self.aim:
            return self._mark_by_hand(bid)
        if self.aim == "out":
            if bid is Bid.PASS:
                return right("exercises.bid.stays_out")
            is_final = auction.after(bid).landlord == auction.turn
            return wrong("exercises.bid.takes" if is_final else "exercises.bid.risks")
        if bid is Bid.PASS:
            return wrong("exercises.bid.gives_up")
        if self.aim == "sure":
            is_sure = auction.after(bid).landlord == auction.turn
            return right("exercises.bid.certain") if is_sure else wrong("exercises.bid.open")
        is_lowest = bid == auction.legal_bids()[1]
        return right("exercises.bid.lowest") if is_lowest else wrong("exercises.bid.dear", bid=bid)

    def _mark_by_hand(self, bid: Bid) -> Mark:
        hand = Cards.parse(self.hand)
        value, fewest = Valuation.of(hand), fewest_plays(hand)
        strength = "strong" if value.gap <= STRONG else "weak" if value.gap >= WEAK else "middling"
        needs = say("exercises.bid.needs", plays=number(value.plays))
        if value.plays > fewest:
            kept = shape_name(Shape.BOMB if hand.ranks(at_least=4) else Shape.ROCKET)
            counts = {"plays": number(value.plays), "fewest": number(fewest)}
            needs = say("exercises.bid.needs_more", kept=kept, **counts)
        count = say(
            "exercises.bid.count" if value.winners else "exercises.bid.count.zero",
            count=value.winners,
            winners=number(value.winners),
            paid=number(2 * value.winners),
        )
        is_right = strength == "middling" or (strength == "weak") == (bid is Bid.PASS)
        advice = say(_ADVICE[strength, "pass" if bid is Bid.PASS else "bid"])
        return Mark(is_right, sentences([needs, count, advice]))


@dataclass(frozen=True)
class WhoCanBeat(ChoiceExercise):
    """With hidden hands, say which peasants might be able to beat the landlord's play."""

    position: str
    play: str

    @property
    def task(self) -> str:
        return say("exercises.can_beat.task", play=Play.parse(self.play).name)

    @property
    def options(self) -> dict[str, str]:
        return {answer: say(_BEATERS[answer]) for answer in _BEATERS}

    def mark(self, answer: str) -> Mark:
        start, play = Position.parse(self.position), Play.parse(self.play)
        if not isinstance(start, View) or len(start.enemies) < 2:
            raise InputError("exercises.can_beat.not_hidden")
        start.after(play)
        higher = [each for each in start.variation.plays_in(start.unseen) if each.beats(play)]
        beater = min(higher, key=lambda each: (len(each.cards), each.rank), default=None)
        if beater is None:
            key = "exercises.can_beat.none" if answer == "nobody" else "exercises.can_beat.look"
            return Mark(answer == "nobody", say(key, play=play.name))
        able = [seat.name for seat in start.seats[1:] if start.counts[seat] >= len(beater.cards)]
        true = "either" if able[1:] else [*able, "nobody"][0]
        fields = {"beater": beater.name, "size": number(len(beater.cards))}
        if answer == true:
            return right(_ABLE["one" if true in able else true], **fields)
        is_miscounted = answer != "nobody" and (true != "either" or len(beater.cards) > 1)
        key = "count" if is_miscounted else "anyone" if answer != "nobody" else "missed"
        return wrong(_UNABLE[key], **fields)
