import re

from playwright.sync_api import expect


def take_a_turn(player):
    if player.button("Bid 3").count():
        player.press("Bid 3")
        return
    player.press("Hint")
    expect(player.status).to_contain_text(re.compile("^(Pass|Play) ?"))
    player.press("Pass" if player.status.inner_text().startswith("Pass") else "Play")


def hurried(player):
    """The pauses between plays are for people."""
    player.page.evaluate(
        "() => { const wait = setTimeout;"
        " window.setTimeout = (f, ms) => wait(f, ms == 700 ? 20 : ms) }"
    )
    return player


def play_to_the_end(player):
    hurried(player)
    while not player.button("Review the game").count():
        take_a_turn(player)
    return player


def test_a_game_is_bid_played_with_hints_reloaded_paid_and_reviewed(arrive):
    player = arrive(width=360, reduced_motion="no-preference").open("play")
    player.press("Champion")
    player.tick("Count the unseen cards")
    player.open("play", "7")
    expect(player.status).to_contain_text("Bid to be the landlord")
    counts = player.page.get_by_role("list", name="Unseen cards").locator("span[aria-hidden]")
    assert sum(map(int, counts.all_inner_texts())) == 37
    for _ in range(3):
        take_a_turn(player)
    player.sees("Stake: base 3")
    before = player.page.locator(".ddz-felt").inner_text()
    assert player.reload().page.locator(".ddz-felt").inner_text() == before

    play_to_the_end(player)
    expect(player.status).to_contain_text("Your side")
    expect(player.page.locator(".ddz-payouts li")).to_have_count(3)
    assert not player.scrolls_sideways()
    player.press("Review the game")
    graph = player.page.get_by_role("group", name="Your side's estimated chance")
    expect(player.status).not_to_contain_text("Weighing")
    graph.get_by_role("button").last.click()
    expect(player.status).to_contain_text("You: ")
    turn = player.status.inner_text()
    expect(player.reload().status).to_have_text(turn, use_inner_text=True)

    player.press("Retry from here")
    for title in "Where it turned|Review", "Against level 6":
        player.reload().page.go_back()
        expect(player.page.get_by_role("heading", level=1)).to_have_text(re.compile(title))
    expect(player.status).to_contain_text("Your side")
    # Leaving a level by the page's own arrow leaves nothing behind for Back to undo.
    player.press("Review the game")
    player.press("Back")
    player.page.go_back()
    expect(player.button("Champion")).to_be_visible()


def test_a_game_is_played_by_keyboard_alone(arrive):
    player = hurried(arrive().open("play", "7"))
    player.reach("Bid 3")
    while not player.button("Review the game").count():
        if player.button("Pass").count():
            player.type("pass")
        else:
            player.type(player.hand.get_by_role("button").first.get_attribute("data-card")[0])
    expect(player.status).to_contain_text(re.compile("Your side (wins|loses)"))
