"""A plan that is called complete wins in the hands of a follower who cannot search."""

from functools import cache
from random import Random

import pytest

from ddz_trainer import Play, Position, Solver, plan
from ddz_trainer.coach.plans import stored, stored_strategy
from ddz_trainer.coach.plans.search import MOST_RULES, fresh_strategy, unsound_openings
from ddz_trainer.training.library import library
from ddz_trainer.training.puzzle import TIERS
from tests.coach.follower import Follower, has_sure_run, wins_with
from tests.dealing import random_position


@cache
def random_plans():
    rng, solver = Random(5), Solver(seconds=120, memory_mib=32)
    positions = [random_position(rng, most_cards=16, is_even=n % 3 > 0) for n in range(400)]
    return [plan(position, solver=solver).as_json() for position in positions]


def written(position, groups, *rules):
    seat = Position.parse(position).turn.name
    return {"position": position, "seat": seat, "groups": groups.split(), "rules": list(rules)}


@pytest.mark.parametrize("tier", TIERS)
def test_complete_plans_win_library_puzzles(tier):
    puzzles = Random(tier).sample([puzzle for puzzle in library() if puzzle.tier == tier], 4)
    solver = Solver(seconds=120)
    plans = [plan(puzzle.position, solver=solver).as_json() for puzzle in puzzles]
    complete = [each for each in plans if each["complete"]]
    assert len(complete) >= (4 if tier <= 3 else 3)
    assert all(each["wins"] and len(each["rules"]) <= MOST_RULES for each in complete)
    assert [each for each in complete if not wins_with(each)] == []


def test_complete_plans_win_random_positions():
    assert [each for each in random_plans() if each["complete"] and not wins_with(each)] == []


def test_a_plan_belongs_to_the_side_that_wins():
    solver = Solver()
    for each in random_plans():
        position = Position.parse(each["position"])
        assert each["wins"] == solver.can_win(position)
        assert Follower(each).seat.side is solver.winner(position)


def test_the_random_positions_are_of_every_sort():
    complete = [(Position.parse(p["position"]), p) for p in random_plans() if p["complete"]]
    sorts = {(len(at.hands), at.turn, bool(at.last), each["wins"]) for at, each in complete}
    # Five seats, in a duel or at three; leading or answering; won or lost.
    assert len(sorts) == 5 * 2 * 2
    assert any(at.variation.banned for at, _ in complete)
    assert any(at.variation.distinct_kickers for at, _ in complete)
    assert any(each["rules"] for _, each in complete)


def test_the_follower_loses_when_a_rule_is_dropped():
    position, groups = "777999TTJ/457TAAA222B", "77799 TT 9 J"
    assert wins_with(written(position, groups, {"on": ["4", "5", "7"], "play": ["T"]}))
    assert not wins_with(written(position, groups))


def test_the_follower_loses_when_the_groups_are_reordered():
    assert wins_with(written("357/358", "5 3 7"))
    assert not wins_with(written("357/358", "3 5 7"))


def test_the_follower_loses_with_many_of_the_coachs_plans_once_they_are_spoiled():
    plans = [each for each in random_plans() if each["complete"]]
    assert any(not wins_with(each | {"rules": each["rules"][1:]}) for each in plans)
    assert any(not wins_with(each | {"groups": each["groups"][::-1]}) for each in plans)


@pytest.mark.parametrize(
    ("condition", "lead"),
    [
        ({"while": "K"}, "5"),
        ({"while": "KK"}, "3"),
        ({"once": "K"}, "3"),
        ({"once": "9"}, "5"),
        ({"holding": "35"}, "5"),
        ({"holding": "55"}, "3"),
        ({"partner": "9"}, "5"),
        ({"partner": "K"}, "3"),
        ({"while": "K", "partner": "K"}, "3"),
    ],
)
def test_a_rule_applies_only_when_all_its_conditions_are_met(condition, lead):
    position = "4K/35/9 turn=P1"
    follower = Follower(written(position, "3 5", {"on": "lead", "play": ["A", "5"], **condition}))
    assert str(follower.choice(Position.parse(position))) == lead


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("32/A", True),
        ("342/A", False),
        ("3A/A", True),
        ("3R/4444", False),
        ("3KK/A turn=L last=P1:5", False),
        ("33/AA turn=L last=P1:5", False),
        ("4/3K/2 turn=P1", True),
    ],
)
def test_a_sure_run_starts_now_and_only_its_last_play_can_be_beaten(position, expected):
    assert has_sure_run(Position.parse(position)) == expected


def test_a_stored_plan_takes_one_trial_and_is_the_one_that_a_search_finds():
    puzzle = max(library(), key=lambda each: each.rating)
    play = Solver().winning_plays(puzzle.position)[0]
    quick, slow = Solver(), Solver()
    known = stored_strategy(quick, puzzle.position, play)
    assert stored.line_for(known) == stored.line_for(fresh_strategy(slow, puzzle.position, play))
    assert quick.nodes < slow.nodes


def test_a_stored_plan_that_is_wrong_is_caught_and_never_called_complete(monkeypatch):
    position, play = Position.parse("357/358"), Play.parse("5")
    monkeypatch.setattr(stored, "_lines", lambda: {("357/358", "5"): ["+", "7 3"]})
    assert list(unsound_openings(Solver(), position)) == [play] and not plan(position).complete
