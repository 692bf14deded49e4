"""A layout on which two plays part, or the button that looks for one."""

from functools import partial

from ddz_trainer.coach.play_review import PlayReview
from ddz_trainer.narration.reasons import parting_text
from ddz_trainer.text import say
from ddz_trainer.ui.kit.browser import link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.markup import Child, el, quiet, row
from ddz_trainer.ui.kit.thinking import Thinking


def parting_view(play: PlayReview | None, thinking: Thinking, is_app: bool) -> Child:
    if not (parting := play and play.parting):
        return None
    if parting.layout:
        board = link(say("advice.see_layout"), link_to("analyse", parting.layout))
        return el("p", parting_text(parting), " ", is_app and board)
    if parting.is_done:
        return quiet(say("advice.no_layout"))
    search = partial(thinking.start, partial(parting.search, thinking.solver))
    return not thinking.is_busy and row(
        button("parting", say("advice.find_layout"), search, "small")
    )
