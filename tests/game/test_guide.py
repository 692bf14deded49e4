import random

import pytest

from ddz_trainer.game import Bot, Game
from ddz_trainer.game.answers import answers
from ddz_trainer.game.guide import Rule, notes, shape_note, told_earlier
from ddz_trainer.game.saved import GUIDED_SEED
from ddz_trainer.players.player import moved
from ddz_trainer.rules import PASS, Play


def beginners_play(position, rng):
    """The cheapest answer, most of the time; or all of one of the two lowest ranks."""
    if position.last:
        return next(iter(answers(position)), PASS) if rng.random() < 0.8 else PASS
    rank = rng.choice(position.hand.ranks()[:2])
    return next(
        play
        for play in position.legal_plays()
        if list(play.cards) == [rank] * position.hand.count(rank)
    )


def turns(game, rng):
    """The game at each of the learner's turns, and at its end."""
    while not game.is_over:
        if game.turn is None:
            game = game.redealt()
        elif game.turn == 0 and game.landlord is not None:
            yield game
            game = game.play(beginners_play(game.position, rng))
        else:
            game = moved(game, Bot(1, game.seed))
    yield game


@pytest.mark.parametrize("bid", ["pass", 1, 2, 3])
def test_a_beginner_mostly_wins_the_guided_game_whatever_they_bid(bid):
    assert Game(GUIDED_SEED).turn == 0
    ends = [[*turns(Game(GUIDED_SEED).bid(bid), random.Random(n))][-1] for n in range(20)]
    assert not any(game.redeals for game in ends)
    assert sum(game.payout(0) > 0 for game in ends) >= 15


def test_each_rule_is_told_once_and_a_shape_before_it_has_to_be_beaten():
    met = set()
    for seed in range(40):
        told = []
        for game in turns(Game(str(seed)), random.Random(seed)):
            assert game.is_over or told_earlier(game, 0) == set(told)
            new = notes(game, 0, set(told))
            told += [each.rule for each in new]
            if not game.is_over:
                last = game.position.last
                assert len(new) <= 2
                assert not (last and (note := shape_note(last.play))) or note.rule in told
        assert len(told) == len(set(told)) and Rule.SCORE in told
        assert told[0] is (Rule.LANDLORD if game.landlord == 0 else Rule.PEASANT)
        met |= set(told)
    rare = {Rule.SPRING, Rule.COUNTER_SPRING, Rule.AIRPLANE, Rule.FOUR_WITH_TWO}
    assert met >= set(Rule) - {Rule.ROB, *rare}


def test_a_shape_in_the_hand_is_pointed_out_on_a_lead():
    _, shape = notes(Game(GUIDED_SEED).bid(3), 0, set())
    assert shape.is_held and shape.play == Play.parse("445566")
