import pytest

from ddz_trainer import Position, Solver
from ddz_trainer.coach import Decision, themes_of
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.narration.themes import theme_idea, theme_label

# A position that shows the theme, and a near miss with both winning and losing plays.
CASES = {
    "split-set": ("Q/4489/7 turn=P1", "377/2"),
    "break-bomb": ("339/579KKKK last=L:55", "579BR/392"),
    "bomb-timing": ("36666QAA/KK last=P1:4JJJJ2", "339/579KKKK last=L:55"),
    "lead-middle": ("357/358", "3KK2/4AA"),
    "lead-low": ("3KK2/4AA", "357/358"),
    "re-entry": ("3KK2/4AA", "377/2"),
    "hold-back": ("2/35K/K last=L:9", "359/66 last=P1:4"),
    "force-split": ("44TK/9JJ", "357/358"),
    "draw-out": ("357/358", "377/2"),
    "keep-cover": ("8JJQB/9/79KAA", "357/358"),
    "no-answer": ("334448/9TTTA", "357/358"),
    "kicker": ("2/38889T/4 last=L:5777", "377/2"),
    "regroup": ("3556789/68", "Q/4489/7 turn=P1"),
    "guard-last-card": ("377/2", "357/358"),
    "feed-partner": ("Q/4489/7 turn=P1", "J/9/J2 last=P1:7"),
    "block": ("5/5/48 last=P1:3", "J/9/J2 last=P1:7"),
    "overtake-partner": ("J/9/J2 last=P1:7", "2/35K/K last=L:9"),
}


def decide(text):
    return Decision(Solver(), Position.parse(text))


@pytest.mark.parametrize("key", THEMES)
def test_a_theme_tags_its_example_and_not_a_near_miss(key):
    example, miss = map(decide, CASES[key])
    assert key in themes_of(example)
    assert miss.is_critical and key not in themes_of(miss)
    assert theme_idea(key).endswith(".") and not theme_label(key).isascii()


def test_no_theme_where_the_choice_does_not_matter():
    assert themes_of(decide("33344456/3456")) == themes_of(decide("34/2")) == ()


def test_a_theme_that_is_present_but_not_the_point_is_left_out():
    decision = decide("KAAA2/TT222")
    assert THEMES["keep-cover"].test(decision) and themes_of(decision) == ("no-answer",)
