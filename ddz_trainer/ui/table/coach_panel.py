"""Where the coach speaks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ddz_trainer.narration import Sentence
from ddz_trainer.narration.themes import theme_idea, theme_label
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.table.felt import lit_faces
from ddz_trainer.ui.table.scene import Faces, Scene


class Said(NamedTuple):
    headline: str
    reasons: Child = None
    mood: str = ""
    """A verdict, or empty; or `idle` for what the table shows anyway."""


def coach_panel(said: Said, *more: Child) -> Node:
    """The status region stays in place, so that a screen reader announces its changes."""
    headline, reasons, mood = said
    reasons = reasons and (el("p", reasons) if isinstance(reasons, str) else reasons)
    words = el("p.verdict", headline), reasons
    return el(
        f"section.panel.coach.stack.{mood}",
        el(f"div.stack.tight.{'aside' * (mood == 'idle')}", words, role="status"),
        more,
        aria_label=say("table.coach"),
        tabindex=-1,
        data_focus_home=True,
        data_key="coach",
    )


@dataclass(frozen=True)
class Reader:
    """Shows sentences about a scene. `reading` is the one whose cards are lit to begin with."""

    scene: Scene
    reading: Sentence | None = None
    played: Faces = ()

    @property
    def lit(self) -> Faces:
        return lit_faces(self.scene, self.reading, self.played) if self.reading else ()

    def view(self, sentences: Iterable[Sentence]) -> list[Node]:
        return [self._sentence(sentence) for sentence in sentences]

    def _sentence(self, sentence: Sentence) -> Node:
        is_first, is_reason = sentence is self.reading, sentence.part == "reason"
        faces = lit_faces(self.scene, sentence, self.played)
        return el(
            f"p.sentence.{'reading' * is_first}.{'reason' * is_reason}",
            # The space keeps sentences apart for whatever reads the panel as one text.
            f" {sentence.text}",
            data_lights=" ".join(faces),
            data_first=is_first,
            tabindex=0 if faces else None,
        )


def theme_note(keys: tuple[str, ...]) -> Node | None:
    """The first theme, with the idea that it teaches."""
    if not keys:
        return None
    return quiet(el("b", theme_label(keys[0])), el("br"), theme_idea(keys[0]))
