import pytest

from ddz_trainer import Position
from ddz_trainer.game.answers import answers


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("357/46", ""),
        ("34/5 last=P1:A", ""),
        ("556KKK2/3 last=P1:4", "6 2 5 K"),
        ("44447BR/3 last=P1:5", "7 B R 4444 BR"),
        ("3356999KKK/4 last=P1:7778", "5999 5KKK"),
    ],
)
def test_what_breaks_up_least_comes_first_with_one_kicker_each_and_bombs_last(position, expected):
    assert " ".join(map(str, answers(Position.parse(position)))) == expected
