"""The table of a whole game. Until it is over, no hidden card is drawn, and so none is sent."""

from collections.abc import Callable

from ddz_trainer.game import Game
from ddz_trainer.game.under_way import GamesUnderWay
from ddz_trainer.rules import Position, Seat
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.deal import cards_of
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import signed
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.table.felt import (
    backs,
    bubble,
    face_down,
    fan,
    name_plate,
    seat_title,
    seats_view,
    spoken,
)
from ddz_trainer.ui.table.scene import Scene

_PLAYERS = keys_for("game.player.{}", PLAYERS)


def opening_scene(game: Game) -> Scene:
    """Until there is a landlord, player 0 has that seat."""
    hands = tuple(game.dealt_faces(game.player_at(seat)) for seat in Seat)
    return Scene(Position(tuple(map(cards_of, hands))), hands, (None,) * len(hands))


def _player_name(games: GamesUnderWay, player: int) -> str:
    return say(_PLAYERS[games.players.index(player)])


def bidding_view(games: GamesUnderWay, hand: Node, top: Child) -> Node:
    game, (learner, right, left) = games.game, games.players
    said = {game.bidder(place): bid for place, bid in game.auction.spoken}

    def parts(player: int) -> tuple[Node, Child, Node]:
        name, count = _player_name(games, player), len(game.hand(player))
        cards = hand if player == learner else backs(count, name)
        return name_plate(name, count, player == game.turn), cards, bubble(said.get(player, ""))

    return seats_view(top, [parts(left), parts(right)], parts(learner))


def bids_log(games: GamesUnderWay) -> Node:
    game = games.game
    lines = (
        say("game.said", player=_player_name(games, game.bidder(place)), bid=bid)
        for place, bid in game.auction.spoken
    )
    return el("div.unseen", (el("p", line) for line in lines), aria_live="polite")


def stakes_view(game: Game) -> Node:
    if game.landlord is None or not game.shows_kitty:
        kitty = face_down("div.cards", len(game.kitty), say("game.kitty_hidden"))
    else:
        kitty = fan(game.kitty_faces, spoken(game.kitty_faces))
    stake = say("game.stake" if game.auction.base else "game.no_stake", working=game.score.working)
    kitty = el("div.kitty", el("span", say("game.kitty")), kitty)
    return el("div.stakes", kitty, el("p", stake, aria_live="polite"))


def totals_view(games: GamesUnderWay) -> Node:
    """By chair, since the roles change from game to game."""
    totals = games.records.totals()[0]

    def column(player: int) -> Node:
        name = el("span", _player_name(games, player))
        return el("li", name, " ", el("b", signed(totals[player])))

    return _columns(games, column)


def payouts_view(games: GamesUnderWay, with_totals: bool = True) -> Node:
    """Each player is named, and placed, as at the table."""
    game, totals = games.game, games.records.totals()[0]

    def column(player: int) -> Node:
        name = seat_title(game.position, game.seat_of(player), game.seat_of(games.learner))
        name = _player_name(games, player) if player == games.learner else name
        payout, total = signed(game.payout(player)), say("game.total", total=signed(totals[player]))
        return el(
            "li", el("span", name), " ", el("b", payout), " ", with_totals and el("small", total)
        )

    return _columns(games, column)


def _columns(games: GamesUnderWay, column: Callable[[int], Node]) -> Node:
    learner, right, left = games.players
    return el("ul.payouts", map(column, (left, learner, right)))
