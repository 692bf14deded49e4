"""Two tabs of one browser, and a second device, doing anything in any order."""

import random
import time

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from ddz_trainer import Solver
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.training import modes
from ddz_trainer.training.choosing import Choice, ladder
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.library import listings
from ddz_trainer.training.log import key_of
from ddz_trainer.training.under_way import PuzzlesUnderWay

SOLVER = Solver()

NOW = [1_800_000_000.0]
SERIES = {
    "train": lambda under_way: modes.Practice(under_way, Choice()),
    "streak": modes.Streak,
    "review": modes.ReviewRound,
}
TABS = st.sampled_from(range(3))


class Device:
    """Its localStorage, and what its user has done: by puzzle, each outcome and its mode."""

    def __init__(self):
        self.storage, self.deeds = BrowserStore(), []

    def store(self):
        """As a page has it: a copy, which hears of other tabs' writes only later."""
        store = BrowserStore(self.storage.write)
        store.records = dict(self.storage.records)
        return store


class Tab:
    def __init__(self, device, place):
        self.device, self.place, self.journal = device, place, Journal(device.store())
        self.series = SERIES[place](PuzzlesUnderWay(self.journal, SOLVER, place))

    def attempt(self):
        """Ready for the learner's next play, unless there is none to make."""
        if self.series.run is None:
            return None
        attempt = self.series.run.attempt
        attempt.prepare()
        while not attempt.is_learners_turn and attempt.can_advance:
            attempt.advance()
        return None if attempt.position.winner or attempt.mistake else attempt

    def note(self, outcome):
        run = self.series.run
        self.device.deeds.append((time.time(), key_of(run.puzzle.position), outcome, run.mode))


class Browsing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        random.seed(0)
        self.devices = Device(), Device()
        self.tabs = [Tab(self.devices[number // 2], "streak") for number in range(3)]

    def tab(self, number):
        NOW[0] += 100
        return self.tabs[number]

    @rule(number=TABS, place=st.sampled_from(list(SERIES)))
    def follow_a_link(self, number, place):
        self.tabs[number] = Tab(self.tab(number).device, place)

    @rule(number=TABS)
    def hear_of_other_tabs(self, number):
        tab = self.tab(number)
        tab.journal.store.records = dict(tab.device.storage.records)

    @rule(number=TABS)
    def take_a_hint(self, number):
        tab = self.tab(number)
        if attempt := tab.attempt():
            attempt.hint()
            tab.note("hint")

    @rule(number=TABS)
    def win(self, number):
        tab = self.tab(number)
        while attempt := tab.attempt():
            attempt.play(SOLVER.winning_plays(attempt.position)[0])
            if not tab.attempt():
                tab.note("win")

    @rule(number=TABS)
    def lose(self, number):
        tab = self.tab(number)
        if attempt := tab.attempt():
            winning = SOLVER.winning_plays(attempt.position)
            if losing := [play for play in attempt.position.legal_plays() if play not in winning]:
                attempt.play(losing[0])
                tab.note("loss")

    @rule(number=TABS)
    def play_once_and_reload(self, number):
        self.hear_of_other_tabs(number)
        tab = self.tab(number)
        if (attempt := tab.attempt()) and not attempt.steps and tab.series.run.result is None:
            attempt.play(SOLVER.winning_plays(attempt.position)[0])
            self.tabs[number] = Tab(tab.device, tab.place)
            again = self.tabs[number].series.run.attempt
            again.prepare()
            assert again.position == attempt.position

    @rule(number=TABS)
    def go_on(self, number):
        self.tab(number).series.go_on()

    @rule(number=TABS, is_packed=st.booleans())
    def import_from_the_other_device(self, number, is_packed):
        tab = self.tab(number)
        [other] = (device for device in self.devices if device is not tab.device)
        tab.journal.merge(Journal(other.store()).exported(is_packed))
        tab.device.deeds = sorted({*tab.device.deeds, *other.deeds})

    @invariant()
    def no_result_is_lost_or_doubled(self):
        for device in self.devices:
            progress, deeds = Journal(device.store()).progress, device.deeds
            assert progress.solved == {key for _, key, outcome, _ in deeds if outcome == "win"}
            first = {key: outcome for _, key, outcome, _ in reversed(deeds)}
            assert progress.queue.keys >= {key for key in first if first[key] != "win"}
            assert len(progress.open_hands.history) == sum(
                outcome != "hint" for outcome in first.values()
            )
            for mode, length in progress.streaks.items():
                own = [deed for deed in deeds if deed[3] == mode]
                assert length <= len({key for _, key, outcome, _ in own if outcome == "win"})
                clean = {key for _, key, outcome, _ in own if outcome == "win"}
                clean -= {
                    key for _, key, outcome, each in deeds if (outcome, each) != ("win", mode)
                }
                assert length >= len(clean) or mode in progress.ended_streaks


@pytest.fixture
def few_puzzles_and_a_set_clock(monkeypatch):
    few = {text: listings("")[text] for text in (str(each.position) for each in ladder()[:6])}
    monkeypatch.setattr(modes, "listings", lambda _: few)
    monkeypatch.setattr(time, "time", lambda: NOW[0])


def test_no_result_is_ever_lost_or_doubled(few_puzzles_and_a_set_clock):
    run_state_machine_as_test(Browsing, settings=settings(max_examples=40, stateful_step_count=30))
