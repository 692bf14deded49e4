"""An explanation at its three depths: the idea, the brief, and the picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ddz_trainer.coach import facts, ideas
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.point import Point
from ddz_trainer.drawing.figure import Phrase, joined, words_of
from ddz_trainer.narration import outlines, points, verdicts
from ddz_trainer.narration.headlines import headline, warning
from ddz_trainer.narration.outlines import Row
from ddz_trainer.narration.voice import Sentence, Voice, Wording, worded
from ddz_trainer.text import gap, say
from ddz_trainer.text.languages import speaking

MOST_WORDS_IN_BRIEF, _MOST_WORDS = 45, 110
_WORTH_TELLING = 1.8


@dataclass(frozen=True)
class Telling:
    verdict: Sentence
    idea: str = ""
    """A headline, if an idea has passed its experiment."""
    reasons: tuple[Sentence, ...] = ()
    """The rest of the brief."""
    idea_after: int = 0
    """In running text, what went wrong comes before what should have been done."""
    notes: tuple[Sentence, ...] = ()
    opening: Sentence | None = None
    groups: tuple[Sentence, ...] = ()
    rows_title: str = ""
    rows: tuple[Row, ...] = ()
    closing: str = ""
    main_line: Row | None = None
    refutation: Row | None = None
    writes_refutation: bool = True
    """Not if the brief has told all of it, or there is no room. Its picture is shown anyway."""

    @property
    def brief(self) -> Phrase:
        idea = (say("coach.sentence", clause=self.idea),) if self.idea else ()
        first, then = self.reasons[: self.idea_after], self.reasons[self.idea_after :]
        parts = *(each.parts for each in (self.verdict, *first)), idea, *(e.parts for e in then)
        return joined(parts, gap())

    @property
    def lines(self) -> list[Phrase]:
        """All of it, with lists as lists."""
        numbered = (
            (say("coach.plan.number", number=n), *g.parts) for n, g in enumerate(self.groups, 1)
        )
        refutation = self.refutation if self.writes_refutation else None
        strips = (row.sentence.parts for row in (self.main_line, refutation) if row)
        lines = (
            self.brief,
            joined((each.parts for each in self.notes), gap()),
            self.opening.parts if self.opening else (),
            *numbered,
            (self.rows_title,),
            *((say("coach.plan.bullet"), *row.sentence.parts) for row in self.rows),
            (self.closing,),
            *strips,
        )
        return [line for line in lines if any(line)]


def telling(explanation: Explanation) -> Telling:
    """Every language says the same, so it is the English that decides what there is room for."""
    with speaking("en"):
        is_short = _length([_brief(explanation, False).brief]) > MOST_WORDS_IN_BRIEF
        fitting = _brief(explanation, is_short)
        while _length([fitting.brief]) > MOST_WORDS_IN_BRIEF and fitting.reasons:
            fitting = replace(fitting, reasons=fitting.reasons[:-1])
        tell = partial(_whole, is_short=is_short, size=len(fitting.reasons))
        leaner = list(_leaner(explanation))
        fits = (each for each in leaner if _length(_unrefuted(tell(each)).lines) <= _MOST_WORDS)
        kept = next(fits, leaner[-1])
        has_room = not explanation.outline or _length(tell(kept).lines) <= _MOST_WORDS
    return tell(kept) if has_room else _unrefuted(tell(kept))


def _unrefuted(told: Telling) -> Telling:
    return replace(told, writes_refutation=False)


def _length(lines: Iterable[Phrase]) -> int:
    return sum(len(words_of(line).split()) for line in lines)


def _leaner(explanation: Explanation) -> Iterator[Explanation]:
    """Itself, and then with less and less of what can be spared."""
    yield explanation
    if outline := explanation.outline:
        yield (explanation := replace(explanation, setting=explanation.setting[:1]))
        yield (explanation := replace(explanation, outline=replace(outline, reasons=())))
        yield replace(explanation, second=None)
        yield (explanation := replace(explanation, setting=()))
        yield (explanation := replace(explanation, second=None))
        yield replace(explanation, outline=replace(outline, reasons=(), teamwork=None))


def _whole(explanation: Explanation, is_short: bool, size: int) -> Telling:
    told = _brief(explanation, is_short)
    notes = (*told.reasons[size:], *_notes(explanation))
    return _with_picture(replace(told, reasons=told.reasons[:size], notes=notes), explanation)


def _brief(explanation: Explanation, is_short: bool) -> Telling:
    voice, ruling, point = Voice(explanation.position), explanation.ruling, explanation.point
    if isinstance(ruling, facts.Illegal):
        first, *rest = map(voice.sentence, verdicts.illegal(ruling))
        return Telling(first, "", tuple(rest))
    is_made = explanation.play is not None and not explanation.wins
    if isinstance(ruling, facts.Verdict):
        first = voice.sentence(
            verdicts.verdict(ruling, point.failure if point and is_made else None)
        )
    else:
        first = voice.sentence(verdicts.outlook(ruling))
    earlier = [verdicts.lost_earlier(explanation.earlier)] if explanation.earlier else []
    reasons = [*earlier, *(reasons_of(voice, point, is_made, is_short) if point else ())]
    return Telling(
        first,
        idea_of(point) if point else "",
        tuple(map(voice.sentence, reasons)),
        len(reasons) - 1 if is_made and point and point.better else 0,
    )


def idea_of(point: Point) -> str:
    if point.idea is None:
        return ""
    punished = point.failure.punished
    how = punished.how if punished else ""
    is_top = how == "covers" and punished and any(move.play.is_bomb for move in punished.rest)
    return headline(point.idea) if point.better else warning(point.idea, "takes" if is_top else how)


def reasons_of(
    voice: Voice, point: Point, is_made: bool = False, is_short: bool = False
) -> Iterator[Wording]:
    """How the rival fails, and then how the better play works."""
    clause, rival, idea = (
        points.fails(voice, point),
        point.failure.move,
        point.idea or point.support,
    )
    if clause and is_made:
        yield worded("coach.sentence", clause=clause)
    elif clause:
        key = "coach.tempting.hidden" if point.failure.doubt else "coach.tempting.open"
        yield worded(key, move=rival, clause=clause)
    if point.better and is_made:
        merit = points.works(voice, point, False, is_short) if idea else ""
        yield worded(
            "coach.better.why" if idea else "coach.better.bare", move=point.better, clause=merit
        )
    elif idea and point.may_name(idea.named) and (point.better or isinstance(idea, ideas.WinsBack)):
        yield worded("coach.sentence", clause=points.works(voice, point, True, is_short))


def _notes(explanation: Explanation) -> Iterator[Sentence]:
    voice, point, second = Voice(explanation.position), explanation.point, explanation.second
    if second and (clause := points.fails(voice, second)):
        yield voice.sentence(
            worded("coach.tempting.second", move=second.failure.move, clause=clause)
        )
        if second.worth >= _WORTH_TELLING and not isinstance(second.idea, ideas.Keeps):
            yield voice.sentence(
                worded("coach.sentence", clause=points.works(voice, second, True, True))
            )
    yield from (voice.sentence(points.setting(voice, fact)) for fact in explanation.setting)
    if explanation.outline and (team := outlines.teamwork(voice, explanation.outline)):
        yield voice.sentence(team)
    if point and explanation.layout and (ceiling := points.ceiling(point.failure)):
        yield voice.sentence(ceiling)


def _with_picture(told: Telling, explanation: Explanation) -> Telling:
    voice, outline, point = Voice(explanation.position), explanation.outline, explanation.point
    if story := explanation.refutation:
        is_made = explanation.play is not None and not explanation.wins
        refutation = outlines.strip_row(voice, "follows" if is_made else "why_not", story, 1)
        is_refuted = not refutation.strip[bool(story.line[0].play.cards) :]
        is_refuted = is_refuted or (point is not None and points.tells_all(voice, point))
        told = replace(told, refutation=refutation, writes_refutation=not is_refuted)
    if outline is None:
        return told
    opening = outlines.opening(voice, outline)
    idea, rows = point.idea if point else None, tuple(outlines.rows(voice, outline))
    if isinstance(idea, ideas.Runs) and len(idea.rest) == 1:
        opening = None  # The reason has named all that is left.
    return replace(
        told,
        opening=opening and voice.sentence(opening),
        groups=outlines.groups(voice, outline),
        rows_title=say("coach.plan.exceptions") if outline.sorting and rows else "",
        rows=rows,
        closing=say("coach.plan.stage") if outline.is_stage else "",
        main_line=outlines.strip_row(voice, "sample", outline.story) if outline.story else None,
    )
