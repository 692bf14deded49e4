from types import ModuleType

import pytest

from ddz_trainer.tournament.loading import _found

BASE = "from ddz_trainer.game import Bot, Player\nclass A:\n def choose(self): ...\n"


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (BASE, "A"),
        (f"{BASE}adviser = Bot(3)", "A"),
        (f"{BASE}class B(A): ...", "B"),
        (f"{BASE}a = A()", "a"),
        (f"{BASE}a, b = A(), A()\nplayer = b", "b"),
        ("from ddz_trainer.game import Bot\nbot = Bot(3)", "bot"),
    ],
)
def test_which_player_a_file_gives(source, name):
    exec(source, vars(module := ModuleType("_entered")))
    assert _found(module) is getattr(module, name)
