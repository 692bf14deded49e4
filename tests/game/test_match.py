from ddz_trainer.game.match import LEARNER, Match
from ddz_trainer.rules import PASS
from ddz_trainer.rules.bidding import Bid
from ddz_trainer.storage.browser import BrowserStore


def take_turn(match):
    if match.game.turn != LEARNER:
        match.advance()
    elif match.game.landlord is None:
        match.bid(Bid.THREE)
    else:
        match.play([*match.hint()[0], PASS][0])


def test_totals_run_on_and_a_reload_neither_loses_a_play_nor_counts_a_game_twice():
    store, payouts = BrowserStore(), []
    for seed in "12":
        while (match := Match(store)).open(seed) and not match.game.is_over:
            take_turn(match)
        payouts.append([match.game.payout(player) for player in range(3)])
    assert (match.games, match.totals) == (2, [a + b for a, b in zip(*payouts, strict=True)])
    assert not match.open()


def test_a_damaged_game_is_set_aside_and_not_lost():
    store = BrowserStore()
    store.write("game.1", '{"level": 3')
    assert Match(store).error.key == "game.unreadable"
    assert store.read("game.1.damaged") == '{"level": 3'
