import re

import pytest

from ddz_trainer.course.card_exercises import Beat, Build, Order
from ddz_trainer.course.other_exercises import Endgame
from ddz_trainer.course.short_path import short_path
from ddz_trainer.game.saved import GUIDED_SEED
from ddz_trainer.rules import LETTERS
from ddz_trainer.widgets import App
from tests.course.test_lessons import COURSE
from tests.game.test_levelling import won_games
from tests.text.english import english_on
from tests.ui.driver import Driver

PATH = short_path()
TAUGHT = {"landlord", "peasant", "lead", "partner", "joker", "shape", "pair", "trio", "pass"}
TAUGHT |= {"kicker", "straight", "bomb", "rocket", "bid", "base"}
UNTAUGHT = {"kitty", "trick", "stake", "airplane", "pair straight", "spring", "rob"}


def seen(tree):
    """The words on a phone, without what only a screen reader or the menu has."""
    if isinstance(tree, str):
        return [tree]
    hidden = {"ddz-unseen", "ddz-aside", "ddz-menu", "ddz-places", "ddz-bar"}
    if hidden & set(tree[1].get("class", "").split()):
        return []
    return [text for child in tree[2] for text in seen(child)]


def answer(page, exercise):
    solution = exercise.solution()
    if isinstance(exercise, Beat | Endgame):
        page.play(str(solution) or "pass")
    elif isinstance(exercise, Order | Build):
        page.select("".join(LETTERS[rank] for rank in solution))
        page.act("check")
    else:
        page.act(next(id for id in page.actions() if id.endswith(solution)))


def walk(page, steps=PATH.steps):
    """Gives the pieces of text of each step, before and after its right answer."""
    for step in steps:
        before = seen(page.page.tree)
        if step.exercise:
            answer(page, step.exercise)
        yield before, [text for text in seen(page.page.tree) if text not in before]
        page.act("continue")


def play_by_hints(page, bid="bid 3"):
    """Gives what the coach says on each turn."""
    page.settle()
    while "hint" in page.actions():
        yield page.status
        if bid in page.actions():
            page.act(bid)
        else:
            page.act("hint")
            page.act("play" if "aria-pressed': 'true" in str(page.page.tree) else "pass")


def reloaded(page, link=None):
    return Driver(App(), page.link if link is None else link, page.stored)


def test_the_path_is_short_and_uses_no_word_before_it_is_taught():
    page, known, words = Driver(App(), "start"), set(), 0
    for step, (before, after) in zip(PATH.steps, walk(page), strict=True):
        words += len(" ".join([*before, *after]).split())
        known |= {term for term in TAUGHT if term in step.blocks[0].markdown.lower()}
        known |= {"pair", "trio"} if "shape" in known else set()  # Their pictures are named.
        used = " ".join([*before, *after]).lower()
        assert not [term for term in (TAUGHT | UNTAUGHT) - known if re.search(rf"\b{term}", used)]
    words += len(" ".join(seen(page.page.tree)).split())
    assert sum(bool(step.exercise) for step in PATH.steps) <= 20
    assert 300 < words <= 700, words


def test_its_exercises_count_in_the_course():
    goals = {goal for lesson in COURSE.lessons.values() for goal in lesson.goals}
    assert set(PATH.goals) <= goals


def test_the_question_stays_until_something_is_done_and_then_today_leads_back():
    page = Driver(App())
    assert page.target("I know") == "today=rules" and page.target("I play") == "today=often"
    page.go(page.target("I am new"))
    page.act("continue")
    assert "Have you played" in reloaded(page, "").text
    list(walk(page, PATH.steps[1:4]))
    log = {key: text for key, text in page.stored.items() if key.startswith("progress.")}
    for home in ("", "learn"):
        imported = Driver(App(), home, log)
        imported.go(imported.target("Go on"))
        assert imported.link == "start=5"


@pytest.mark.parametrize("bid", ["bid 3", "bid pass"])
def test_from_the_guided_game_to_a_free_one(bid):
    page = Driver(App(), "start=game")
    said = " ".join(play_by_hints(page, bid))
    assert said.count("three spare cards") == 1 and "wins" in page.status
    assert "The score." in page.text and "Left" not in seen(page.page.tree)
    assert reloaded(page, "start").link == "start=card"
    page.go(page.target("Continue"))
    assert "dìzhǔ" in page.text
    page.go(page.target("Play a game"))
    assert "Against level 1" in page.text
    assert "Totals" not in reloaded(page, "play").text
    assert reloaded(page, "learn").target("Go on") == "learn=counting-plays"


def test_a_reload_and_another_tab_show_the_same_rule_and_a_second_tap_does_nothing():
    page = Driver(App(), "start=game")
    tap = page.full_id("bid 3")
    for _ in range(2):
        page.send(type="action", name=tap, value="")
    assert "kitty" in page.status
    for link in ("start", "start=game", f"play={GUIDED_SEED}"):
        assert reloaded(page, link).status == page.status


def test_a_rule_that_the_guided_game_left_out_is_told_once_and_only_to_its_learners():
    def told(page):
        page.go("play=33&level=1&game=new")
        return sum("You are a peasant. The landlord took" in each for each in turns(page))

    def turns(page):
        return [" ".join(each.split()) for each in play_by_hints(page, "bid pass")]

    page = Driver(App(), "start=game")
    list(play_by_hints(page))
    assert [told(page), told(page), told(Driver(App()))] == [1, 0, 0]


def test_it_is_all_in_chinese_too():
    page = Driver(App(), "start", {"language": "zh"})
    for _ in walk(page):
        assert not english_on(page.page.tree)
    page.go("start=game")
    for _ in play_by_hints(page):
        assert not english_on(page.page.tree)
    page.go("start=card")
    assert not english_on(page.page.tree)


def test_one_tap_takes_up_a_suggested_level():
    store, last = won_games(6)
    page = Driver(App(), f"play={last.seed}", store.records)
    page.act("move")
    assert "Against level 2" in page.text and '"level": 2' in page.stored["game-choices.1"]
