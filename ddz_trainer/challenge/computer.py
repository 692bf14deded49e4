"""What the computer players do in a challenge's deal. It is the same on every host."""

from functools import lru_cache

from ddz_trainer.challenge.code import level_of
from ddz_trainer.challenge.lines import LEARNER, line_of, steps
from ddz_trainer.players.bot import Bot
from ddz_trainer.players.player import moved
from ddz_trainer.rules.game import Game

CHAMPION = 6


def advanced(game: Game, stand_in: int = CHAMPION) -> Game:
    """After one more move. `stand_in` is the level that has the learner's seat."""
    level = stand_in if game.turn == LEARNER else level_of(game.seed)
    game = moved(game, Bot(level, game.seed))
    return game.redealt() if game.auction.is_passed_out else game


def played_out(game: Game, stand_in: int) -> Game:
    while not game.is_over:
        game = advanced(game, stand_in)
    return game


@lru_cache(maxsize=2048)
def is_genuine(game: Game) -> bool:
    """Whether the other two seats made the moves that they do make."""
    others = ((before, move) for before, move in steps(game) if before.turn != LEARNER)
    return all(line_of(advanced(before))[-1] == move for before, move in others)
