from ddz_trainer.game import Game
from ddz_trainer.widgets import App, GameTable
from tests.dealing import EXAMPLE
from tests.ui.driver import Driver


def copied(page):
    return [
        node[1]["data-copy"] for node in page.nodes() if node[1].get("data-key") == "copy record"
    ]


def test_a_record_can_be_copied_only_when_the_game_is_over():
    page = Driver(table := GameTable(7))
    assert not copied(page)
    table.game = EXAMPLE
    assert list(map(Game.parse, copied(page))) == [table.game]


def test_a_typed_record_is_kept_and_its_review_survives_a_reload():
    page, wrong = Driver(App(), "record"), EXAMPLE.replace("66 AA", "66 55")
    page.act("record", wrong)
    page.act("review")
    assert "Line 9: " in page.text
    page = Driver(App(), "record", page.stored)
    assert wrong in [node[1].get("value") for node in page.nodes()]
    page.act("record", EXAMPLE)
    page.act("whose", "2")
    page.act("review")
    page.settle()
    page.act("turn 19")
    again = Driver(App(), page.link)
    again.settle()
    assert again.status == page.status and "gave up a sure win" in page.status
    assert not any(key.startswith("game.") for key in page.stored)
