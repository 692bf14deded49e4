"""A plan in whichever form is the easiest to follow.

That is a run; or a few cases that each end in one; or groups with a few exceptions. If none of
those is short, it is a stage: the cases up to the next turning point.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ddz_trainer.coach.cases import Cases
from ddz_trainer.coach.decision import judge_plays
from ddz_trainer.coach.facts import Case, Departure, Fact, Sorting, Steps, Story, Teamwork, moves_of
from ddz_trainer.coach.holdings import Line, followed, partner, walk
from ddz_trainer.coach.ideas import DrawsOut, Feeds, ForcesSplit, Keeps, ShutsOut
from ddz_trainer.coach.lines import echoing, play_out
from ddz_trainer.coach.plans import Strategy, find_strategy
from ddz_trainer.coach.plans.method import Groups, by_habit, facing, groups_in, sets_of
from ddz_trainer.coach.point import Point, point_of
from ddz_trainer.rules import PASS, AnyPosition, Cards, Move, Play, Position, Seat
from ddz_trainer.solver import Solver

_MOST_CASES, _MOST_GROUPS, _MOST_RULES = 3, 6, 3
_SELF_CONTAINED = ShutsOut | ForcesSplit | DrawsOut | Keeps | Feeds


@dataclass(frozen=True)
class Outline:
    seat: Seat
    """Who follows it."""
    line: Line
    """The main line. It starts at the position that is explained."""
    strategy: Strategy | None = None
    """With open hands."""
    steps: Steps | None = None
    sorting: Sorting | None = None
    departures: tuple[Departure, ...] = ()
    reasons: tuple[Point | None, ...] = ()
    """For each departure, where an idea shows why habit would be wrong."""
    cases: tuple[Case, ...] = ()
    """Beside groups, only those in which a run is to be had at once."""
    way_to_cases: Line = ()
    is_whole: bool = False
    """Whether the cases cover every try."""
    is_stage: bool = False
    """Whether it stops short of the win, to be asked for again."""
    teamwork: Teamwork | None = None
    story: Story | None = None

    @property
    def facts(self) -> tuple[Fact, ...]:
        told = self.steps, self.sorting, *self.departures, *self.cases, self.teamwork, self.story
        return tuple(filter(None, told))

    @property
    def groups(self) -> Groups:
        """How the follower sorts what the first play leaves, if the plan says."""
        run = self.steps.moves if self.steps and self.steps.is_run else ()
        return tuple(move.play for move in (self.sorting.groups if self.sorting else run))

    def goes_on_after(self, plays: Sequence[Play]) -> bool:
        """Whether its steps or cases have another play for the seat after these plays."""
        paths = [(*self.way_to_cases, *each, *c.answer) for c in self.cases for each in c.tries]
        return any(
            [move.play for move in path[: len(plays)]] == list(plays)
            and any(move.seat == self.seat for move in path[len(plays) :])
            for path in paths or [self.line]
        )

    def groups_of(self, hand: Cards) -> Groups:
        """The follower's hand as the plan sorts it, before its first play or further on."""
        first = [m.play for m in self.line[:1] if m.seat == self.seat and not m.play.is_pass]
        is_to_come = len(hand) > sum(len(group.cards) for group in self.groups)
        return groups_in((*first[:is_to_come], *self.groups), hand)


def outline_of(
    solver: Solver,
    position: AnyPosition,
    move: Move,
    openings: tuple[Play, ...] = (),
    echo: Line = (),
) -> Outline:
    """After a winning move. `openings` are those among which the search chose it.

    In the main line the other side makes its plays of `echo`, so that the idea is seen at work.
    """
    strategy = None
    if isinstance(position, Position):
        strategy = find_strategy(solver, position, move.seat, openings or (move.play,))
    line = echoing(solver, position, (move,), echo, strategy.play_at if strategy else None)
    return _outline(solver, position, (move,), Outline(move.seat, line, strategy))


def their_outline(solver: Solver, position: Position) -> Outline:
    """Of a position that is lost."""
    seats, seat = position.seats, position.turn
    follower = next(each for each in (*seats[seat:], *seats) if each.side is not seat.side)
    strategy = find_strategy(solver, position, follower)
    line = play_out(solver, position, (), strategy.play_at)
    return _outline(solver, position, (), Outline(follower, line, strategy))


