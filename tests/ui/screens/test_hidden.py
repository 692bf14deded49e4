import json

import pytest

from ddz_trainer import Position, solve
from ddz_trainer.training import log
from ddz_trainer.training.progress import FIRST_RATING, Progress
from ddz_trainer.widgets import App
from tests.ui.driver import Driver

PUZZLE = "556B/?5/?2 unseen=3489222"


def opened(link, stored=None):
    (page := Driver(App(), link, stored)).settle()
    return page


def win(page):
    while "Solved" not in page.status:
        for _ in range(3):
            page.act("hint")
        page.act("pass" if "Pass." in page.text else "play")


def test_an_unsafe_play_turns_a_layout_face_up_until_it_is_taken_back():
    page = opened(f"puzzle={PUZZLE}")
    assert " holds: " not in str(page.page.tree)
    page.play("55")
    assert "lie badly" in page.status and " holds: " in str(page.page.tree)
    assert "lie badly" in opened(f"puzzle={PUZZLE}", page.stored).status
    page.act("undo")
    assert " holds: " not in str(page.page.tree)
    win(page)


def test_the_mode_has_a_rating_of_its_own_and_a_miss_comes_back_in_review():
    page = opened("puzzles=hidden")
    [kept] = (text for key, text in page.stored.items() if key.startswith("puzzle.2."))
    position = Position.parse(json.loads(kept)[0])
    page.play(solve(position).losing[0])
    [text] = (text for key, text in page.stored.items() if key.startswith("progress."))
    progress = Progress(log.read(text)[0])
    assert progress.hidden_hands.value < progress.open_hands.value == FIRST_RATING
    again = opened("puzzles=review", page.stored)
    assert "1 puzzle due" in again.text and "Unseen" in again.text
    win(again)


def test_the_board_the_helper_and_a_pack_take_hidden_hands():
    board = opened(f"analyse={PUZZLE}")
    for cards in "6", "2", "pass":
        board.play(cards)
    assert opened(board.link).hand == board.hand and len(board.hand) == 3
    assert "the 6" in opened(f"help={PUZZLE}").status
    page = opened("puzzles=packs")
    page.upload("a.csv", f"position\n{PUZZLE}\n34/?1/?1 unseen=22".encode())
    assert "row 3" in page.text
    page.go("puzzles=packs,1,2")
    page.settle()
    win(page)


PEASANT = "?2/5599K/?3 unseen=3478A turn=P1"
KNOWING = "?2/?1/5599K unseen=38A kitty=A excluded=8 turn=P2"


@pytest.mark.parametrize("text", [PEASANT, KNOWING])
def test_a_peasants_puzzle_is_played_logged_and_reviewed(text):
    page = opened(f"puzzle={text}")
    assert "Your partner will go out if they can" in page.status and len(page.hand) == 5
    assert " holds: " not in str(page.page.tree) and ("kitty" in page.text) == ("kitty" in text)
    page.play("K")
    assert " holds: " in str(page.page.tree)
    assert opened(f"puzzle={text}", page.stored).status == page.status
    again = opened("puzzles=review", page.stored)
    assert "1 puzzle due" in again.text
    win(again)


def test_the_board_the_helper_and_a_pack_take_a_peasants_view():
    board = opened(f"analyse={KNOWING}")
    for cards in "5", "A", "pass":
        board.play(cards)
    assert opened(board.link).hand == board.hand and len(board.hand) == 4
    board.act("edit")
    assert "remove 9" in str(board.actions())
    helper = opened(f"help={PEASANT}")
    assert "pair of 5s" in helper.status and "otherwise passes" in helper.status
    page = opened("puzzles=packs")
    page.upload("a.csv", f"position\n{PEASANT}\n?2/55/?1 unseen=348".encode())
    assert "row 3" in page.text
    page.go("puzzles=packs,1,2")
    page.settle()
    win(page)
