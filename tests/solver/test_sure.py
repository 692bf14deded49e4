"""The search with hidden hands, against the definition: one strategy for every layout."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from ddz_trainer import Cards, OutOfTimeError, Play, Position, Solver, explain, solve
from ddz_trainer.rules import DECK, RulesError, Seat, Side
from tests import reference
from tests.dealing import random_hidden


def every_layout(hidden):
    """Each card counted as distinct, so some come more than once."""
    own, first, *others = hidden.hands
    unseen = sum(others, first)
    for cards in map(Cards.of, combinations(unseen, len(first))):
        hands = (own, cards, unseen - cards)[: len(hidden.hands)]
        yield Position(hands, hidden.turn, hidden.last, hidden.variation)


@cache
def wins_in_all(layouts):
    """The landlord makes one play for all the layouts that still fit what they have seen."""
    some = next(iter(layouts))
    if some.winner:
        return some.winner is Side.LANDLORD
    plays = {play for layout in layouts for play in layout.legal_plays()}
    outcomes = (
        wins_in_all(frozenset(each.after(play) for each in layouts if play in each.legal_plays()))
        for play in plays
    )
    return any(outcomes) if some.turn is Seat.L else all(outcomes)


def is_sure(hidden, play):
    return wins_in_all(frozenset(layout.after(play) for layout in every_layout(hidden)))


def test_it_agrees_with_a_plain_search_over_layouts():
    rng, solver, sure = Random(18), Solver(None), 0
    for _ in range(2000):
        hidden = random_hidden(rng, 9)
        wanted = wins_in_all(frozenset(every_layout(hidden)))
        assert (solver.winner(hidden) is Side.LANDLORD) == wanted, hidden
        if hidden.turn is Seat.L:
            plays = [play for play in hidden.legal_plays() if is_sure(hidden, play)]
            assert list(solver.winning_plays(hidden)) == plays, hidden
        sure += wanted
        wins_in_all.cache_clear()
    assert 500 < sure < 1500


def test_layouts_are_counted_and_each_that_is_shown_beats_the_play():
    rng, shown = Random(19), 0
    while shown < 300:
        if (hidden := random_hidden(rng)).turn is not Seat.L:
            continue
        layouts, solution = list(every_layout(hidden)), solve(hidden)
        assert solution.of == len(layouts)
        for play in hidden.legal_plays():
            wins = sum(reference.wins(each, play) for each in layouts)
            told = explain(hidden, play)
            assert solution.layouts[play] == wins and told.wins == (play in solution.winning)
            assert (told.layout is None) == (wins == len(layouts)), (hidden, play)
            if at := told.layout:
                assert at in layouts and not reference.wins(at, play) and told.line[0] == play
                for each in told.line:
                    at = at.after(each)
                assert at.winner is Side.PEASANTS
                shown += 1


def test_the_example_of_the_manual():
    found = solve("556B/?5/?2 unseen=3489222")
    assert (found.sure, found.of) == ((Play.parse("6"),), 21)
    assert {str(p): n for p, n in found.layouts.items()} == {"6": 21, "55": 18, "5": 0, "B": 0}
    text = explain("556B/?5/?2 unseen=3489222", "55").text
    assert "could hold a pair of 2s" in text and "18 of the 21" in text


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
        ("?4/?5/?2 unseen=3489222", "landlord's hand cannot be hidden"),
        ("556B/34892/?2 unseen=22", "Hide both"),
        ("556B/?x/?2 unseen=3489222", "“?x” is not a hidden hand"),
        ("556B/?5/?2 unseen=348922&@", "In the unseen cards"),
    ],
)
def test_bad_notation_names_its_cause(text, cause):
    with pytest.raises(RulesError) as raised:
        Position.parse(text)
    assert cause in str(raised.value)


def test_notation_comes_back_whole_and_tells_nothing_of_a_layout():
    rng = Random(20)
    for hidden in (random_hidden(rng) for _ in range(200)):
        assert Position.parse(str(hidden)) == hidden
        assert {type(hidden).of(each) for each in every_layout(hidden)} == {hidden}
    assert Play.parse("22") in Position.parse("5/?2/?1 unseen=322 turn=P1").legal_plays()
