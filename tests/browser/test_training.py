import json
import re

import pytest
from playwright.sync_api import expect

from ddz_trainer import Position, solve
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.narration.themes import theme_title


def current(learner):
    records = (json.loads(text) for key, text in learner.storage().items() if "puzzle.2." in key)
    return Position.parse(max(records, key=lambda record: record[-1])[0])


def miss(learner):
    position = current(learner)
    learner.play(solve(position).losing[0])
    expect(learner.status).to_contain_text("loses")
    return position


def test_solve_miss_reload_review_export_and_import(arrive, tmp_path):
    learner = arrive().open("puzzles")
    words = learner.page.locator(".ddz-stage").all_inner_texts()
    controls = learner.page.locator(".ddz :is(a, button, input, select):visible:not([data-card])")
    assert controls.count() <= 6
    assert words and not any(theme_title(key) in str(words) for key in THEMES)
    learner.win(current(learner))
    learner.sees("Your provisional rating is")
    learner.press("Next puzzle")
    missed = miss(learner)
    before = learner.position(missed)

    learner.reload()
    assert learner.position(missed) == before
    learner.open("puzzles", "review").sees("1 puzzle due")
    assert current(learner) == missed
    learner.win(missed)
    learner.press("Next puzzle")
    learner.sees("Your one missed puzzle comes back on")

    learner.follow("Back")
    learner.follow("Progress")
    expect(learner.page.get_by_role("img", name="over 2 puzzles")).to_be_visible()
    exported = learner.download("Export progress")

    other = arrive().open("puzzles", "ladder,1")
    other.win(current(other))
    other.open("puzzles", "progress")
    expect(other.page.get_by_role("img", name="in one puzzle")).to_be_visible()
    other.upload("Import progress", "progress.txt", exported)
    other.sees(re.compile("Imported [4-9] new records."))
    other.upload("Import progress", "progress.txt", exported.decode().encode("utf-16"))
    other.sees("Imported 0 new records.")
    other.upload("Import progress", "holiday.txt", b"not progress")
    other.sees("This is not a progress file.")
    (huge := tmp_path / "huge.txt").write_bytes(b"x" * 20_000_001)
    other.page.get_by_label("Import progress").set_input_files(huge)
    other.sees("over the limit of 20 MB")
    other.reload().sees("3Puzzles solved")


def test_two_tabs_keep_each_others_progress(arrive):
    first = arrive().open("puzzles", "ladder,1")
    position = current(first)
    second = arrive(sharing=first).open("puzzles", "ladder,2")
    second.win(current(second))
    first.win(position)
    second.follow("Back")
    second.sees("2 of 100 solved")
    first.open("puzzles", "ladder").reload().sees("2 of 100 solved")


def test_a_streak_ends_at_the_first_mistake(regular):
    learner = regular(width=360).open("puzzles", "streak")
    learner.win(current(learner))
    learner.press("Next puzzle")
    learner.reload().sees("Streak: 1")
    miss(learner)
    learner.sees("Streak over at 1")
    learner.press("Start a new streak")
    learner.sees("Streak: 0Best: 1")


FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_what_is_long_or_does_not_fit_is_kept_and_reaches_other_tabs(arrive):
    first = arrive()
    first.page.context.add_init_script(f"if (location.host) {{ {FULL} }}")
    first.open("puzzle", "377/2").win("377/2")
    second = arrive(sharing=first).open("puzzles", "packs")
    notes = "".join(f"{n}\U0001f0cf" for n in range(300_000))
    rows = "".join(f",,{notes[n : n + 100_000]}\n" for n in range(0, len(notes), 100_000))
    first.open("puzzles", "packs")
    for title in "First", "Second":
        pack = f"position,title,other\n357/358,{title},\n{rows}"
        first.upload("Upload a pack", "week.csv", pack.encode())
        first.sees(title)
        second.sees(title)
    expect(second.page.locator(".ddz")).not_to_contain_text("First")
    first.reload().sees("Second")
    first.open("puzzles", "progress").sees("1Puzzles solved")
    expect(first.page.locator(".ddz")).not_to_contain_text("storage is full")


@pytest.mark.parametrize(
    ("sabotage", "message"),
    [
        (
            f"IDBObjectStore.prototype.put = {FULL}",
            "storage is full",
        ),
        (
            "Object.defineProperty(window, 'localStorage',"
            " { get() { throw new DOMException('') } })",
            "does not allow storage",
        ),
    ],
    ids=["full", "blocked"],
)
def test_training_goes_on_when_storage_fails(arrive, sabotage, message):
    learner = arrive()
    learner.page.add_init_script(f"if (location.host) {{ {sabotage} }}")
    learner.open("puzzle", "377/2").win("377/2")
    learner.sees(message)
    learner.open("puzzles", "progress").sees("1Puzzles solved")


PACK = "Week 1\r\nTitle;POSITION;Note\r\n<i>中间张</i>;357/358;<script>x</script>\r\n"
PACK += ";;\r\nLost;3/45 turn=P1 last=L:9;\r\n"


def test_a_teachers_pack_is_uploaded_and_its_text_stays_text(regular):
    teacher = regular().open("puzzles", "packs")
    teacher.upload("Upload a pack", "week.csv", PACK.encode("gbk"))
    teacher.sees("week.csv, row 5: 3/45 last=L:9 cannot be won.")
    teacher.page.get_by_role("link", name="<i>中间张</i>").click()
    teacher.sees("<script>x</script>")
    teacher.reload().win("357/358")
