"""Where the coach speaks, with plays drawn as small cards."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ddz_trainer.drawing.figure import Chip, Phrase
from ddz_trainer.narration import Sentence
from ddz_trainer.narration.telling import Telling
from ddz_trainer.narration.themes import theme_label
from ddz_trainer.rules import IllegalPlayError, Play
from ddz_trainer.text import gap, say
from ddz_trainer.text.names import capitalised
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet
from ddz_trainer.ui.table.felt import lit_faces
from ddz_trainer.ui.table.scene import Faces, Scene


class Said(NamedTuple):
    headline: Child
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


def phrase_view(phrase: Phrase) -> list[Node | str]:
    return [
        part if isinstance(part, str) else chip_view(part, is_first=not place)
        for place, part in enumerate(phrase)
    ]


def chip_view(chip: Chip, is_first: bool = False) -> Node:
    """A screen reader hears the play's name, where a terminal would show "K-K"."""
    words = chip.words
    if " " not in words:
        with suppress(IllegalPlayError):
            words = str(Play.of(chip.letters).name)
    cards = (el("i", data_rank=letter) for letter in chip.letters)
    spoken = el("span.unseen", capitalised(words) if is_first else words)
    return el(
        f"span.chip.{'theirs' * (not chip.is_ours)}", el("span", cards, aria_hidden="true"), spoken
    )


def headline_view(told: Telling) -> Child:
    return [phrase_view(told.verdict.parts), told.idea and [" ", el("span.idea", told.idea)]]


@dataclass(frozen=True)
class Reader:
    """Shows sentences about a scene. `reading` is the one whose cards are lit to begin with."""

    scene: Scene
    reading: Sentence | None = None
    played: Faces = ()

    @property
    def lit(self) -> Faces:
        return lit_faces(self.scene, self.reading, self.played) if self.reading else ()

    def view(self, sentences: Iterable[Sentence]) -> Node | None:
        """As one paragraph."""
        spans = [self._sentence(sentence) for sentence in sentences]
        return el("p", spans) if spans else None

    def _sentence(self, sentence: Sentence) -> Node:
        is_first = sentence == self.reading
        lights = " ".join(lit_faces(self.scene, sentence, self.played))
        # The gap keeps sentences apart for whatever reads the panel as one text.
        words = gap(), phrase_view(sentence.parts)
        return el("span.sentence", words, data_lights=lights, data_first=is_first)


def theme_note(keys: tuple[str, ...]) -> Node | None:
    return quiet(say("table.theme", theme=theme_label(keys[0]))) if keys else None
