import re

from playwright.sync_api import expect

from ddz_trainer.course.choice_exercises import ChoiceExercise
from ddz_trainer.text.languages import LANGUAGES, speaking
from ddz_trainer.ui.table.reference import card_html
from tests.course.answering import wrong_answers
from tests.course.test_lessons import COURSE

# What the window or the coach's sheet cuts off, and any control that is too small for a finger.
AMISS = """() => [...document.querySelectorAll(`.ddz-play :is(.ddz-face, .ddz-task),
    .ddz-pane > .ddz-coach [role=status] p, .ddz-show-me button, .ddz-actions button, .ddz-places a,
    .ddz-bar > a`)].filter((each) => {
    const box = each.getBoundingClientRect();
    const frame = (each.closest(".ddz-pane, .ddz-play") ?? document.body).getBoundingClientRect();
    const isSmall = each.matches("a, button") && Math.min(box.width, box.height) < 43.5;
    return box.height && (isSmall || box.left < 0 || box.right > innerWidth + 1 ||
      box.top < frame.top - 2 || box.bottom > Math.min(frame.bottom, innerHeight) + 2);
  }).map((each) => each.outerHTML.slice(0, 90))"""
PHONES = (360, 560), (640, 360), (320, 568)


def all_in_view(learner):
    for width, height in PHONES:
        learner.page.set_viewport_size({"width": width, "height": height})
        assert learner.page.evaluate(AMISS) == [], (learner.page.url, width)
        assert not learner.scrolls_sideways()


def test_a_lesson_is_taken_by_touch_on_a_phone_and_is_complete_after_a_reload(arrive):
    learner = arrive(width=360, has_touch=True, is_mobile=True).open("learn")

    def tap(letters, button="Check"):
        for letter in letters:
            learner.card(letter).tap()
        learner.unhurried(learner.button(button)).tap()
        learner.wait()
        assert not learner.scrolls_sideways()

    learner.page.get_by_role("link", name="Singles, pairs and trios").tap()
    expect(learner.page.get_by_text("The three simplest shapes")).to_be_in_viewport()
    tap("", "Now you try")
    assert "Build(" not in learner.page.inner_text("body")
    tap("JK")
    expect(learner.status).to_contain_text("A pair is two cards of one rank")
    learner.card("K", pressed=True).tap()
    tap("J")
    expect(learner.status).to_contain_text("Right.")
    tap("", "Continue")
    tap("999")

    learner.open("learn").reload().follow("Go on")
    learner.sees("Step 3 of 6")
    for button in "Pair", "Continue", "Now you try":
        tap("", button)
    for cards, button in [("", "Not a play"), ("66", "Check"), ("555", "Play")]:
        tap(cards, button)
        tap("", "Continue")
    expect(learner.status).to_have_text("Lesson complete.")
    learner.reload().follow("Back")
    learner.sees("1 of 30 done")


def test_the_rules_can_be_opened_from_a_table_without_losing_the_game(arrive):
    learner = arrive(width=360).open("puzzle", "357/358")
    learner.play("3")
    learner.press("Rules")
    learner.sees("Airplane 飞机")
    learner.press("Back to the table")
    expect(learner.status).to_contain_text("The 3 loses.")


def test_the_places_and_every_answer_and_reason_fit_a_small_phone(arrive):
    learner = arrive(width=360, has_touch=True).open()
    all_in_view(learner)
    for key, number in ("bombs", 2), ("the-goal", 3), ("what-is-out", 1), ("what-to-bid", 4):
        exercise = COURSE.lessons[key].steps[number - 1].exercise
        assert isinstance(exercise, ChoiceExercise)
        all_in_view(learner.open("learn", f"{key},{number}"))
        learner.press(exercise.options[wrong_answers(exercise)[-1]])
        all_in_view(learner)
    learner.open("learn", "what-is-out,3").card("4").tap()
    learner.button("Play").tap()
    expect(learner.status).to_contain_text("loses")
    learner.wait()
    all_in_view(learner)


def test_the_rules_print_on_one_page(arrive):
    page = arrive().page
    for code in LANGUAGES:
        with speaking(code):
            page.set_content(card_html())
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
