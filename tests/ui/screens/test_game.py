import json

from ddz_trainer.game.records import Record
from ddz_trainer.widgets import App, GameTable
from tests.ui.driver import Driver


def stored_game(page):
    [text] = (text for key, text in page.stored.items() if key.startswith("game.2."))
    return Record(**json.loads(text)).game()


def take_a_turn(page):
    if "bid pass" in page.actions():
        page.act("bid 3")
        return
    page.act("hint")
    page.act("pass" if "Nothing in your hand beats" in page.status else "play")


def test_no_hidden_card_is_sent_until_the_game_ends():
    for seed in ("1", "2", "3"):
        page = Driver(GameTable(seed))
        page.settle()
        while not (game := stored_game(page)).is_over:
            drawn = {node[1]["data-face"] for node in page.nodes() if "data-face" in node[1]}
            public = {
                *game.dealt_faces(0),
                *(game.kitty_faces if game.landlord is not None else ()),
            }
            recent = "".join(str(play.cards) for play in game.plays[-3:])
            assert all(face[0] in recent for face in drawn - public)
            assert len(drawn - public) <= len(recent) and " holds: " not in json.dumps(
                page.page.tree
            )
            take_a_turn(page)
        assert " holds: " in json.dumps(page.page.tree)


def test_hint_steps_through_the_answers_from_the_cheapest():
    page = Driver(GameTable("1"))
    page.settle()
    while (
        not (game := stored_game(page)).plays
        or len(game.position.legal_plays()) < 3
        or not game.position.last
    ):
        take_a_turn(page)
    for number, play in enumerate(game.position.legal_plays()[:2], start=1):
        page.act("hint")
        assert page.status.startswith(f"Hint {number} of") and f"{play.name:the}" in page.status


def played_with_hints(seed):
    page = Driver(App(), f"play={seed}")
    page.settle()
    while not stored_game(page).is_over:
        take_a_turn(page)
    return page


def test_a_thrown_win_is_explained_and_can_be_retried_or_queued():
    page = played_with_hints("33")
    page.tap("review")
    while not any(name.startswith("mistake ") for name in page.actions()):
        page.fire("think")
    if "cancel" in page.actions():
        page.tap("cancel")
    page.act([name for name in page.actions() if name.startswith("mistake ")][-1])
    assert "loses" in page.status and "You threw a win away" in page.text
    assert any(node[1].get("href", "").startswith("#puzzle=7AA/2/") for node in page.nodes())
    page.act("keep")
    review = page.link
    page.go(page.links()["Retry as a puzzle"])
    page.tap("onward")
    assert page.link == review and "Who was winning" in str(page.page.tree)
    page.go("puzzles=review")
    assert "1 puzzle due" in page.text


def test_totals_are_reset_only_after_a_second_tap():
    page = played_with_hints("1")
    for id in "settings", "reset", "keep", "reset":
        page.act(id)
        assert "Totals after" in page.text
    page.act("sure")
    assert "Totals after" not in page.text


def test_change_opponents_leads_back_to_the_result():
    page = played_with_hints("1")
    for id in "settings", "resume":
        page.act(id)
    assert "review" in page.actions()


def test_the_link_to_a_deal_has_its_level_and_its_bidding():
    page = Driver(App(), "play")
    for id, value in ("level", "5"), ("style", "rob"), ("deal", ""):
        page.tap(id, value)
    [url] = (each["data-copy"] for _, each, _ in page.nodes() if "data-copy" in each)
    friend = Driver(App(), url.partition("#")[2])
    assert stored_game(friend) == stored_game(page) and "against level 5" in friend.text
