"""A deal's line: every bid and play, as text. If all three pass, it goes on with a fresh deal."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ddz_trainer.challenge.code import Challenge
from ddz_trainer.rules.bidding import PLAYERS, Bid
from ddz_trainer.rules.game import Game
from ddz_trainer.training.progress import Progress

LEARNER = 0
Line = tuple[str, ...]


def line_of(game: Game) -> Line:
    passes = [Bid.PASS] * len(PLAYERS) * game.redeals
    return tuple(map(str, [*passes, *game.auction.bids, *game.plays]))


def after(game: Game, move: str) -> Game:
    game = game.bid(move) if game.landlord is None else game.play(move)
    return game.redealt() if game.auction.is_passed_out else game


def steps(game: Game) -> Iterator[tuple[Game, str]]:
    """Each move, with the game as it stood before."""
    before = Game(game.seed)
    for move in line_of(game):
        yield before, move
        before = after(before, move)


def replayed(seed: str, line: Sequence[str]) -> Game | None:
    """None if it breaks the rules."""
    game = Game(seed)
    try:
        for move in line:
            game = after(game, move)
    except ValueError:
        return None
    return game if line_of(game) == tuple(line) else None


def first_attempt(progress: Progress, seed: str) -> Game:
    """As far as it has got. Where two tabs or devices went different ways, the earlier stands."""
    return _first_attempt(seed, tuple(event.line for event in progress.moves.get(seed, ())))


@lru_cache(maxsize=2048)
def _first_attempt(seed: str, logged: tuple[str, ...]) -> Game:
    def furthest(is_wary: bool) -> Game | None:
        kept: list[str] = []
        for line in (each.split(",") for each in logged):
            if line[: len(kept)] == kept and (not is_wary or replayed(seed, line)):
                kept = line
        return replayed(seed, kept)

    return furthest(is_wary=False) or furthest(is_wary=True) or Game(seed)


def attempts(progress: Progress, challenge: Challenge) -> list[Game]:
    return [first_attempt(progress, seed) for seed in challenge.seeds]


def deals_done(progress: Progress, challenge: Challenge) -> int:
    return sum(game.is_over for game in attempts(progress, challenge))


def points_of(game: Game) -> int | None:
    return game.payout(LEARNER) if game.is_over else None
