"""What the coach can claim, as data. Each docstring is the exact claim.

A fact holds the position that it is about, and every play in it says whose it is. "The other
side" is the side against whoever makes the play. A *run* is a whole hand as plays of which the
other side can beat none but the last, so that its owner, once in, cannot be stopped.

With hidden hands a play "wins" if it is sure, and an enemy holds whatever they might hold. A
*layout* is a position with all hands open that fits the view. *Unaided* is with a partner who goes
out if they can, and otherwise passes or leads anything.

The ideas, which tell a winning play from a losing one, are in `ideas/`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, dataclass_transform

from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.plans import Rule
from ddz_trainer.rules import AnyPosition, Cards, Move, Play, Position, Seat, View

Moves = tuple[Move, ...]


def moves_of(seat: Seat, plays: Iterable[Play]) -> Moves:
    return tuple(Move(seat, play) for play in plays)


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Fact:
    position: AnyPosition

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# The verdict


class Verdict(Fact):
    """The move wins or loses. Of the legal plays, at least `winners` win and `losers` lose.

    With hidden hands, an enemy's move "wins" if it leaves no sure win.
    """

    move: Move
    wins: bool
    winners: int
    losers: int

    @property
    def is_critical(self) -> bool:
        return bool(self.winners and self.losers)


class Outlook(Fact):
    """The side of the seat in turn wins, or it does not. If given, `opening` wins."""

    wins: bool
    opening: Move | None


class Illegal(Fact):
    """The cards break the rule with this key, and no legal play is nearer than `nearest`."""

    rule: str
    error: Exception
    nearest: Move | None


class LostEarlier(Fact):
    """In this earlier position the move lost, though the side could win, as with `better`."""

    move: Move
    better: Move | None


# How a play loses


class Punishment(Fact):
    """The move loses. `path` follows it, and then `reply`; the other side never lets the win go.

    out: `reply` and `rest` are a run that starts at once.
    takes: `reply` beats what stands, and cannot be beaten. `rest`, if any, is a lead that wins.
    sheds: `reply` can be beaten. Its owner keeps `rest`, which none of its shape beats,
      and which beats one of the other side's plays.
    covers: `reply` can be beaten, and `rest`, if given, is the lowest play that does it.
    leads: `reply` is a lead.
    ducks: there is no reply; all pass, and the mover's side must lead. However that hand is split,
      `count` of its plays or more can be beaten.
    burdens: after the partner's pass the other side would go out with `rest`, and `reply` is the
      partner's lowest play that stops them.
    """

    position: Position
    move: Move
    how: Literal["out", "takes", "sheds", "covers", "leads", "ducks", "burdens"]
    path: Line
    reply: Move | None
    rest: Moves = ()
    count: int = 0


class Risk(Fact):
    """The move loses in `layout`, where `seat` holds `cards`, with best play by all.

    If they were counted, it wins with all hands open in exactly `wins_in` of the layouts.
    """

    position: View
    move: Move
    layout: Position
    seat: Seat
    cards: Cards
    wins_in: int | None


class Guess(Fact):
    """Unaided, the move wins in every layout. But after `line`, every play fails in some.

    `options` are those that win in most.
    """

    position: View
    move: Move
    line: Line
    options: Moves


class Reliance(Fact):
    """The move wins in every layout, but in `layout` it does not win unaided.

    There, after `line`, `needed` wins for the partner, and a pass or some other lead loses.
    """

    position: View
    move: Move
    layout: Position
    line: Line
    needed: Move


class Story(Fact):
    """The line is legal and ends the game, and after its first move the winners never slip.

    Only its first `told` moves are spoken of.
    """

    line: Line
    told: int


# The setting


class Threat(Fact):
    """These are a run for an enemy of the seat in turn."""

    position: Position
    run: Moves


class Bombs(Fact):
    """These are the highest bombs of the two sides, the higher first."""

    position: Position
    higher: Move
    lower: Move


class Loose(Fact):
    """These are singles in a split of an enemy's hand into the fewest plays, and can be beaten.

    In `line`, which the seat in turn wins, the enemy never gets to play one on another's card.
    """

    position: Position
    cards: Moves
    line: Line


# The plan


class Steps(Fact):
    """The moves, with passes between, follow from here whatever the other side does, and win.

    If `is_run`, they are the seat's whole hand, and a run.
    """

    moves: Moves
    is_run: bool


class Case(Fact):
    """The losing side is in turn. After each of `tries`, the winners' `answer` keeps the win.

    The other side has no choice but to pass between its moves. If `is_run`, it ends the game;
    or `then` does, if given, which is the answer to all that can be tried next.
    If `is_rest`, these are all the tries that no other case of the plan has, apart from a pass.
    """

    tries: tuple[Line, ...]
    answer: Line
    is_run: bool
    then: Line = ()
    is_rest: bool = False


class Sorting(Fact):
    """The groups are the seat's whole hand, in the order in which the plan leads them.

    A follower wins against every defence with these and the plan's departures. Unless the plan
    `needs_runs`, so does one who sees no run before it is a single play.
    """

    position: Position
    groups: Moves
    needs_runs: bool


class Departure(Fact):
    """This is one of the plan's rules. `on` is each play that it can answer, and who may make it.

    `span` says how those lie among the plays of their kind that the seat could face: they are
    all of them, all up to a rank, all from a rank, or all between two. `example`, if any, leads
    to a play that the rule makes.
    """

    position: Position
    seat: Seat
    rule: Rule
    on: Moves
    span: Literal["all", "up_to", "from", "between"]
    example: Line


class Teamwork(Fact):
    """The line wins, and `runner` goes out.

    In it the partner plays `help` on `over`, where a pass would lose.
    """

    line: Line
    runner: Seat
    help: Move
    over: Move
