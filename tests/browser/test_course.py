from playwright.sync_api import expect


def test_a_lesson_is_taken_by_touch_on_a_phone_and_is_complete_after_a_reload(arrive):
    learner = arrive(width=360, has_touch=True, is_mobile=True).open("learn")

    def tap(letters, button="Check"):
        for letter in letters:
            learner.card(letter).tap()
        learner.button(button).tap()
        learner.wait()
        assert not learner.scrolls_sideways()

    learner.page.get_by_role("link", name="Singles, pairs and trios").tap()
    learner.sees("The three simplest shapes")
    assert "Build(" not in learner.page.inner_text("body")
    tap("JK")
    expect(learner.status).to_contain_text("A pair is two cards of one rank")
    learner.card("K", pressed=True).tap()
    tap("J")
    expect(learner.status).to_contain_text("Right.")
    tap("", "Continue")
    tap("999")

    learner.open("learn").reload().follow("Go on: Singles, pairs and trios")
    learner.sees("Step 3 of 6")
    for cards, button in [("", "Pair"), ("", "Not a play"), ("66", "Check"), ("555", "Play")]:
        tap(cards, button)
        tap("", "Continue")
    expect(learner.status).to_have_text("Lesson complete.")
    learner.reload().follow("All lessons")
    learner.sees("You have completed 1 of")


def test_the_rules_can_be_opened_from_a_table_without_losing_the_game(arrive):
    learner = arrive(width=360).open("puzzle", "357/358")
    learner.play("3")
    learner.press("Rules")
    learner.sees("Airplane (飞机)")
    learner.press("Back to the table")
    expect(learner.status).to_contain_text("The 3 loses.")


def test_a_puzzle_is_finished_by_touch_alone(arrive):
    learner = arrive(width=360, has_touch=True, is_mobile=True).open("puzzle", "335J/377")

    def tap(play):
        for letter in str(play.cards):
            learner.card(letter).tap()
        learner.button("Pass" if play.is_pass else "Play").tap()
        learner.wait()

    learner.win("335J/377", tap)
