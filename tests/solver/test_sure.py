"""The search with hidden hands, against the definition: one strategy for every layout."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from ddz_trainer import Cards, OutOfTimeError, Play, Position, Solver, explain, solve
from ddz_trainer.rules import DECK, RulesError, Seat
from ddz_trainer.rules.layouts import layouts_of
from ddz_trainer.training import log
from tests import reference
from tests.dealing import random_hidden
from tests.layouts import by_play, every_layout, is_sure


@pytest.mark.parametrize("seat", Seat)
def test_it_agrees_with_a_plain_search_over_layouts(seat):
    rng, solver, met = Random(18 + seat), Solver(None), Counter()
    for _ in range(700):
        view = random_hidden(rng, 9, seat)
        wanted = is_sure(view)
        assert solver.is_sure(view) == wanted == (solver.winner(view) is seat.side), view
        if view.turn == seat:
            plays = [play for play in view.legal_plays() if is_sure(view, play)]
            assert list(solver.winning_plays(view)) == plays, view
        met.update(sure=wanted, unsure=not wanted, kitty=bool(view.landlords))
        met.update(excluded=bool(view.excluded), lead=view.turn == view.partner and not view.last)
    assert min(met.values() if seat else (met["sure"], met["unsure"])) > 20, met


@pytest.mark.parametrize("seat", Seat)
def test_it_knows_whether_the_bombs_can_be_played_too(seat):
    rng, solver, spoilt = Random(seat), Solver(None), 0
    for _ in range(150):
        view = random_hidden(rng, 7, seat)
        ranks = [rank for rank in range(13) if not view.cards_in_view().count(rank)]
        hand = view.hand + Cards.of(rng.sample(ranks, rng.choice([1, 1, 2])) * 4)
        counts = tuple(len(hand) if each == seat else view.counts[each] for each in view.seats)
        view = replace(view, hand=hand, counts=counts)
        found = [solver.is_sure(view, bombs) for bombs in range(3)]
        assert found == [is_sure(view, bombs=bombs) for bombs in range(3)], view
        spoilt += found[0] != found[2]
    assert spoilt > 10


@pytest.mark.parametrize("seat", Seat)
def test_a_view_follows_the_layouts_that_are_left(seat):
    rng = Random(30 + seat)
    for view in (random_hidden(rng, 10, seat) for _ in range(200)):
        layouts = list(every_layout(view))
        assert Counter(layouts) == dict(layouts_of(view)) and view.layout_count == len(layouts)
        left = by_play(layouts, seat)
        assert set(view.expected_plays()) == set(left), view
        for play in (play for play in left if not view.after(play).winner):
            assert set(every_layout(view.after(play))) == left[play], (view, play)


@pytest.mark.parametrize("seat", Seat)
def test_layouts_are_counted_with_all_hands_open(seat):
    rng = Random(19)
    for view in (each for _ in range(120) if (each := random_hidden(rng, 10, seat)).turn == seat):
        layouts, solution = list(every_layout(view)), solve(view)
        assert solution.of == len(layouts)
        for play in view.legal_plays():
            assert solution.layouts[play] == sum(reference.wins(each, play) for each in layouts)


def test_a_peasant_is_sure_of_pairs_when_none_is_out():
    found = solve("?2/5599K/?3 turn=P1 unseen=3478A")
    assert (list(map(str, found.sure)), found.of) == (["55", "99"], 10)
    assert str(found) == "The peasants win wherever the cards lie."


def test_a_partner_who_may_still_go_out_is_judged_play_by_play():
    view = Position.parse("?1/9/?1 unseen=3A last=P1:4")
    assert not Solver().is_sure(view) and Play.parse("A") in Solver().winning_plays(view)


def test_the_example_of_the_manual():
    found = solve("556B/?5/?2 unseen=3489222")
    assert (found.sure, found.of) == ((Play.parse("6"),), 21)
    assert {str(p): n for p, n in found.layouts.items()} == {"6": 21, "55": 18, "5": 0, "B": 0}
    text = explain("556B/?5/?2 unseen=3489222", "55").text
    assert "could hold a pair of 2s" in text and "18 of 21" in text


def test_a_position_too_large_says_so_when_its_time_is_up():
    large = f"{(hand := Cards.parse('34557789TJJQKKAA22BR'))}/?17/?17 unseen={DECK - hand}"
    with pytest.raises(OutOfTimeError):
        Solver(0.05).winning_plays(Position.parse(large))
    assert solve(large, seconds=0.05).unsolved


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("556B/?5/?3 unseen=3489222", "add up to 8, and the unseen cards to 7"),
        ("5522/?5/?2 unseen=3489222", "too many 2s: 2 held and 3 unseen"),
        ("5B/?1/?1 unseen=3B", "1 held and 1 unseen, and a deck has 1"),
        ("556B/?5/?2", "need the list of their cards"),
        ("?4/?5/?2 unseen=3489222", "show one hand"),
        ("556B/34892/?2 unseen=22", "show one hand"),
        ("5/?1/?1 unseen=34 kitty=3", "kitty= is for a peasant"),
        ("?1/5/?1 unseen=34 kitty=34", "no more than the landlord has"),
        ("?1/5/?1 unseen=34 kitty=9", "those of the unseen cards"),
        ("?1/5/?1 unseen=34 kitty=@", "In kitty="),
        ("?1/5/?1 unseen=34 excluded=34", "whole hands"),
        ("?1/5/?1 unseen=34 excluded=3/4", "no hand to hold"),
        ("556B/?x/?2 unseen=3489222", "“?x” is not a hidden hand"),
        ("556B/?5/?2 unseen=348922&@", "In the unseen cards"),
    ],
)
def test_bad_notation_names_its_cause(text, cause):
    with pytest.raises(RulesError) as raised:
        Position.parse(text)
    assert cause in str(raised.value)


@pytest.mark.parametrize("seat", Seat)
def test_notation_comes_back_whole_and_tells_nothing_of_a_layout(seat):
    rng = Random(20)
    for view in (random_hidden(rng, seat=seat) for _ in range(200)):
        assert Position.parse(str(view)) == view == log.position_of(log.key_of(view))
        bare = replace(view, landlords=Cards(), excluded=frozenset())
        assert {each.seen_by(seat) for each in every_layout(view)} == {bare}
        assert "<svg" in view._repr_svg_() and tuple(map(len, view.hands)) == view.counts
    assert Play.parse("22") in Position.parse("5/?2/?1 unseen=322 turn=P1").legal_plays()
