"""Questions from the computer's games against itself, kept only if the answer is clear."""

import random
from collections.abc import Callable, Iterator

from ddz_trainer.coach import questions as coach
from ddz_trainer.coach.play_review import compared
from ddz_trainer.coach.reasons import MistakeKind
from ddz_trainer.players.bid_trials import gain_of
from ddz_trainer.players.bot import Bot
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.players.judge import judge
from ddz_trainer.players.layouts import Effort
from ddz_trainer.players.player import self_played
from ddz_trainer.rules import Game, Play, View
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.rules.cards import ACE, TWO
from ddz_trainer.rules.questions import BestBid, BestPlay, Counting, Highest, Holds, HowMany
from ddz_trainer.training import question_ratings as ratings
from ddz_trainer.training.puzzle import Puzzle

# A play is marked wrong from a cost of 0.10, and a bid from 0.75 points. None may be near that.
_SURELY_RIGHT, _SURELY_WRONG, _BEYOND_DOUBT = 0.035, 0.15, 0.3
_RIGHT_BID, _WRONG_BID, _PLAYED_OUT = 0.35, 1.2, 1.0
_WORTH_A_BID = 0.4
_MIDDLE_CARDS, _LEAST_HAND, _OPEN_GAME = range(14, 47), 4, (0.25, 0.95)
_MOST_RIGHT, _MOST_DOUBTED, _LEAST_LURE = 3, 5, 0.2
_SECOND_LOOK = Effort(3, 1)
_WATCHED, _LATEST_PASS, _CLEAR_READING = range(8, 22), 2, 0.27


def find_question(ask: str, rng: random.Random) -> Puzzle | None:
    """From one game, if it has one."""
    game = Game(f"q{rng.getrandbits(48)}")
    game = self_played(game, Bot(rng.choice([4, 5, 5]), game.seed))
    return next(FINDERS[ask](game, rng), None)


def _views(game: Game, rng: random.Random) -> Iterator[View]:
    return map(game.view, rng.sample(range(len(game.plays)), len(game.plays)))


def _plays(game: Game, rng: random.Random) -> Iterator[Puzzle]:
    for view in filter(_looks_clear, _views(game, rng)):
        assert view.history
        question = BestPlay(view.hand, view.history)
        right = right_plays(question)
        lure = sum(share for play, share in coach.lures(view).items() if play not in right)
        if right and lure >= _LEAST_LURE:
            mistake = coach.tempting_mistake(question)
            if mistake and mistake.reason and _holds_up(question, right):
                yield Puzzle(question, ratings.of_play(view, right), (mistake.reason.kind.value,))


def _looks_clear(view: View) -> bool:
    """To the network alone, which is far quicker than the judge."""
    if sum(view.counts) not in _MIDDLE_CARDS or len(view.hand) < _LEAST_HAND:
        return False
    chances = [each.chance for each in shipped().plays(view).values()]
    costs = [chances[0] - chance for chance in chances]
    is_open = _OPEN_GAME[0] < chances[0] < _OPEN_GAME[1]
    return is_open and costs[-1] > 0.1 and not any(0.04 < cost < 0.1 for cost in costs)


def right_plays(question: BestPlay) -> list[Play]:
    """A few of one shape, if they are best by an estimate and all the rest are far behind."""
    judgement = coach.judgement_of(question)
    costs = {each.play: compared(judgement, each.play).cost for each in judgement.options}
    right = [play for play, cost in costs.items() if cost <= _SURELY_RIGHT]
    doubted = [play for play, cost in costs.items() if cost < _BEYOND_DOUBT]
    is_one_idea = len(right) <= _MOST_RIGHT and len({play.kind for play in right}) == 1
    if judgement.best.is_sure or not is_one_idea or len(doubted) > _MOST_DOUBTED + len(right):
        return []
    is_clear = all(_is_clear(costs[play], play in right) for play in doubted) and all(
        _is_clear(coach.on_play(question, play).cost, play in right) for play in doubted
    )
    return right if is_clear else []


def _is_clear(cost: float, is_right: bool) -> bool:
    return cost <= _SURELY_RIGHT if is_right else cost >= _SURELY_WRONG


