"""Whole deals, computer players, and the review of a game."""

from ddz_trainer.game.bot import LEVELS, Bot
from ddz_trainer.game.deal import Game

__all__ = ["LEVELS", "Bot", "Game"]
