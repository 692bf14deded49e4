import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import psutil
import pytest

from ddz_trainer.game import Game, Training, View, tournament
from ddz_trainer.tournament import processes, round_robin
from ddz_trainer.tournament.files import _forfeits_rows
from tests.cli.test_commands import DDZ, ddz
from tests.tournament.players import HELPER, PASSER, RESTLESS, choosing, write

EIGHT = """
import json, multiprocessing, os, sys, time, psutil
from pathlib import Path
from ddz_trainer.game import View, tournament
from ddz_trainer.tournament import round_robin
multiprocessing.set_start_method(sys.argv[1])
round_robin.MOST_STOPS = 1

class Mine:
    turns = []
    def choose(self, hand, kitty, history):
        assert len(self.turns) == len(history) // 3
        self.turns.append(hand)
        legal = View.of(hand, kitty, history).legal_plays()
        object.__setattr__(hand, "packed", 0)
        return legal[0]
class Raises:
    def choose(self, hand, kitty, history): history.append("pass")
class Loops:
    def choose(self, *_):
        while True:
            try: sum(range(10**15))
            except BaseException: pass
class Exits:
    def choose(self, *_): os._exit(3)
class Quits:
    def choose(self, *_): sys.exit()
class Killed:
    def choose(self, *_): psutil.Process().kill()
class Sleeps:
    def choose(self, *_): time.sleep(999)

players = dict(loops=Loops, mine=Mine, exits=Exits(), quits=Quits, killed=Killed, raises=Raises)
players |= dict(restless=Path("restless.py"), sleeps=Sleeps)
result = tournament(players, 2, seconds=0.5, processes=int(sys.argv[2]))
left = [each for each in psutil.Process().children(True) if "tracker" not in str(each.cmdline())]
print(json.dumps([result.standings, result.forfeits, result.games, len(left)]))
"""


def test_eight_players_finish_alike_under_fork_and_spawn_with_the_right_forfeits(tmp_path):
    write(tmp_path, helper=HELPER, restless=RESTLESS)
    runs = [
        subprocess.run([sys.executable, "-c", EIGHT, *how], capture_output=True, cwd=tmp_path)
        for how in (("spawn", "1"), (multiprocessing.get_all_start_methods()[0], "2"))
    ]
    assert [(run.returncode, run.stderr) for run in runs] == [(0, b"")] * 2
    assert runs[0].stdout == runs[1].stdout
    standings, forfeits, _, left = json.loads(runs[0].stdout)
    assert {name for rank, name, *_ in standings if rank} == {"mine", "restless"}
    causes = {(name, kind): cause for name, kind, cause, *_ in forfeits}
    assert not left and causes == {
        ("loops", "time"): "It did not answer within 0.5 s.",
        ("sleeps", "time"): "It did not answer within 0.5 s.",
        ("exits", "exit"): "Its process ended with the code 3.",
        ("quits", "exit"): "SystemExit (line 27, in choose)",
        ("killed", "exit"): "Its process crashed or was killed.",
        ("raises", "error"): "AttributeError: 'tuple' object has no attribute 'append'"
        " (line 18, in choose)",
    }


def test_a_folder_as_a_class_hands_it_in(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(round_robin, "MOST_STOPS", 2)
    files = {"helper": HELPER, "random": PASSER, "_draft": "1/0", "broken": "def ("}
    two = f"{choosing('pass')}\nclass Other:\n choose = print"
    write(tmp_path, **files, two=two, notes="", quits="exit()", leaves=choosing("sys.exit()"))
    write(tmp_path, wrong=choosing("return '33333' if history else None"))
    result = tournament(tmp_path, 2)
    assert list(result.absent) == ["broken", "notes", "quits", "two"]
    assert "broken.py, line 1" in result.absent["broken"] and "Mine, Other" in result.absent["two"]
    assert capsys.readouterr().err.startswith("broken could not be entered: SyntaxError")
    assert [None, "two", "absent", result.absent["two"]] in _forfeits_rows(result)
    assert result.withdrawn == {"leaves"} and result.without_bid == {"leaves", "wrong"}
    assert [each[:4] for each in result.standings] == [
        (1, "random", 14, 0),
        (None, "leaves", 2, 2),
        (None, "wrong", 12, 12),
    ]
    for forfeit in result.forfeits:
        whole = result.games[forfeit.number - 1]
        assert whole.names[forfeit.game.turn] == forfeit.player and whole.game.is_over
        assert forfeit.kind == {"leaves": "exit", "wrong": "illegal"}[forfeit.player]


def test_a_file_that_hangs_as_it_is_imported_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "LEAST_TO_LOAD", 0)
    write(tmp_path, hangs="while True: pass")
    with pytest.raises(ValueError, match=r"hangs could not be entered: .* within 0\.1 s"):
        tournament([tmp_path / "hangs.py", 1], seconds=0.1)


