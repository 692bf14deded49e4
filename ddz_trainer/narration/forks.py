"""The coach's word on the move at which a learner's line left level 6's."""

from ddz_trainer.coach.bid_review import CLEAR
from ddz_trainer.coach.play_review import compared
from ddz_trainer.coach.questions import on_bid
from ddz_trainer.coach.review import Review
from ddz_trainer.narration.advice import bid_name, why
from ddz_trainer.narration.reasons import move_name
from ddz_trainer.narration.turns import chances
from ddz_trainer.players.judge import judge
from ddz_trainer.rules import Play
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.questions import BestBid, BestPlay
from ddz_trainer.text import keys_for, say, sentences

_VERDICTS = keys_for("challenge.word.{}", ("better", "as_good", "slip", "mistake"))


def choice_name(question: BestBid | BestPlay, move: str) -> str:
    if isinstance(question, BestBid):
        return bid_name(question.auction, Bid(move))
    return move_name(Play.parse(move))


def _deed(question: BestBid | BestPlay, move: str) -> str:
    if isinstance(question, BestBid):
        is_pass = move == Bid.PASS
        return say("challenge.did.no_bid") if is_pass else say("challenge.did.bid", points=move)
    return _play_deed(Play.parse(move))


def _play_deed(play: Play) -> str:
    return say("challenge.did.pass") if play.is_pass else say("challenge.did.play", play=play.name)


class ForkWord:
    """The judging is done once, and `text` words it. `lead` is in points, over level 6."""

    def __init__(self, question: BestBid | BestPlay, own: str, theirs: str, lead: int) -> None:
        self.question, self._own, self._theirs, self._lead = question, own, theirs, lead
        if isinstance(question, BestBid):
            self._bid = bid = on_bid(question, Bid(own))
            is_worse = bid.points(Bid(theirs)) - bid.points(bid.made) >= CLEAR
            is_mistake, is_better = bid.is_mistake, False
        else:
            judgement = judge(question.view, Play.parse(own))
            self._play = play = compared(judgement, Play.parse(own))
            is_worse, is_mistake = play.has_better, play.is_mistake
            is_best = play.made.play == play.best.play
            is_better = is_best and compared(judgement, Play.parse(theirs)).has_better
        self.is_worse = is_worse
        self.verdict = "better" if is_better else "as_good"
        if is_worse:
            self.verdict = "mistake" if is_mistake else "slip"

    @property
    def _turn(self) -> int:
        return len(self.question.past.plays) if isinstance(self.question, BestPlay) else -1

    def _later_slip(self, review: Review) -> int | None:
        later = (turn for turn, play in review.turns.items() if play.has_better)
        costs = {turn: review.turns[turn].cost for turn in later if turn > self._turn}
        return max(costs, key=costs.__getitem__, default=None)

    def place_to_look(self, review: Review | None) -> str:
        """As a review's link has it. Empty if the word points nowhere."""
        if self.is_worse:
            return str(self._turn) if isinstance(self.question, BestPlay) else "bid"
        turn = self._later_slip(review) if review and self._lead < 0 else None
        return "" if turn is None else str(turn)

    def _outcome(self, review: Review | None) -> str:
        """Where the points do not follow from the verdict, what they do follow from."""
        if self.is_worse:
            return say("challenge.luck.lucky") if self._lead > 0 else ""
        if self._lead >= 0 or not (review and review.is_judged):
            return ""
        if (turn := self._later_slip(review)) is None:
            return say("challenge.luck.unlucky")
        deed = _play_deed(review.turns[turn].made.play)
        return say("challenge.luck.later", turn=turn + 1, own=deed)

    def text(self, review: Review | None = None) -> str:
        """`review` is of the learner's whole game."""
        question, moves = self.question, (self._own, self._theirs)
        own, theirs = (_deed(question, move) for move in moves)
        if isinstance(question, BestBid):
            where = say("challenge.fork.bid", own=own, theirs=theirs)
            made, rival = (choice_name(question, move) for move in moves)
            points, other = (self._bid.points(Bid(move)) for move in moves)
            reason = say(
                "review.bid.points", made=made, rival=rival, points=points, rival_points=other
            )
        else:
            where = say("challenge.fork.play", turn=self._turn + 1, own=own, theirs=theirs)
            reason = (why(self._play) or chances(self._play)) if self.is_worse else ""
        verdict = say(_VERDICTS[self.verdict])
        return sentences([where, verdict, self.is_worse and reason, self._outcome(review)])
