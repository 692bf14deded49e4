"""History, bookmarks, and what the app says of how a learner is doing."""

import pytest

from ddz_trainer import solve
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.training.choosing import ladder
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.under_way import PuzzlesUnderWay
from tests.course.test_lessons import LESSONS
from tests.ui.screens.test_analyse import opened
from tests.ui.screens.test_game import played_to_the_end


def position_in(page, place):
    store = BrowserStore()
    store.records = page.stored
    state = PuzzlesUnderWay(Journal(store), None, place).all()[0]
    position = state.position
    for play in state.plays:
        position = position.after(play)
    return position


def win(page, place):
    while "Solved" not in page.status:
        page.play(solve(position_in(page, place)).winning[0])


def is_celebrating(page):
    return any(each.get("class") == "ddz-confetti" for _, each, _ in page.nodes())


def test_history_lists_puzzles_and_games_to_reopen_retry_and_star():
    page = played_to_the_end("1")
    page.go("puzzles=history")
    retry, reopen = page.target("Retry"), page.target("Reopen")
    page.go("puzzle=357/358")
    page.play("3")
    page.go("puzzles=history")
    assert page.text.index("Puzzle missed") < page.text.index("Deal 1")
    page.act("star 357/358;0")
    page = opened("puzzles=history", stored := page.stored)
    page.act("starred")
    assert "Deal 1" not in page.text and page.target("Reopen") == "analyse=357/358"
    page.go(retry)
    assert "review" not in page.actions()
    assert "review" in opened(reopen, stored | page.stored).actions()


def test_a_solved_daily_is_celebrated_and_says_so_after_a_reload():
    page = opened("puzzles=daily")
    assert "Solved ✓" not in page.text and not is_celebrating(page)
    win(page, "daily")
    assert is_celebrating(page) and "Solved ✓" in opened("puzzles=daily", page.stored).text


def test_a_new_best_streak_is_named():
    page = opened("puzzles=streak")
    win(page, "puzzles=streak")
    assert "best streak yet" in page.text


def test_an_early_miss_leads_with_the_lesson_and_shows_no_drop():
    page = opened("puzzles=ladder,1")
    page.play(solve(ladder()[0].position).losing[0])
    assert page.text.index("come back in Today") < page.text.index("provisional rating")
    assert "(-" not in page.text


def test_a_puzzle_missed_in_review_starts_afresh_and_a_clean_solve_clears_it():
    page = opened("puzzle=357/358")
    for link in "puzzles=review", "puzzles=review":
        page.play("3")
        page.act("onward")
        page.go(link)
        assert len(page.hand) == 3
    win(page, "puzzles=review")
    page.go("puzzles=review")
    assert "Nothing is due" in page.text


def test_an_unrated_attempt_names_the_help_that_was_taken():
    page = opened("puzzles=train")
    assert "no page" not in page.text
    page.go("puzzle=357/358")
    for _ in range(2):
        page.act("swap")
    win(page, "link")
    assert "You swapped sides" in page.text


def test_a_card_keeps_its_suit_after_a_reload():
    for place in 0, 1:
        page = opened("puzzle=33499/5A")
        page.act("select", f"+{page.hand[place]}")
        page.act("play")
        assert opened("puzzle=33499/5A", page.stored).hand == page.hand


def test_a_removed_pack_is_not_said_to_be_loaded_and_upload_comes_first():
    page = opened("puzzles=packs")
    page.upload("week.csv", b"position\n357/358")
    assert page.actions().index("upload") < page.actions().index("remove 1")
    page.act("remove 1")
    page.act("sure")
    assert "week.csv" not in page.text


def test_the_course_goes_on_from_a_step_that_was_only_reached():
    page = opened("learn=kickers")
    for _ in range(2):
        page.act("skip")
    page.go("learn")
    page.go(next(link for text, link in page.links().items() if text.startswith("Go on")))
    assert page.link == "learn=kickers,3"


def test_a_lessons_endgame_outlives_a_reload_and_is_not_logged():
    page = opened("learn=shed-low,1")
    page.play(page.hand[0][0])
    again = opened("learn=shed-low,1", page.stored)
    assert len(again.hand) == 3 and again.status == page.status
    assert not any(key.startswith("progress") for key in page.stored)


STRATEGY = [each for each in LESSONS if each.part in ("sense", "endgames")]


@pytest.mark.parametrize("lesson", STRATEGY[::4])
def test_a_strategy_lesson_ends_with_the_way_to_its_puzzles(lesson):
    page = opened(f"learn={lesson.key},99")
    assert f"puzzles={lesson.themes[0]}" in page.links().values()
    assert "Finish the exercises" in page.text
    assert all(each.themes for each in STRATEGY)
