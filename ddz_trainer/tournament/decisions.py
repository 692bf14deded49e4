"""A player's costliest decisions, with the same work however long the tournament was.

The network glances at the plays of some of its games, and the judge looks closely at the worst few.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ddz_trainer.coach.bid_review import worst_bid
from ddz_trainer.coach.play_review import review_play
from ddz_trainer.coach.review import Review
from ddz_trainer.drawing import Row
from ddz_trainer.drawing.figure import Drawn, Figure
from ddz_trainer.narration import turns as turn_words
from ddz_trainer.players.evaluator import shipped
from ddz_trainer.rules import Play, View
from ddz_trainer.rules.bidding import PLAYERS, Bid
from ddz_trainer.rules.game import Game
from ddz_trainer.text import say, sentences
from ddz_trainer.tournament.games import PlayedGame

GAMES_SEEN, _JUDGED, _MOST_PLAYS = 40, 6, 3


@dataclass(frozen=True, repr=False)
class Decision(Drawn):
    """A bid or a play that the judge would not have made, in the game with this `number`."""

    name: str
    number: int
    game: Game
    player: int
    turn: int | None
    """How many plays came before it. None for a bid."""
    made: Play | Bid
    best: Play | Bid
    loss: float
    """For a play, the chance of winning that was given up; for a bid, the points."""
    lines: tuple[str, ...]

    @property
    def view(self) -> View | None:
        """What the player knew, for a play."""
        return None if self.turn is None else self.game.view(self.turn)

    @property
    def title(self) -> str:
        fields = {"number": self.number, "player": self.player + 1}
        return say("tournament.decision", verdict=self.lines[0], **fields)

    def figure(self) -> Figure:
        hand = [Row("", str(self.game.dealt_hand(self.player)))]
        return Figure("", self.view.rows() if self.view else hand, self.lines[1:])

    def _repr_html_(self) -> str:
        return self.figure()._replace(title=self.lines[0]).html()

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.number,
            "player": self.player + 1,
            "turn": None if self.turn is None else self.turn + 1,
            "made": str(self.made),
            "best": str(self.best),
            "loss": round(self.loss, 3),
            "text": sentences(self.lines),
            "record": str(self.game),
        }

    def __repr__(self) -> str:
        return f"<Decision of {self.name} in game {self.number}: {self.made}, not {self.best}>"


def costliest(name: str, games: Sequence[PlayedGame], bids: bool) -> tuple[Decision, ...]:
    """Up to three plays, each from another deal, and then the worst bid if that is a mistake."""
    own = [game for game in games if name in game.names and not game.is_forfeited_by(name)]
    count = min(len(own), GAMES_SEEN)
    seen = [own[place * len(own) // count] for place in range(count)]
    seats = [
        (played, game, player)
        for played in seen
        for game in [played.game]
        for player in PLAYERS
        if played.names[player] == name
    ]
    plays = sorted(_plays(name, seats), key=lambda each: -each.loss)
    return *plays[:_MOST_PLAYS], *(_bid(name, seats) if bids else ())


_Seats = Sequence[tuple[PlayedGame, Game, int]]


def _plays(name: str, seats: _Seats) -> Iterator[Decision]:
    glances = [
        (_seeming_loss(game, turn), played, game, player, turn)
        for played, game, player in seats
        for turn in range(game.seat_of(player), len(game.plays), len(PLAYERS))
    ]
    deals = set[int]()
    for seeming, played, game, player, turn in sorted(glances, key=lambda each: -each[0]):
        if not seeming or len(deals) == _JUDGED:
            return
        if played.fixture.deal in deals:
            continue
        deals.add(played.fixture.deal)
        review = Review(game, player)
        play = review.turns[turn] = review_play(game.view(turn), game.plays[turn])
        if play.has_better:
            lines, moves = tuple(turn_words.turn_lines(review, turn)), (play.made, play.best)
            made, best = (option.play for option in moves)
            yield Decision(name, played.number, game, player, turn, made, best, play.loss, lines)


def _seeming_loss(game: Game, turn: int) -> float:
    if len(game.positions[turn].legal_plays()) == 1:
        return 0
    estimates = shipped().plays(game.view(turn))
    return max(each.chance for each in estimates.values()) - estimates[game.plays[turn]].chance


def _bid(name: str, seats: _Seats) -> Iterator[Decision]:
    bids = [
        (bid, played.number, game, player)
        for played, game, player in seats
        if game.shows_bids and (bid := worst_bid(game, player)) and bid.is_mistake
    ]
    for bid, number, game, player in sorted(bids, key=lambda each: each[0].gain)[:1]:
        lines = tuple(turn_words.bid_lines(Review(game, player)))
        yield Decision(name, number, game, player, None, bid.made, bid.rival, -bid.gain, lines)
