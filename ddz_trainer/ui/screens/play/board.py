"""The table of a whole game. Until it is over, no hidden card is drawn, and so none is sent."""

from ddz_trainer.game import Game
from ddz_trainer.rules import LETTERS, Seat
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.text import say
from ddz_trainer.text.names import capitalised, rank_name
from ddz_trainer.ui.kit.markup import Node, el
from ddz_trainer.ui.table.felt import backs, fan, felt, name_plate, spoken
from ddz_trainer.ui.table.scene import Scene

LEARNER = 0


def opening_scene(game: Game) -> Scene:
    hands = tuple(game.dealt_faces(game.player_at(seat)) for seat in Seat)
    return Scene(game.positions[0], hands, (None,) * len(hands))


def player_name(game: Game, player: int) -> str:
    name = say(f"game.player.{player}")
    if game.landlord is None:
        return name
    return say("game.player.named", player=name, role=game.seat_of(player).title(len(PLAYERS)))


def playing_view(game: Game, scene: Scene, hand: Node) -> Node:
    seat = game.seat_of(LEARNER)
    return felt(scene, seat, hand, is_hidden=not game.is_over, top=_top_view(game))


def bidding_view(game: Game, hand: Node) -> Node:
    said = {game.bidder(place): bid for place, bid in game.auction.said}

    def plate(player: int) -> Node:
        return name_plate(player_name(game, player), len(game.hand(player)), player == game.turn)

    def bid(player: int) -> Node:
        return el(
            "div.played", player in said and el("span.passed", say(f"cards.said.{said[player]}"))
        )

    others = (
        el(
            "div.seat",
            plate(player),
            backs(len(game.hand(player)), player_name(game, player)),
            bid(player),
        )
        for player in (2, 1)
    )
    own = el("div.seat.own", bid(LEARNER), hand, plate(LEARNER))
    return el("div.felt", _top_view(game), el("div.others", others), own)


def bids_log(game: Game) -> Node:
    lines = (
        el(
            "p",
            say(
                "game.said",
                player=say(f"game.player.{game.bidder(place)}"),
                bid=say(f"cards.said.{bid}"),
            ),
        )
        for place, bid in game.auction.said
    )
    return el("div.unseen", lines, aria_live="polite")


def _top_view(game: Game) -> Node:
    if game.landlord is None:
        kitty = el(
            "div.cards",
            (el("span.card", el("span.face.back")) for _ in game.kitty),
            role="img",
            aria_label=say("game.kitty_hidden"),
        )
    else:
        kitty = fan(game.kitty_faces, spoken(game.kitty_faces))
    stake = (
        say("game.stake", working=game.score.working) if game.auction.base else say("game.no_stake")
    )
    return el(
        "div.stakes",
        el("div.kitty", el("span", say("game.kitty")), kitty),
        el("p", stake, aria_live="polite"),
    )


def counter_view(game: Game) -> Node:
    unseen = game.unseen_by(LEARNER)
    cells = (
        el(
            f"li.{'' if unseen.count(rank) else 'gone'}",
            el("b", say(f"cards.index.{letter}"), aria_hidden="true"),
            el("span", str(unseen.count(rank)), aria_hidden="true"),
            el(
                "span.unseen",
                say(
                    "game.unseen_count",
                    rank=capitalised(rank_name(letter)),
                    count=unseen.count(rank),
                ),
            ),
        )
        for rank, letter in enumerate(LETTERS)
    )
    return el("ul.counter", cells, aria_label=say("game.unseen"))


def totals_view(game: Game | None, totals: list[int], games: int) -> Node:
    """With the payout of the game, if one is given."""
    heads = [say("game.who"), game and say("game.this_game"), say("game.total")]
    rows = (
        el(
            "tr",
            el(
                "th",
                player_name(game, player) if game else say(f"game.player.{player}"),
                scope="row",
            ),
            game is not None and el("td", f"{game.payout(player):+}"),
            el("td", f"{totals[player]:+}" if totals[player] else "0"),
        )
        for player in PLAYERS
    )
    head = el("thead", el("tr", (el("th", text, scope="col") for text in heads if text)))
    return el("table.sums", el("caption", say("game.totals", count=games)), head, el("tbody", rows))
