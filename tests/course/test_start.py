from ddz_trainer.course.short_path import short_path
from ddz_trainer.course.start import Milestone, is_on_path, reach
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.training.journal import Journal
from tests.course.test_lessons import COURSE


def after_the_exercises():
    reach(journal := Journal(BrowserStore()), Milestone.BEGUN)
    for goal in short_path().goals:
        journal.record_exercise(goal)
    return journal


def test_the_path_is_offered_until_it_is_finished_or_left_for_other_things():
    assert not is_on_path(Journal(BrowserStore()).progress)
    finisher, leaver = after_the_exercises(), after_the_exercises()
    assert is_on_path(finisher.progress)
    reach(finisher, Milestone.FINISHED)
    for number in range(20):
        leaver.record_exercise(f"other/{number}")
    assert not is_on_path(finisher.progress) and not is_on_path(leaver.progress)


def test_after_the_path_the_course_goes_on_from_good_sense_unless_the_rules_are_taken_up():
    reach(journal := after_the_exercises(), Milestone.FINISHED)
    assert COURSE.next_lesson(journal.progress).key == "counting-plays"
    journal.record_exercise(COURSE.lessons["airplanes"].goals[0])
    assert COURSE.next_lesson(journal.progress).key == "airplanes"
