"""What a reader must notice in the other hands, beside the point, to see why a plan wins."""

from collections.abc import Iterator

from ddz_trainer.coach.facts import Bombs, Fact, Loose, Threat, moves_of
from ddz_trainer.coach.holdings import Line, enemies, is_unbeatable, walk
from ddz_trainer.coach.point import Point
from ddz_trainer.coach.runs import safe_split
from ddz_trainer.rules import AnyPosition, Move, Position, Shape, best_split

_MOST_NAMED = 3


def setting_of(position: AnyPosition, line: Line, point: Point | None) -> Iterator[Fact]:
    """The most telling first. There is none where the other side never gets to play."""
    is_fought = any(m.seat.side is not position.turn.side and m.play.cards for m in line)
    if not (isinstance(position, Position) and point and is_fought):
        return
    punished = point.failure.punished
    is_run_told = punished is not None and punished.how == "out"
    threat = None if is_run_told else next(_threats(position), None)
    named = point.idea.named if point.idea else ()
    loose = (each for each in _loose(position, line) if not {*each.cards} & {*named})
    yield from filter(None, (threat, _bombs(position, line), None if threat else next(loose, None)))


def _threats(position: Position) -> Iterator[Threat]:
    for seat in enemies(position, position.turn):
        if (run := safe_split(position, seat)) and len(run) <= _MOST_NAMED:
            yield Threat(position, moves_of(seat, run))


def _bombs(position: Position, line: Line) -> Bombs | None:
    held = [Move(s, play) for s in position.seats for play in position.plays_of(s) if play.is_bomb]
    left = position.hand - line[0].play.cards
    if any(m.seat == position.turn and m != line[0] and m.play.cards not in left for m in held):
        return None  # The play has broken a bomb up.
    tops = {move.seat.side: move for move in sorted(held, key=lambda move: move.play.rank)}
    if len(tops) < 2 or not any(move.play.is_bomb for move in line):
        return None
    return Bombs(position, *sorted(tops.values(), key=lambda move: -move.play.rank))


def _loose(position: Position, line: Line) -> Iterator[Loose]:
    """Only against one enemy: of two peasants, either may be the one to go out."""
    seat, *others = enemies(position, position.turn)
    shed = {move.play for at, move in walk(position, line) if at.last and move.seat == seat}
    split = best_split(position.hands[seat], position.variation)
    singles = [play for play in split if play.shape is Shape.SINGLE and play not in shed]
    weak = sorted(
        (p for p in singles if not is_unbeatable(position, seat, p)), key=lambda p: p.rank
    )
    if not others and 1 < len(weak) <= _MOST_NAMED:
        yield Loose(position, moves_of(seat, weak), line)
