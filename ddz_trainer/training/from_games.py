"""What a reviewed game adds to training: its mistakes as puzzles, and evidence of each skill."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace

from ddz_trainer.coach import questions as coach
from ddz_trainer.coach.instinct import temptations
from ddz_trainer.coach.play_review import MISTAKE, PlayReview
from ddz_trainer.coach.reasons import MistakeKind
from ddz_trainer.coach.review import Review
from ddz_trainer.coach.skills import SKILL_OF, Skill
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.players.judge import Option
from ddz_trainer.rules import Game
from ddz_trainer.rules.notation import MAX_TEXT_LENGTH
from ddz_trainer.rules.questions import BestBid, BestPlay
from ddz_trainer.training import question_ratings as ratings
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.log import GameTrial, Result, key_of
from ddz_trainer.training.puzzle import Puzzle

# Where few people would go wrong, playing well shows nothing.
_LEAST_LURE = 0.1


def game_key(game: Game, player: int) -> str:
    return hashlib.sha256(f"{game}\n{player}".encode()).hexdigest()[:12]


def take_review(journal: Journal, review: Review) -> None:
    """Of a review that has judged every turn. A game counts once, however often it is reviewed."""
    if (key := game_key(review.game, review.player)) in journal.progress.games:
        return
    for puzzle, answer in mistakes_in(review):
        if key_of(puzzle.position) not in journal.progress.queue.keys:
            journal.record_puzzle(puzzle, Result.KEPT, "game", plays=answer)
    journal.record_game(key, trials_in(review))


def mistakes_in(review: Review) -> Iterator[tuple[Puzzle, str]]:
    """Each with what the player chose. The costliest comes last, and so returns first."""
    if (question := _bid_question(review)) and review.bid and review.bid.is_mistake:
        yield Puzzle(question, themes=(MistakeKind.BIDDING.value,)), str(review.bid.made)
    for play in sorted((review.turns[turn] for turn in review.mistakes), key=lambda p: p.cost):
        assert play.view.history and play.kind
        moment = BestPlay(play.view.hand, play.view.history)
        if len(str(moment)) <= MAX_TEXT_LENGTH:
            yield Puzzle(moment, themes=(play.kind.value,)), str(play.made.play)


def _bid_question(review: Review) -> BestBid | None:
    return review.bid and BestBid(review.game.dealt_hand(review.player), review.bid.auction)


def trials_in(review: Review) -> list[GameTrial]:
    trials = list(filter(None, map(_trial, review.turns.values())))
    if (question := _bid_question(review)) and review.bid and coach.has_answer(question):
        trials.append(GameTrial(Skill.BIDDING, ratings.of_bid(question), not review.bid.is_mistake))
    return trials


def _trial(play: PlayReview) -> GameTrial | None:
    """It is of the skill that the mistake was in or, with none, that the likeliest one would be."""
    view, estimates = play.view, shipped().plays(play.view)
    floor = max(each.chance for each in estimates.values()) - MISTAKE
    wrong = [each for each in temptations(view) if estimates[each].chance <= floor]
    wrong = [each for each in wrong if each not in (play.made.play, play.best.play)]
    if play.is_mistake:
        kind, wrong = play.kind, [*wrong, play.made.play]
    elif sum(temptations(view)[each] for each in wrong) >= _LEAST_LURE:
        best = play.best._replace(chance=floor + MISTAKE)
        kind = replace(play, made=Option(wrong[0], *estimates[wrong[0]]), best=best).kind
    else:
        return None
    rating = ratings.of_play(view, [each for each in estimates if each not in wrong])
    return GameTrial(SKILL_OF[kind], rating, not play.is_mistake) if kind else None
