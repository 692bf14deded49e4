"""Each skill's estimate, with its uncertainty and its course over time."""

from datetime import UTC, datetime

from ddz_trainer.coach.skills import Skill
from ddz_trainer.narration.themes import skill_name
from ddz_trainer.text import say
from ddz_trainer.text.names import capitalised
from ddz_trainer.training.progress import Progress
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.kit.parts import section, tiles
from ddz_trainer.ui.kit.plot import band_chart

# Nine times in ten, the truth is within so many standard deviations.
_BAND = 1.65


def skills_view(progress: Progress) -> Child:
    if not (course := progress.skills_over_time()):
        return None
    now, weakness = progress.skills, progress.skills.weakness
    bands = {
        skill: [(at.each[skill].level, _BAND * at.each[skill].spread) for _, at in course]
        for skill in Skill
    }
    ends = [level + sign * reach for b in bands.values() for level, reach in b for sign in (-1, 1)]

    def row(skill: Skill) -> Node:
        (level, reach), name = bands[skill][-1], el("b", capitalised(skill_name(skill)))
        figure = say("progress.skills.level", level=round(level, -1), reach=round(reach, -1))
        is_tried = now.each[skill].trials > 0
        words = el("span.quiet", figure if is_tried else say("progress.skills.untried"))
        chart = is_tried and band_chart(bands[skill], min(ends), max(ends))
        parts: Child = [el("span.tile-words", name, words), chart, icon("chevron-right")]
        return link(parts, link_to("puzzles", skill), f"tile.{'notice' * (skill is weakness)}")

    verdict = say("progress.skills.no_weakness")
    if weakness:
        verdict = say("progress.skills.weakness", skill=skill_name(weakness))
    since = datetime.fromtimestamp(min(course[0][0], 2**33), UTC).date()
    return section(
        say("progress.skills.title"),
        el("p.skills-verdict", verdict),
        tiles(map(row, sorted(Skill, key=lambda skill: skill is not weakness))),
        quiet(say("progress.skills.about", day=since)),
    )
