"""The API takes what people pass, and names an argument whose type means nothing."""

import pytest

from ddz_trainer import Pack, Play, Position, Puzzle, Solver, explain, load_pack, plan, solve
from ddz_trainer.game import Bot, Game, review
from ddz_trainer.rules import best_split, fewest_plays
from ddz_trainer.widgets import AnalysisBoard, GameTable, Table, Trainer
from tests.dealing import EXAMPLE

STRONG = "334455QQKKAA222BR"


def test_text_and_numbers_stand_for_the_objects():
    solver = Solver(None)
    assert solver.winner("357/358") == "landlord" and solver.can_win("357/358")
    assert solver.wins("357/358", 5) and not solver.wins("357/358", "3")
    assert solver.winning_plays("357/358") == solve("357/358", seconds=None).winning
    assert Play.parse("5").beats("3") and not Play.parse(5).beats(10)
    assert Position.parse("3357/358").after(["3", 3]) == Position.parse("57/358 last=L:33")
    assert Position.parse("357/358").fault("35").rule == Position.parse("357/358").fault(35).rule
    assert explain("357/358", 35).verdict == "illegal"
    assert (fewest_plays("34567KK"), len(best_split("34567KK"))) == (2, 2)
    assert Bot(6, 1).bid(STRONG, ["1"]) == Bot(6, 1).bid(STRONG, [1]) == "3"
    assert Bot(6, 1).bid(STRONG, "call") == "rob"


@pytest.mark.parametrize("history", [["357/358", "57/358 last=L:3"], "357/358"])
def test_a_history_may_be_text(history):
    earlier = [Position.parse(each) for each in ([history] if history == "357/358" else history)]
    told = explain("57/38 last=P1:5", 7, history=history)
    assert told == explain("57/38 last=P1:5", "7", history=earlier)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: solve(357), "position"),
        (lambda: solve("3/4", seconds="soon"), "seconds"),
        (lambda: solve("3/4", memory_mib=None), "memory_mib"),
        (lambda: solve("3/4", threads=1.5), "threads"),
        (lambda: Solver().winner(None), "position"),
        (lambda: Solver().wins("3/4", None), "play"),
        (lambda: explain("3/4", 3.0), "play"),
        (lambda: explain("3/4", 3, history=[5]), "history"),
        (lambda: explain("3/4", 3, history=5), "history"),
        (lambda: plan("3/4", solver=10), "solver"),
        (lambda: Play.parse("5").beats(None), "other"),
        (lambda: Play.parse(None), "text"),
        (lambda: Position.parse(["3", "4"]), "text"),
        (lambda: load_pack(3), "path"),
        (lambda: Pack.of([3]), "puzzles"),
        (lambda: Bot(None), "level"),
        (lambda: Bot().bid(STRONG, [None]), "auction"),
        (lambda: Bot().choose(None, "345"), "hand"),
        (lambda: Game(None), "seed"),
        (lambda: Game(7).bid(None), "bid"),
        (lambda: review(7), "game"),
        (lambda: Table(None), "position"),
        (lambda: AnalysisBoard(5), "position"),
        (lambda: Trainer(packs=5), "packs"),
        (lambda: Trainer(theme=["kicker"]), "theme"),
        (lambda: GameTable(opponents=[object(), 1]), "opponents"),
    ],
)
def test_a_wrong_type_names_the_argument(call, name):
    with pytest.raises(TypeError, match=f"The argument “{name}” must be"):
        call()


@pytest.mark.parametrize(
    "make",
    [
        lambda: solve("3456789TJQKA2/33445566778899TTJJ"),
        lambda: explain("357/358", 3),
        lambda: plan("34/22"),
        load_pack,
        lambda: Game.parse(EXAMPLE),
        lambda: review(EXAMPLE),
    ],
)
def test_results_draw_themselves_and_have_short_reprs(make):
    result = make()
    assert len(repr(result)) < 120 and result._repr_html_().count("<svg") > 4


@pytest.mark.parametrize("name", ["pack.csv", "pack.xlsx"])
def test_a_saved_pack_reads_back_and_its_text_stays_text(tmp_path, name):
    pack = Pack.of([*load_pack()[:2], Puzzle("34/5", title="=1+1", note="<b>先出"), "34/5"])
    path = pack.save(tmp_path / name)
    assert list(load_pack(path)) == list(pack) and len(pack) == 3
    assert b",=1+1" not in path.read_bytes() and "<b>先" not in pack._repr_html_()
    assert "=1+1" in str(Trainer(packs=str(path)).tree)
    with pytest.raises(ValueError, match="cannot be written"):
        pack.save(tmp_path / "missing" / name)
