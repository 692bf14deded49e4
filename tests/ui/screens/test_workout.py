import time

import pytest

from benchmarks.fair_review import finished
from ddz_trainer import Solver
from ddz_trainer.classroom.work import Work, link_text
from ddz_trainer.coach import questions as coach
from ddz_trainer.game import Bot
from ddz_trainer.rules.questions import BestPlay, Question
from ddz_trainer.training import log
from ddz_trainer.training.library import listings
from ddz_trainer.training.workout import LENGTH, PLACING_LENGTH
from ddz_trainer.ui.screens.play.game_screen import GameScreen
from ddz_trainer.ui.screens.puzzles.run_screen import RunScreen
from ddz_trainer.widgets import App
from tests.coach.test_advice import under_way
from tests.marks import needs_compiled
from tests.released.samples import opened, static_site
from tests.ui.driver import Driver
from tests.ui.screens.test_homework import add, hand_in, marks, tap

pytestmark = needs_compiled
HOUR, NOON = 3600, 1_800_014_400


@pytest.fixture
def clock(monkeypatch):
    now = [NOON]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def table(page):
    return page.page._page.find(RunScreen)._table


def posed(page):
    return getattr(table(page), "question", None) or table(page).attempt.start


def give(page, question, answer):
    page.settle()
    page.play(answer) if isinstance(question, BestPlay) else page.act(f"answer {answer}")


def solve(page, misses_first=False):
    if isinstance(question := posed(page), Question):
        right = coach.right_answers(question)
        if misses_first:
            give(page, question, next(each for each in question.options if each not in right))
            page.act("undo")
        return give(page, question, right[0])
    page.settle()
    if misses_first:
        winning = Solver().winning_plays(question)
        page.play(next(play for play in question.legal_plays() if play not in winning))
        page.act("undo")
    while not table(page).attempt.is_won:
        page.play(Solver().winning_plays(table(page).attempt.position)[0])
    return None


def work(page, count, misses=()):
    met = []
    for number in range(count):
        met.append(posed(page))
        solve(page, number in misses)
        page.act("onward")
    return met


def events_of(page):
    texts = (text for key, text in page.stored.items() if key.startswith("progress."))
    return [event for text in texts for event in log.read(text)[0]]


def reloaded(page, link="", **hello):
    stored = page.stored
    fresh = Driver(App(), link, stored, **hello)
    fresh.commands[:0] = [
        {"do": "store", "key": k, "text": t, "number": 0} for k, t in stored.items()
    ]
    return fresh


def test_a_first_day_places_and_the_next_brings_the_miss_back_and_says_what_improved(clock):
    page = Driver(App(), "today=often")
    assert f"1 of {PLACING_LENGTH}" in page.text and "To find your level" in page.text
    met = work(page, 3, misses=[1])
    current, page = posed(page), reloaded(page, "today")
    assert f"4 of {PLACING_LENGTH}" in page.text and posed(page) == current
    work(page, PLACING_LENGTH - 3)
    assert f"{PLACING_LENGTH - 1} of {PLACING_LENGTH} were right" in page.text
    assert "Kept up for 1 day" in page.text
    page.go(page.target("Play a game against level 1"))
    games = page.page._page.find(GameScreen).games
    while page.settle() or not games.game.is_over:
        if games.game.landlord is None:
            page.act("bid 3")
        else:
            page.play(Bot(6).play(games.game.view()))
    page.act("finish")
    assert "Done for today" in page.text

    clock[0] += 24 * HOUR
    page = reloaded(page)
    assert "1 missed puzzle that is due again" in page.text and "Kept up for 1 day" in page.text
    page.go(page.target("Start"))
    assert posed(page) == met[1] and "You missed this one before" in page.text
    assert len(set(work(page, LENGTH))) == LENGTH
    assert "right that you once missed" in page.text and "2 days in a row" in page.text
    imported = Driver(App(), "", {"progress.x": log.packed(events_of(page))})
    assert "2 days in a row" in imported.text and "Puzzles done" in imported.text
    page.go("puzzles=progress")
    assert "No skill is clearly weaker" in page.text and "±" in page.text

    clock[0] += 48 * HOUR
    assert "Kept up" not in reloaded(page).text


def test_a_day_ends_at_the_learners_own_midnight(clock):
    day = Driver(App(), "today=rules", zone=480)
    solve(day)
    clock[0] += 5 * HOUR  # One in the morning in Beijing.
    assert "2 of" in reloaded(day, "today", zone=0).text
    assert "1 of" in reloaded(day, "today", zone=480).text


def test_a_mistake_in_a_pasted_record_returns_once_as_it_was_seen_and_others_follow(clock):
    game, page = under_way("bombs-partner"), Driver(App(), "record")
    blunder = next(play for play in game.position.legal_plays() if play.is_bomb)
    for _ in range(2):
        page.go("record")
        page.act("record", str(finished(game.play(blunder))))
        page.act("whose", str(game.turn + 1))
        page.act("review")
    events = events_of(page)
    assert sum(isinstance(each, log.GameEvent) for each in events) == 1
    page.go("")
    assert "from your own games" in page.text
    page.go("today")
    question = posed(page)
    kept = next(each for each in events if each[2] == log.key_of(question))
    view = game.view(len(question.past.plays))
    assert "your own game" in page.text
    assert (question.view, question.view.history) == (view, view.history)
    give(page, question, kept.plays)
    assert "Right." not in page.status
    page.act("show")
    assert "In your game you chose" in page.text
    page.act("onward")
    assert "The same idea" in page.text
    assert listings("decide")[str(posed(page))].themes == kept.themes


def test_the_sample_record_is_nobodys_game():
    page = Driver(App(), "record")
    page.act("example")
    page.act("review")
    assert "Where it turned" in page.text and not any("progress" in key for key in page.stored)


def test_a_count_hides_what_is_out_and_the_plays_until_it_is_answered():
    page = Driver(App(), "puzzle=34467999TJJQKKA2 ask=count:2 plays=4-Q-K-2-B-pass-pass-77")
    assert "answer 2" not in page.actions() and "Watch" in page.text
    page.settle()
    assert "unseen" not in page.text.lower() and "ddz-past" not in str(page.page.tree)
    page.act("answer 3")
    assert "Start from the whole deck" in page.status
    page.act("undo")
    page.act("answer 2")
    assert "you hold 1, and you saw 1 played" in page.status and "2: 2 unseen" in page.text


def test_questions_are_set_by_a_link_and_marked():
    puzzles = [next(iter(listings(kind).values())).puzzle() for kind in ("decide", "bid", "count")]
    page = Driver(App(), f"assign={link_text(Work((), tuple(puzzles)))}")
    page.go(page.target("Start"))
    assert work(page, 3, misses=[0]) == [each.position for each in puzzles]
    assert "You have done all 3" in page.text
    teacher = opened(static_site, "teach")
    add(teacher, hand_in(page, "Ann"), "add")
    assert list(marks(teacher)["Ann"].values())[3:] == ["solved after 1 wrong try", *["solved"] * 2]
    teacher.go(teacher.links()["Puzzle 1"])
    assert "What would you play?" in teacher.text and "costs too much" in teacher.text
    tap(teacher, "project")
    assert "select" in teacher.actions()
