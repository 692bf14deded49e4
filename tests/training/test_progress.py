import random

import pytest

from ddz_trainer import Position
from ddz_trainer.coach.themes import THEMES
from ddz_trainer.rules import SHAPES
from ddz_trainer.training import choosing, log
from ddz_trainer.training.library import Listing, library, listings
from ddz_trainer.training.log import PuzzleEvent, Result
from ddz_trainer.training.progress import FIRST_RATING, Progress
from ddz_trainer.training.puzzle import Puzzle

DAY, START = 24 * 3600, 1_800_000_000
PUZZLE = Puzzle(Position.parse("357/358"), 900, ("lead-middle",))


def attempts(*results, puzzle=PUZZLE, gap=10, mode="train"):
    return [
        PuzzleEvent.of(puzzle, result, mode, START + gap * n) for n, result in enumerate(results)
    ]


def test_a_version_1_log_opens_whole():
    events, damaged = log.read(
        "ddz-trainer progress 1\n"
        "puzzle;1800000000;0a1b2c;3344/5 turn=P1;3;900;8;lost;train\n"
        "exercise;1800000001;0a1b2d;pairs/3\n"
    )
    position = Position.parse("3344/5 turn=P1 ban=pair kickers=distinct")
    assert (events[0].puzzle(), damaged) == (Puzzle(position, 900, ("lead-middle",)), 0)
    assert Progress(events).exercises == {"pairs/3"}


def test_the_longest_attempt_reads_back_and_is_short():
    text = "3333444455556666777/8888999TTTTJJJJ/QQQQKKKKAAAA2222BR turn=P2 last=L:7"
    position = Position.parse(f"{text} ban={','.join(SHAPES[1:])} kickers=distinct")
    [event] = attempts(
        Result.LOST, puzzle=Puzzle(position, 4000, tuple(THEMES)), mode=log.new_streak()
    )
    assert len(str(event)) < 160
    assert log.read(log.written([event])) == ([event], 0)
    assert (event.puzzle().position, set(event.themes)) == (position, set(THEMES))


def test_damaged_lines_are_counted_and_a_newer_log_is_refused():
    assert log.read(log.written(attempts(Result.WON)) + "puzzle;18")[1] == 1
    with pytest.raises(log.NewerLogError):
        log.read("ddz-trainer progress 4\n")


def test_only_a_first_unaided_attempt_is_rated():
    assert (
        Progress(attempts(Result.WON)).open_hands.value
        > FIRST_RATING
        > Progress(attempts(Result.LOST)).open_hands.value
    )
    assert Progress(attempts(Result.HELPED, Result.WON)).open_hands.history == []
    assert len(Progress(attempts(Result.LOST, Result.WON, Result.WON)).open_hands.history) == 1


def test_merging_is_a_union_whatever_the_order():
    rng = random.Random(1)
    events = [
        PuzzleEvent.of(p, rng.choice(list(Result)), "train", START + n)
        for n, p in enumerate(library()[:50])
    ]
    assert (
        Progress([*events[20:], *events[:30]]).open_hands.history
        == Progress(events).open_hands.history
    )


def test_the_rating_finds_a_learners_level():
    rng, progress = random.Random(2), Progress()
    random.seed(2)
    for step in range(60):
        puzzle = choosing.nearest(listings("").values(), progress.open_hands.value, progress)
        won = rng.random() < 1 / (1 + 10 ** ((puzzle.rating - 1700) / 400))
        progress.add(
            PuzzleEvent.of(puzzle, Result.WON if won else Result.LOST, "train", START + step)
        )
    assert abs(progress.open_hands.value - 1700) < 200
    assert len(progress.last_seen) == 60


def test_a_missed_puzzle_is_due_until_solved_and_then_ever_later():
    def wait(*results):
        events = attempts(*results, gap=5 * DAY)
        return Progress(events).queue.entries[0][0] - events[-1].time

    assert Progress(attempts(Result.WON)).queue.entries == []
    assert wait(Result.LOST) == wait(Result.HELPED) == wait(Result.KEPT) == 0
    assert DAY <= wait(Result.LOST, Result.WON) < wait(Result.LOST, Result.WON, Result.WON)


def test_a_missed_puzzle_is_no_surprise_repeat():
    other = Puzzle(Position.parse("377/2"), 2000)
    progress = Progress([*attempts(Result.LOST), *attempts(Result.WON, puzzle=other)])
    both = [Listing("", str(each.position), each.rating, ()) for each in (PUZZLE, other)]
    assert choosing.nearest(both, 900, progress) == other


def test_a_streak_counts_clean_solves_until_a_mistake():
    results = Result.WON, Result.HELPED, Result.WON, Result.LOST, Result.WON
    events = [
        PuzzleEvent.of(puzzle, result, "streak", START + n)
        for n, (puzzle, result) in enumerate(zip(library(), results, strict=False))
    ]
    progress = Progress([*events, events[0]._replace(time=START + 1, id="second")])
    assert (progress.best_streak, progress.ended_streaks) == (2, {"streak"})


def test_needing_help_lowers_the_estimate_of_a_skill_but_not_the_rating():
    puzzles = [each.puzzle() for each in listings("bid").values()][:8]
    helped = Progress(PuzzleEvent.of(each, Result.HINTED, "train", START) for each in puzzles)
    assert helped.skills.each["bidding"].level < Progress().skills.each["bidding"].level - 200
    assert not helped.hidden_hands.history
