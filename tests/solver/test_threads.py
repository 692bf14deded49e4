import _thread
import threading

import pytest

from ddz_trainer import OutOfTimeError, Position, Solver, solve
from ddz_trainer.solver.batch import solve_each
from ddz_trainer.solver.judging import Judging
from tests.marks import needs_compiled
from tests.solver.test_solver import HARD

pytestmark = needs_compiled

LARGE = Position.parse("345778999TJJJJA22/3456688TTQKKA22BR")
SMALL = Position.parse("357/358")


def test_two_threads_judge_as_one_does():
    solver = Solver(60, threads=2)
    judging = Judging(LARGE, solver)
    judging.run()
    alone = solve(LARGE, seconds=60, threads=1)
    assert {play for play, wins in judging.verdicts.items() if wins} == set(alone.winning)
    assert alone.winning and alone.losing and solver.helpers[0].nodes


def test_goes_on_alone_where_no_thread_can_start(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert (
        solve(LARGE, seconds=60, threads=2).winning == solve(LARGE, seconds=60, threads=1).winning
    )


def test_judging_carries_on_after_each_cut():
    solver, cuts = Solver(60, threads=2), 0
    judging = Judging(LARGE, solver)
    while len(judging.verdicts) < len(LARGE.legal_plays()):
        try:
            with solver.limit(nodes=40_000):
                judging.run()
        except OutOfTimeError:
            cuts += 1
    assert cuts
    assert sum(judging.verdicts.values()) == len(solve(LARGE, seconds=60).winning)


def test_no_thread_outlives_a_time_out_or_an_interrupt():
    before = threading.active_count()
    assert solve(HARD, seconds=0.2, threads=2).winner is None
    assert threading.active_count() == before
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        solve(HARD, seconds=600, threads=2)
    timer.join()
    assert threading.active_count() == before


def test_a_list_comes_back_in_order_and_stops_when_closed():
    before, listed = threading.active_count(), [LARGE, SMALL, HARD, HARD, HARD]
    solutions = solve_each(listed, seconds=600, memory_mib=256, all_plays=False, threads=2)
    assert [next(solutions).position, next(solutions).position] == [LARGE, SMALL]
    assert threading.active_count() == before + 2
    solutions.close()
    assert threading.active_count() == before


def test_threads_share_the_memory_cap():
    counts = [len(Solver(memory_mib=cap, threads=4).helpers) + 1 for cap in (32, 128, 256)]
    assert counts == [1, 2, 4]
