"""The board, its editor, and help with a position."""

import pytest

from ddz_trainer import Position, solve
from ddz_trainer.widgets import App
from tests.solver.test_solver import HARD
from tests.ui.driver import Driver


def opened(link, stored=None):
    page = Driver(App(), link, stored)
    page.settle()
    return page


def position_field(page):
    return next(each["value"] for tag, each, _ in page.nodes() if tag == "textarea")


def test_each_refusal_on_the_board_is_its_own():
    page, said = opened("analyse=3557K/4489/6TA"), []
    for action in lambda: page.act("play"), lambda: page.play("3 5"), lambda: page.play("3 5 5"):
        action()
        said.append(page.status)
    assert "Select some cards" in said[0] and "differ in rank" in said[1] and len(set(said)) == 3


def test_a_refused_play_does_not_stop_a_long_search():
    page = Driver(App(), f"analyse={HARD}")
    page.tap("play")
    assert "Select some" in page.status and "cancel" in page.actions() and "think" in page.timers()


def test_winning_plays_come_first_and_many_losing_ones_are_folded_by_kind():
    page = opened("analyse=777999TTJ/457TAAA222B")
    folded = [node for node in page.nodes() if node[0] == "details"]
    assert next(id for id in page.actions() if id.startswith("ask")) == "ask 77799"
    assert len(folded) == 2 and "breaks up a better play" in page.text_of(folded[1])
    assert "wins" not in str([each[1].get("aria-label") for n in folded for each in page.nodes(n)])


def test_the_board_keeps_its_tree_and_its_place_in_its_link():
    page = opened("analyse=357/358")
    for cards in "3", "5", "back", "8", "back", "back", "5":
        page.act("back") if cards == "back" else page.play(cards)
    again = opened(page.link)
    steps = [id for id in again.actions() if id.startswith("step")]
    assert steps == ["step", "step 3", "step 3,5", "step 3,8", "step 5"]
    assert again.status == page.status and again.hand == page.hand


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ([("position", "3557K/4489/"), ("add 6", "")], "3557K/4489/6"),
        ([("position", "35"), ("add 6", "")], "356/"),
        ([("position", "3/4/5"), ("seats", "2"), ("seats", "3")], "3/4/5"),
        ([("position", "3/4/R"), ("seats", "2"), ("add R", ""), ("seats", "3")], "3R/4/"),
        ([("position", "35/4?"), ("add 6", "")], "35/4?"),
    ],
)
def test_the_editor_drops_nothing_that_was_typed(steps, text):
    page = opened("analyse")
    for id, value in steps:
        page.act(id, value)
    assert position_field(page) == text


def test_an_error_names_seats_as_the_page_does_and_goes_when_it_is_mended():
    page = opened("analyse=3//5")
    assert "The hand of Peasant 1 is empty" in page.text
    page.act("position", "3/4/5")
    assert "is empty" not in page.text
    page.go("play=" + "x" * 41)
    for id in "deal", "settings":
        page.act(id)
    assert not any(each.get("role") == "alert" for _, each, _ in page.nodes())


@pytest.mark.parametrize("start", ["379/57J", "Q/4489/7 turn=P1"])
def test_help_stays_in_its_seat_and_wins_whatever_is_entered(start):
    page = opened(opened("tools").target("Help with a position"))
    page.act("position", start)
    page.act("enter")
    seat, hand = Position.parse(start).turn, set(page.hand)
    while "You win" not in page.status:
        position = Position.parse(start)
        for play in filter(None, page.link.partition("&at=")[2].split(",")):
            position = position.after(play)
        assert set(page.hand) <= hand and "lost" not in page.status
        if position.turn == seat:
            page.act("pass" if page.status.startswith("Pass") else "play")
        else:
            assert page.status.startswith("What did")
            page.play([*solve(position).winning, *position.legal_plays()][0])
        assert opened(page.link).status == page.status


def helped(text):
    page = opened("help")
    page.act("position", text)
    page.act("enter")
    return page


def ranks(page):
    return "".join(sorted(face[0] for face in page.hand))


@pytest.mark.parametrize(
    "text", ["地主(先手): 3 5 8\n我: 3 5 7", "Me: 3 5 7\nOpponent (first): 3 5 8"]
)
def test_help_seats_the_writer_in_their_own_hand_and_editing_keeps_it(text):
    page = helped(text)
    for each in page, opened(page.link):
        assert ranks(each) == "357" and each.status.startswith("What did")
        assert "lost against best play" in each.status
        each.act("edit")
        each.act("position", position_field(each).replace("358", "359"))
        each.act("add K")
        each.act("enter")
        assert ranks(each).startswith("357") and each.status.startswith("What did")


def test_a_chosen_seat_outlasts_a_change_of_turn_but_not_a_new_position():
    page = opened("help=357/358")
    page.act("me P1")
    page.act("edit")
    page.act("enter")
    assert ranks(page) == "358"
    for id, value in ("edit", ""), ("me", "L"), ("turn", "P1"), ("enter", ""):
        page.act(id, value)
    assert ranks(page) == "357" and page.status.startswith("What did the peasant play?")
    for id, value in ("edit", ""), ("position", "4/69 turn=P1"), ("enter", ""):
        page.act(id, value)
    assert ranks(page) == "69"


def test_the_board_hands_the_writers_seat_on_to_help():
    page = opened("analyse")
    page.act("position", "地主(先手): 358\n我: 357")
    page.act("enter")
    assert ranks(opened(page.links()["Help me with my position"])) == "357"


@pytest.mark.parametrize(
    ("link", "duty"),
    [
        ("Q/4489/7 turn=P1", "Your partner must then play the 7."),
        ("Q/4489/7 turn=P1&me=P1&at=4", "Your partner must play the 7."),
        ("K/3/452 turn=P2 last=P1:A&me=P1", "Your partner must pass."),
        ("3KK/4/A last=P2:5 turn=L&me=P2", "as long as your partner plays right"),
    ],
)
def test_a_peasant_is_told_what_the_partner_must_do(link, duty):
    status = opened(f"help={link}").status
    assert duty in status and "whatever they do" not in status


def test_a_double_tap_in_help_makes_one_play():
    page = opened("help=3BR/4")
    tap = page.full_id("play")
    for _ in range(2):
        page.send(type="action", name=tap, value="")
    assert page.status.startswith("Play the 3.") and ranks(page) == "3"


def test_help_can_be_undone_and_says_when_the_position_is_lost():
    page = opened("help=379/57J")
    assert page.status.startswith("Play the 7.")
    page.play("3")
    assert "lost against best play" in page.status
    page.play("57")
    assert "differ in rank" in page.status and "What did" not in page.status
    page.act("undo")
    assert page.status.startswith("Play the 7.")
    page.act("me P1")
    assert page.status.startswith("What did the landlord play?") and "lost" in page.status
