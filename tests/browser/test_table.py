import re

from playwright.sync_api import expect

EXPERT = "448999TJJQQAR/336688TAA22B"


def lit_ranks(learner):
    cards = learner.page.locator(".ddz-lit").all()
    return "".join(sorted(card.get_attribute("data-key")[0] for card in cards))


def test_the_expert_level_is_lost_with_a_4_and_won_with_the_8(regular):
    learner = regular()
    requests = []
    learner.page.on("request", lambda request: requests.append(request.url))
    learner.open("puzzle", EXPERT).play("4")
    expect(learner.status).to_contain_text("The 4 loses.")
    learner.press("Try again")
    learner.play("8")
    expect(learner.status).to_contain_text("Only the 8 wins.")
    learner.win(EXPERT)
    expect(learner.hand.get_by_role("button")).to_have_count(0)
    assert all(url.startswith((learner.url, "blob:", "data:")) for url in requests)


def test_a_peasant_wins_by_feeding_their_partner_on_a_phone(regular):
    learner = regular(width=360).open("puzzle", "2/38889T/4 last=L:5777")
    learner.play("8889")
    learner.play("3")
    expect(learner.status).to_contain_text("Your partner is out first")


def test_a_mistake_is_watched_played_out_taken_back_and_won_with_hints(regular):
    learner = regular().open("puzzle", "357/358")
    learner.play("3")
    expect(learner.status).to_contain_text("They can shed the 5")
    expect(learner.status).not_to_contain_text("would win")
    assert "8" in lit_ranks(learner)

    learner.press(re.compile("^Watch"))
    learner.page.go_back()
    expect(learner.button("Try again")).to_be_visible()

    learner.press("Go on anyway")
    learner.play("7")
    learner.play("pass")
    learner.sees("Out!")
    learner.press("Try again")

    for hint in ("The 3 would lose", "Draw out their", "Play the 5."):
        learner.press("Hint")
        learner.sees(hint)
    expect(learner.card("5", pressed=True)).to_be_visible()
    learner.press("Play")
    learner.win("357/358")
    learner.sees("Not rated")


def test_the_plan_regroups_the_hand_and_stays_while_it_is_followed(regular):
    learner = regular(width=360).open("puzzle", "777999TTJ/457TAAA222B")
    learner.press("Show the plan")
    groups = learner.hand.locator(".ddz-group")
    expect(groups).to_have_count(4)
    assert [group.get_by_role("button").count() for group in groups.all()] == [5, 2, 1, 1]
    learner.play("77799")
    expect(groups).to_have_count(3)
    assert not learner.scrolls_sideways()


def test_a_lost_position_says_so_and_a_doubter_can_swap_sides(regular):
    learner = regular().open("puzzle", "34/22")
    expect(learner.status).to_contain_text("cannot be won")
    learner.press("Swap sides")
    learner.play("2")
    expect(learner.status).to_contain_text("Solved")
    learner.open("puzzle", "33333/4").sees("A deck has four 3s")


def test_cards_are_selected_by_dragging_keys_or_typing_and_that_never_plays(regular):
    learner = regular(width=360).open("puzzle", "33445678899TTJJQQKA2/5K")
    assert not learner.scrolls_sideways()
    first, last = (learner.card(letter).bounding_box() for letter in "57")
    learner.page.mouse.move(first["x"] + 8, first["y"] + 40)
    learner.page.mouse.down()
    learner.page.mouse.move(last["x"] + 8, last["y"] + 40, steps=4)
    learner.page.mouse.up()
    expect(learner.button("Play Not a play")).to_be_visible()
    learner.press("Play")
    expect(learner.status).to_contain_text("A straight needs at least five cards")
    learner.page.keyboard.type("48")
    expect(learner.button("Play Straight, 4 to 8")).to_be_visible()
    expect(learner.status).not_to_contain_text("A straight needs")
    learner.page.keyboard.press("Escape")
    learner.page.keyboard.type("10 10 jjqqk")
    learner.page.keyboard.press("Backspace")
    learner.page.keyboard.type("xyz pass")
    learner.sees("Pair straight, 10 to queen")
    expect(learner.hand.get_by_role("button", pressed=True)).to_have_count(6)
    expect(learner.hand.get_by_role("button")).to_have_count(20)


def test_cards_are_selected_with_no_answer_from_python(arrive):
    learner = arrive().open("puzzle", "3KK2/4AA")
    learner.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    learner.select("3")
    learner.page.keyboard.type("kk")
    expect(learner.hand.get_by_role("button", pressed=True)).to_have_count(3)


def test_a_puzzle_is_lost_taken_back_and_won_by_keyboard_alone(regular):
    learner = regular().open("puzzle", "3KK2/4AA")
    learner.type("KK")
    expect(learner.status).to_contain_text("loses")
    learner.reach("Try again")
    learner.win("3KK2/4AA", learner.type)
