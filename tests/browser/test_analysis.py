from playwright.sync_api import expect

from tests.solver.test_solver import HARD


def test_typing_a_position_exploring_it_and_sharing_it(regular):
    player = regular().open("analyse")
    field = player.page.get_by_label("Position")
    field.fill("357/<b>8")
    player.press("Analyse")
    expect(player.page.get_by_role("alert")).to_contain_text("“<B>8” is not a card")
    field.fill("7 5 3 / 8 5 3")
    field.press("Enter")
    expect(player.status).to_contain_text("The landlord wins")
    player.press("Single 3: loses")
    expect(player.status).to_contain_text("The 3 loses.")
    player.press("Play")
    expect(player.button("Single 5: wins")).to_be_visible()
    player.press("Step back")
    player.play("5")
    expect(player.button("Single 8: loses")).to_be_visible()
    player.press("Copy link")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{player.url}#analyse=357/358&lines=3;5&at=5"
    expect(player.reload().button("Single 8: loses")).to_be_visible()


def test_picking_a_position_from_the_deck_on_a_phone(regular):
    player = regular(width=360).open("analyse")
    player.page.get_by_text("Two players · Landlord to play").click()
    player.page.get_by_label("Seats").select_option("3")
    piles = {
        "Landlord": ["5"],
        "Peasant 1": ["5", "9"],
        "Peasant 2": ["4", "8"],
        "Play to beat": ["3"],
    }
    for pile, cards in piles.items():
        player.press(pile)
        for card in cards:
            player.press(f"Add {card}")
    player.page.get_by_role("button", name="Remove 9").click()
    player.page.get_by_label("Whose turn").select_option("P2")
    player.page.get_by_label("The play to beat is from").select_option("P1")
    player.page.get_by_text("Rule variations").click()
    player.page.get_by_label("Rocket").check()
    expect(player.page.get_by_label("Position")).to_have_value(
        "5/5/48 turn=P2 last=P1:3 ban=rocket"
    )
    assert not player.scrolls_sideways()
    player.press("Analyse")
    expect(player.button("Single 8: wins")).to_be_visible()


def test_a_long_search_shows_progress_and_can_be_cancelled(regular):
    player = regular().open("analyse", str(HARD))
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.select("33")
    player.sees("Pair of 3s")
    player.press("Cancel")
    player.sees("Stopped. Not solved in")
    expect(player.button("Single 3: not solved")).to_be_visible()
    player.open("analyse", "357/358").sees("The landlord wins")
    player.page.go_back()
    expect(player.button("Single 3: not solved")).to_be_visible()


def test_a_hidden_seats_play_is_entered_from_the_unseen_cards(regular):
    player = regular(width=360).open("help", "556B/?5/?2 unseen=3489222")
    player.press("Play")
    expect(player.status).to_contain_text("What did Peasant 1 play?")
    unseen = player.page.get_by_role("group", name="Peasant 1")
    unseen.get_by_role("button", name="9 of").click()
    player.press("Play")
    player.type("2")
    expect(player.page.get_by_role("log")).to_contain_text("Peasant 2 plays the 2.")
