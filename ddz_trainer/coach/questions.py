"""The answers to questions. Plays and bids are marked as the review of a game marks them."""

import random
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ddz_trainer.coach.bid_review import BidReview
from ddz_trainer.coach.instinct import temptations
from ddz_trainer.coach.play_review import PlayReview, compared, review_play
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.players.judge import Judgement, judge
from ddz_trainer.players.layouts import USUAL, Effort, Layouts, likely_layouts, plain_layouts
from ddz_trainer.rules import DECK, LETTERS, Cards, Move, Play, View, best_split
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.cards import ACE, TWO, parts_of
from ddz_trainer.rules.questions import BestBid, BestPlay, Highest, Holds, HowMany, Question

# A likelihood nearer than this to evens has no answer.
LEANING = 0.15
_SWAPS, _TELLING_DROP, _MOST_RIVALS = 24, 0.1, 3
# A play that looks this far behind at a glance is never found to be right.
_FAR = 0.3


def is_right(question: Question, answer: str) -> bool:
    """`answer` is one of the question's options."""
    match question:
        case BestPlay():
            return not on_play(question, Play.parse(answer)).is_mistake
        case BestBid():
            return not on_bid(question, Bid(answer)).is_mistake
    return answer == solution(question)


def solution(question: Question) -> str:
    match question:
        case BestPlay():
            return str(judgement_of(question).best.play)
        case BestBid():
            return next(iter(shipped().bids(question.hand, question.auction)))
        case HowMany():
            return str(question.view.unseen.count(question.rank))
        case Highest():
            return LETTERS[max(question.view.unseen)]
        case Holds():
            return reading_of(question).answer
    raise TypeError(question)


def right_answers(question: Question) -> list[str]:
    options = list(question.options)
    if isinstance(question, BestPlay):
        judgement = judgement_of(question)
        near = (each for each in judgement.options if compared(judgement, each.play).cost < _FAR)
        options = [str(each.play) for each in near]
    return [answer for answer in options if is_right(question, answer)]


def has_answer(question: Question) -> bool:
    """Whether it can be got both right and wrong, and is no toss-up."""
    match question:
        case BestPlay():
            judgement = judgement_of(question)
            return any(
                compared(judgement, each.play).is_mistake for each in judgement.options[::-1]
            )
        case Holds():
            return abs(reading_of(question).chance - 0.5) >= LEANING
    return not all(is_right(question, answer) for answer in question.options)


@lru_cache(maxsize=16)
def judgement_of(question: BestPlay) -> Judgement:
    return judge(question.view)


@lru_cache(maxsize=64)
def on_play(question: BestPlay, play: Play) -> PlayReview:
    judgement = judgement_of(question)
    is_best = play == judgement.best.play
    return compared(judgement, play) if is_best else review_play(question.view, play)


def tempting_mistake(question: BestPlay) -> PlayReview | None:
    """The wrong play that a middling player likes best."""
    judgement = judgement_of(question)
    plays = [play for play in lures(question.view) if compared(judgement, play).is_mistake]
    looked_at = (on_play(question, play) for play in plays[:_MOST_RIVALS])
    return next((each for each in looked_at if each.is_mistake), None)


def lures(view: View) -> dict[Play, float]:
    """As `temptations`, but nobody throws a 2 or a joker away as a kicker when a lower would do."""

    def is_waste(play: Play) -> bool:
        if not play.kickers or max(play.kickers) < TWO:
            return False
        alike = (each for each in liked if (each.kind, each.rank) == (play.kind, play.rank))
        return any(liked[each] > liked[play] and max(each.kickers) < TWO for each in alike)

    liked = temptations(view)
    kept = {play: share for play, share in liked.items() if not is_waste(play)}
    return {play: share / sum(kept.values()) for play, share in kept.items()}


def on_bid(question: BestBid, bid: Bid) -> BidReview:
    return BidReview(question.auction, bid, shipped().bids(question.hand, question.auction))


class Assets(NamedTuple):
    """What a hand would have to work with as landlord."""

    chance: float
    plays: int
    """The fewest that it splits into."""
    winners: Cards
    """Its 2s, jokers and bombs."""
    without: float
    """With other cards, of no higher rank than a king, in place of the winners."""
    loose: Cards
    """The cards below an ace that go alone in that split."""

    @property
    def rests_on_winners(self) -> bool:
        return self.chance - self.without >= _TELLING_DROP


def assets_of(hand: Cards) -> Assets:
    split, as_landlord = best_split(hand), shipped().as_landlord
    winners = Cards.of(rank for rank in hand if rank >= TWO or hand.count(rank) == 4)
    spare, dice = [rank for rank in DECK - hand if rank < ACE], random.Random(str(hand))
    others = (hand - winners + Cards.of(dice.sample(spare, len(winners))) for _ in range(_SWAPS))
    loose = Cards.of(play.rank for play in split if len(play.cards) == 1 and play.rank < ACE)
    return Assets(as_landlord(hand), len(split), winners, fmean(map(as_landlord, others)), loose)


class Reading(NamedTuple):
    """Whether a seat holds a higher play of some shape."""

    is_certain: bool
    """Whether the count alone settles it, one way or the other."""
    by_count: float
    """The share of layouts in which they do."""
    chance: float
    """The same, with each layout weighed by how well it fits the bids and plays."""
    passed_on: Move | None
    """The seat's latest chance to beat a play of this shape, if they let it go."""
    shows_lack: bool
    """Whether that was an enemy's play, and they probably could not beat it."""

    @property
    def answer(self) -> str:
        if self.is_certain:
            return "yes" if self.chance > 0.5 else "no"
        return "likely" if self.chance > 0.5 else "unlikely"


@lru_cache(maxsize=16)
def reading_of(question: Holds, effort: Effort = USUAL) -> Reading:
    view, seat, play = question.view, question.seat, question.play
    beaters = [each.cards for each in view.plays_of(seat) if each.beats(play) and not each.is_bomb]

    def has_one(last_hand: Cards) -> bool:
        hand = last_hand if seat == view.others[-1] else view.unseen - last_hand
        return any(cards in hand for cards in beaters)

    def share(layouts: Layouts) -> float:
        return sum(weight for hand, weight in layouts.weights.items() if has_one(Cards(hand)))

    by_count, last = share(plain_layouts(view, effort)), view.others[-1]
    every_hand = (hand for hand, _ in parts_of(view.pool(last), view.counts[last]))
    is_certain = not beaters or (by_count > 0.999 and all(map(has_one, every_hand)))
    chance = share(likely_layouts(view, shipped(), effort))
    passed_on = _passed_on(question)
    shows_lack = passed_on is not None and passed_on.seat.side is not seat.side and chance < 0.5
    return Reading(is_certain, by_count, chance, passed_on, shows_lack)


def _passed_on(question: Holds) -> Move | None:
    found = None
    for step, (seat, play) in enumerate(moves := question.past.moves):
        faced = next((m for m in moves[max(step - 2, 0) : step][::-1] if not m.play.is_pass), None)
        if seat == question.seat and faced and faced.play.kind == question.play.kind:
            found = faced if play.is_pass else None
    return found