def _outline(solver: Solver, root: AnyPosition, opening: Line, bare: Outline) -> Outline:
    strategy, finder = bare.strategy, Cases(solver, bare.seat, bare.strategy)
    start = followed(root, opening)
    way, is_over = finder.forced(start)
    made = tuple(move for move in way if not move.play.is_pass)
    is_run = is_over and all(move.seat == bare.seat for move in made)
    steps = Steps(start, made, is_run) if made else None
    if is_over:
        return replace(bare, line=(*opening, *way), steps=steps)
    cases, is_whole = finder.at(followed(start, way))
    is_final = is_whole and all(case.is_run for case in cases)
    is_plain = (
        strategy is not None
        and _is_plain(strategy)
        and _bears_out(strategy, bare.line[len(opening) :])
    )
    is_simple = strategy is not None and not (strategy.rest.rules or strategy.needs_runs)
    if strategy and is_plain and not (is_final and (len(cases) <= _MOST_CASES or not is_simple)):
        groups = groups_in(strategy.rest.groups, strategy.start.hands[bare.seat])
        departures = tuple(_departure(strategy, n) for n in range(len(strategy.rest.rules)))
        sorting = Sorting(strategy.start, moves_of(bare.seat, groups), strategy.needs_runs)
        reasons = tuple(_reason(solver, strategy, each) for each in departures)
        outline = replace(bare, sorting=sorting, departures=departures, reasons=reasons)
        if strategy.needs_runs and not made:
            runs = tuple(replace(c, is_rest=False) for c in cases if c.is_run and not c.then)[:2]
            outline = replace(outline, cases=runs, way_to_cases=(*opening, *way))
    else:
        way = (*opening, *way)
        outline = replace(bare, steps=steps, cases=cases, way_to_cases=way, is_whole=is_whole)
        if is_final:
            return outline
        outline = replace(
            outline, line=finder.main_line(root, way, cases, bare.line), is_stage=True
        )
    is_played_out = followed(root, outline.line).winner is not None
    story = Story(root, outline.line, len(outline.line)) if is_played_out else None
    return replace(outline, teamwork=next(_teamwork(solver, root, outline), None), story=story)


def ordered_part(groups: Groups) -> Groups:
    """The groups without those at the end that are just the ranks left, from low to high."""
    for size in range(len(groups)):
        if groups[size:] == sets_of(Cards(sum(group.cards.packed for group in groups[size:]))):
            return groups[:size]
    return groups


def _is_plain(strategy: Strategy) -> bool:
    groups, rules = strategy.rest
    groups = groups_in(groups, strategy.start.hands[strategy.seat])
    return (
        strategy.is_complete
        and min(len(groups), len(ordered_part(groups)) + 1) <= _MOST_GROUPS
        and len(rules) <= _MOST_RULES
        # A rule about leading unsettles the groups, and one with a condition only baffles.
        and all(rule.on and not rule.conditions for rule in rules)
    )


def _bears_out(strategy: Strategy, line: Line) -> bool:
    """Groups would only confuse a reader who sees the main line put the cards together anew."""
    groups, rules = strategy.rest
    named = {PASS, *groups_in(groups, strategy.start.hands[strategy.seat])}
    made = [move.play for move in line if move.seat == strategy.seat]
    is_broken = any(not play.is_pass and play not in named for rule in rules for play in rule.plays)
    return all(play in named or (is_broken and len(play.cards) <= 2) for play in made)


def _departure(strategy: Strategy, number: int) -> Departure:
    start, seat, rule = strategy.start, strategy.seat, strategy.rest.rules[number]
    example = strategy.examples[number]
    plays = rule.answered
    on = [Move(s, play) for play in plays for s in start.seats if play in start.plays_of(s)]
    on += [start.last] if start.last and start.last.play in plays else []
    ranks = [play.rank for play in facing(start, seat, plays[0].kind)]
    spans: dict[tuple[bool, bool], Literal["all", "up_to", "from", "between"]] = {
        (True, True): "all",
        (True, False): "up_to",
        (False, True): "from",
        (False, False): "between",
    }
    span = spans[plays[0].rank == min(ranks), plays[-1].rank == max(ranks)]
    on = sorted(dict.fromkeys(m for m in on if m.seat != seat), key=lambda move: move.play.rank)
    return Departure(start, seat, rule, tuple(on), span, example)


def _reason(solver: Solver, strategy: Strategy, fact: Departure) -> Point | None:
    if not fact.example:
        return None
    at, play = followed(fact.position, fact.example[:-1]), fact.example[-1].play
    known, habit = judge_plays(solver, at), by_habit(strategy.rest.groups, at)
    point = point_of(known, play, habit) if habit in known.losing else None
    return point if point and isinstance(point.idea, _SELF_CONTAINED) else None


def _teamwork(solver: Solver, root: AnyPosition, outline: Outline) -> Iterator[Teamwork]:
    """The last play of the main line that the partner cannot do without."""
    friend, line = partner(root, outline.seat), outline.line
    if not (friend and isinstance(root, Position)):
        return
    for at, move in reversed(list(walk(root, line))):
        if move.seat == friend and at.last and move.play.cards and not solver.wins(at, PASS):
            yield Teamwork(root, line, line[-1].seat, move, at.last)
