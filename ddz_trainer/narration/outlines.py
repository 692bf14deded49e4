"""A plan as a list: groups in order, rows of cases or exceptions, and lines of play."""

from collections.abc import Iterator
from itertools import chain, groupby, repeat
from typing import NamedTuple

from ddz_trainer.coach import facts
from ddz_trainer.coach.facts import moves_of
from ddz_trainer.coach.holdings import Line, standing
from ddz_trainer.coach.outline import Outline, ordered_part
from ddz_trainer.coach.plans.polish import is_family
from ddz_trainer.narration.points import purpose
from ddz_trainer.narration.voice import Sentence, Voice, Wording, chip, worded, written
from ddz_trainer.rules import Move, Play, Seat
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import shape_name

_MOST_LISTED, _MOST_NUMBERED = 3, 5
_SPANS = keys_for("coach.span.{}", ("all", "up_to", "from", "between"))
_PASSES = keys_for("coach.case.passed.{}", ("you", "your_side", "them", "L"))
_TEAMWORK = keys_for("coach.team.{}.{}", ("you", "partner"), ("fed", "stops"))
_STRIPS = keys_for("coach.line.{}", ("sample", "why_not", "follows"))
_CASES = keys_for("coach.case.{}", ("named", "rest", "any", "always"))


class Row(NamedTuple):
    sentence: Sentence
    way: Line = ()
    """The start of a line that shows it."""
    strip: Line = ()
    """If it is a line of play: those of its plays that may be shown."""


def groups(voice: Voice, outline: Outline) -> tuple[Sentence, ...]:
    """One for each number. Of many, those at the end that are simply in order of rank share one."""
    plays = outline.groups if outline.sorting else ()
    alone = ordered_part(plays) if len(plays) > _MOST_NUMBERED else plays
    items = [*(tuple(same) for _, same in groupby(alone)), plays[len(alone) :]]
    return tuple(
        voice.sentence(
            worded("coach.plan.group", plays=voice.line(moves_of(outline.seat, each), False))
        )
        for each in items
        if each
    )


def opening(voice: Voice, outline: Outline) -> Wording | None:
    """What comes before the lists."""
    is_own, steps = outline.seat == voice.seat, outline.steps
    if outline.sorting:
        own = "coach.plan.groups_first" if outline.sorting.needs_runs else "coach.plan.groups"
        key = own if is_own else "coach.plan.their_groups"
        return worded(key, who=voice.who(outline.seat))
    if steps and is_own and steps.is_run:
        return worded("coach.plan.run", plays=voice.in_turn(steps.moves))
    if steps:
        key = "coach.plan.next" if outline.cases else "coach.plan.finish"
        return worded(
            key, line=voice.line(steps.moves, any(m.seat != voice.seat for m in steps.moves))
        )
    return None


def rows(voice: Voice, outline: Outline) -> Iterator[Row]:
    opening = outline.line[:1] if outline.strategy and outline.strategy.opening else ()
    for fact, reason in zip(outline.departures, chain(outline.reasons, repeat(None)), strict=False):
        way, wording = (*opening, *fact.example) if fact.example else (), _departure(voice, fact)
        if why := purpose(voice, reason.idea if reason else None, fact.on):
            wording = worded("coach.rule.because", rule=voice.words(wording), purpose=why)
        yield Row(voice.sentence(wording), way)
    cases = sorted(outline.cases, key=lambda case: (case.is_rest, not standing(case.tries[0])))
    is_one_way = outline.is_whole and len({(case.answer, case.then) for case in cases}) == 1
    is_alone = sum(standing(case.tries[0]) is not None for case in cases) == 1
    for case in cases[:1] if is_one_way else cases:
        how = (
            "always"
            if is_one_way
            else "named"
            if not case.is_rest
            else "any"
            if is_alone
            else "rest"
        )
        way = (*outline.way_to_cases, *case.tries[0], *case.answer)
        yield Row(voice.sentence(_case(voice, case, outline.seat, how)), way)


def _case(voice: Voice, fact: facts.Case, seat: Seat, how: str) -> Wording:
    tries = sorted(filter(None, map(standing, fact.tries)), key=_low_first)
    answer = _answer(voice, fact.answer, seat)
    if fact.then:
        answer = say("coach.line.regardless", first=answer, then=_answer(voice, fact.then, seat))
    answer = say("coach.line.out", line=answer) if fact.is_run else answer
    if not tries and how != "always":
        return worded(_PASSES[voice.side(Seat.P1 if seat is Seat.L else Seat.L)], answer=answer)
    return worded(_CASES[how], tries=voice.any_of(tries), answer=answer)


def _answer(voice: Voice, line: Line, seat: Seat) -> str:
    """Of the passes, only the seat's own is told, and only as its first move."""
    first = next((move for move in line if move.seat == seat), None)
    made = [move for move in line if not move.play.is_pass or move is first] or [*line[:1]]
    return voice.line(made, any(move.seat != voice.seat for move in made))


def _low_first(move: Move) -> tuple[bool, int, int]:
    return move.play.is_bomb, len(move.play.cards), move.play.rank


def _departure(voice: Voice, fact: facts.Departure) -> Wording:
    rule = fact.rule
    moves = moves_of(fact.seat, rule.plays)
    plays = say("coach.rule.between").join(f"{voice.all_of([move]):cards}" for move in moves)
    if len(moves) > 2 and is_family(rule.plays):
        is_lowest = rule.plays[0].rank < rule.plays[1].rank
        key = "coach.rule.lowest" if is_lowest else "coach.rule.highest"
        plays = voice.phrase(key, plays=voice.line(moves, False))
    return worded("coach.rule.answer", on=_trigger(voice, fact), plays=plays)


def _trigger(voice: Voice, fact: facts.Departure) -> str:
    low, high = fact.on[0], fact.on[-1]
    if len({move.play for move in fact.on}) <= (1 if low.play.kickers else _MOST_LISTED):
        phrase = format(voice.any_of(fact.on), "cards")
    else:
        ends = {"low": _body(low), "high": _body(high)}
        key = "coach.span.rank" if low.play.rank == high.play.rank else _SPANS[fact.span]
        phrase = voice.phrase(key, shape=shape_name(low.play.shape), **ends)
    is_shared = any(move.seat.side is fact.seat.side for move in fact.on)
    return voice.phrase("coach.span.shared", span=phrase) if is_shared else phrase


def _body(move: Move) -> str:
    body = Play.of(move.play.body)
    return chip(move.seat, body.letters, written(body))


def strip_row(voice: Voice, key: str, story: facts.Story, start: int = 0) -> Row:
    wording = worded(_STRIPS[key], move=story.line[0], line=_strip(voice, story, start))
    shown = tuple(move for move in story.line[: story.told] if not move.play.is_pass)
    return Row(voice.sentence(wording), story.line, shown)


def _strip(voice: Voice, story: facts.Story, start: int = 0) -> str:
    made = [move for move in story.line[start : story.told] if not move.play.is_pass]
    is_whole, line = story.told == len(story.line), voice.line(made)
    if start and made and made[0].seat == story.line[0].seat:
        line = say("coach.line.unanswered", line=line)
    return say("coach.line.out" if is_whole else "coach.line.cut", line=line)


def teamwork(voice: Voice, outline: Outline) -> Wording | None:
    if (team := outline.teamwork) is None or outline.seat != voice.seat:
        return None
    key = _TEAMWORK[
        "you" if team.runner == voice.seat else "partner",
        "fed" if team.over.seat == voice.seat else "stops",
    ]
    return worded(key, help=team.help, over=team.over)
