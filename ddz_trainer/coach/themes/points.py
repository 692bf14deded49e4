"""Which ideas bear which themes out."""

from ddz_trainer.coach import ideas
from ddz_trainer.coach.ideas import Idea, Keeps


def shuts_out(idea: Idea) -> bool:
    return isinstance(idea, ideas.ShutsOut)


def forces_split(idea: Idea) -> bool:
    return isinstance(idea, ideas.ForcesSplit)


def draws_out(idea: Idea) -> bool:
    return isinstance(idea, ideas.DrawsOut)


def presses(idea: Idea) -> bool:
    return shuts_out(idea) or draws_out(idea)


def has_no_answer(idea: Idea) -> bool:
    return isinstance(idea, ideas.Unanswerable)


def is_about_a_bomb(idea: Idea) -> bool:
    return any(move.play.is_bomb for move in (idea.move, idea.rival, *idea.named))


def keeps_a_way_in(idea: Idea) -> bool:
    return isinstance(idea, Keeps) and idea.use in ("top", "guard") and not idea.kept.play.is_bomb


def keeps_cover(idea: Idea) -> bool:
    is_cover = isinstance(idea, Keeps) and idea.use in ("guard", "cover", "each")
    return isinstance(idea, ideas.Covers) or is_cover


def sheds_or_keeps(idea: Idea) -> bool:
    return isinstance(idea, ideas.Sheds | ideas.Count | Keeps)
