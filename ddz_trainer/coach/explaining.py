"""Why a play wins or loses: the verdict, the point and the plan, as facts."""

from collections.abc import Sequence
from dataclasses import replace

from ddz_trainer.coach import facts
from ddz_trainer.coach.decision import Decision, judge_plays, nearest
from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.coach.facts import Story, Verdict, moves_of
from ddz_trainer.coach.failure import failure_of
from ddz_trainer.coach.hidden.layouts import best_try
from ddz_trainer.coach.ideas import Keeps
from ddz_trainer.coach.lines import natural_win
from ddz_trainer.coach.outline import outline_of, their_outline
from ddz_trainer.coach.plans import find_strategy
from ddz_trainer.coach.point import Point, kept_secret, main_point, point_of, second_point
from ddz_trainer.coach.setting import setting_of
from ddz_trainer.coach.side_notes import illegal, lost_earlier
from ddz_trainer.coach.themes import has_themes, themes_among
from ddz_trainer.rules import AnyPosition, Cards, IllegalPlayError, Move, Play, Position, View
from ddz_trainer.solver import Solver

_OPENINGS_WEIGHED = 2


def explain_play(
    solver: Solver,
    position: AnyPosition,
    offer: Play | Cards | str,
    *,
    reveal: bool = True,
    history: Sequence[AnyPosition] = (),
    is_brief: bool = False,
    tried: Sequence[Play] = (),
) -> Explanation:
    """If the solver runs out of time, a second call goes on from about where the first stopped.

    `reveal=False` keeps the winning play secret, and after a winning play the next one. A brief
    explanation has no plan. `tried` are the learner's own earlier tries here, the latest first.
    """
    play = None
    try:
        play = Play.parse(offer) if isinstance(offer, str) else offer
        play = Play.of(play) if isinstance(play, Cards) else play
        position.after(play)
    except IllegalPlayError as fault:
        cards = play.cards if isinstance(play, Play) else Cards.parse(str(offer))
        return Explanation(
            illegal(position, cards, fault), play if isinstance(play, Play) else None
        )
    bare = bare_verdict(solver, position, play)
    if position.turn != position.seat:  # Another's play, with their hand hidden.
        return replace(bare, is_brief=False)
    known = judge_plays(solver, position, is_thorough=reveal and not is_brief)
    counts = (
        len({*known.winning, *[play] * bare.wins}),
        len({*known.losing, *[play] * (not bare.wins)}),
    )
    judged = Explanation(Verdict(position, bare.line[0], bare.wins, *counts), play, bare.line)
    if not bare.wins:
        return _loss(judged, known, reveal, history)
    won = _with_point(judged, known, tried)
    if not reveal:
        point = won.point and kept_secret(won.point, won.point.next_plays)
        return replace(won, point=point, refutation=None, themes=())
    return replace(won, is_brief=True) if is_brief else _with_plan(won, known)


def bare_verdict(solver: Solver, position: AnyPosition, play: Play) -> Explanation:
    """Of a legal play, with no reason, for when there is time for nothing more."""
    wins, move = solver.wins(position, play), Move(position.turn, play)
    verdict = Verdict(position, move, wins, int(wins), int(not wins))
    return Explanation(verdict, play, (move,), is_brief=True)


def explain_position(solver: Solver, position: AnyPosition) -> Explanation:
    """The plan of whichever side wins."""
    wins = solver.can_win(position)
    outlook = Explanation(facts.Outlook(position, wins, None), None)
    if position.winner or position.turn != position.seat:
        return outlook
    if not wins:
        return _lost(solver, outlook)
    known = judge_plays(solver, position, is_thorough=True)
    if isinstance(position, View):
        play, openings = natural_win(solver, position), known.winning[:0]
    else:
        openings = known.winning[:_OPENINGS_WEIGHED]
        play = find_strategy(solver, position, position.turn, openings).opening or openings[0]
    move = Move(position.turn, play)
    won = Explanation(facts.Outlook(position, True, move), play, (move,))
    return _with_plan(_with_point(won, known), known, openings)


def themes_of(decision: Decision[AnyPosition]) -> tuple[str, ...]:
    """The themes that are the point, if the decision has winning and losing plays."""
    if decision.position.is_hidden or not has_themes(decision):
        return ()
    point = main_point(decision, decision.winning[0])
    points = filter(None, (point, point and second_point(decision, point)))
    return themes_among(decision, [each.idea for each in points if each.idea])


def _with_point(
    won: Explanation, known: Decision[AnyPosition], tried: Sequence[Play] = ()
) -> Explanation:
    point = main_point(known, won.line[0].play, tried)
    return replace(won, point=point, refutation=_story(known.position, point)) if point else won


def _with_plan(
    won: Explanation, known: Decision[AnyPosition], openings: tuple[Play, ...] = ()
) -> Explanation:
    solver, position, move = known.solver, known.position, won.line[0]
    second = second_point(known, won.point) if won.point else None
    themes = themes_of(known) if known.is_whole else ()
    idea = won.point.idea if won.point else None
    outline = outline_of(
        solver, position, move, openings, idea.line if isinstance(idea, Keeps) else ()
    )
    setting = tuple(setting_of(position, outline.line, won.point))
    won = replace(won, line=outline.line, second=second, setting=setting)
    return replace(won, outline=outline, themes=themes)


def _loss(
    lost: Explanation, known: Decision[AnyPosition], reveal: bool, history: Sequence[AnyPosition]
) -> Explanation:
    solver, position, mistake = known.solver, known.position, lost.line[0].play
    if known.winning:
        point = point_of(known, nearest(mistake, known.winning), mistake, is_shared=not reveal)
    else:
        point = Point(failure_of(solver, position, mistake))
        lost = replace(lost, earlier=lost_earlier(solver, position, history, reveal))
    if not reveal:
        point = kept_secret(point._replace(better=None), moves_of(position.turn, known.winning))
    themes = themes_of(known) if reveal and known.is_whole else ()
    story = _story(position, point)
    return replace(lost, line=point.failure.line, point=point, refutation=story, themes=themes)


def _lost(solver: Solver, outlook: Explanation) -> Explanation:
    """How the best try fails, and with open hands the other side's plan."""
    position = outlook.position
    if isinstance(position, Position):
        outline = their_outline(solver, position)
        return replace(outlook, line=outline.line, outline=outline)
    point = Point(failure_of(solver, position, best_try(solver, position)))
    return replace(outlook, point=point, refutation=_story(position, point))


def _story(position: AnyPosition, point: Point) -> Story | None:
    line = point.failure.line
    told = next((n for n in range(1, len(line)) if not point.may_name(line[1 : n + 1])), len(line))
    return Story(point.failure.layout or position, line, told) if len(line) > 1 else None
