"""What anyone can see in a position by looking, with no search."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from ddz_trainer.rules import (
    PASS,
    AnyPosition,
    Cards,
    Move,
    Play,
    Position,
    Rank,
    Seat,
    Shape,
    Variation,
    View,
    best_split,
    fewest_plays,
    fits_best_split,
)

Line = tuple[Move, ...]
Kind = tuple[Shape, int]
At = TypeVar("At", Position, View, AnyPosition)
_BOMBS = (Shape.BOMB, 1)


def enemies(position: AnyPosition, seat: Seat) -> list[Seat]:
    return [other for other in position.seats if other.side is not seat.side]


def partner(position: AnyPosition, seat: Seat) -> Seat | None:
    return next((s for s in position.seats if s != seat and s.side is seat.side), None)


def plays_left(position: Position, seat: Seat) -> int:
    return fewest_plays(position.hands[seat], position.variation)


def enemy_moves(position: AnyPosition, seat: Seat) -> list[Move]:
    """Every play that the seat's enemies hold."""
    return [Move(s, play) for s in enemies(position, seat) for play in position.plays_of(s)]


def answers(position: AnyPosition, seat: Seat, play: Play) -> Iterator[Move]:
    """Each play with which an enemy of the seat could beat its play."""
    return (move for move in enemy_moves(position, seat) if move.play.beats(play))


def least_answer(position: AnyPosition, seat: Seat, play: Play) -> Move | None:
    beaters = answers(position, seat, play)
    return min(beaters, key=lambda move: (move.play.is_bomb, move.play.rank), default=None)


def top_of(moves: Iterable[Move], like: Play) -> Move | None:
    """The highest that is of this play's shape and length."""
    alike = (move for move in moves if move.play.kind == like.kind)
    return max(alike, key=lambda move: move.play.rank, default=None)


def is_unbeatable(position: AnyPosition, seat: Seat, play: Play) -> bool:
    if isinstance(position, View):
        return play.is_pass or not any(answers(position, seat, play))
    hands = (position.hands[enemy] for enemy in enemies(position, seat))
    return play.is_pass or all(_stands(play, _top_ranks(h, position.variation)) for h in hands)


def _stands(play: Play, tops: dict[Kind, Rank]) -> bool:
    return play.rank >= tops.get(play.kind, 0) and (play.is_bomb or _BOMBS not in tops)


@lru_cache(maxsize=4096)
def _top_ranks(hand: Cards, variation: Variation) -> dict[Kind, Rank]:
    plays = sorted(variation.plays_in(hand), key=lambda play: play.rank)
    return {play.kind: play.rank for play in plays}


def going_out(position: AnyPosition, seat: Seat) -> Play | None:
    """The seat's whole hand, if that is known to be one play."""
    if not position.knows(seat):
        return None
    hand = position.pool(seat)
    return next((play for play in position.plays_of(seat) if play.cards == hand), None)


def broken_by(position: Position, move: Move) -> Play | None:
    """The set, chain or bomb that the move breaks up, if it brings its hand no nearer the end."""
    hand, play = position.hands[move.seat], move.play
    if play.is_pass or fits_best_split(play, hand, position.variation):
        return None
    rest = hand - play.cards
    for whole in best_split(hand, position.variation):
        pairs = (Cards.of([rank, rank]) for rank in whole.kickers.ranks(at_least=2))
        for part in (whole.body, *pairs):
            if part not in rest and part not in play.cards:
                return Play.of(part)
    return None


def safe_plays(position: AnyPosition, seat: Seat) -> tuple[Play, ...]:
    """Those of the seat's plays that no enemy can beat."""
    safe = position.plays_of(seat)
    if isinstance(position, View):
        return tuple(play for play in safe if is_unbeatable(position, seat, play))
    hands, variation = position.hands, position.variation
    for hand in hands[1:] if seat is Seat.L else hands[:1]:
        tops = _top_ranks(hand, variation)
        safe = tuple([play for play in safe if _stands(play, tops)])
    return safe


def followed(position: At, line: Line) -> At:
    for move in line:
        position = position.after(move.play)
    return position


def walk(position: At, line: Line) -> Iterator[tuple[At, Move]]:
    """Each move of the line, with the position in which it is made."""
    for move in line:
        yield position, move
        position = position.after(move.play)


def standing(line: Line) -> Move | None:
    """The last move of the line that is not a pass."""
    return next((move for move in reversed(line) if not move.play.is_pass), None)


def partners_turn(position: Position, play: Play) -> Position | None:
    """Where the partner may beat what stands after this play, if no enemy plays first."""
    friend, at = partner(position, position.turn), position.after(play)
    if friend is None or at.winner or at.last is None or at.last.seat == friend:
        return None
    at = at if at.turn == friend else at.after(PASS)
    return at if at.last else None
