"""The class in a challenge: its ranking, and the decision that divided it in each deal."""

from collections.abc import Callable

from ddz_trainer.challenge.forks import Fork, Way
from ddz_trainer.classroom.mistakes import Slide
from ddz_trainer.classroom.ranking import Ranking
from ddz_trainer.narration.forks import choice_name
from ddz_trainer.rules.questions import BestPlay
from ddz_trainer.text import commas, say
from ddz_trainer.text.names import capitalised
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.parts import meter, section
from ddz_trainer.ui.screens.challenge.views import results_view

MOST_WAYS = 4


def ranking_view(
    ranking: Ranking, names: dict[str, str], name_view: Callable[[str, str], Node]
) -> Child:
    refused = (
        el("p.note", say("challenge.class.refused", nickname=name, deals=commas(deals)))
        for id, name in names.items()
        if (deals := ranking.refused(id))
    )
    rows, waiting = ranking.rows(names), len(ranking.unchecked)
    finished = say("challenge.class.finished", done=sum(r.place > 0 for r in rows), total=len(rows))
    return el(
        "section.panel.stack.tight",
        el(
            "div.row.spread",
            el("h2", say("challenge.class.title")),
            quiet(say("challenge.class.checking", count=waiting) if waiting else finished),
        ),
        results_view(rows, name_view=lambda each: name_view(each.id, each.name)),
        refused,
        data_key="ranking",
    )


def forks_view(ranking: Ranking, project: Callable[[Slide], Node]) -> Node:
    def panel(deal: int, seed: str) -> Child:
        if not (fork := ranking.fork(deal)):
            return None
        left = ranking.still_to_finish(deal)
        return el(
            "div.panel.stack.tight",
            el("b", fork_title(fork, deal)),
            ways_view(fork),
            left > 0 and quiet(say("challenge.class.unfinished", count=left)),
            row(project(Slide(seed, "", sum(way.players for way in fork.ways)))),
            data_key=seed,
        )

    panels = [*filter(None, (panel(*each) for each in enumerate(ranking.challenge.seeds)))]
    return section(say("challenge.class.forks"), panels or quiet(say("challenge.class.no_forks")))


def fork_title(fork: Fork, deal: int) -> str:
    if isinstance(fork.question, BestPlay):
        turn = len(fork.question.past.plays) + 1
        return say("challenge.class.at_turn", number=deal + 1, turn=turn)
    return say("challenge.class.at_bid", number=deal + 1)


def _outcome(way: Way) -> str:
    return say("challenge.class.way", count=way.players, points=way.points)


def ways_view(fork: Fork, note: Callable[[Way], str] = _outcome) -> Child:
    everyone = sum(way.players for way in fork.ways)
    ways = (
        el(
            "li",
            el("span", capitalised(choice_name(fork.question, way.move))),
            " ",
            el("span.quiet", note(way)),
            meter(way.players, everyone),
        )
        for way in fork.ways[:MOST_WAYS]
    )
    others = sum(way.players for way in fork.ways[MOST_WAYS:])
    return [el("ul.fork", ways), others > 0 and quiet(say("challenge.class.others", count=others))]
