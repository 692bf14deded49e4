import json
from dataclasses import replace

from benchmarks.fair_review import finished
from ddz_trainer.game.saved import SavedGame
from ddz_trainer.rules.deal import Dealt
from ddz_trainer.widgets import App, GameTable
from tests.coach.test_advice import under_way
from tests.ui.driver import Driver


def stored_game(page):
    [text] = (text for key, text in page.stored.items() if key.startswith("game.2."))
    return SavedGame(**json.loads(text)).game()


def cheapest(position):
    return position.legal_plays()[0]


def take_a_turn(page):
    if "bid pass" in page.actions():
        page.act("bid 3")
        return
    page.play(cheapest(stored_game(page).position))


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


def facing(name, **choices):
    """At the table of one of the blunders."""
    page, game = Driver(table := GameTable()), under_way(name)
    hands = tuple(game.dealt_hand((game.turn + step) % 3) for step in range(3))
    table.game = replace(game, dealt=Dealt(hands, game.kitty, (game.bidder(0) - game.turn) % 3))
    for id, value in choices.items():
        page.act(id, value)
    return page, table


def test_a_hint_gives_its_reason_and_the_prompt_says_whose_play_stands():
    page, _ = facing("bombs-partner")
    assert "your partner's play" in page.status
    page.act("hint")
    assert page.status.startswith("Pass.") and "your partner's play" in page.status


def test_a_hint_is_set_against_the_cards_that_are_selected_and_selects_its_own():
    page, table = facing("never-overtakes")
    page.select("38")
    page.act("hint")
    assert "sure" in page.status and "Pass" in page.status
    turn = len(table.game.plays)
    page.tap("play")
    assert str(table.game.plays[turn]) in "8A2"


def test_a_bid_has_a_hint():
    page = Driver(App(), "play=9")
    page.settle()
    page.act("hint")
    assert "is best" in page.status and "Passing" in page.status and "points" in page.status


def test_the_coach_warns_of_a_blunder_only_if_asked_and_can_be_overruled():
    for page, table in facing("bombs-partner"), facing("bombs-partner", coach="true"):
        page.play("TTTT")
        is_warned = "anyway" in page.actions()
        assert is_warned == ("TTTT" not in map(str, table.game.plays))
    assert is_warned and "your partner's play" in page.status
    page.act("anyway")
    assert "TTTT" in map(str, table.game.plays)


def played_to_the_end(seed):
    page = Driver(App(), f"play={seed}")
    page.settle()
    while not stored_game(page).is_over:
        take_a_turn(page)
    return page


def review_of(name, blunder):
    """Of a game in which that was played."""
    game, page = under_way(name), Driver(App(), "record")
    page.act("record", str(finished(game.play(blunder))))
    page.act("whose", str(game.turn + 1))
    page.act("review")
    return page, len(game.plays)


def test_a_thrown_win_is_explained_and_can_be_played_as_a_puzzle():
    page, turn = review_of("never-overtakes", "pass")
    assert "Where it turned" in page.text and json.dumps(page.page.tree).count(" holds: ") == 1
    assert page.status.startswith(f"Turn {turn + 1}: passing missed a sure win.")
    page.act("hands", "true")
    page.act("why")
    assert "loses" in page.status
    review = page.link
    page.go(page.links()["Retry as a puzzle"])
    page.tap("onward")
    assert page.link == review


def test_a_moment_is_retried_through_a_reload_and_counts_for_nothing():
    page, _ = review_of("never-overtakes", "pass")
    for id in "retry", "hint", "play":
        page.act(id)
    again = Driver(App(), page.link, page.stored)
    assert "Retry from turn" in again.text and again.hand == page.hand
    assert not any(key.startswith("game.") for key in page.stored)


def test_a_mistake_with_no_reason_offers_a_layout_that_parts_the_plays(monkeypatch):
    monkeypatch.setattr("ddz_trainer.coach.play_review.reason_for", lambda *_: None)
    page, _ = review_of("feeds-landlord", "5")
    page.act("parting")
    assert "Suppose that your partner holds" in page.text
    page.go(page.links()["Try it with open hands"])
    assert " holds: " in json.dumps(page.page.tree)


def test_totals_are_reset_only_after_a_second_tap():
    page = played_to_the_end("1")
    for id in "settings", "reset", "keep", "reset":
        page.act(id)
        assert "Totals after" in page.text
    page.act("sure")
    assert "Totals after" not in page.text


def test_change_opponents_leads_back_to_the_result():
    page = played_to_the_end("1")
    for id in "settings", "resume":
        page.act(id)
    assert "review" in page.actions()


def test_the_link_to_a_deal_has_its_level_and_its_bidding():
    page = Driver(App(), "play")
    for id in "level 5", "rob", "deal":
        page.tap(id)
    [url] = (each["data-copy"] for _, each, _ in page.nodes() if "data-copy" in each)
    friend = Driver(App(), url.partition("#")[2])
    assert stored_game(friend) == stored_game(page) and "Against level 5" in friend.text
