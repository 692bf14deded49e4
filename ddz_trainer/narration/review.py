"""A game's review as one result, for code and the command line."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from ddz_trainer.coach.review import Review
from ddz_trainer.drawing.figure import Figure
from ddz_trainer.narration import turns as turn_words
from ddz_trainer.rules import Play, Position, Side
from ddz_trainer.rules.arguments import as_whole
from ddz_trainer.rules.bidding import PLAYERS
from ddz_trainer.rules.game import Game, as_game, numbered_name, standing
from ddz_trainer.solver import OutOfTimeError, Solver
from ddz_trainer.text import InputError, as_language, say, sentences
from ddz_trainer.text.languages import in_force, speaking

_BARS = "▁▂▃▄▅▆▇█"


class ReviewedTurn(NamedTuple):
    turn: int
    """Counted from 1, over all the plays and passes of the game."""
    position: Position
    play: Play
    verdict: str
    chance: float
    best: Play
    loss: float
    hindsight: str
    lines: tuple[str, ...]
    kind: str | None
    """Of a slip or a mistake: the skill that it shows a lack of."""
    missed: str | None
    """`sure_win` or `doubling`, if it is proved that the play gave one up."""

    def as_json(self) -> dict[str, object]:
        texts = {name: str(getattr(self, name)) for name in ("position", "play", "best")}
        figures = {"chance": round(self.chance, 3), "loss": round(self.loss, 3)}
        verdicts = {"verdict": self.verdict, "hindsight": self.hindsight}
        faults = {"kind": self.kind, "missed": self.missed, "text": sentences(self.lines)}
        return {"turn": self.turn, **texts, **figures, **verdicts, **faults}


@dataclass(frozen=True, repr=False)
class GameReview:
    """One player's bid and plays, judged. `costliest` starts with where the game turned."""

    game: Game
    player: int
    bid: str
    as_landlord: float
    turns: tuple[ReviewedTurn, ...]
    """The player's own."""
    costliest: tuple[ReviewedTurn, ...]
    kinds: tuple[str, ...]
    """Of each mistake, in the bidding or the play."""
    winners: tuple[Side | None, ...]
    """Who was winning with all hands open before each turn; None where that is not solved."""
    lines: tuple[str, ...] = field(compare=False)
    lang: str = field(default_factory=in_force, compare=False)

    @classmethod
    def of(cls, judged: Review) -> Self:
        turns = {turn: _reviewed(judged, turn) for turn in judged.turns}
        return cls(
            judged.game,
            judged.player,
            judged.bid_verdict,
            judged.as_landlord,
            tuple(turns.values()),
            tuple(turns[turn] for turn in judged.costliest),
            tuple(judged.kinds),
            tuple(judged.hindsight.winners[:-1]),
            (sentences(turn_words.bid_lines(judged)), turn_words.summary(judged)),
        )

    @property
    def loss(self) -> float:
        """The chance of winning that was given up, over all the turns."""
        return sum(each.loss for each in self.turns)

    @property
    def _noted(self) -> list[ReviewedTurn]:
        return [*self.costliest, *(each for each in self.turns if each.verdict == "bad_luck")]

    def _summary(self) -> Figure:
        chances = [min(each.chance, 0.99) for each in self.turns]
        bars = "".join(_BARS[int(chance * len(_BARS))] for chance in chances)
        graph = say("record.graph", bars=bars, chances=" ".join(map(_percent, self.turns)))
        title = say("record.review_for", player=numbered_name(self.game, self.player))
        lines = [standing(self.game), *self.lines, *[graph] * bool(bars)]
        return Figure(title, self.game.figure().rows, lines)

    def as_json(self) -> dict[str, object]:
        """What `ddz review --json` prints."""
        with speaking(self.lang):
            turns = [each.as_json() for each in self.turns]
        return {
            "player": self.player + 1,
            "winner": self.game.position.winner,
            "bid": self.bid,
            "as_landlord": round(self.as_landlord, 3),
            "loss": round(self.loss, 3),
            "turns": turns,
            "costliest": [each.turn for each in self.costliest],
            "kinds": self.kinds,
            "winners": self.winners,
            "text": str(self),
        }

    def __str__(self) -> str:
        with speaking(self.lang):
            summary, noted = self._summary(), (sentences(each.lines) for each in self._noted)
            return "\n".join([summary.title, *summary.words, *noted])

    def __repr__(self) -> str:
        costliest = [each.turn for each in self.costliest]
        return f"<GameReview for player {self.player}: bid={self.bid!r}, costliest={costliest}>"

    def _repr_html_(self) -> str:
        noted = (Figure(t.lines[0], t.position.rows(), t.lines[1:]) for t in self._noted)
        with speaking(self.lang):
            return "".join(each.html() for each in (self._summary(), *noted))


def checked_for_review(game: Game) -> Game:
    if not game.is_over:
        raise InputError("record.unfinished")
    return game


def review(
    game: Game | str,
    player: int = 0,
    *,
    seconds: float | Literal["brief"] | None = "brief",
    lang: str | None = None,
) -> GameReview:
    """One player's decisions in a finished game, each judged on what they could see.

    Hindsight's exact search is brief, unless it is given `seconds`.
    """
    with speaking(as_language(lang)):
        game = checked_for_review(as_game(game))
        solver = Solver() if seconds == "brief" else Solver(seconds)
        if (player := as_whole(player, "player")) not in PLAYERS:
            raise InputError("game.bad_player", player=player)
        judged = Review(game, player)
        judged.judge_all()
        solve = judged.hindsight.solve_briefly if seconds == "brief" else judged.hindsight.solve
        with suppress(OutOfTimeError), solver.limit():
            solve(solver)
        return GameReview.of(judged)


def _reviewed(judged: Review, turn: int) -> ReviewedTurn:
    play = judged.turns[turn]
    return ReviewedTurn(
        turn + 1,
        judged.game.positions[turn],
        play.made.play,
        judged.verdict(turn),
        play.made.chance,
        play.best.play,
        play.loss,
        judged.hindsight.standing(turn),
        tuple(turn_words.turn_lines(judged, turn)),
        play.kind,
        play.missed,
    )


def _percent(turn: ReviewedTurn) -> str:
    """Only a proof is called 100%."""
    return f"{turn.chance if turn.chance == 1 else min(max(turn.chance, 0.01), 0.99):.0%}"
