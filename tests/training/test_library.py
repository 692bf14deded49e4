"""`ddz puzzles check` proves that each can be won and lost, and its plans, so these do not."""

import hashlib
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from ddz_trainer import Position, Solver
from ddz_trainer.coach import Decision, themes_of
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.rules import SHAPES, Seat
from ddz_trainer.storage.shipped import PUZZLES
from ddz_trainer.training import choosing
from ddz_trainer.training.difficulty import hurdles, rating_of
from ddz_trainer.training.library import known_puzzle, library, sure_wins
from ddz_trainer.training.mining.quality import falls_to_a_habit, likeness
from ddz_trainer.training.packs import load_pack
from ddz_trainer.training.puzzle import SEAT_KINDS, TIERS
from tests.layouts import sure_plays
from tests.marks import needs_compiled


def sample(puzzles, count):
    return Random(count).sample(puzzles, count)


def test_the_library_is_large_and_varied():
    assert len(library()) >= 3000
    tiers = Counter(puzzle.tier for puzzle in library())
    seats = Counter(puzzle.seat_kind for puzzle in library())
    themes = Counter(theme for puzzle in library() for theme in puzzle.themes)
    assert min(tiers[tier] for tier in TIERS) >= 250
    assert min(seats[seat] for seat in SEAT_KINDS) >= 500
    assert min(themes[theme] for theme in THEMES) >= 150
    easy = Counter(theme for puzzle in library() if puzzle.tier <= 2 for theme in puzzle.themes)
    # Regrouping goes against instinct and needs a long hand, so it is seldom easy.
    assert min(easy[theme] for theme in THEMES if theme != "regroup") >= 40
    assert easy["regroup"] >= 8


def test_they_show_the_themes_that_they_are_tagged_with():
    solver = Solver()
    for puzzle in sample(library(), 400):
        decision = Decision(solver, puzzle.position)
        assert all(THEMES[theme].test(decision) for theme in puzzle.themes), puzzle


@needs_compiled
def test_the_tags_are_the_points_of_the_plans():
    for puzzle in sample(library(), 40):
        assert themes_of(Decision(Solver(120), puzzle.position)) == puzzle.themes, puzzle


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_the_one_winning_shape_somewhere(shape):
    solver, positions = Solver(), (puzzle.position for puzzle in library())
    assert any(
        {play.shape for play in solver.winning_plays(each)} == {shape}
        for each in positions
        if any(play.shape is shape for play in each.legal_plays())
    )


@pytest.mark.parametrize("shipped", [library, sure_wins])
def test_few_fall_to_a_habit(shipped):
    solver = Solver()
    assert falls_to_a_habit(solver, Position.parse("377/2"))
    assert sum(falls_to_a_habit(solver, each.position) for each in sample(shipped(), 100)) <= 5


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
    puzzles = sure_wins()
    assert len({likeness(each.position) for each in puzzles}) == len(puzzles)
    assert len({each.id for each in puzzles}) == len(puzzles)
    assert all(each.position.is_hidden for each in puzzles)
    assert not any(each.position.is_hidden for each in library())
    for seat, least in zip(Seat, (576, 150, 150), strict=True):
        own = [each for each in puzzles if each.position.seat is seat]
        tiers = Counter(each.tier for each in own)
        assert len(own) >= least and min(tiers[tier] for tier in TIERS[:4]) >= 20
        assert sum(each.position.last is not None for each in own) >= 30


def test_a_search_over_every_layout_finds_the_same_sure_plays_in_every_sure_win():
    solver = Solver()
    for view in (each.position for each in sure_wins()):
        sure = sure_plays(view)
        assert sure == set(solver.winning_plays(view)), view
        assert 0 < len(sure) < len(view.legal_plays()), view


@pytest.mark.parametrize("name, shipped", [("library", library), ("sure-wins", sure_wins)])
def test_a_shipped_puzzle_read_alone_is_what_the_whole_file_gives(name, shipped):
    whole = load_pack(PUZZLES / f"{name}.csv")
    assert not whole.problems
    assert list(shipped()) == list(whole) == [known_puzzle(each.position) for each in whole]
