import random

import pytest

from ddz_trainer.classroom.device import Device
from ddz_trainer.classroom.homework import on_show, take_homework
from ddz_trainer.classroom.work import Work
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.text import InputError
from ddz_trainer.training.journal import Journal
from ddz_trainer.training.library import library
from tests.classroom.conftest import Room
from tests.classroom.test_overview import course, looked
from tests.classroom.test_submission import rows

PERSONAL = {"game.2.a.b": "game", "star.1.x": "*", "lesson.1.latest": "kickers", "unheard-of": "王"}
COMMON = {"pack.3.a": "pack", "language": "zh"}


@pytest.fixture
def rooms(tmp_path):
    return Room(tmp_path / "a"), Room(tmp_path / "b")


def test_all_that_is_personal_goes_with_its_owner_and_comes_back():
    device = Device(journal := Journal(store := BrowserStore()))
    store.records |= PERSONAL | COMMON | {"progress.x": "damaged"}
    journal.record_exercise("a/1")
    before = store.under("")
    device.hand_over()
    assert store.under("").keys() & before.keys() == COMMON.keys()
    device.hand_over(*device.others)
    assert store.under("").items() >= before.items() and not device.others


def test_a_full_browser_does_not_change_hands():
    device = Device(Journal(store := BrowserStore()))
    store.records, store.fault = dict(PERSONAL), "full"
    with pytest.raises(InputError, match="storage is full"):
        device.hand_over()
    assert store.under("") == PERSONAL


def test_a_link_opened_in_the_wrong_turn_is_passed_on():
    device = Device(journal := Journal(BrowserStore()))
    first, second = (Work(puzzles=(each,)) for each in library()[:2])
    take_homework(journal, first, course)
    journal.sign("Ann")
    device.hand_over()
    journal.sign("Ben")
    take_homework(journal, second, course)
    device.hand_over(*device.others)
    assert journal.progress.nickname == "Ann"
    assert [each.work for each in on_show(journal.progress)] == [second, first]


def test_a_latecomer_gets_nothing_from_before_the_homework():
    device = Device(journal := Journal(BrowserStore()))
    journal.sign("Ann")
    journal.record_exercise("a/1")
    take_homework(journal, Work(("kickers",)), course)
    journal.record_exercise("b/1")
    device.hand_over_late()
    assert journal.progress.exercises == {"b/1"}
    device.hand_over(*device.others)
    assert journal.progress.exercises == {"a/1"}


@pytest.mark.parametrize("seed", range(4))
def test_classes_served_in_turn_never_mix_or_lose_anything(rooms, seed):
    rng, store, codes = random.Random(seed), BrowserStore(), {}
    done = {"Ann": set(), "Amy": set(), "Ben": set(), "Bob": set()}
    for turn in range(16):
        name = rng.choice(list(done))
        membership, journal = rooms[name[0] == "B"].device(store=store)
        membership.sync()
        if membership.pupil and membership.pupil.nickname != name:
            membership.leave()
        waiting = [each for each in membership.displaced if each.nickname == name]
        if not membership.pupil:
            assert membership.must_choose
            if rng.random() < 0.2:
                membership.be_guest()
            if waiting:
                membership.resume(*waiting)
            elif name in codes:
                membership.come_back(codes[name])
            else:
                membership.join(name)
        codes[name] = membership.pupil.code
        assert journal.progress.exercises == set(store.under("star.").values()) == done[name]
        done[name].add(key := f"{name}/{turn}")
        journal.record_exercise(key)
        store.write(f"star.1.{key}", key)
        membership.sync()
    assert rows(looked(rooms[0])) | rows(looked(rooms[1])) == {n: done[n] for n in codes}


def test_work_that_the_first_class_never_got_waits_for_it(rooms):
    ann, journal = rooms[0].device("Ann", store := BrowserStore())
    journal.record_exercise("a/1")
    rooms[1].device("Ben", store)
    rooms[0].device(store=store)[0].come_back(rooms[0].roster().pupils()[0].code)
    assert [rows(looked(each)) for each in rooms] == [{"Ann": {"a/1"}}, {"Ben": set()}]
    ann.leave()
    assert not ann.displaced and ann.must_choose


def test_a_browser_from_before_classes_had_ids_is_known_only_to_its_own(rooms):
    _, journal = rooms[0].device("Ann", store := BrowserStore())
    journal.record_exercise("a/1")
    del store.records["class.1.of"]
    rooms[1].device("Ben", store)
    membership, _ = rooms[0].device(store=store)
    membership.sync()
    membership.resume(*membership.displaced)
    assert [rows(looked(each)) for each in rooms] == [{"Ann": {"a/1"}}, {"Ben": set()}]


def test_a_secret_that_two_classes_once_shared_sends_nothing_more_across(rooms):
    ann, journal = rooms[0].device("Ann", store := BrowserStore())
    del store.records["class.1.of"]
    rooms[1].roster().enrol("Ben", ann.pupil.secret)
    journal.sign("Ben")
    journal.record_exercise("b/1")
    for room in *rooms, *rooms:
        room.device(store=store)[0].sync()
    assert [rows(looked(each)) for each in rooms] == [{"Ann": set()}, {"Ben": {"b/1"}}]
