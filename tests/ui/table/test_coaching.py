"""The coach's panel, at each kind of table."""

import pytest

from ddz_trainer import solve
from ddz_trainer.widgets import AnalysisBoard, App, Table
from tests.marks import needs_compiled
from tests.ui.driver import Driver

PUZZLE = "777999TTJ/457TAAA222B"


def opened(page, link=""):
    driver = Driver(page, link)
    driver.settle()
    return driver


def with_class(tree_nodes, name):
    return [node for node in tree_nodes if f"ddz-{name}" in node[1].get("class", "").split()]


def groups(driver):
    cards = (
        with_class(driver.nodes(group), "card") for group in with_class(driver.nodes(), "group")
    )
    return ["".join(card[1]["data-key"][0] for card in group) for group in cards]


def lit(driver):
    return sorted(card[1]["data-key"][0] for card in with_class(driver.nodes(), "lit"))


def watch(driver):
    while "next" in driver.actions():
        driver.act("next")


def said(driver):
    return " ".join(driver.status.split())


def test_the_brief_comes_first_with_plays_as_cards_that_have_names():
    board = opened(AnalysisBoard("3KK2/4AA"))
    board.act("ask 3")
    assert "Lead the shape you can win back" in said(board) and "Pair of kings" in said(board)
    ranks = [node[1]["data-rank"] for node in board.nodes() if "data-rank" in node[1]]
    assert "".join(ranks).startswith("3KKAA42")


def test_show_the_plan_regroups_the_hand_and_follows_the_play():
    table = opened(Table(PUZZLE))
    table.act("plan")
    assert groups(table) == ["77799", "TT", "9", "J"]
    table.play("77799")
    assert groups(table) == ["TT", "9", "J"] and "row 0" in table.actions()
    table.act("plan")
    assert groups(table) == [] and "row 0" not in table.actions()


@needs_compiled
def test_the_next_stage_comes_when_it_is_reached():
    table, seen = opened(Table("448999TJJQQAR/336688TAA22B", seconds=120)), set()
    table.act("plan")
    while "Solved" not in table.status:
        seen.add(table.text.partition("→")[2][:40])
        table.play(solve(table.page.position).winning[0])
    assert len(seen) >= 3


def test_after_a_mistake_the_refutation_plays_itself_and_show_me_gives_the_answer():
    table = opened(Table("357/358"))
    table.play("3")
    table.act("why not")
    watch(table)
    assert "The peasant wins" in said(table)
    table.act("close")
    assert "The 3 loses." in said(table)
    table.act("show")
    assert "The 5 wins." in said(table) and "Draw out" in said(table)
    table.act("play")
    assert "wins" in said(table) and len(table.hand) == 2


def test_a_row_of_the_plan_plays_itself_and_the_coach_comments_on_the_way():
    board = opened(AnalysisBoard(PUZZLE))
    board.act("ask 77799")
    board.act("row 0")
    watch(board)
    assert "The landlord wins" in said(board)
    remarks = []
    while "back" in board.actions():
        board.act("back")
        remarks.append(said(board))
    assert any("would lose" in each for each in remarks)


def test_only_the_cards_of_the_hint_being_read_are_lit():
    table = opened(Table("357/358"))
    for cards in ["3", "5", "8"], [], ["5"]:
        table.act("hint")
        assert lit(table) == cards


@pytest.mark.parametrize("link", ["puzzle=357%2F358", "learn=shed-low"])
def test_every_table_offers_the_plan(link):
    app = opened(App(), link)
    while not any(action.startswith("plan") for action in app.actions()):
        app.act(next(a for a in app.actions() if a.startswith(("continue", "skip"))))
    app.act(next(action for action in app.actions() if action.startswith("plan")))
    assert groups(app) or "row 0" in app.actions()


def test_a_later_decision_of_the_recap_opens_with_its_whole_explanation():
    table = opened(Table(PUZZLE))
    table.play("77799")
    while "Solved" not in table.status:
        table.play(solve(table.page.position).winning[0])
    table.act("look 1")
    assert "wins" in table.status and "why not" in table.actions()


def test_a_solved_puzzle_ends_with_an_idea_that_carries_over():
    table = opened(Table("334448/9TTTA"))
    table.play("33444")
    assert "Solved" in table.status and "Choose a kicker that they cannot match" in table.text
    table.act("study")
    table.act("plan")
    assert groups(table) == ["44433", "8"]
