import subprocess
import sys
import threading
import time

import pytest
from loky.backend.queues import Queue

from ddz_trainer.game import Bot, PlayerError, View, play_match


class First:
    def choose(self, hand, kitty, history):
        return str(View.of(hand, kitty, history).legal_plays()[0])


class Passer:
    def choose(self, hand, kitty, history):
        return "pass"

    def bid(self, hand, auction):
        return "pass"


def test_paired_deals_cancel_luck_out():
    result = play_match(First(), First(), 12, progress=False)
    assert (result.share, result.games) == (0.5, 24)
    assert result.interval[0] < 0.5 < result.interval[1]


def test_the_stronger_player_is_found_and_the_other_seat_sees_the_reverse():
    result = play_match(3, First(), 30)
    assert result.interval[0] > 0.5 and "is the stronger" in result._repr_html_()
    reverse = play_match(First(), lambda seed: Bot(3, seed), 30)
    assert reverse.share == pytest.approx(1 - result.share)
    assert reverse.margin == pytest.approx(result.margin)


def test_an_illegal_play_names_the_player_the_play_and_the_rule():
    with pytest.raises(PlayerError, match=r"Passer led 'pass' from the hand \w{20}, .* lead"):
        play_match(Passer(), 1, 2)


@pytest.mark.parametrize("entrant", [First, "strong", None])
def test_what_is_no_player_is_refused(entrant):
    with pytest.raises(TypeError, match="“second” must be a level"):
        play_match(1, entrant)


NOTEBOOK = """
import multiprocessing
from ddz_trainer.game import PlayerError, View, play_match
multiprocessing.set_start_method("spawn")

class Mine:
    def choose(self, hand, kitty, history):
        return View.of(hand, kitty, history).legal_plays()[-1]

alone, shared = (play_match(Mine(), lambda _: Mine(), 6, processes=n) for n in (1, 2))
assert alone.wins == shared.wins
Mine.choose = lambda *_: "pass"
try:
    play_match(Mine(), 1, 20, processes=2)
except PlayerError as error:
    print(error)
"""


def test_a_player_that_no_file_defines_plays_in_spawned_processes():
    run = subprocess.run([sys.executable, "-c", NOTEBOOK], capture_output=True, timeout=120)
    assert run.stdout.startswith(b"Mine led 'pass'") and not run.stderr


def test_a_match_waits_for_the_thread_that_frees_its_locks(monkeypatch):
    feed, feeders = Queue._feed, []

    def slow_to_end(*arguments):
        feeders.append(threading.current_thread())
        feed(*arguments)
        time.sleep(0.3)

    monkeypatch.setattr(Queue, "_feed", staticmethod(slow_to_end))
    play_match(1, 1, 2, processes=2, progress=False)
    assert [thread.is_alive() for thread in feeders] == [False]


def test_a_player_that_cannot_be_copied_plays_in_this_process():
    (player := First()).lock = threading.Lock()
    with pytest.warns(UserWarning, match="played in this one.*lock"):
        assert play_match(player, First(), 2, processes=2).share == 0.5


def test_a_match_takes_any_seed_that_a_game_does():
    assert play_match(First(), First(), 2, seed="7" * 40).games == 4
    with pytest.raises(ValueError, match="at most 40"):
        play_match(1, 1, 2, seed="7" * 41)
