"""Missed puzzles, and when each is next worth seeing."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from fsrs import Card, Rating, Scheduler

from ddz_trainer.training.log import PuzzleEvent, Result

_History = tuple[tuple[int, Result], ...]


class ReviewQueue:
    """A puzzle joins when it is missed or needs help, and every later attempt is a review."""

    def __init__(self, events: Iterable[PuzzleEvent]) -> None:
        self._histories: dict[str, list[PuzzleEvent]] = {}
        for event in events:
            if event.key in self._histories or event.result is not Result.WON:
                self._histories.setdefault(event.key, []).append(event)
        self.keys = set(self._histories)

    @cached_property
    def entries(self) -> list[tuple[float, PuzzleEvent]]:
        """When each is due, soonest first."""
        return sorted((_due_of(history), history[0]) for history in self._histories.values())

    def due(self, now: float) -> list[PuzzleEvent]:
        return [event for time, event in self.entries if time <= now]

    def freshest(self, now: float, is_new_mistake: bool) -> Iterator[PuzzleEvent]:
        """Those that are due, the latest met first: either new from a game, or all the others."""
        for history in sorted(self._histories.values(), key=lambda each: -each[-1].time):
            if (history[-1].result is Result.KEPT) == is_new_mistake and _due_of(history) <= now:
                yield history[0]

    def first(self, key: str) -> PuzzleEvent | None:
        return self._histories[key][0] if key in self.keys else None

    def in_game(self, key: str) -> str:
        """What the learner chose, if the puzzle is a mistake from their own game."""
        return next((e.plays for e in self._histories.get(key, ()) if e.result is Result.KEPT), "")

    def is_new_mistake(self, key: str) -> bool:
        return key in self.keys and self._histories[key][-1].result is Result.KEPT


def _due_of(history: list[PuzzleEvent]) -> float:
    return _due(tuple((event.time, event.result) for event in history))


@lru_cache(maxsize=20_000)
def _due(history: _History) -> float:
    # A puzzle that has not been solved cleanly since it was missed may be tried at any time.
    time, result = history[-1]
    if result is not Result.WON:
        return time
    card = Card(card_id=0)
    grades = {Result.WON: Rating.Good, Result.HELPED: Rating.Hard, Result.HINTED: Rating.Hard}
    for (time, result), (_, following) in pairwise([*history, history[-1]]):
        if result is Result.HINTED and following is not Result.WON:
            continue  # The attempt is graded by how it ended.
        when = datetime.fromtimestamp(time, UTC)
        card, _ = _scheduler().review_card(card, grades.get(result, Rating.Again), when)
    return float(card.due.timestamp())


@cache
def _scheduler() -> Scheduler:
    # Steps of minutes suit flash cards; a puzzle just solved would be played from memory.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
