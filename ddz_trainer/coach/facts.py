"""What the coach can claim, as data. Each docstring is the exact claim.

Facts are about one play in one position. "You" made the play; "the rest" is your hand after it.
A `path` is the passes that follow the play. A `run` is a hand split into plays of which the
other side can beat none but the last, so that its owner, once in, cannot be stopped.
"""

from dataclasses import dataclass
from typing import Literal, dataclass_transform

from ddz_trainer.coach.reading import Line
from ddz_trainer.rules import Move, Play, Position, Seat

Run = tuple[Play, ...]


@dataclass_transform(frozen_default=True)
class Fact:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# Any play


class Verdict(Fact):
    """The play wins or loses; so many of the legal plays win."""

    wins: bool
    winners: int
    choices: int


class Illegal(Fact):
    """The cards break the rule with this key."""

    rule: str
    reason: str


class Nearest(Fact):
    """This play is legal, and no legal play differs from the cards by fewer cards."""

    play: Play


class KeyCard(Fact):
    """The verdict would be the opposite if the seat held `instead` in place of `held`."""

    seat: Seat
    held: Play
    instead: Play


class Race(Fact):
    """After the play, which wins or loses as given, you need `yours` plays."""

    yours: int
    wins: bool


class SharedWin(Fact):
    """Your partner is the one who goes out, and that wins for you too."""


class KickerChoice(Fact):
    """`bad` loses and gives up `kept`, which the same body with other kickers keeps, and wins.

    feeds: the partner's `other` beats `kept`, and nothing that `bad` leaves.
    whole: `kept` is several cards, and `bad` takes from them.
    answers: `kept` beats the enemy's `other`, and nothing that `bad` leaves does.
    outranks: the enemy's `other` beats `left`, which `bad` leaves, but not `kept`.
    """

    bad: Play
    kept: Play
    use: Literal["feeds", "whole", "answers", "outranks", "needed"]
    other: Move | None
    left: Play | None = None


class Outranks(Fact):
    """Playing `low` wins and playing `high` loses. `high` beats `theirs`, and `low` does not."""

    low: Play
    high: Play
    theirs: Move


@dataclass(frozen=True)
class Branch:
    """After any of the losing side's `tries`, `answer` keeps the win.

    `holds` if the losing side cannot beat the answer; `run` if that starts a run.
    If the answer is to pass, `comeback` is a seat's run that starts on whatever they lead next.
    """

    tries: tuple[Line, ...]
    answer: Line
    holds: bool
    run: Run
    is_forced: bool = False
    """The answer is to pass, and the winning side has no choice."""
    comeback: tuple[Seat, Run] | None = None


class Cover(Fact):
    """After `opening`, the branches hold all that the losing side can do; the main one first."""

    opening: Line
    branches: tuple[Branch, ...]


# A losing play: what it does to your own side


class BreaksUp(Fact):
    """The hand held `whole` and the rest does not; it needed `before` plays, and now `after`."""

    whole: Play | None
    before: int
    after: int


class Spends(Fact):
    """The hand could beat `threat`, with `guard`; the rest cannot; a winning play keeps `guard`."""

    guard: Play
    threat: Move


class Cashes(Fact):
    """In the winning `line`, your `needed` beats `against`. The play uses up cards of `needed`.

    The line is left out while the winning play is secret.
    """

    needed: Play
    against: Move
    line: Line


class KeepsDeadCard(Fact):
    """The rest holds `dead`, which beats no play of another seat. Every win sheds it."""

    dead: Play


class TakesFromPartner(Fact):
    """The play beats your partner's, and the pass wins. Your partner's hand is `run`, if given."""

    run: Run


class ShutsOutPartner(Fact):
    """Your partner cannot beat this lead, can beat every winning one, and holds `plays` plays."""

    plays: int


class Opens(Fact):
    """`top` is the highest play of this lead's shape, and is theirs."""

    top: Move


# A losing play: what the other side does


class LetsOut(Fact):
    """An enemy goes out with `move` at their next turn, whatever your partner does."""

    move: Move


class Overruns(Fact):
    """After `path`, the seat plays `run`."""

    path: Line
    seat: Seat
    run: Run
    leads: bool


