import random

import pytest

from ddz_trainer import IllegalPlayError, OutOfTimeError
from ddz_trainer.widgets import AnalysisBoard, App, Table, Trainer
from tests.dealing import random_position
from tests.solver.test_solver import HARD
from tests.widgets.driver import Driver


def test_a_table_can_be_played_from_code():
    table = Table("357/358")
    assert table.play("3").verdict == "loses"
    assert str(table.position) == "57/38 last=P1:5"
    with pytest.raises(IllegalPlayError):
        table.play("5")
    table.undo()
    assert str(table.position) == "357/358"


def test_a_table_says_when_it_is_out_of_time():
    table = Table(HARD, seconds=0.05)
    assert "Not solved in" in Driver(table).text
    with pytest.raises(OutOfTimeError):
        table.play("3")


def test_a_card_pressed_during_another_seats_turn_stays_selected_and_is_not_played():
    page = Driver(Table("357/358"))
    page.act("Type cards", "3")
    page.send(type="action", name="Play", value="")
    assert "Play" not in page.actions()
    card = next(
        n[1]["data-card"] for n in page.nodes() if n[1].get("data-card", "").startswith("7")
    )
    page.act("select", f"+{card}")
    assert "Single 7" in page.text and str(page.page.position) == "57/38 last=P1:5"


def test_notebook_widgets_open_their_own_screen():
    assert "The landlord wins" in Driver(AnalysisBoard("357/358")).status
    assert "Block the landlord" in Driver(Trainer(theme="block")).text
    with pytest.raises(ValueError, match="is not a theme"):
        Trainer(theme="luck")


@pytest.mark.parametrize(
    "message",
    [
        None,
        [],
        {"id": "x", "type": "action", "name": "__class__", "value": ""},
        {"id": "x", "type": "action", "name": "select", "value": ["+5s"]},
        {"id": "x", "type": "action", "name": "select", "value": "+R"},
        {"id": "x", "type": "action", "name": "Undo", "value": ""},
        {"id": "x", "type": "stored", "stored": {"progress.x": 5}},
        {"id": "x", "type": "fault", "fault": "{0.__class__}"},
        {"id": "x", "type": "hello"},
    ],
)
def test_a_malformed_message_changes_nothing(message):
    page = Driver(App(), "puzzle=357/358")
    before = page.page.drawing["tree"]
    page.page.receive(message)
    page.page.set_state({"drawing": {}, "_esm": ""})
    assert page.page.drawing["tree"] == before and page.page._esm


LINKS = [
    "",
    "nowhere",
    "puzzle",
    "puzzle=%",
    "analyse",
    "analyse=3/",
    "puzzles=ladder,0",
    "puzzles=packs,1,1",
]
LINKS += [
    f"puzzles={tab}"
    for tab in ("", "daily", "ladder", "streak", "review", "packs", "progress", "block,duel")
]
LINKS += [
    "rules",
    "learn",
    "learn=x",
    "learn=counting-plays,2",
    "learn=card-order",
    "learn=scoring,-1",
]
LINKS += [f"learn=drill,{name}" for name in ("shapes", "beating", "scoring")]
LINKS += ["play", "play=7", "play=" + "x" * 41, "score", "score=' OR 1 --"]
VALUES = [
    "",
    "3",
    "pass",
    "55",
    "<b>",
    "3" * 2000,
    "+5s",
    "?7",
    "!",
    "true",
    "P1",
    "2",
    "x/!",
    "357/358",
]


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_gestures_breaks_a_screen(seed):
    rng, page = random.Random(seed), Driver(App())
    for _ in range(40):
        screen = rng.choice(["puzzle", "analyse"])
        page.go(rng.choice([rng.choice(LINKS), f"{screen}={random_position(rng)}"]))
        for _ in range(25):
            name = rng.choice(page.actions() + ["Hint", "Play", "Pass"] * 2)
            page.send(type="action", name=name, value=rng.choice(VALUES))
            assert len(page.actions()) == len(set(page.actions())), page.actions()
