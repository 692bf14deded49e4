"""What the coach has found out about a play or a position."""

from dataclasses import dataclass
from typing import Literal

from ddz_trainer.coach.facts import Fact, Illegal, LostEarlier, Outlook, Story, Verdict
from ddz_trainer.coach.holdings import Line
from ddz_trainer.coach.outline import Outline
from ddz_trainer.coach.point import Point
from ddz_trainer.rules import AnyPosition, Play, Position


@dataclass(frozen=True)
class Explanation:
    ruling: Verdict | Outlook | Illegal
    play: Play | None
    """None for cards that make no play, and in the plan of a position that is lost."""
    line: Line = ()
    """The main line, to the last card. A brief or secret win has only its first move."""
    point: Point | None = None
    second: Point | None = None
    """Against another tempting play, of which the first point's idea is true as well."""
    setting: tuple[Fact, ...] = ()
    """What else in the hands the plan turns on."""
    earlier: LostEarlier | None = None
    refutation: Story | None = None
    outline: Outline | None = None
    """The winning side's plan, unless it is secret or not yet known."""
    themes: tuple[str, ...] = ()
    is_brief: bool = False
    """Whether there is more to be found: the plan, or even the point."""

    @property
    def position(self) -> AnyPosition:
        return self.ruling.position

    @property
    def verdict(self) -> Literal["wins", "loses", "illegal"]:
        if isinstance(self.ruling, Illegal):
            return "illegal"
        return "wins" if self.ruling.wins else "loses"

    @property
    def wins(self) -> bool:
        return self.verdict == "wins"

    @property
    def instead(self) -> Play | None:
        """The tempting play that it is set against. After a mistake, that is the play itself."""
        return self.point.failure.move.play if self.point else None

    @property
    def layout(self) -> Position | None:
        """With hidden hands: where the cards lie when they beat the play."""
        return self.point.failure.layout if self.point and self.play and not self.wins else None

    @property
    def start(self) -> AnyPosition:
        """Where the line starts."""
        return self.layout or self.position

    @property
    def is_critical(self) -> bool:
        """Whether the position is known to have both winning and losing plays."""
        return isinstance(self.ruling, Verdict) and self.ruling.is_critical

    @property
    def facts(self) -> tuple[Fact, ...]:
        rules = self.outline.reasons if self.outline else ()
        points = filter(None, (self.point, self.second, *rules))
        reasons = (
            f for p in points for f in (p.failure.doubt, p.failure.punished, p.idea, p.support)
        )
        plan = self.outline.facts if self.outline else ()
        return tuple(
            filter(
                None, (self.ruling, self.earlier, *reasons, *self.setting, *plan, self.refutation)
            )
        )
