"""A game's review as one result, for code and the command line."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ddz_trainer.coach.lines import natural_win
from ddz_trainer.drawing.figure import Figure
from ddz_trainer.game.deal import Game, as_game
from ddz_trainer.game.figures import numbered_name, standing
from ddz_trainer.game.hindsight import Hindsight
from ddz_trainer.rules import Play, Position, Side
from ddz_trainer.rules.arguments import as_whole
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.position import rows_of
from ddz_trainer.solver import DEFAULT_SECONDS, OutOfTimeError, Solver
from ddz_trainer.text import InputError, say


class ThrownWin(NamedTuple):
    turn: int
    """Its place in `Game.plays`."""
    position: Position
    play: Play
    better: Play

    def __str__(self) -> str:
        return say("record.review.mistake", turn=self.turn + 1, play=self.play, better=self.better)


@dataclass(frozen=True, repr=False)
class GameReview:
    game: Game
    player: int
    winners: tuple[Side | None, ...]
    """Who was winning with all hands open before each turn; None where that is not solved."""
    mistakes: tuple[ThrownWin, ...]

    def _summary(self) -> Figure:
        count, turns = len(self.mistakes), len(self.winners)
        solved = sum(winner is not None for winner in self.winners)
        lines = [
            standing(self.game),
            say("game.review.mistakes" if count else "game.review.clean", count=count),
            say("game.review.solved", solved=solved, turns=turns),
            say("game.review.assumes"),
        ]
        title = say("record.review.title", player=numbered_name(self.game, self.player))
        return Figure(title, self.game.figure().rows, lines)

    def as_json(self) -> dict[str, object]:
        mistakes = [
            {"turn": turn + 1, "position": str(position), "play": str(play), "better": str(better)}
            for turn, position, play, better in self.mistakes
        ]
        about = {"player": self.player + 1, "winner": self.game.position.winner}
        return {**about, "winners": self.winners, "mistakes": mistakes, "text": str(self)}

    def __str__(self) -> str:
        summary = self._summary()
        return "\n".join([summary.title, *summary.lines, *map(str, self.mistakes)])

    def __repr__(self) -> str:
        return f"<GameReview for player {self.player}: {len(self.mistakes)} mistakes>"

    def _repr_html_(self) -> str:
        figures = (Figure(str(each), rows_of(each.position)) for each in self.mistakes)
        return "".join(each.html() for each in (self._summary(), *figures))


def checked_for_review(game: Game) -> Game:
    if not game.is_over:
        raise InputError("record.unfinished")
    return game


def review(
    game: Game | str, player: int = 0, *, seconds: float | None = DEFAULT_SECONDS
) -> GameReview:
    """One player's decisions in a finished game. Turns are solved backwards while time lasts."""
    game, solver = checked_for_review(as_game(game)), Solver(seconds)
    if (player := as_whole(player, "player")) not in PLAYERS:
        raise InputError("game.bad_player", player=player)
    hindsight, mistakes = Hindsight(game.positions, game.seat_of(player)), []
    with suppress(OutOfTimeError), solver.limit():
        hindsight.solve(solver)
    for turn in hindsight.mistakes:
        position = game.positions[turn]
        with suppress(OutOfTimeError):
            mistakes.append(
                ThrownWin(turn, position, game.plays[turn], natural_win(solver, position))
            )
    return GameReview(game, player, tuple(hindsight.winners[:-1]), tuple(mistakes))
