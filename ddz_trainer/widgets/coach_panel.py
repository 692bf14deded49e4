"""Where the coach speaks."""

from ddz_trainer.coach import THEMES, Explanation, facts
from ddz_trainer.coach.cover_wording import branch_sentences
from ddz_trainer.coach.voice import Voice
from ddz_trainer.text import say
from ddz_trainer.widgets.markup import Child, Node, el


def coach_panel(mood: str, headline: str, reasons: str = "", *more: Child) -> Node:
    """`mood` is a verdict, or empty. The status region stays in place, so that it is read out."""
    return el(
        f"section.panel.coach.stack.{mood}",
        el(
            "div.stack.tight",
            el("p.verdict", headline),
            reasons and el("p", reasons),
            role="status",
        ),
        more,
        aria_label=say("table.coach"),
        tabindex=-1,
        data_focus_home=True,
        data_key="coach",
    )


def told(explanation: Explanation) -> tuple[str, str, str]:
    """The mood, headline and reasons of a panel."""
    verdict, *reasons = (sentence.text for sentence in explanation.sentences)
    return explanation.verdict, verdict, " ".join(reasons)


def every_defence(explanation: Explanation) -> Node | None:
    """The full list, where the explanation had room only for a summary."""
    if not any(sentence.key == "cover.all_met" for sentence in explanation.sentences):
        return None
    cover = next(fact for fact in explanation.facts if isinstance(fact, facts.Cover))
    sentences = branch_sentences(Voice(explanation.position), cover)
    items = el("ul.list", (el("li", sentence.text) for sentence in sentences))
    return el("details", el("summary", say("table.every_defence")), items)


def theme_label(key: str) -> str:
    return say("themes.label", title=THEMES[key].title, chinese=THEMES[key].chinese)


def theme_note(keys: tuple[str, ...]) -> Node | None:
    """The first theme, with the idea that it teaches."""
    if not keys:
        return None
    return el("p.quiet", el("b", theme_label(keys[0])), el("br"), THEMES[keys[0]].idea)
