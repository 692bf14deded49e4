import _thread
import random
import threading
import tracemalloc

import pytest

from ddz_trainer import OutOfTimeError, Position, Solver, solve
from ddz_trainer.solver import is_compiled
from tests import reference
from tests.dealing import random_position

# Far beyond any budget that these tests give it.
HARD = Position.parse("3344667799TTJJQKAA22/4556688TTJJQKK22R/33455778899QQKAAB")


def verdicts(solver, position):
    return {play: solver.wins(position, play) for play in position.legal_plays()}


def test_agrees_with_the_reference_on_every_play(engine):
    rng = random.Random(3)
    for _ in range(1200):
        position = random_position(rng)
        expected = {play: reference.wins(position, play) for play in position.legal_plays()}
        solver = Solver(engine=engine)
        assert solver.winner(position) == reference.winner(position), position
        assert verdicts(solver, position) == expected, position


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
    solution = solve(HARD, seconds=0.02)
    assert (solution.winner, solution.winning, solution.losing) == (None, (), ())
    assert solution.unsolved == HARD.legal_plays()
    assert str(solution) == "Not solved in 0.02 s."


def test_a_search_cut_short_many_times_still_ends_right(engine):
    position = Position.parse("3455667TKA22/3455TJQKA2R")
    solver, cuts, winning = Solver(engine=engine), 0, None
    while winning is None:
        try:
            with solver.limit(nodes=2000):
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


def test_stays_under_its_memory_cap():
    if not is_compiled():
        pytest.skip("the search is not compiled here")
    peaks = {}
    for cap in (16, 256):
        tracemalloc.start()
        solver = Solver(seconds=60, memory_mib=cap)
        with pytest.raises(OutOfTimeError), solver.limit(nodes=10_000_000):
            solver.winner(HARD)
        peaks[cap] = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
    assert peaks[16] < 16 < peaks[256] < 256


@pytest.mark.parametrize("limits", [{"seconds": 0}, {"seconds": float("nan")}, {"memory_mib": 1}])
def test_refuses_senseless_limits(limits):
    with pytest.raises(ValueError, match=r"seconds above zero|at least 16 MiB"):
        solve("3/4", **limits)
