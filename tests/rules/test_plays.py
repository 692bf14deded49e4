import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from ddz_trainer import Cards, IllegalPlayError, Play
from ddz_trainer.rules import DECK, PASS, Variation, plays_in


def test_a_deck_holds_the_known_number_of_each_shape():
    assert Counter(play.shape for play in plays_in(DECK)) == {
        "single": 15,
        "pair": 13,
        "trio": 13,
        "trio+single": 182,
        "trio+pair": 156,
        "straight": 36,
        "pair-straight": 52,
        "airplane": 45,
        "airplane+singles": 21822,
        "airplane+pairs": 2939,
        "four+singles": 1326,
        "four+pairs": 858,
        "bomb": 13,
        "rocket": 1,
    }


def test_each_play_has_one_reading():
    assert len({play.cards for play in plays_in(DECK)}) == 27471


def test_distinct_kickers_leave_fewer_plays():
    assert len(Variation(distinct_kickers=True).plays_in(DECK)) == 12654


def test_a_hand_holds_exactly_the_plays_of_the_deck_that_fit_in_it():
    rng = random.Random(1)
    for _ in range(40):
        hand = Cards.of(rng.sample(list(DECK)[rng.randrange(30) :][:32], 20))
        assert set(plays_in(hand)) == {play for play in plays_in(DECK) if play.cards in hand}


@pytest.mark.parametrize(
    ("cards", "shape"),
    [
        ("555666777888", "airplane"),
        ("69KKKAAA", "airplane+singles"),
        ("333444", "airplane"),
        ("333444555222", "airplane+singles"),
        ("33344455", "airplane+singles"),
        ("333344", "four+singles"),
        ("10 10 10 3", "trio+single"),
    ],
)
def test_shape(cards, shape):
    assert Play.parse(cards).shape == shape


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        ("33334444", "does not count as two pairs"),
        ("7777BR", "jokers cannot both be kickers"),
        ("333444BR", "jokers cannot both be kickers"),
        ("39992", "one single or one pair"),
        ("33334", "exactly two singles or two different pairs"),
        ("JQKA2", "A straight cannot include a 2"),
        ("A2345", "A straight cannot include a 2"),
        ("TJQKAB", "A straight cannot include a joker"),
        ("KKAA22", "A pair straight cannot include a 2"),
        ("AAA222", "An airplane cannot include a 2"),
        ("34568", "skips the 7"),
        ("333555", "skips the 4"),
        ("3456", "at least five"),
        ("3344", "at least three pairs"),
        ("344567", "mix the two"),
        ("3334445", "carries two singles, two pairs, or nothing"),
        ("33334445", "same rank as one of the airplane's trios"),
        ("3334447777", "Four of a kind cannot be kickers"),
        ("3334445556667779", "part of the airplane"),
        ("35", "differ in rank"),
        ("333444555666777888999", "at most 20 cards"),
    ],
)
def test_cards_that_make_no_play_name_the_rule(cards, rule):
    with pytest.raises(IllegalPlayError, match=rule):
        Play.parse(cards)


def test_every_small_set_of_cards_is_a_play_or_has_a_reason():
    legal = {play.cards for play in plays_in(DECK)}
    for size in range(1, 9):
        for ranks in combinations_with_replacement([0, 1, 2, 4, 11, 12, 13, 14], size):
            if Counter(ranks) - Counter(DECK):
                continue
            cards = Cards.of(ranks)
            if cards in legal:
                assert Play.of(cards).cards == cards
            else:
                with pytest.raises(IllegalPlayError):
                    Play.of(cards)


@pytest.mark.parametrize(
    ("play", "other", "beats"),
    [
        ("BR", "5555", True),
        ("BR", "2222", True),
        ("BR", "34567", True),
        ("4444", "RB", False),
        ("22", "22", False),
        ("456789", "34567", False),
        ("778899", "445566", True),
        ("333444555222", "6667778889TJ", False),
        ("34JJJJ", "55", False),
        ("3333", "34JJJJ", True),
        ("3TTT", "9994", True),
        ("pass", "3", False),
    ],
)
def test_beats(play, other, beats):
    assert Play.parse(play).beats(Play.parse(other)) is beats


@pytest.mark.parametrize(
    ("cards", "name", "caption"),
    [
        ("TT", "the pair of 10s", "Pair of 10s"),
        ("R", "the red joker", "Single red joker"),
        ("45678", "the 4-to-8 straight", "Straight, 4 to 8"),
        ("8QQQ", "the trio of queens with an 8", "Trio of queens with an 8"),
    ],
)
def test_plays_are_named_as_people_do(cards, name, caption):
    play = Play.parse(cards)
    assert (f"{play.name:the}", play.caption) == (name, caption)


def test_repr_rebuilds_the_object():
    for thing in (PASS, Play.parse("3TTT"), Cards.parse("35B"), Cards()):
        assert eval(repr(thing)) == thing
