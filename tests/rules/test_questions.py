import pytest

from benchmarks.fair_review import finished
from ddz_trainer.rules import Game, RulesError
from ddz_trainer.rules.bidding import Auction, Style
from ddz_trainer.rules.questions import BestBid, BestPlay, read_posed, read_question

PAST = "kitty=58J bids=3 plays=4-Q-K-2-B-pass-pass-77"
HAND, DEALT = "34467999TJJQKKA2", "334556779TJJQKKA2"


@pytest.mark.parametrize("style", Style)
def test_every_moment_of_a_game_is_written_and_read_back_with_all_that_was_known(style):
    game = finished(Game("5", Auction(style)), 3)
    for turn in range(len(game.plays)):
        view = game.view(turn)
        back = read_question(str(BestPlay(view.hand, view.history))).view
        assert (back, back.history) == (view, view.history)
    for auction, place, _ in game.auction.steps:
        question = BestBid(game.dealt_hand(game.bidder(place)), auction)
        assert read_posed(str(question)) == question


def test_it_is_read_as_people_type_it():
    typed = "3 4 4 6 7 9 9 9 10 j j q k k a 2  ASK = Count:2 Kitty=5 8 J bids=3 "
    typed += "plays=4，Q，K，2，小王，不出，pass，77"
    assert str(read_posed(typed)) == f"{HAND} ask=count:2 {PAST}"


@pytest.mark.parametrize(
    "text, cause",
    [
        (f"{HAND} ask=why {PAST}", "is not a question"),
        (f"{HAND} ask=count:22 {PAST}", "is not a question"),
        (f"{HAND} ask=beats:L:5555 {PAST}", "is not a question"),
        (f"{HAND} ask=beats:P2:5 {PAST}", "knows their own cards"),
        (f"{HAND} ask=play ask=bid", "comes twice"),
        (f"{HAND} ask=play turn=L", "unknown"),
        (f"{HAND} ask=play {PAST}-pass", "must hold"),
        (f"{HAND} ask=play {PAST}-66", "not legal"),
        (f"{HAND} ask=play bids=1 plays=4", "landlord"),
        (f"{HAND} ask=bid", "17 cards"),
        (f"{DEALT} ask=bid bids=3", "not over"),
        (f"{DEALT} ask=bid style=wild", "points"),
    ],
)
def test_one_that_no_game_could_come_to_is_refused_with_the_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        read_posed(text)
