import hashlib
from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest

from ddz_trainer import Position, Solver
from ddz_trainer.coach import Decision, themes_of
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.rules import SHAPES
from ddz_trainer.storage.shipped import PUZZLES
from ddz_trainer.training import choosing
from ddz_trainer.training.difficulty import hurdles, rating_of
from ddz_trainer.training.mining.quality import falls_to_a_habit, likeness
from ddz_trainer.training.packs import (
    SEAT_KINDS,
    TIERS,
    flaw,
    known_puzzle,
    library,
    library_files,
    load_pack,
    sure_wins,
)
from tests.marks import needs_compiled


@cache
def decisions():
    solver = Solver()
    return [Decision(solver, puzzle.position) for puzzle in library()]


def test_the_library_is_large_and_varied():
    assert len(library()) >= 1000
    assert not any(load_pack(path).problems for path in library_files())
    tiers = Counter(puzzle.tier for puzzle in library())
    seats = Counter(puzzle.seat_kind for puzzle in library())
    themes = Counter(theme for puzzle in library() for theme in puzzle.themes)
    assert min(tiers[tier] for tier in TIERS) >= 100
    assert min(seats[seat] for seat in SEAT_KINDS) >= 120
    assert min(themes[theme] for theme in THEMES) >= 30


def test_each_can_be_won_and_lost_and_shows_the_themes_that_it_is_tagged_with():
    for puzzle, decision in zip(library(), decisions(), strict=True):
        assert decision.winning and decision.losing, puzzle
        assert all(THEMES[theme].test(decision) for theme in puzzle.themes), puzzle


@needs_compiled
def test_the_tags_are_the_points_of_the_plans():
    """Of a sample, since each takes a search for a plan."""
    for puzzle in library()[::25]:
        assert themes_of(Decision(Solver(120), puzzle.position)) == puzzle.themes, puzzle


def test_every_shape_is_the_one_winning_shape_somewhere():
    shapes = [{play.shape for play in decision.winning} for decision in decisions()]
    assert all({shape} in shapes for shape in SHAPES)


def test_few_fall_to_a_habit():
    assert falls_to_a_habit(Solver(), Position.parse("377/2"))
    fallen = sum(falls_to_a_habit(decision.solver, decision.position) for decision in decisions())
    assert fallen <= 0.15 * len(library())


def test_there_are_no_twins():
    assert likeness(Position.parse("357/358")) == likeness(Position.parse("49K/492"))
    assert len({likeness(puzzle.position) for puzzle in library()}) == len(library())
    assert len({puzzle.id for puzzle in library()}) == len(library())


def test_the_hardest_are_as_deep_as_the_published_expert_level():
    solver = Solver()
    expert = hurdles(solver, Position.parse("448999TJJQQAR/336688TAA22B"))
    hardest = sorted(library(), key=lambda puzzle: puzzle.rating)[-20:]
    assert hardest[-1].rating >= rating_of(expert)
    assert max(len(hurdles(solver, puzzle.position)) for puzzle in hardest) >= len(expert)


def test_the_ladder_rises_and_the_daily_puzzle_changes():
    ratings = [puzzle.rating for puzzle in choosing.ladder()]
    assert len(set(choosing.ladder())) == 100 and ratings == sorted(ratings)
    year = [choosing.daily(date(2027, 1, 1) + timedelta(day)) for day in range(365)]
    assert len(set(year)) == 365 and year[0] == choosing.daily(date(2027, 1, 1))


def test_the_ladder_and_the_dailies_stay_as_released():
    def digest(puzzles):
        text = " ".join(str(each.position) for each in puzzles)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    days = (date(2027, 1, 1) + timedelta(day) for day in range(1000))
    assert digest(choosing.ladder()) == "4819ae491892165e"
    assert digest(map(choosing.daily, days)) == "8cc7d3ba23c9e246"


def test_the_sure_wins_are_many_and_varied_and_kept_apart():
    puzzles, solver = sure_wins(), Solver()
    assert len({likeness(each.position) for each in puzzles}) == len(puzzles) >= 200
    assert not any(each.position.is_hidden for each in load_pack(PUZZLES / "library.csv"))
    tiers = Counter(each.tier for each in puzzles)
    assert min(tiers[tier] for tier in TIERS[:4]) >= 20
    assert sum(each.position.last is not None for each in puzzles) >= 30
    for puzzle in puzzles:
        assert puzzle.position.is_hidden and flaw(puzzle.position, solver) is None, puzzle
    assert sum(falls_to_a_habit(solver, each.position) for each in puzzles) <= 0.15 * len(puzzles)


@pytest.mark.parametrize("name, shipped", [("library", library), ("sure-wins", sure_wins)])
def test_a_shipped_puzzle_read_alone_is_what_the_whole_file_gives(name, shipped):
    whole = load_pack(PUZZLES / f"{name}.csv")
    assert list(shipped()) == list(whole) == [known_puzzle(each.position) for each in whole]
