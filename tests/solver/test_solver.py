import _thread
import random
import subprocess
import sys
import threading
import tracemalloc

import pytest

from benchmarks.differential import with_tiny_table
from ddz_trainer import OutOfTimeError, Play, Position, Solver, solve
from ddz_trainer.rules import DECK
from ddz_trainer.rules.plays import plays_in
from ddz_trainer.solver.engine import deal
from ddz_trainer.solver.solver import _KIND_NUMBERS
from tests import reference
from tests.dealing import random_position
from tests.marks import needs_compiled

# Far beyond any budget that these tests give it.
HARD = Position.parse("33344567899TJJQQQA22/345667899TJJKKAAR/45567788TTQKKA22B")


def verdicts(solver, position):
    return {play: solver.wins(position, play) for play in position.legal_plays()}


def test_agrees_with_the_reference_on_every_play(engine):
    rng = random.Random(3)
    for _ in range(1200):
        position = random_position(rng, is_even=rng.random() < 0.5)
        expected = {play: reference.wins(position, play) for play in position.legal_plays()}
        solver = Solver(engine=engine)
        assert solver.winner(position) == reference.winner(position), position
        assert verdicts(solver, position) == expected, position


@pytest.mark.parametrize(
    "text",
    [
        # The peasants win only because one of them holds a lower card than might be.
        "469KA/57TJJ/689J2",
        "382B/578A/37J2R turn=P1",
        # A proof does not carry across the ranks that the winner played, in a search or in a run.
        "34479A/3556TQ",
        "455779/467TTT turn=P1",
        # Nor to a hand that is small enough to go out, nor to a play above the winner's reply.
        "4566789/4455679",
        "QKR/QK2/QKA2 turn=P1",
        # An enemy goes out by answering what looks like a sure run.
        "6892/34KA/679A2",
        # Nothing stands in for the cards of a chain.
        "67789TJQ/6778TJJQQ",
    ],
)
def test_shortcuts_stop_where_their_arguments_do(engine, text):
    position = Position.parse(text)
    assert Solver(engine=engine).winning_plays(position) == reference.winning_plays(position)


def test_a_table_that_forgets_nearly_everything_changes_no_verdict():
    rng, solver = random.Random(5), with_tiny_table()
    for position in (random_position(rng, 14, is_even=True) for _ in range(200)):
        assert solver.winning_plays(position) == reference.winning_plays(position), position


def test_a_large_hand_that_loses_to_one_card_is_not_searched_in_every_order():
    position = Position.parse("345589999TTJQQKKAABR/6 last=P1:4 ban=pair,pair-straight,four+pairs")
    solver = Solver(seconds=600)
    with solver.limit(nodes=100_000):
        assert solver.winner(position) == "peasants"


def test_one_table_serves_many_deals(engine):
    rng = random.Random(4)
    positions = sorted((random_position(rng) for _ in range(1200)), key=lambda p: str(p.variation))
    solver = Solver(engine=engine)
    for position in positions:
        assert solver.winning_plays(position) == reference.winning_plays(position), position


@pytest.mark.parametrize(
    ("position", "winner"),
    [
        ("QQKK22BR/8888TT22", "peasants"),
        ("34444/55557", "peasants"),
        ("33344456/3456", "landlord"),
        ("9/3/4 turn=P1", "peasants"),
    ],
)
def test_winner(position, winner):
    assert solve(position).winner == winner


@pytest.mark.parametrize(
    ("position", "winning"),
    [
        ("2/38889T/4 last=L:5777", "8889 888T"),
        ("2/35K/K last=L:9", "pass"),
        ("5/5/48 last=P1:3", "8"),
        ("448999TJJQQAR/336688TAA22B", "8"),
    ],
)
def test_winning_plays(position, winning):
    assert " ".join(map(str, solve(position).winning)) == winning


def test_all_leads_of_a_strong_hand_win():
    solution = solve("33344456/3456")
    assert (len(solution.winning), solution.losing) == (18, ())


def test_out_of_time_is_reported_and_never_guessed():
    solution = solve(HARD, seconds=0.02, threads=1)
    assert (solution.winner, solution.winning, solution.losing) == (None, (), ())
    assert solution.unsolved == HARD.legal_plays()
    assert str(solution) == "Not solved in 0.02 s."


def test_out_of_time_on_every_core_reports_only_what_was_proved():
    solution = solve(HARD, seconds=0.02)
    # Every play loses. A second core may have proved that of the easiest already.
    assert (solution.winner, solution.winning) == (None, ())
    assert {*solution.losing} ^ {*solution.unsolved} == {*HARD.legal_plays()}
    assert len(solution.unsolved) > len(solution.losing)
    assert str(solution) == "Not solved in 0.02 s."


def test_a_search_cut_short_many_times_still_ends_right(engine):
    position = Position.parse("3455667TKA22/3455TJQKA2R")
    solver, cuts, winning = Solver(engine=engine), 0, None
    while winning is None:
        try:
            with solver.limit(nodes=300):
                winning = solver.winning_plays(position)
        except OutOfTimeError:
            cuts += 1
    assert cuts > 2
    assert [str(play) for play in winning] == ["T"]


def test_can_be_interrupted_and_used_again(engine):
    solver = Solver(seconds=60, engine=engine)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        solver.winner(HARD)
    assert solver.winner(Position.parse("357/358")) == "landlord"


def test_keeps_its_table_between_the_plays_of_a_puzzle(engine):
    position = Position.parse("355899KA2B/359TJJQQR")
    later = position.after("9").after("T")
    fresh, warm = Solver(engine=engine), Solver(engine=engine)
    warm.winner(position)
    before = warm.nodes
    assert warm.winner(later) == fresh.winner(later)
    assert warm.nodes - before < fresh.nodes / 2


GROWTH = """
import sys, psutil
from ddz_trainer import Solver, Position, OutOfTimeError
solver, process = Solver(600, float(sys.argv[2])), psutil.Process()
before = peak = process.memory_info().rss
for _ in range(20):
    try:
        with solver.limit(nodes=100_000):
            solver.winner(Position.parse(sys.argv[1]))
    except OutOfTimeError:
        peak = max(peak, process.memory_info().rss)
print((peak - before) / 2**20)
"""


@needs_compiled
def test_stays_under_its_memory_cap():
    small, large = (
        float(subprocess.check_output([sys.executable, "-c", GROWTH, str(HARD), cap]))
        for cap in ("16", "256")
    )
    assert small < 16 < large < 256


def test_a_small_position_allocates_little():
    position = Position.parse("35557QKA/4677TJ2B/34899TJK")
    solve(position)
    tracemalloc.start()
    solve(position)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**20


@pytest.mark.parametrize(
    "limits", [{"seconds": 0}, {"seconds": float("nan")}, {"memory_mib": 1}, {"threads": 0}]
)
def test_refuses_senseless_limits(limits):
    with pytest.raises(ValueError, match=r"seconds above zero|at least 16 MiB|threads must be"):
        solve("3/4", **limits)


def test_every_kind_of_play_has_a_number_that_the_engine_can_take():
    numbers = {play.kind: _KIND_NUMBERS[play.kind] for play in plays_in(DECK)}
    known = [numbers[Play.parse(text).kind] for text in ("3333", "3", "33")]
    assert known == [deal.BOMB, deal.SINGLE, deal.PAIR]
    assert max(numbers.values()) < deal.KIND_COUNT
