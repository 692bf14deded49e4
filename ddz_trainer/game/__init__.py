"""Whole deals, computer players, advice, the review of a game, and tournaments."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from ddz_trainer.narration.advice import Advice, advise
from ddz_trainer.narration.review import GameReview, review
from ddz_trainer.players.bot import LEVELS, Bot
from ddz_trainer.players.matches import MatchResult, play_match
from ddz_trainer.players.player import Player, PlayerError
from ddz_trainer.players.training import Training
from ddz_trainer.rules.bidding import Auction, Bid
from ddz_trainer.rules.game import Game
from ddz_trainer.rules.records import RecordError
from ddz_trainer.rules.view import View

if TYPE_CHECKING:
    from ddz_trainer.tournament.result import TournamentResult
    from ddz_trainer.tournament.rlcard import RLCardPlayer
    from ddz_trainer.tournament.round_robin import tournament

# These are imported when first asked for, since the static site has no processes and lacks them.
_LATE = {"RLCardPlayer": "rlcard", "TournamentResult": "result", "tournament": "round_robin"}

__all__ = [
    "LEVELS",
    "Advice",
    "Auction",
    "Bid",
    "Bot",
    "Game",
    "GameReview",
    "MatchResult",
    "Player",
    "PlayerError",
    "RLCardPlayer",
    "RecordError",
    "TournamentResult",
    "Training",
    "View",
    "advise",
    "play_match",
    "review",
    "tournament",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return resolve_name(f"ddz_trainer.tournament.{_LATE[name]}:{name}")

    def __dir__():
        return [*globals(), *_LATE]
