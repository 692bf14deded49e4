"""The card that decides a verdict, found by solving again with it changed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ddz_trainer.coach.effort import spare_effort
from ddz_trainer.coach.facts import KeyCard
from ddz_trainer.coach.reading import Line, enemies
from ddz_trainer.rules import DECK, RANKS, Cards, Move, Play, Position, Shape, fewest_plays
from ddz_trainer.solver import Solver

_MOST_TRIED = 8
_SETS = (Shape.SINGLE, Shape.PAIR, Shape.TRIO)


def key_card(solver: Solver, position: Position, line: Line) -> KeyCard | None:
    """A set of the winning side's that would lose them the game if it were lower."""
    play, winner = line[0].play, line[-1].seat.side
    with spare_effort(solver):
        for fact, changed in islice(_changes(position, line), _MOST_TRIED):
            if not changed.fault(play) and solver.winner(changed.after(play)) is not winner:
                return fact
    return None


def _changes(position: Position, line: Line) -> Iterator[tuple[KeyCard, Position]]:
    """The winning side's sets, highest first, each lowered just past a card of the losers."""
    winner = line[-1].seat.side
    used = {move for move in line[1:] if move.seat.side is winner and move.play.shape in _SETS}
    on_table = position.last.play if position.last and line[0].play.is_pass else line[0].play
    spare = DECK - position.cards_in_view()
    for seat, held in sorted(used, key=lambda move: (-move.play.rank, move.seat, move.play.shape)):
        hand, width = position.hands[seat], len(held.cards)
        if hand.count(held.rank) != width:
            continue
        for rank in _ranks_below(position, Move(seat, held), spare):
            instead = Play.of(Cards.of([rank] * width))
            other = hand - held.cards + instead.cards
            # A change that makes or breaks a chain would be about that, and not about rank.
            if _chains(position, other) == _chains(position, hand) and not (
                # Nor is it news that a reply needs to be high enough to be made at all.
                Move(seat, held) in line[1:3]
                and held.beats(on_table)
                and not instead.beats(on_table)
            ):
                hands = (*position.hands[:seat], other, *position.hands[seat + 1 :])
                yield KeyCard(seat, held, instead), replace(position, hands=hands)


def _ranks_below(position: Position, move: Move, spare: Cards) -> Iterator[int]:
    """The highest free rank under each of the two nearest enemy cards below the move."""
    rivals = {rank for foe in enemies(position, move.seat) for rank in position.hands[foe]}
    free = [
        rank
        for rank in reversed(RANKS)
        if spare.count(rank) >= len(move.play.cards) and not position.hands[move.seat].count(rank)
    ]
    below = sorted((rank for rank in rivals if rank <= move.play.rank), reverse=True)[:2]
    found = (next((rank for rank in free if rank < rival), None) for rival in below)
    return (rank for rank in dict.fromkeys(found) if rank is not None)


def _chains(position: Position, hand: Cards) -> tuple[int, int]:
    return len(position.variation.plays_in(hand)), fewest_plays(hand, position.variation)
