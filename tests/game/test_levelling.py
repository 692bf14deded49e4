import itertools
import json

import pytest

from ddz_trainer.game import Bot, Game
from ddz_trainer.game.levelling import Result, step_after, suggested_level
from ddz_trainer.game.saved import GUIDED_SEED, SavedGame, SavedGames
from ddz_trainer.game.under_way import GamesUnderWay, next_level
from ddz_trainer.players.player import self_played
from ddz_trainer.storage.browser import BrowserStore

WIN, LOSS = Result(True, True, 0.5), Result(False, True, 0.5)


def played(seed):
    return self_played(Game(seed).bid(3), Bot(1))


def won_games(most, level=1):
    """A store of wins, up to the first after which a change is suggested; and the last of them."""
    games = SavedGames(store := BrowserStore())
    wins = (game for game in map(played, map(str, itertools.count())) if game.payout(0) > 0)
    for game in itertools.islice(wins, most):
        last = games.keep(SavedGame.of(game.seed, level, game))
        if suggested_level(games, last):
            break
    return store, last


def steps(results):
    return [step_after(results[: count + 1]) for count in range(len(results))]


def test_a_run_of_results_moves_the_level_and_is_not_mentioned_again_for_a_while():
    assert steps([WIN] * 11) == [0, 0, 1, *[0] * 6, 1, 0]
    assert steps([LOSS] * 3) == [0, 0, -1]
    assert not any(steps([WIN, LOSS] * 10))


def test_good_cards_are_no_merit_and_bad_ones_no_fault():
    assert not any(steps([WIN._replace(chance=0.8)] * 8))
    assert not any(steps([LOSS._replace(chance=0.2)] * 8))


def test_a_loss_that_was_the_partners_too_weighs_less():
    assert step_after([WIN, LOSS._replace(is_landlord=False), WIN, WIN, WIN]) == 1
    assert step_after([WIN, LOSS, WIN, WIN, WIN]) == 0


@pytest.mark.parametrize(("level", "suggested"), [(1, 2), (6, None)])
def test_a_suggestion_is_a_level_that_there_is_and_follows_only_the_latest_game(level, suggested):
    store, last = won_games(8, level)
    games = SavedGames(store)
    assert suggested_level(games, last) == suggested
    games.keep(SavedGame.of("later", 4, played("later")))
    assert suggested_level(games, last) is None


def test_a_first_game_is_against_level_1_and_an_earlier_player_keeps_their_level():
    store = BrowserStore()
    SavedGames(store).keep(SavedGame.of("guided", 1, played(GUIDED_SEED)))
    assert next_level(store) == 1 and SavedGames(store).totals()[1] == 0
    assert GamesUnderWay(store).choices.level == 3
    SavedGames(store).keep(SavedGame.of("old", 3, played("old")))
    assert next_level(store) == 3
    store.write("game-choices.1", json.dumps({"level": 5}))
    assert next_level(store) == 5
