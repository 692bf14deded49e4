"""Each reason for advice is true, tells the plays apart, and says no more than it proved."""

import random
from dataclasses import fields, replace
from itertools import permutations

import pytest

from ddz_trainer import Play, Position, Solver
from ddz_trainer.coach.parting import Parting
from ddz_trainer.coach.reasons import REASONS, reason_for
from ddz_trainer.narration.reasons import parting_text, reason_text
from ddz_trainer.text.languages import speaking
from tests.coach.checker.reasons import check_fact, check_words
from tests.game.test_games import played_out

RARE = [
    ("7BR/?3/?4 unseen=45689TJ", "BR", "B"),
    ("5JJJJ/?4/?4 unseen=3466789T", "5", "J"),
    ("?2/?2/38A2 last=P1:7 unseen=9JKK", "8", "pass"),
    ("?1/?5/5JAA turn=P2 unseen=34678Q", "AA", "5"),
    ("?1/?5/5JAA turn=P2 unseen=34678Q kitty=8", "J", "5"),
    ("?2/?5/5JAA turn=P2 unseen=34688QQ", "AA", "5"),
    ("?9/4JQ2/?1 turn=P1 unseen=5677889TKA", "4", "Q"),
    ("?9/44JQ2/?2 turn=P1 unseen=5677889TKAB", "44", "Q"),
    ("?2/?2/58TTTT last=P1:AA unseen=7922", "pass", "TTTT"),
    ("?6/347JQ22/?1 last=L:AA unseen=56789TK", "22", "pass"),
    ("?9/45678TTJJKKKAA/?5 turn=P1 last=P2:88 unseen=33445699TJQK22", "AA", "pass"),
    ("479TJQKA/?6/?6 unseen=33556788QK22", "9TJQKA", "4"),
    ("3579J22R/?6/?6 last=P2:B unseen=446688TQKKAA", "pass", "R"),
    ("?9/?9/4555KQ turn=P2 unseen=336677889TTJJAAA22", "5554", "555Q"),
    ("?9/?9/3369TKK turn=P2 unseen=44556677899TJQQ2BR", "33", "KK"),
    ("469TK/?6/?6 last=P2:3 unseen=3345578JQA2B", "K", "4"),
    ("469T2/?6/?6 last=P2:3 unseen=3345578JQKAB", "2", "4"),
]


@pytest.fixture(scope="module")
def reasons():
    """For pairs of plays of every sort, not only those that the judge sets side by side."""
    rng, asked = random.Random(3), []
    for seed in range(12):
        game = played_out(f"reasons {seed}", [3, 1, 4])
        for view in map(game.view, range(len(game.plays))):
            pairs = list(permutations(view.legal_plays(), 2))
            asked += [(view, *pair) for pair in rng.sample(pairs, min(len(pairs), 2))]
    asked += [(Position.parse(text), *map(Play.parse, plays)) for text, *plays in RARE]
    return [(view, fact) for view, *plays in asked if (fact := reason_for(view, *plays))]


def test_every_kind_is_met(reasons):
    assert {type(fact) for _, fact in reasons} == set(REASONS)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_reason_and_its_words_are_proved_again(reasons, lang):
    with speaking(lang):
        for view, fact in reasons:
            text = reason_text(fact)
            assert text and (lang == "en") == text.isascii()
            check_words(view, fact, text)


def test_a_reason_is_not_as_true_the_other_way_round(reasons):
    for view, fact in reasons:
        with pytest.raises((AssertionError, ValueError, AttributeError)):
            check_fact(view, replace(fact, better=fact.worse, worse=fact.better))


def test_the_checker_notices_a_wrong_count(reasons):
    for view, fact in {type(fact): (view, fact) for view, fact in reasons}.values():
        for name in (each.name for each in fields(fact) if each.type == "int"):
            with pytest.raises(AssertionError):
                check_fact(view, replace(fact, **{name: getattr(fact, name) + 1}))


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "The landlord has one card, and four of the six that are out would go over the 5."),
        ("zh", "地主已经报单，外面六张牌里有四张管得上5。"),
    ],
)
def test_the_count_against_a_last_card(lang, text):
    view = Position.parse("?1/?5/5JAA turn=P2 unseen=34678Q")
    with speaking(lang):
        assert reason_text(reason_for(view, Play.parse("J"), Play.parse("5"))).startswith(text)


@pytest.mark.parametrize(
    ("position", "better", "worse", "said"),
    [
        ("?6/347JQ22/?1 last=L:AA unseen=56789TK", "22", "pass", "and feed them your 3."),
        ("?9/?2/3789TJ last=P1:34567 unseen=5689TJQKKA2", "pass", "789TJ", "only two cards left"),
        ("?7/?7/3789TJ last=P1:34567 unseen=455689TJQKKAA2", "pass", "789TJ", "partner's play."),
        ("?4/?7/346666789TK turn=P2 last=L:22 unseen=355789TJQKA", "6666", "pass", "only four"),
        ("358888KK/?4/?7 last=P2:B unseen=4567TQQQQKA", "8888", "pass", "Only a higher bomb"),
    ],
)
def test_the_reason_is_the_one_that_a_player_would_give(position, better, worse, said):
    view = Position.parse(position)
    text = reason_text(fact := reason_for(view, Play.parse(better), Play.parse(worse)))
    check_words(view, fact, text)
    assert said in text


def test_a_parting_layout_fits_the_view_and_parts_the_plays():
    view = Position.parse("?3/?1/5JAA turn=P2 unseen=6782")
    (parting := Parting(view, Play.parse("J"), Play.parse("5"))).search(Solver())
    assert parting.layout.seen_by(view.seat) == view
    assert Solver().wins(parting.layout, "J") and not Solver().wins(parting.layout, "5")
    assert f"your partner holds {parting.layout.hands[1]}." in parting_text(parting)
    (hopeless := Parting(view, Play.parse("5"), Play.parse("J"))).search(Solver())
    assert hopeless.is_done and hopeless.layout is None
