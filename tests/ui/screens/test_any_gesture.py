import random

import pytest

from ddz_trainer.widgets import App
from tests.dealing import random_position
from tests.ui.driver import Driver


@pytest.mark.parametrize(
    "message",
    [
        None,
        [],
        {"type": "action", "name": "__class__", "value": ""},
        {"type": "action", "name": "select", "value": ["+5s"]},
        {"type": "action", "name": "select", "value": "+R"},
        {"type": "action", "name": "undo", "value": ""},
        {"type": "stored", "stored": {"progress.x": 5}},
        {"type": "fault", "fault": "{0.__class__}"},
        {"type": "hello"},
    ],
)
def test_a_malformed_message_changes_nothing(message):
    page = Driver(App(), "puzzle=357/358")
    before = page.page.tree
    if message and message.get("name") in page.actions():
        message = message | {"name": page.full_id(message["name"])}
    page.post(**message) if message else page.page.receive(message)
    page.page.set_state({"tree": [], "_esm": ""})
    assert page.page.tree == before and page.page._esm


LINKS = [
    "",
    "nowhere",
    "start",
    "start=0",
    "start=99",
    "start=game",
    "start=card",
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
LINKS += ["tools", "backup", "puzzles=overview", "puzzles=themes", "puzzles=themes,5,hidden"]
LINKS += ["help", "help=3/4&at=x&me=P2", "puzzles=history", "analyse=3/4&lines=3,4;x&at=9"]
LINKS += [
    "play=7&level=x&game=y&review=9&bidding=z",
    "play",
    "play=7",
    "play=" + "x" * 41,
    "assign",
    "assign=x",
    "challenge=20261231-4020b1b2o2r-212&game=2&review=3",
    "result=x",
    "score",
    "score=' OR 1 --",
]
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
        screen = rng.choice(["puzzle", "analyse", "help"])
        page.go(rng.choice([rng.choice(LINKS), f"{screen}={random_position(rng)}"]))
        for _ in range(25):
            usual = [page.full_id(id) for id in page.actions() if id in ("hint", "play", "pass")]
            others = [each["data-action"] for each in page.controls()]
            name = rng.choice([*usual * 2, *others, *page.timers().values()])
            page.send(type="action", name=name, value=rng.choice(VALUES))