def test_waiting_for_a_core_is_not_the_players_time(tmp_path):
    """It is held up, as on a machine with no core to spare, for three times the limit."""
    marker = tmp_path / "held"

    class Held:
        def choose(self, hand, kitty, history):
            if not marker.exists():
                marker.write_text(str(os.getpid()))
                psutil.Process().suspend()
            return View.of(hand, kitty, history).legal_plays()[0]

    def release():
        while not (marker.exists() and marker.read_text()):
            time.sleep(0.05)
        held = psutil.Process(int(marker.read_text()))
        while held.status() != psutil.STATUS_STOPPED:
            time.sleep(0.05)
        time.sleep(1.5)
        held.resume()

    threading.Thread(target=release, daemon=True).start()
    assert not tournament([Held, 1], 2, seconds=0.5, processes=1).forfeits


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_command(tmp_path, ending):
    write(tmp_path, stuck=choosing("open('begun', 'w'); os.system('sleep 999')"))
    command = [*DDZ, "tournament", tmp_path, "--level", "1", "--seconds", "999"]
    with psutil.Popen(command, stderr=subprocess.PIPE) as run:
        while not (tmp_path / "begun").exists() and run.poll() is None:
            time.sleep(0.05)
        started = run.children(recursive=True)
        run.send_signal(ending)
        assert b"Traceback" not in run.communicate(timeout=120)[1] and started

    def is_alive(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 120
    while any(map(is_alive, started)):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_the_command_prints_json_and_saves_records_for_the_review(tmp_path):
    write(tmp_path, helper=HELPER, ann=PASSER, bo=PASSER)
    run = ddz("tournament", tmp_path, "--deals", 2, "--json", "--out", tmp_path / "out")
    told = json.loads(run.stdout)
    assert [(each["rank"], each["points"]) for each in told["standings"]] == [(1, 0), (1, 0)]
    assert told["cross"]["ann"]["bo"]["margin"] > 0 and "In 12 games all three" in told["text"]
    worst = told["costliest"]["ann"][0]
    where = "--game", worst["game"], "--player", worst["player"]
    review = json.loads(ddz("review", tmp_path / "out/games-1.txt", *where, "--json").stdout)
    [turn] = (each for each in review["turns"] if each["turn"] == worst["turn"])
    assert (turn["play"], turn["best"]) == (worst["made"], worst["best"])
    assert Game.parse(worst["record"]).score.base == 1


def test_a_network_in_training_can_be_entered():
    result = tournament([Training(1000), 1], 2)
    assert result.names == ("the network", "level 1") and not result.forfeits


class Fussy:
    def __init__(self, lock):
        self.lock = lock

    def choose(self, hand, kitty, history): ...


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        (3, {}, "“players” must be a dictionary"),
        ([3], {}, "from 2 to 60 players"),
        ("no/such/folder", {}, "cannot be opened"),
        ([3, "missing.py"], {}, "no file"),
        ({"a": 3, "b": 7}, {}, "level"),
        ({"a": 3, "b": None}, {}, "“b” must be a level"),
        ({"a": 3, "b": dict}, {}, "b has no method “choose”"),
        ({"a": 3, "b": Fussy}, {}, "needs arguments"),
        ({"a": 3, "b": Fussy(threading.Lock())}, {}, "b cannot be copied"),
        ({"a": 3, "b\nc": 4}, {}, "will not do as a name"),
        ({"a": 3, "a ": 4}, {}, "Two players are called a"),
        ([3, 4], {"deals": 1}, "at least two deals"),
        ([3, 4], {"deals": 10**9}, "at most 83,333 deals"),
        ([3, 4], {"seconds": float("nan")}, "seconds"),
        ([3, 4], {"processes": 0}, "at least one process"),
        ([3, 4], {"processes": 999}, "at most 64"),
        ([3, 4], {"lang": "xx"}, "xx"),
    ],
)
def test_bad_arguments_are_refused_before_any_process_starts(players, options, words, monkeypatch):
    monkeypatch.delattr(round_robin, "Seats")
    with pytest.raises((ValueError, TypeError), match=words):
        tournament(players, **options)
