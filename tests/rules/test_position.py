import random
from xml.etree import ElementTree

import pytest

from ddz_trainer import Cards, IllegalPlayError, Play, Position
from ddz_trainer.rules import RulesError
from tests.dealing import random_position


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("7 5 3 / 8 5 3", "357/358"),
        ("q/4489/7 TURN = p1", "Q/4489/7 turn=P1"),
        ("2/38889T/4 turn=P1 last=L:7 7 7 5", "2/38889T/4 last=L:5777"),
        ("５／６／４８ last＝L：3 turn=P2", "5/6/48 turn=P2 last=L:3"),
        ("5/6/48+turn=P2+last=L:3", "5/6/48 turn=P2 last=L:3"),
        (
            "3/4 kickers=distinct ban=Four+Singles, trio+pair",
            "3/4 ban=trio+pair,four+singles kickers=distinct",
        ),
        ("3 小王/2D", "3B/2R"),
    ],
)
def test_output_is_canonical(typed, canonical):
    assert str(Position.parse(typed)) == canonical


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("333/33", "four 3s"),
        ("333/3 last=L:3", "four 3s"),
        ("B/B", "one black joker"),
        ("345/", "the peasant is empty"),
        ("345", "two or three hands"),
        ("3/4/5/6", "two or three hands"),
        ("333344445555666677778/9", "at most 20"),
        ("3/4 last=L:56", "not legal"),
        ("3/4 last=L:55 ban=pair", "not allowed"),
        ("3/4 last=L:pass", "cannot be a pass"),
        ("3/4 last=5", "such as last=L:55"),
        ("3/4 turn=P2", "no seat “P2”"),
        ("3/4 turn=L last=L:5", "their own play"),
        ("3/4 colour=red", "“colour” is not an option"),
        ("3/4 turn=L turn=P1", "given twice"),
        ("3/4 ban=single", "Singles cannot be banned"),
        ("3/4 ban=pass", "not a shape"),
        ("3/4 kickers=some", "kickers=distinct"),
        ("3/1", "In the hand of the peasant: 1 is not a card"),
    ],
)
def test_refuses_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text)


@pytest.mark.parametrize(
    ("position", "play", "rule"),
    [
        ("357/358", "pass", "must play"),
        ("357/358", "55", "lacks a 5"),
        ("3/456789 last=L:34567", "456789", "A straight of five is answered only by five"),
        ("3/55 last=L:4", "55", "A single is answered only by a higher single"),
        ("3/45 last=L:5", "5", "only ties"),
        ("3/45 last=L:5", "4", "The 4 is lower than the 5"),
        ("3/4442 last=L:3555", "4442", "kickers do not count"),
        ("3/34JJJJ last=L:55", "34JJJJ", "not a bomb"),
        ("3/4444 last=L:5555", "4444", "Only a higher bomb"),
        ("3/4444 last=L:BR", "4444", "Nothing beats the rocket"),
        ("33344/5 ban=trio+pair", "33344", "not allowed"),
        ("333344/5 kickers=distinct", "333344", "must all differ"),
    ],
)
def test_an_illegal_play_names_its_rule(position, play, rule):
    with pytest.raises(IllegalPlayError, match=rule):
        Position.parse(position).after(play)


def test_a_seat_that_passed_may_play_again_in_the_trick():
    position = Position.parse("369/4K/5A").after("3").after("pass").after("5").after("9")
    assert [str(play) for play in position.legal_plays()] == ["K", "pass"]


def test_the_last_to_play_leads_when_the_others_pass():
    assert str(Position.parse("39/4/5").after("9").after("pass").after("pass")) == "3/4/5"


def test_the_game_ends_when_a_seat_goes_out():
    over = Position.parse("9/3/4 turn=P1").after("3")
    assert (over.winner, over.legal_plays()) == ("peasants", ())


def test_legal_plays_are_those_without_a_fault_and_notation_reads_back():
    rng = random.Random(2)
    for _ in range(300):
        position = random_position(rng)
        assert Position.parse(str(position)) == position == eval(repr(position))
        everything = [*Position((position.hand, position.hand)).legal_plays(), Play.parse("pass")]
        allowed = tuple(play for play in everything if not position.fault(play))
        assert position.legal_plays() == allowed


@pytest.mark.parametrize(
    ("thing", "cards"),
    [(Cards.parse("3TB"), 3), (Play.parse("5QQQ"), 4), (Position.parse("3/4/55 last=L:5"), 5)],
)
def test_things_draw_themselves(thing, cards):
    picture = ElementTree.fromstring(thing._repr_svg_())
    assert len(picture.findall("{http://www.w3.org/2000/svg}svg")) == cards


def test_plain_notation_reads_at_once_as_it_does_when_pasted():
    def read(text):
        try:
            return Position.unchecked(text)
        except RulesError as error:
            return str(error)

    rng = random.Random(5)
    options = ["turn=P1", "turn=P2", "turn=3", "last=L:9", "last=P1:TT", "last=9", "unseen=3456"]

    def hand():
        cards = "".join(rng.choices("3456789TJQKA2BR", k=rng.randint(1, 7)))
        return f"?{rng.randint(1, 3)}" if rng.random() < 0.2 else cards

    for _ in range(1500):
        hands = [hand() for _ in range(rng.randint(2, 3))]
        more = rng.choices([*options, "kitty=3"], k=rng.randint(0, 2))
        plain, spaced = (" ".join([sign.join(hands), *more]) for sign in ("/", " / "))
        assert read(plain) == read(spaced), plain
