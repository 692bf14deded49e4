"""Where the cards must lie for a play to fail."""

import random
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from ddz_trainer.coach.budget import Allowance, remembered
from ddz_trainer.coach.facts import Guess, Punishment, Reliance, Risk, moves_of
from ddz_trainer.coach.hidden.defence import hardest_reply
from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.instinct import by_instinct, tempting_try
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.coach.punishment import punishment, refutation
from ddz_trainer.rules import PASS, AnyPosition, Cards, Move, Play, Position, Seat, View
from ddz_trainer.rules.layouts import knowing, laid_out, layouts_of
from ddz_trainer.solver import Solver

_MOST_COUNTED, _MOST_SAMPLED, _MOST_COMPARED = 600, 60, 6
_NODES_PER_SAMPLE, _NODES_FOR_REPLY = 20_000, 24_000
_PLAYS_NAMED = 2
_PLAINEST = ("out", "takes", "sheds", "covers", "leads", "ducks")


class Spread(NamedTuple):
    losing: tuple[Position, ...]
    """The likeliest first."""
    wins: int | None
    """None if the layouts were too many to count, and only some were tried."""


@remembered(20_000)
def _wins(solver: Solver, layout: AnyPosition, play: Play) -> bool:
    solver.check_limits()
    return solver.wins(layout, play)


def is_countable(view: View) -> bool:
    """Whether its layouts are few enough to try them all."""
    return next(islice(layouts_of(view), _MOST_COUNTED, None), None) is None


def spread_of(solver: Solver, view: View, play: Play, is_unaided: bool = False) -> Spread:
    """With open hands. A partner plays their best or, if `is_unaided`, only goes out or passes."""
    return _spread(solver, view, play, is_unaided and view.partner is not None)


@remembered(256)
def _spread(solver: Solver, view: View, play: Play, is_unaided: bool) -> Spread:
    if not is_countable(view):
        return Spread(tuple(islice(_sampled_losses(solver, view, play), _MOST_COMPARED)), None)
    losing = [
        (layout, ways)
        for layout, ways in layouts_of(view)
        if not _wins(solver, knowing(view, layout) if is_unaided else layout, play)
    ]
    losing.sort(key=lambda each: -each[1])
    wins = view.layout_count - sum(ways for _, ways in losing)
    return Spread(tuple(layout for layout, _ in losing), wins)


def _sampled_losses(solver: Solver, view: View, play: Play) -> Iterator[Position]:
    rng, reply, last = random.Random(str(view)), None, view.others[-1]
    with _reply_allowance(solver, view, play).spent_by(solver):
        reply = _telling_reply(solver, view.after(play))
    for sample in range(_MOST_SAMPLED):
        # Chance seldom deals a long play to one hand, so every other sample is given it.
        seat, held = reply if reply and sample % 2 else Move(view.enemies[0], PASS)
        hand = held.cards + (view.landlords - held.cards)
        hand += Cards.of(rng.sample(list(view.unseen - hand), view.counts[seat] - len(hand)))
        layout, loses = laid_out(view, hand if seat == last else view.unseen - hand), False
        with Allowance(_NODES_PER_SAMPLE).spent_by(solver):
            loses = layout.hands[last] not in view.excluded and not _wins(solver, layout, play)
        yield from [layout] if loses else []


@remembered(256)
def _reply_allowance(solver: Solver, view: View, play: Play) -> Allowance:
    """One for all the slices of a job."""
    return Allowance(_NODES_FOR_REPLY, is_hidden=True)


def _telling_reply(solver: Solver, view: View) -> Move | None:
    """The first cards that are played before the seat's next turn, if they are an enemy's."""
    while view.turn != view.seat and not view.winner:
        if not (reply := hardest_reply(solver, view)).is_pass:
            return Move(view.turn, reply) if view.turn in view.enemies else None
        view = view.after(reply)
    return None


def some_loss(solver: Solver, view: View, play: Play) -> Position | None:
    """Any layout that beats the play, found sooner than all of them."""
    return next((each for each, _ in layouts_of(view) if not _wins(solver, each, play)), None)


def risk_of(solver: Solver, position: View, play: Play) -> tuple[Risk, Punishment, Line] | None:
    """The layout in which the loss is plainest, and how it comes about there."""
    losing, wins = spread_of(solver, position, play)
    if not losing:
        return None
    stride = -(-len(losing) // _MOST_COMPARED)
    compared = (punishment(solver, each, play, is_alone=True) for each in losing[::stride])
    punished = min(compared, key=_obscurity)
    layout, reply = punished.position, punished.reply
    line = refutation(solver, punished, is_alone=True)
    seat = (reply or line[-1]).seat
    used = [move.play.cards for move in (reply, *punished.rest) if move and move.seat == seat]
    cards = sum(used, Cards()) or layout.hands[seat]
    if wins:
        later = (move.play.cards for move in line if move.seat == seat and move.play.cards)
        cards = _decisive(position, set(losing), seat, cards, later)
    return Risk(position, punished.move, layout, seat, cards, wins), punished, line


def _decisive(
    position: View,
    losing: set[Position],
    seat: Seat,
    first: Cards,
    later: Iterable[Cards],
) -> Cards:
    """A first play may be harmless alone, so the next is added if the two together always win."""
    harmless = [each.hands[seat] for each, _ in layouts_of(position) if each not in losing]
    holdings = (first + (played - first) for played in accumulate(islice(later, _PLAYS_NAMED)))
    fatal = (each for each in (first, *holdings) if not any(each in hand for hand in harmless))
    return next(fatal, first)


def reliance_of(solver: Solver, view: View, play: Play) -> tuple[Reliance, Line] | None:
    """Of a play that wins in every layout: where it needs the partner, and how it loses without."""
    if view.partner is None or spread_of(solver, view, play).wins != view.layout_count:
        return None
    if not (losing := spread_of(solver, view, play, is_unaided=True).losing):
        return None
    move, layout, found = Move(view.seat, play), losing[0], None
    line, at, seen = Line((move,)), layout.after(play), knowing(view, layout).after(play)
    while not at.winner:
        if at.turn != view.seat:
            play = hardest_reply(solver, seen)
        else:
            play = tempting_try(at) if found else natural_win(solver, at)
        if not found and at.turn == view.partner and not solver.wins(at, play):
            found = Reliance(view, move, layout, line[1:], Move(at.turn, natural_win(solver, at)))
        line, at, seen = (*line, Move(at.turn, play)), at.after(play), seen.after(play)
    assert found
    return found, line


def guess_of(solver: Solver, start: View, move: Move) -> Guess:
    """Follows plays that win in every layout, against replies that leave none sure."""
    line, at = Line(), start.after(move.play)
    while True:
        if at.turn != at.seat:
            play = hardest_reply(solver, at)
        else:
            wins = {p: spread_of(solver, at, p, is_unaided=True).wins or 0 for p in by_instinct(at)}
            options = sorted(filter(wins.get, wins), key=lambda each: -wins[each])
            if wins[play := options[0]] < at.layout_count:
                return Guess(start, move, line, moves_of(at.seat, options[:2]))
        line, at = (*line, Move(at.turn, play)), at.after(play)


def best_try(solver: Solver, position: View) -> Play:
    """With no sure play: the one that wins in most layouts, or else the most natural."""
    if not is_countable(position):
        return next(iter(by_instinct(position)))
    return max(by_instinct(position), key=lambda play: spread_of(solver, position, play).wins or 0)


def _obscurity(punished: Punishment) -> tuple[int, int]:
    return _PLAINEST.index(punished.how), len(punished.rest)
