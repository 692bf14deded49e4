import re

import ipywidgets
import pytest
import traitlets

from ddz_trainer import Position, PositionError, explain, solve
from ddz_trainer.game import Bot, Game, PlayerError
from ddz_trainer.rules.questions import read_question
from ddz_trainer.widgets import AnalysisBoard, App, GameTable, ScoreSheet, Table, Trainer
from tests.dealing import EXAMPLE
from tests.players.test_matches import First, Passer
from tests.ui.driver import Driver


def watched(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change.new), name)
    return seen


@pytest.mark.parametrize("join", [ipywidgets.dlink, ipywidgets.link])
def test_a_linked_board_follows_a_table_to_the_end(join):
    table, board = Table("357/358"), AnalysisBoard()
    join((table, "position"), (board, "position"))
    page, shown = Driver(table), Driver(board)
    while not table.solved:
        page.play(solve(table.position).winning[0])
        assert board.position == table.position
    assert "The landlord wins" in shown.status
    table.position = "379/57J"
    assert board.position == Position.parse("379/57J") and not table.solved
    assert [face[0] for face in page.hand] == [face[0] for face in shown.hand] == list("379")


def test_the_explanation_fires_once_for_each_judged_play_and_is_whole():
    table = Table("777999TTJ/457TAAA222B")
    seen, page = watched(table, "explanation"), Driver(table)
    for _ in range(2):
        page.play("J")
        page.act("undo")
    page.play("7J")
    assert table.play(77799) == seen[-1]
    assert [each.verdict for each in seen] == ["loses", "loses", "wins"]
    assert seen[0] == explain("777999TTJ/457TAAA222B", "J", reveal=False)


def test_an_observer_may_set_the_next_position():
    table = Table("3/4")
    table.observe(lambda change: change.new and setattr(table, "position", "357/358"), "solved")
    assert table.play(3).wins
    assert (str(table.position), table.solved, table.explanation.wins) == ("357/358", False, True)


def test_a_bad_value_is_refused_and_changes_nothing():
    table = Table("357/358")
    with pytest.raises(PositionError):
        table.position = "357"
    with pytest.raises(TypeError, match="position"):
        table.position = None
    with pytest.raises(traitlets.TraitError, match="read-only"):
        table.solved = True
    assert str(table.position) == "357/358"


def test_the_board_reports_what_is_entered_and_explained():
    board = AnalysisBoard()
    page, seen = Driver(board), watched(board, "explanation")
    assert board.position is None
    page.act("position", "357/358")
    page.act("enter")
    page.act(next(id for id in page.actions() if id.endswith(" 5")))
    assert str(board.position) == "357/358" and [str(each.play) for each in seen] == ["5"]
    board.position = ""
    assert board.position is None and not page.hand


def test_a_trainer_keeps_the_puzzle_that_it_is_given_in_every_view():
    trainer = Trainer(theme="kicker")
    assert solve(trainer.position).winning
    trainer.position = "357/358"
    first = Driver(trainer)
    first.play("5")
    after, second = trainer.position, Driver(trainer, stored=first.stored)
    assert trainer.position == after != Position.parse("357/358") and trainer.explanation.wins
    while not trainer.solved:
        second.play(solve(trainer.position).winning[0])
    assert "Solved" in first.status


def test_a_trainer_follows_a_question_too():
    trainer = Trainer(theme="bidding")
    assert trainer.position.options and not trainer.solved
    trainer.position = (question := read_question("3456789TJAA2222BR ask=bid"))
    page = Driver(trainer)
    page.act("answer pass")
    assert (trainer.position, trainer.solved) == (question, False)
    page.act("undo"), page.act("answer 3")
    assert trainer.solved and trainer.figure().rows == question.rows()


def test_interact_shows_a_table_for_each_choice():
    shown = ipywidgets.interactive(Table, position=["357/358", "379/57J"], seconds=(1, 10))
    shown.update()
    shown.children[0].value = "379/57J"
    assert str(shown.result.position) == "379/57J"


def test_a_game_can_be_read_played_and_set():
    table = GameTable(seed=7, opponents=[Bot(2), 3])
    seen, page = watched(table, "game"), Driver(table)
    assert table.game == Game(7) and table.position is None
    game = table.bid(3)
    assert game.turn == 0 and table.position == game.position and seen[-1] == game
    assert "Against level 2 on your right, and level 3 on your left" in page.text
    table.game = EXAMPLE
    assert table.game == Game.parse(EXAMPLE) and "Your side wins" in page.status
    page.tap("replay")
    assert table.game == Game.parse(EXAMPLE).restarted()
    assert not any(key.startswith("game.") for key in page.stored)


class Broken(Passer):
    def choose(self, hand, kitty, history):
        return 1 / 0


class Cheat(Passer):
    def choose(self, hand, kitty, history):
        return "BR"


@pytest.mark.parametrize(
    ("player", "told"), [(Cheat(), "Cheat answered"), (Broken(), "Broken stopped .*ZeroDivision")]
)
def test_a_players_fault_is_shown_and_stops_the_game(player, told):
    page = Driver(table := GameTable(7, opponents=player))
    page.settle()
    page.act("bid 3")
    page.play(table.position.legal_plays()[0])
    assert re.search(told, page.status) and "ask" in page.actions() and not page.timers()


def test_an_opponent_must_be_able_to_bid():
    with pytest.raises(PlayerError, match="First has no method “bid”"):
        GameTable(opponents=[First(), 1])


@pytest.mark.parametrize(
    "make", [lambda: Table("357/358"), AnalysisBoard, Trainer, GameTable, ScoreSheet, App]
)
def test_every_widget_has_a_picture(make):
    data, _ = make()._repr_mimebundle_()
    assert data["text/html"].count("<svg") > 2 and data["image/svg+xml"].count("<svg") > 2
