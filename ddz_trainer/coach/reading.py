"""What anyone can see in a position by looking, with no search."""

from collections.abc import Iterator
from functools import lru_cache

from ddz_trainer.rules import (
    Cards,
    Move,
    Play,
    Position,
    Seat,
    best_split,
    fewest_plays,
    fits_best_split,
    split_into,
)
from ddz_trainer.rules.fewest import counter_for

Line = tuple[Move, ...]


def enemies(position: Position, seat: Seat) -> list[Seat]:
    return [other for other in position.seats if other.side is not seat.side]


def partner(position: Position, seat: Seat) -> Seat | None:
    return next((s for s in position.seats if s != seat and s.side is seat.side), None)


def plays_of(position: Position, seat: Seat) -> tuple[Play, ...]:
    return position.variation.plays_in(position.hands[seat])


def plays_left(position: Position, seat: Seat) -> int:
    return fewest_plays(position.hands[seat], position.variation)


def answers(position: Position, seat: Seat, play: Play) -> Iterator[Move]:
    """Each play with which an enemy of the seat could beat its play."""
    for enemy in enemies(position, seat):
        for answer in plays_of(position, enemy):
            if answer.beats(play):
                yield Move(enemy, answer)


def is_unbeatable(position: Position, seat: Seat, play: Play) -> bool:
    return next(answers(position, seat, play), None) is None


def is_partners_trick(position: Position) -> bool:
    return position.last is not None and position.last.seat.side is position.turn.side


def going_out(position: Position, seat: Seat) -> Play | None:
    """The seat's whole hand, if that is one play."""
    hand = position.hands[seat]
    return next((play for play in plays_of(position, seat) if play.cards == hand), None)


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


def safe_split(position: Position, seat: Seat) -> tuple[Play, ...] | None:
    """The seat's hand as plays that no enemy can beat, apart from perhaps the last."""
    return _shortest_run(position, seat, to_beat=None)


@lru_cache(maxsize=2048)
def run_out(position: Position) -> tuple[Play, ...] | None:
    """Plays that take the seat in turn out, starting now, without anyone able to stop it."""
    return _shortest_run(position, position.turn, position.last.play if position.last else None)


def _shortest_run(position: Position, seat: Seat, to_beat: Play | None) -> tuple[Play, ...] | None:
    hand, plays = position.hands[seat], plays_of(position, seat)
    if (whole := going_out(position, seat)) and (to_beat is None or whole.beats(to_beat)):
        return (whole,)
    theirs = [play for enemy in enemies(position, seat) for play in plays_of(position, enemy)]
    top = {play.kind: play.rank for play in sorted(theirs, key=lambda play: play.rank)}
    bombs = [play for play in theirs if play.is_bomb]
    safe = [
        play
        for play in plays
        if play.rank >= top.get(play.kind, 0) and not any(bomb.beats(play) for bomb in bombs)
    ]
    openers = [play for play in safe if to_beat is None or play.beats(to_beat)]
    uncovered = set(hand.ranks()).difference(*(play.cards.ranks() for play in safe))
    lasts = [play for play in plays if all(map(play.cards.count, uncovered))] if openers else []
    starts: list[tuple[Play, ...]] = [()] if to_beat is None else [(first,) for first in openers]
    count, best, fewest = counter_for(safe), None, len(hand)
    for last in lasts:
        rest = hand - last.cards
        for start in starts:
            if not start or start[0].cards in rest:
                middle = rest - start[0].cards if start else rest
                if len(start) + count(middle) < fewest:
                    best, fewest = (start, middle, last), len(start) + count(middle)
    if best is None:
        return None
    start, middle, last = best
    return (*start, *(split_into(middle, safe) or ()), last)


def followed(position: Position, line: Line) -> Position:
    for move in line:
        position = position.after(move.play)
    return position


def walk(position: Position, line: Line) -> Iterator[tuple[Position, Move]]:
    """Each move of the line, with the position in which it is made."""
    for move in line:
        yield position, move
        position = position.after(move.play)


def standing(line: Line) -> Move | None:
    """The last move of the line that is not a pass."""
    return next((move for move in reversed(line) if not move.play.is_pass), None)
