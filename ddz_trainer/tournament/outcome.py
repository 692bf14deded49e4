"""What a tournament came to, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ddz_trainer.text.languages import in_force, speaking
from ddz_trainer.tournament.decisions import Decision, costliest
from ddz_trainer.tournament.games import Forfeit, PlayedGame
from ddz_trainer.tournament.standings import Mean, Scores, Standing


@dataclass(frozen=True, repr=False)
class Outcome:
    names: tuple[str, ...]
    deals: int
    seed: str
    games: tuple[PlayedGame, ...]
    absent: Mapping[str, str]
    """Those that could not be loaded, each with the cause."""
    withdrawn: frozenset[str]
    without_bid: frozenset[str]
    judges: frozenset[str]
    """Those that are level 6, in which the judge would find no fault."""
    lang: str = field(default_factory=in_force, compare=False)

    @cached_property
    def _scores(self) -> Scores:
        return Scores(self.names, self.deals, self.games, self.withdrawn)

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        """The best first, and last those that have no rank."""
        return self._scores.standings()

    @cached_property
    def cross(self) -> dict[tuple[str, str], Mean]:
        """`cross["mine", "club"]` is what the first gained in a game against the second."""
        return self._scores.cross()

    @cached_property
    def forfeits(self) -> tuple[Forfeit, ...]:
        return tuple(each for game in self.games for each in game.forfeits)

    @cached_property
    def costliest(self) -> dict[str, tuple[Decision, ...]]:
        """By name, in the order of the standings."""
        with speaking(self.lang):
            return {
                name: costliest(name, self.games, bids=name not in self.without_bid)
                if name not in self.judges
                else ()
                for name in (each.name for each in self.standings)
            }