class Sheds(Fact):
    """After `path`, `move` wins for them, and breaks nothing up.

    `only` if nothing else wins for them. They keep `top`, a higher one of that shape, which beats
    `under`, if given: your side's best of that shape.
    """

    path: Line
    move: Move
    only: bool
    top: Play
    under: Move | None


class Beats(Fact):
    """After `path`, `move` wins for them. Your side cannot beat it if `holds`.

    It breaks up `broken`, if given. `retakes`, if given, is all that your side can beat it with.
    """

    path: Line
    move: Move
    holds: bool
    broken: Play | None
    retakes: Line


class GivesLead(Fact):
    """After `path` an enemy has the lead, and wins with `move`."""

    path: Line
    move: Move
    holds: bool


class LeftOnLead(Fact):
    """After `path` your side's `seat` must lead, and loses. If `ducked`, they chose to pass."""

    path: Line
    seat: Seat
    ducked: bool


class PartnerCannotHelp(Fact):
    """Your partner is next and can beat the play on the table, and loses with every choice."""


class NoWayBack(Fact):
    """The rest needs `plays` plays, at least two, and they can beat every play in it."""

    plays: int


class TooManyWeak(Fact):
    """A best split of the rest is `weak`, each of which they can beat, and `strong`."""

    weak: Run
    strong: Run


class Outnumbered(Fact):
    """The rest needs `plays` plays, and they can beat `weak` of those in a best split."""

    plays: int
    weak: int


class Controls(Fact):
    """Their side holds all of `tops`, and after the play your side can beat none of them."""

    tops: Line


class Better(Fact):
    """These plays win; they are all that do if `complete`."""

    plays: Run
    complete: bool


class LostEarlier(Fact):
    """Your side last had a win in `position`, where `better` wins and `move` was made instead."""

    position: Position
    move: Move
    better: Play | None


# A winning play


class GoesOut(Fact):
    """The play is the whole hand."""


class RunsOut(Fact):
    """The play, and then `run`, is a run."""

    run: Run


class Holds(Fact):
    """No enemy can beat the play."""


class Guards(Fact):
    """`out` is an enemy's whole hand and cannot beat the play; it beats a losing one."""

    out: Move


class Denies(Fact):
    """`wanted` cannot beat the play, and refutes `tempting`. `left` is all that can beat it."""

    wanted: Move
    tempting: Play
    left: Line


class Avoids(Fact):
    """`tempting` loses to `wanted`, which is of another shape than the play and cannot beat it."""

    wanted: Move
    tempting: Play


class ForcesSplit(Fact):
    """They can beat the play, but every way breaks up one of `broken`."""

    broken: Line


class Promotes(Fact):
    """They can beat `promoted`, in the rest, but not once they answer with any of `spent`."""

    spent: Line
    promoted: Play


class Reentry(Fact):
    """The rest holds `top`, which no enemy can beat, and which beats a play of theirs."""

    top: Play


class ReadyToRun(Fact):
    """The rest is `run`."""

    run: Run


class Saves(Fact):
    """The rest holds `guard`, which beats `threat`; after the losing `tempting`, none would."""

    guard: Play
    threat: Move
    tempting: Play


class KeepsWhole(Fact):
    """The rest holds `whole`, which `tempting`, a losing play, breaks up."""

    whole: Play
    tempting: Play


class WorthSplitting(Fact):
    """The play breaks up `whole`, and playing `whole` is legal and loses, to `refutation`."""

    whole: Play
    refutation: Move | None


class ShedsDeadCard(Fact):
    """The play takes `dead`, which beats no play of any other seat."""

    dead: Play


class Feeds(Fact):
    """Unless an enemy plays first, your partner wins with `move`.

    That starts `run`, if given; if not, they would lose by passing.
    """

    move: Move
    run: Run


class LeavesToPartner(Fact):
    """You pass on your partner's play, and their hand is `run`, or else `plays` plays."""

    run: Run
    plays: int


class Overtakes(Fact):
    """The play beats your partner's, and the pass loses, to `refutation` if given."""

    refutation: Move | None


class Tempting(Fact):
    """`play` loses; `refutation` is their first play in a line that refutes it."""

    play: Play
    refutation: Move | None
