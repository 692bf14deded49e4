"""What every table has in common."""

import random

import pytest

from ddz_trainer import Cards, Position
from ddz_trainer.ui.table.felt import across
from ddz_trainer.ui.table.selection import verdict_on
from ddz_trainer.widgets import App
from tests.ui.driver import Driver
from tests.ui.screens.test_analyse import opened
from tests.ui.screens.test_game import facing, played_to_the_end, review_of


def having(page, name, tree=None):
    return [n for n in page.nodes(tree) if f"ddz-{name}" in n[1].get("class", "").split()]


@pytest.mark.parametrize(
    ("position", "cards", "words", "is_legal"),
    [
        ("3KK2/4", "KK", "Pair of kings", True),
        ("3KK2/4", "K2", "Not a play", False),
        ("3KK2/4 last=P1:A", "K", "Too low", False),
        ("3KK2/4 last=P1:5555", "KK", "Too low", False),
        ("3KK2/4 last=P1:55", "2", "Needs a pair", False),
        ("456789/4 last=P1:34567", "456789", "Needs 5 cards", False),
        ("3333/4 ban=bomb", "3333", "Not allowed here", False),
    ],
)
def test_a_selection_is_named_or_faulted_in_a_few_words(position, cards, words, is_legal):
    assert verdict_on(Cards.parse(cards), Position.parse(position)) == (words, is_legal)


def test_rows_break_only_between_ranks():
    assert [across([2, 3, 1, 4], rows) for rows in (1, 2, 3)] == [10, 5, 4]


@pytest.mark.parametrize(
    "link", ["puzzle=3557K/4489", "analyse=357/358", "help=379/57J", "play=7", "analyse"]
)
def test_a_table_never_has_more_than_three_actions_and_one_of_them_leads(link):
    page, rng = opened(link), random.Random(1)
    for _ in range(40):
        for actions in having(page, "actions"):
            leading = having(page, "primary", actions) + having(page, "bids", actions)
            assert len(actions[2]) <= 3 and len(leading) == 1, page.text_of(actions)
        faces = [each["data-card"] for _, each, _ in page.nodes() if "data-card" in each]
        if faces and rng.random() < 0.5:
            page.act("select", f"={rng.choice(faces)}")
        else:
            ids = [each["data-action"] for each in page.controls() if each["data-on"] == "click"]
            page.send(type="action", name=rng.choice(ids), value="")
            page.settle()


def test_the_sheet_is_shut_until_the_coach_speaks_and_a_refusal_goes_with_its_selection():
    page = opened("puzzle=3KK2/4AA")
    assert not having(page, "speaking")
    page.play("K2")
    assert having(page, "speaking") and "differ in rank" in page.status
    page.select("KK")
    assert not having(page, "speaking")


def test_one_tap_steps_through_the_plays_that_beat_the_last_and_is_no_hint():
    (page, table), seen = facing("never-overtakes"), []
    turns = len(table.game.plays)
    for _ in range(4):
        page.act("ways")
        seen += [page.text_of(each).split()[-1] for each in having(page, "make")]
    assert seen == ["8", "ace", "2", "8"]
    assert len(table.game.plays) == turns and not having(page, "speaking")


@pytest.mark.parametrize("steps", [["hint"], ["K", "undo"]])
def test_a_win_with_help_or_at_a_second_try_says_that_it_is_not_rated(steps):
    page = opened("puzzle=3KK/4A")
    for step in steps:
        page.act(step) if step.islower() else page.play(step)
    page.play("KK")
    assert "Not rated" in page.text_of(having(page, "bar")[0]) and "is not rated" in page.text


def test_back_goes_up_one_level_and_puts_the_link_right():
    page, _ = review_of("never-overtakes", "pass")
    review = page.link
    for id in "retry", "rules":
        page.act(id)
    for depth, title in (2, "Retry from turn"), (1, "Where it turned"):
        page.send(type="back", link=page.link)
        assert page.page.reply["depth"] == depth and title in page.text
    assert page.link == review
    page.send(type="back", link=page.link)
    assert page.link == "record" and page.page.reply["depth"] == 0


def test_back_from_a_review_that_was_opened_by_its_link_shows_the_result():
    page = played_to_the_end("1")
    page.act("review")
    again = Driver(App(), page.link, page.stored)
    again.send(type="back", link=page.link)
    assert "Your side" in again.status and again.link == "play=1"
