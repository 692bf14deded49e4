"""Computer players of any making, asked for a move and held to the rules."""

from collections.abc import Sequence
from reprlib import repr as short_repr
from typing import Any, Protocol, cast

from ddz_trainer.players.bot import Bot
from ddz_trainer.rules import Cards, Play
from ddz_trainer.rules.arguments import as_whole, wrong_type
from ddz_trainer.rules.bidding import Auction, Bid
from ddz_trainer.rules.game import Game
from ddz_trainer.text import InputError, brief, say


class Player(Protocol):
    """What `Bot` is. Text or a number will do for a play or a bid."""

    def choose(self, hand: Cards, kitty: Cards, history: Sequence[Play]) -> Play | str | int: ...

    def bid(self, hand: Cards, auction: Auction) -> Bid | str | int: ...


class PlayerError(InputError):
    """A computer player has made a move that the rules refuse."""


def as_player(given: object, seed: str, name: str, needs: Sequence[str] = ("choose",)) -> Player:
    """A level becomes a `Bot` with this seed."""
    if not isinstance(given, type) and any(hasattr(given, each) for each in ("choose", "bid")):
        for method in needs:
            if not callable(getattr(given, method, None)):
                raise PlayerError("game.player_lacks", player=name_of(given), method=method)
        return cast(Player, given)
    try:
        level = as_whole(given, name)
    except TypeError:
        raise wrong_type(name, given, "player") from None
    return Bot(level, seed)


def is_maker(entrant: object) -> bool:
    """Whether it is a function from a seed to a player."""
    return callable(entrant) and not hasattr(entrant, "choose")


def seated(entrant: Any, seed: str, name: str) -> Player:
    return as_player(entrant(seed) if is_maker(entrant) else entrant, seed, name)


def name_of(player: object) -> str:
    """Its `name`, if it has one, or else its class's."""
    if type(player) is Bot:
        return say("game.level_name", level=player.level)
    return brief(str(getattr(player, "name", type(player).__name__)))


def moved(game: Game, player: Player) -> Game:
    """The game after the bid or play of the one in turn, who is told only what they can see."""
    assert game.turn is not None
    hand, is_bidding = game.hand(game.turn), game.landlord is None
    if type(player) is Bot and not is_bidding:
        return game.play(player.play(game.view()))
    move = (
        player.bid(hand, game.auction)
        if is_bidding
        else player.choose(hand, game.kitty, game.plays)
    )
    return after_move(game, name_of(player), move)


def self_played(game: Game, player: Player) -> Game:
    """To its end, with this player in every seat."""
    while not game.is_over:
        game = game.redealt() if game.turn is None else moved(game, player)
    return game


def after_move(game: Game, name: str, move: object) -> Game:
    try:
        return (game.bid if game.landlord is None else game.play)(cast(str, move))
    except InputError as cause:
        raise refused(game, name, as_shown(move), cause) from None


def as_shown(move: object) -> str:
    return short_repr(str(move) if isinstance(move, Play | Cards | Bid) else move)


def refused(game: Game, name: str, shown: str, cause: object) -> PlayerError:
    """For a move of the one in turn."""
    who = {"player": name, "move": shown, "cause": cause}
    if game.landlord is None:
        return PlayerError("game.illegal_bid", **who)
    hand, last = game.position.hand, game.position.last
    if last is None:
        return PlayerError("game.illegal_lead", hand=hand, **who)
    return PlayerError("game.illegal_answer", hand=hand, last=last.play, **who)
