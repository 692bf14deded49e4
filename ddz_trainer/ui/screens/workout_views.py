"""The day's training on the first page: what is in it and why, and then what it improved."""

from collections.abc import Iterator

from ddz_trainer.course.lessons import Lesson
from ddz_trainer.narration.themes import skill_name
from ddz_trainer.text import say
from ddz_trainer.today import FreshGame, Training
from ddz_trainer.training.log import Reason
from ddz_trainer.training.progress import Progress
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import tile
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.parts import go_link, hero, tiles


def training_view(training: Training, progress: Progress) -> Child:
    workout, last = training
    days = workout.days_kept
    kicker = say("today.days", count=days) if days else say("today.minutes")
    if not workout.is_over:
        title = say("today.placing" if workout.is_placing else "today.title")
        go = go_link(say("today.go_on" if workout.done else "today.start"), "today")
        steps = [*_parts(training, progress), *([_line(*_last_step(last)[:2])] if last else [])]
        return hero(kicker, title, el("ul.plan", steps), go=go)
    title, go = say("today.done"), go_link(say("today.skills"), link_to("puzzles", "progress"))
    if last:
        _, words, target = _last_step(last)
        title, go = say("today.one_left"), go_link(words, target)
    review = tile(link_to("puzzles", "review"), say("today.more_due"), picture="rotate-ccw")
    results = el("ul.plan", _results(training, progress))
    return [
        hero(kicker, title, results, go=go),
        not last and workout.has_more_due and tiles(review),
    ]


def _line(picture: str, words: str, is_done: bool = False) -> Node:
    done = is_done and el("span.unseen", " ", say("today.step_done"))
    sign = icon("check" if is_done else picture)
    return el(f"li.{'done' * is_done}", sign, el("span", words, done))


def _parts(training: Training, progress: Progress) -> Iterator[Node]:
    reasons, done = training.workout.reasons, len(training.workout.done)
    weakness, count = progress.skills.weakness, reasons.count

    def part(picture: str, words: str, *kinds: Reason) -> Node:
        return _line(picture, words, set(kinds).isdisjoint(reasons[done:]))

    if count(Reason.PLACE):
        yield part("puzzle", say("today.part.place", count=count(Reason.PLACE)), Reason.PLACE)
    if count(Reason.DUE):
        yield part("rotate-ccw", say("today.part.due", count=count(Reason.DUE)), Reason.DUE)
    if count(Reason.MINE):
        words = say("today.part.mine", count=count(Reason.MINE), alike=count(Reason.ALIKE))
        yield part("flag", words, Reason.MINE, Reason.ALIKE)
    if count(Reason.SKILL) and weakness:
        words = say("today.part.weak", count=count(Reason.SKILL), skill=skill_name(weakness))
        yield part("puzzle", words, Reason.SKILL)
    elif count(Reason.SKILL):
        yield part("puzzle", say("today.part.skill", count=count(Reason.SKILL)), Reason.SKILL)


def _last_step(last: Lesson | FreshGame) -> tuple[str, str, str]:
    """Its icon, its words and its link."""
    if isinstance(last, Lesson):
        words = say("today.part.lesson", title=last.title)
        return "graduation-cap", words, link_to("learn", last.key, back="today")
    target = link_to("play", last.seed, back="today")
    return "spade", say("today.part.game", level=last.level), target


def _results(training: Training, progress: Progress) -> Iterator[Node]:
    workout, skills = training.workout, progress.skills
    yield _line("puzzle", say("today.result.right", right=workout.right, total=len(workout.done)))
    if workout.is_placing:
        yield _line("chart-line", say("today.result.placed", level=round(skills.level, -2)))
        return
    if workout.mended:
        yield _line("check", say("today.result.mended", count=workout.mended))
    if gain := workout.gain:
        levels = {"before": round(gain.before, -1), "after": round(gain.after, -1)}
        yield _line("chart-line", say("today.result.gain", skill=skill_name(gain.skill), **levels))
    elif not workout.mended:
        yield _line("rotate-ccw", say("today.result.no_gain"))
    if skills.weakness:
        yield _line("flag", say("today.result.weakness", skill=skill_name(skills.weakness)))
