"""The five places, and the ways between them and the screens that they hold."""

import pytest

from ddz_trainer.widgets import App, ScoreSheet, Trainer
from tests.ui.driver import Driver
from tests.ui.screens.test_keeping import attempts


def here(page):
    *_, place = (node for node in page.nodes() if node[1].get("aria-current") == "page")
    return page.text_of(place).strip()


@pytest.mark.parametrize(
    ("place", "links"),
    [
        ("Today", ["", "work"]),
        ("Learn", ["learn", "rules"]),
        ("Puzzles", ["puzzles=overview", "puzzles=themes", "puzzles=history", "puzzle=377/2"]),
        ("Play", ["play", "play=7"]),
        ("Tools", ["tools", "analyse", "help", "record", "score", "teach", "backup", "device"]),
    ],
)
def test_each_screen_is_in_its_place_under_one_bar(place, links):
    page = Driver(App())
    for link in links:
        page.go(link)
        assert here(page) == place and [tag for tag, _, _ in page.nodes()].count("h1") == 1
        assert {"language zh", "theme"} <= set(page.actions())


@pytest.mark.parametrize("start", ["", "tools", "puzzles=overview", "puzzles=themes,1,duel"])
def test_every_link_of_a_place_opens_something(start):
    page = Driver(App(), start)
    for target in page.links().values():
        page.go(target)
        assert "no page at this link" not in page.text and "No puzzle matches" not in page.text


def test_a_new_device_takes_a_backup_on_its_first_page():
    page = Driver(App())
    page.upload("progress.txt", attempts(3).encode())
    assert "Imported 3 new records" in page.text and "Today's training" in page.text
    assert "upload" not in page.actions()


@pytest.mark.parametrize("link", ["puzzle=3557K/4489", "puzzles=ladder,70", "puzzles=kicker,2"])
def test_today_leads_back_to_a_puzzle_that_was_broken_off(link):
    page = Driver(App(), link)
    if "pass" in page.actions():
        page.act("pass")
    else:
        page.play(page.hand[0][0])
    hand = len(page.hand)
    page.go("")
    assert page.target("Go on") == link
    page.go(link)
    page.settle()
    assert len(page.hand) == hand


def test_a_choice_of_tier_and_seat_is_in_the_link_and_holds_each_theme():
    page = Driver(App(), "puzzles=themes")
    page.act("tier", "2")
    page.act("seat", "before")
    assert page.link == "puzzles=themes,2,before"
    assert Driver(App(), page.link).target("Block the landlord") == "puzzles=block,2,before"


def test_in_a_notebook_the_arrow_stays_within_the_widgets_own_section(tmp_path):
    def arrow(page):
        return next(each for _, each, _ in page.nodes() if each.get("aria-label") == "Back")

    assert "hidden" in arrow(Driver(ScoreSheet(data=tmp_path)))
    page = Driver(Trainer())
    assert page.target("Back") == "puzzles=overview" and "hidden" not in arrow(page)
    page.go("backup")
    assert page.target("Back") == "puzzles"