def _holds_up(question: BestPlay, right: list[Play]) -> bool:
    """The best of many estimates is apt to be a lucky one, so it is made again with other dice."""
    runner_up = coach.judgement_of(question).options[len(right)].play
    again = judge(question.view, runner_up, effort=_SECOND_LOOK)
    return all(_is_clear(compared(again, o.play).cost, o.play in right) for o in again.options)


def _bids(game: Game, rng: random.Random) -> Iterator[Puzzle]:
    for auction, place, _ in rng.sample(game.auction.steps, len(game.auction.steps)):
        question = BestBid(game.dealt_hand(game.bidder(place)), auction)
        if is_clear_bid(question):
            yield Puzzle(question, ratings.of_bid(question), (MistakeKind.BIDDING.value,))


def is_clear_bid(question: BestBid) -> bool:
    """By the network's estimate, and again when the games are played out."""
    estimates = shipped().bids(question.hand, question.auction)
    best, most = next(iter(estimates)), max(each.points for each in estimates.values())
    wrong = [bid for bid, each in estimates.items() if most - each.points > _RIGHT_BID]
    if not wrong or most - estimates[wrong[0]].points < _WRONG_BID:
        return False
    return (
        is_explained(question)
        and gain_of(question.hand, question.auction, best, wrong[0]) >= _PLAYED_OUT
    )


def is_explained(question: BestBid) -> bool:
    """A weak hand may gain by a low bid that others will top, but its cards do not show why."""
    assets = coach.assets_of(question.hand)
    is_strong = assets.chance >= _WORTH_A_BID and assets.rests_on_winners
    return is_strong or coach.solution(question) == Bid.PASS


def _counts(game: Game, rng: random.Random) -> Iterator[Puzzle]:
    if rng.random() < 0.5:
        yield from _readings(game, rng)
        return
    wants_highest = rng.random() < 0.4
    for view in _views(game, rng):
        if (past := view.history) and len(past.plays) in _WATCHED:
            gone = [r for seat, play in past.moves if seat != view.seat for r in play.cards]
            rank, top = rng.choice([TWO, TWO, ACE, ACE - 1]), max(view.unseen)
            question: Counting = HowMany(view.hand, past, rank)
            # There must have been something to notice.
            if wants_highest and sum(each > top for each in gone) >= 2:
                question = Highest(view.hand, past)
            elif wants_highest or rank not in gone:
                continue
            yield Puzzle(question, ratings.of_count(question), (MistakeKind.COUNTING.value,))


def _readings(game: Game, rng: random.Random) -> Iterator[Puzzle]:
    """Of a pass that was just made."""
    wanted = rng.choices(["unlikely", "likely", "no", "yes"], [5, 3, 2, 2])[0]
    for view in _views(game, rng):
        assert view.history
        turn = len(view.history.plays)
        for step in range(max(turn - _LATEST_PASS, 0), turn) if sum(view.counts) <= 36 else ():
            seat, last = game.positions[step].turn, game.positions[step].last
            if last and game.plays[step].is_pass and seat != view.seat and len(last.play.cards) < 3:
                question = Holds(view.hand, view.history, seat, last.play)
                # A pass on the top card, or on the rocket, tells nobody anything.
                if last.play.rank < TWO and _is_telling(question, wanted):
                    yield Puzzle(question, ratings.of_reading(question), ("counting",))


def _is_telling(question: Holds, wanted: str) -> bool:
    reading = coach.reading_of(question)
    if reading.answer != wanted or not reading.passed_on or reading.passed_on.play != question.play:
        return False
    if reading.is_certain:
        return question.view.counts[question.seat] >= len(question.play.cards)
    # A learner cannot be asked to tell a chance of 99% from a certainty.
    is_lack = reading.shows_lack and reading.by_count > 0.4
    is_open = 0.1 < reading.by_count < 0.9 and (wanted == "likely" or is_lack)
    readings = (reading, coach.reading_of(question, _SECOND_LOOK)) if is_open else ()
    sign = 1 if wanted == "likely" else -1
    return is_open and all(sign * (each.chance - 0.5) >= _CLEAR_READING for each in readings)


FINDERS: dict[str, Callable[[Game, random.Random], Iterator[Puzzle]]] = {
    "decide": _plays,
    "bid": _bids,
    "count": _counts,
}
