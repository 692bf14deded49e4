import json

from ddz_trainer.game import Game
from ddz_trainer.rules import Play
from ddz_trainer.rules.bidding import Auction
from ddz_trainer.widgets import App, GameTable
from tests.widgets.driver import Driver


def stored_game(page):
    state = json.loads(page.stored["game.1"])["game"]
    plays = tuple(map(Play.parse, state["plays"].split()))
    return Game(state["seed"], Auction.parse(state["bids"]), state["redeals"], plays)


def take_a_turn(page):
    if "bid pass" in page.actions():
        page.act("bid 3")
        return
    page.act("Hint")
    page.act("Pass" if "Nothing in your hand beats" in page.status else "Play")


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
                page.page.drawing
            )
            take_a_turn(page)
        assert " holds: " in json.dumps(page.page.drawing)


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
        page.act("Hint")
        assert page.status.startswith(f"Hint {number} of") and f"{play.name:the}" in page.status


def played_with_hints(seed, stored=None):
    page = Driver(App(), f"play={seed}", stored)
    page.settle()
    while not stored_game(page).is_over:
        take_a_turn(page)
    return page


def test_totals_run_on_and_a_reload_does_not_count_a_game_twice():
    first = played_with_hints("1")
    second = played_with_hints("2", first.stored)
    reloaded = Driver(App(), "play=2", second.stored)
    assert "Totals after 2 games" in reloaded.text
    payouts = [
        [stored_game(page).payout(player) for player in range(3)] for page in (first, second)
    ]
    assert json.loads((second.stored | reloaded.stored)["game.1"])["totals"] == list(
        map(sum, zip(*payouts, strict=True))
    )


def test_a_thrown_win_is_explained_and_can_be_retried_or_queued():
    page = played_with_hints("33")
    page.send(type="action", name="Review the game", value="")
    while not any(name.startswith("Turn ") for name in page.actions()):
        page.send(type="action", name=page.actions("timer")[0], value="")
    page.send(type="action", name="Cancel", value="")
    page.act([name for name in page.actions() if name.startswith("Turn ")][-1])
    assert "loses" in page.status and "You threw a win away" in page.text
    assert any(node[1].get("href", "").startswith("#puzzle=7AA/2/") for node in page.nodes())
    page.act("keep")
    page.go("puzzles=review")
    assert "1 puzzle due" in page.text


def test_a_damaged_game_is_set_aside_and_not_lost():
    page = Driver(App(), "play", {"game.1": '{"level": 3'})
    assert "cannot be read" in page.text and page.stored["game.1.damaged"] == '{"level": 3'
