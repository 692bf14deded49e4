import pytest

from ddz_trainer import IllegalPlayError, OutOfTimeError
from ddz_trainer.widgets import AnalysisBoard, Table, Trainer
from tests.solver.test_solver import HARD
from tests.ui.driver import Driver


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
    page.select("3")
    page.tap("play")
    assert "play" not in page.actions()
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
