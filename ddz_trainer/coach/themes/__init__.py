"""The ideas that decide endgames. To add one: a predicate, a row here, and its messages.

A predicate says that a theme is present. It tags the position only if it is also the point: that
is, if it bears out one of the ideas that decide the position.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ddz_trainer.coach import ideas
from ddz_trainer.coach.decision import Decision
from ddz_trainer.coach.ideas import Idea, Keeps
from ddz_trainer.coach.themes import partnership, shaping, timing
from ddz_trainer.rules import AnyPosition, Position

_MOST_THEMES = 2


class Theme(NamedTuple):
    key: str
    test: Callable[[Decision[Position]], bool]
    bears_out: Callable[[Idea], bool] | None = None
    """None where passing the test is proof enough that the theme is the point."""


def _is(*kinds: type[Idea]) -> Callable[[Idea], bool]:
    return lambda idea: isinstance(idea, kinds)


def _is_about_a_bomb(idea: Idea) -> bool:
    return any(move.play.is_bomb for move in (idea.move, idea.rival, *idea.named))


def _is_about_the_reply(idea: Idea) -> bool:
    return idea.IS_ABOUT_THE_REPLY or isinstance(idea, ideas.WinsBack)


def _keeps_a_way_in(idea: Idea) -> bool:
    is_top = isinstance(idea, Keeps) and idea.use == "back"
    return is_top or isinstance(idea, ideas.WinsBack)


def _promotes(idea: Idea) -> bool:
    return isinstance(idea, ideas.DrawsOut | ideas.ForcesSplit) and idea.promoted is not None


def _keeps_cover(idea: Idea) -> bool:
    is_cover = isinstance(idea, Keeps) and idea.use in ("guard", "cheap", "each")
    return isinstance(idea, ideas.Covers) or is_cover


# A puzzle gets the first that fit, so the more specific come first.
THEMES = {
    theme.key: theme
    for theme in (
        Theme("kicker", shaping.kicker),
        Theme("break-bomb", shaping.break_bomb),
        Theme("feed-partner", partnership.feed_partner),
        Theme("block", partnership.block, _is_about_the_reply),
        Theme("overtake-partner", partnership.overtake_partner),
        Theme("hold-back", timing.hold_back),
        Theme("guard-last-card", timing.guard_last_card, _is_about_the_reply),
        Theme("bomb-timing", timing.bomb_timing, _is_about_a_bomb),
        Theme("regroup", shaping.regroup),
        Theme("split-set", shaping.split_set),
        Theme("force-split", shaping.force_split, _is(ideas.ForcesSplit)),
        Theme(
            "lead-middle",
            timing.lead_middle,
            _is(ideas.ShutsOut, ideas.DrawsOut, ideas.ForcesSplit),
        ),
        Theme("draw-out", timing.draw_out, _promotes),
        Theme("re-entry", timing.re_entry, _keeps_a_way_in),
        Theme("keep-cover", timing.keep_cover, _keeps_cover),
        Theme("no-answer", timing.no_answer, _is(ideas.Unanswerable, ideas.Runs)),
        Theme(
            "lead-low",
            timing.lead_low,
            _is(ideas.Sheds, ideas.Unloads, ideas.Count, ideas.WinsBack, Keeps),
        ),
    )
}


def themes_among(known: Decision[AnyPosition], behind: Sequence[Idea]) -> tuple[str, ...]:
    """The themes that are the point of a decision with these ideas behind it."""
    if not isinstance(known.position, Position):
        return ()
    decision = Decision(known.solver, known.position)
    keys = [
        theme.key
        for idea in (None, *behind)
        for theme in THEMES.values()
        if (theme.bears_out(idea) if idea and theme.bears_out else not (idea or theme.bears_out))
        and theme.test(decision)
    ]
    return tuple(dict.fromkeys(keys))[:_MOST_THEMES]


def has_themes(decision: Decision[AnyPosition]) -> bool:
    """Whether it has both winning and losing plays, and no instant win."""
    return decision.is_critical and all(map(decision.rest, decision.winning))
