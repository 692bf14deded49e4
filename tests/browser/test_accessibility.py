import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.test_game import play_to_the_end
from tests.browser.test_score_sheet import enter_round, start_sheet
from tests.challenge.test_challenges import RESULT

SERIOUS = """axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => [id, nodes[0].html]))"""


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(SERIOUS)


def screens(visitor):
    """Brings up each screen in turn, in its fullest state."""
    for link in ("", "learn", "rules", "tools", "backup", "device", "analyse", "help", "nowhere"):
        yield visitor.open(link)
    for tab in ("", "overview", "themes", "hidden", "ladder", "streak", "review", "packs"):
        yield visitor.open("puzzles", tab)
    for step in (
        "card-order,1",
        "robbing,5",
        "scoring,3",
        "counting-plays,4",
        "counting-cards,1",
        "shed-low,1",
        "what-is-out,1",
        "the-goal,1",
        "shed-low,99",
        "kickers",
    ):
        yield visitor.open("learn", step)
    yield visitor.open("learn", "kickers,3").press("Trio")
    yield visitor.open("puzzle", "33445678899TTJJQQKA2/5566777QQKKAA22/3B last=P2:4")
    visitor.open("puzzle", "357/358").press("Hint")
    yield visitor.play("3")
    yield visitor.press(re.compile("^Watch"))
    yield visitor.open("puzzle", "777999TTJ/457TAAA222B").press("Show the plan")
    yield visitor.open("puzzle", "377/2").win("377/2")
    yield visitor.open("analyse", "357/358").press("Single 3: loses")
    yield visitor.open("play")
    visitor.page.get_by_label("Count the unseen cards").check()
    yield visitor.open("play", "7")
    yield play_to_the_end(visitor)
    yield visitor.press("Review the game")
    yield visitor.open("result", RESULT.text())
    yield visitor.open("score")
    yield start_sheet(visitor)
    yield enter_round(visitor)
    yield visitor.press("Save")
    visitor.open("assign").page.get_by_label("Straights", exact=True).check()
    yield visitor.press("Puzzles")
    visitor.page.goto(visitor.button("Copy the link for pupils").get_attribute("data-copy"))
    yield visitor.sees("Set by your teacher")
    yield visitor.press("More")
    visitor.page.keyboard.press("Escape")
    yield visitor.open("help", "357/358")
    yield visitor.open("puzzles", "bid")
    visitor.open("puzzles", "decide").press("Hint")
    yield visitor.press("Show me")
    yield visitor.open("")
    yield visitor.open("puzzles", "history")
    yield visitor.open("puzzles", "progress")


def test_axe_finds_nothing_serious_and_nothing_scrolls_sideways(arrive):
    visitor = arrive()
    for _ in screens(visitor):
        for theme, width in ("dark", 1280), ("light", 360):
            visitor.page.set_viewport_size({"width": width, "height": 800})
            visitor.page.emulate_media(color_scheme=theme)
            expect(visitor.page.locator(".ddz")).to_have_attribute("data-theme", theme)
            assert serious_faults(visitor.page) == [], visitor.page.url
            assert not visitor.scrolls_sideways(), visitor.page.url


def test_motion_is_reduced_on_request_and_the_theme_can_be_chosen(regular):
    def animation(visitor):
        played = visitor.open("puzzle", "3/45 last=L:3").page.locator(".ddz-count.ddz-last").first
        return played.evaluate("element => getComputedStyle(element).animationName")

    visitor = regular(motion="no-preference")
    assert animation(visitor) != "none"
    visitor.page.emulate_media(reduced_motion="reduce")
    assert animation(visitor) == "none"
    visitor.press("Light or dark")
    expect(visitor.reload().page.locator(".ddz")).to_have_attribute("data-theme", "dark")


def reach(visitor, name):
    """Tab to the control with this name, and press it."""
    label = "(document.activeElement.ariaLabel ?? document.activeElement.textContent)"
    for _ in range(40):
        if visitor.page.evaluate(
            f"name => document.activeElement.matches('a, button') && {label}.startsWith(name)", name
        ):
            visitor.page.keyboard.press("Enter")
            return visitor.wait()
        visitor.page.keyboard.press("Tab")
    raise AssertionError(f"{name} cannot be reached")


def test_a_lesson_and_a_puzzle_are_finished_by_keyboard_alone(regular):
    learner = regular().open("learn")
    presses = [
        "Start",
        "Continue",
        "7 of",
        "Play",
        "Continue",
        "The landlord",
        "Continue",
    ]
    for name in [*presses, *["Both peasants", "Continue"] * 2, "5 of", "Play", "Continue"]:
        reach(learner, name)
    expect(learner.status).to_have_text("Lesson complete.")

    learner.open("puzzle", "377/2")
    reach(learner, "7 of")
    learner.page.keyboard.press("ArrowRight")
    learner.page.keyboard.press("Space")
    reach(learner, "Play")
    expect(learner.status).to_contain_text("Solved")
    told = ["Landlord plays the pair of 7s.", "Peasant passes."]
    expect(learner.page.get_by_role("log").locator("p")).to_contain_text(told)
