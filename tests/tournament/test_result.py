from dataclasses import replace

import pytest

from ddz_trainer.game import Game, View, tournament
from ddz_trainer.rules.records import games_in
from ddz_trainer.tournament import files
from ddz_trainer.widgets import DecisionBoard
from tests.ui.driver import Driver

MARKUP, FORMULA = '<b>x</b>{"trace": 1}', "=1+1"


@pytest.fixture(scope="module")
def result():
    class Shaky:
        def choose(self, hand, kitty, history):
            if len(history) == 6:
                raise KeyError("<i>\x1b[2J\nHand 1: 3")
            return View.of(hand, kitty, history).legal_plays()[0]

    return tournament({MARKUP: 1, FORMULA: Shaky, "club": 3}, 2)


def test_every_two_play_the_same_deals_from_every_seat(result):
    assert len({(game.names, game.game.dealt) for game in result.games}) == len(result.games) == 36
    assert len({game.game.dealt for game in result.games}) == 2
    assert all(each.payout == each.game.payout(each.fixture.seat) for each in result.games)


def test_names_and_causes_stay_text(result):
    html = result._repr_html_()
    assert "&lt;b&gt;x" in html and "&lt;i&gt;" in html and "<b>x" not in html and "<i>" not in html
    assert f",'{FORMULA}," in result.as_csv() and "\x1b" not in str(result)
    assert "判负" in str(replace(result, lang="zh", judges=frozenset(result.names)))


def test_the_saved_records_are_the_games(result, tmp_path, monkeypatch):
    def read(name):
        return [Game.of(each) for each in games_in((tmp_path / name).read_text("utf-8"))]

    monkeypatch.setattr(files, "GAMES_IN_FILE", 10)
    result.save(tmp_path)
    monkeypatch.setattr(files, "GAMES_IN_FILE", 20)
    result.save(tmp_path)
    assert read("games-1.txt") + read("games-2.txt") == [each.game for each in result.games]
    assert read("forfeits.txt") == [result.forfeits[0].game]
    assert not (tmp_path / "games-3.txt").exists()


def test_no_file_of_another_kind_is_replaced(result, tmp_path):
    (marks := tmp_path / "games.csv").write_text("Player,Mark\nAnn,7")
    for path in tmp_path, marks, marks / "inside", tmp_path / "out.pdf":
        with pytest.raises(ValueError, match=r"left alone|Not a directory|another kind"):
            result.save(path)
    assert list(tmp_path.iterdir()) == [marks] and "Ann" in marks.read_text()
    for name in ["standings.xlsx", "standings.tsv"] * 2:
        result.save(tmp_path / name)


def test_the_costliest_decisions_open_on_the_board(result):
    decisions = [each for some in result.costliest.values() for each in some]
    page = Driver(DecisionBoard(result))
    place, decision = next((n, d) for n, d in enumerate(decisions) if n and d.turn is not None)
    assert result.games[decision.number - 1].names[decision.player] == decision.name
    page.act("which", str(place))
    page.settle()
    assert f"Turn {decision.turn + 1}:" in page.status
    assert "come back" not in page.text and not any("progress" in key for key in page.stored)
    assert "no costly decision" in Driver(DecisionBoard([])).text
    with pytest.raises(TypeError, match="“result” must be"):
        DecisionBoard("7")
