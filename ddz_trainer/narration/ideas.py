"""The ideas: as the merit of a winning play, as the cost of a losing one, and as a hint."""

from typing import Literal

from ddz_trainer.coach import ideas
from ddz_trainer.coach.ideas import Idea
from ddz_trainer.coach.reading import enemy_moves
from ddz_trainer.narration.voice import Voice, Wording
from ddz_trainer.rules import Shape
from ddz_trainer.text.names import number, shape_name

Form = Literal["merit", "cost", "hint"]
_Fields = dict[str, object]


def idea(voice: Voice, fact: Idea, form: Form) -> Wording:
    key, fields = _particulars(voice, fact, form)
    common = {"move": fact.move, "rival": fact.rival}
    named = {"merit": (fact.move,), "cost": (fact.rival,), "hint": ()}[form]
    return Wording(f"{form}.{key}", voice.cast(fact.move.seat) | common | fields, named)


def _particulars(voice: Voice, fact: Idea, form: Form) -> tuple[str, _Fields]:
    play = fact.move.play
    key: str
    fields: _Fields
    match fact:
        case ideas.Unanswerable():
            fields = {"theirs": fact.theirs, "shape": shape_name(play.shape)}
            return f"unanswerable.{_lack(fact)}", fields
        case ideas.ShutsOut(wanted=wanted):
            how = "shape" if wanted.play.kind != play.kind else "high"
            how = "equal" if how == "high" and wanted.play.rank == play.rank else how
            key = f"shuts_out.{'last' if fact.goes_out else 'plain'}.{how}"
            return key, {"wanted": wanted, "enemy": voice.who(wanted.seat)}
        case ideas.ForcesSplit():
            return "forces_split", {"broken": voice.any_of(fact.broken)}
        case ideas.DrawsOut():
            return "draws_out", {"spent": voice.any_of(fact.spent), "promoted": fact.promoted}
        case ideas.Keeps():
            kept = voice.all_of([fact.kept] * fact.copies)
            is_again = fact.use in ("guard", "cover") and fact.other == fact.position.last
            use = "again" if is_again and form == "merit" else fact.use
            return f"keeps.{use}", {"kept": kept, "theirs": fact.other}
        case ideas.Covers():
            return _covers(voice, fact)
        case ideas.Sheds():
            how = "itself" if fact.dead == fact.move else "part"
            return f"sheds.{how}" if form == "merit" else "sheds", {"dead": fact.dead}
        case ideas.Count():
            return _count(voice, fact)
        case ideas.Feeds(taker=taker, run=run):
            key = "plain" if run is None else "run" if run else "out"
            is_next = fact.position.after(play).turn == taker.seat
            key = key if is_next or form != "merit" else f"later.{key}"
            fields = {"taker": taker, "friend": voice.who(taker.seat)}
            return f"feeds.{key}", fields | {"rest": voice.in_turn(run or ())}
        case ideas.Runner():
            fields = {"runner": voice.who(fact.seat), "count": fact.plays}
            fields |= {"plays": number(fact.plays), "others": number(fact.others_plays)}
            return f"runner.{'leaves' if play.is_pass else 'takes'}", fields
    raise TypeError(fact)


def _lack(fact: ideas.Unanswerable) -> str:
    play, last = fact.move.play, fact.position.last
    if fact.why == "kicker" and play.shape is Shape.TRIO_PAIR:
        return "pair"
    if fact.why != "shape":
        return fact.why
    if play.is_bomb:
        return str(play.shape)
    if last and last.seat.side is not fact.move.seat.side:
        return "again"
    theirs = enemy_moves(fact.position, fact.move.seat)
    return "length" if any(each.play.shape is play.shape for each in theirs) else "shape"


def _covers(voice: Voice, fact: ideas.Covers) -> tuple[str, _Fields]:
    fields = {
        "enemy": voice.who(fact.weak[0].seat),
        "weak": voice.all_of(fact.weak),
        "tops": voice.all_of(fact.tops),
        "covers": voice.all_of(fact.covers),
    }
    return f"covers.{fact.weak[0].play.shape}.{'tops' if fact.tops else 'bare'}", fields


def _count(voice: Voice, fact: ideas.Count) -> tuple[str, _Fields]:
    key = {0: "none", 1: "single"}.get(len(fact.weak), "several")
    key = "last" if key == "single" and not fact.strong else key
    fields = {
        "weak": voice.all_of(fact.weak),
        "strong": voice.all_of(fact.strong),
        "own": number(len(fact.weak)),
        "rivals": number(fact.rivals_weak),
        "count": fact.rivals_weak,
    }
    return f"count.{key}", fields


def kind_of(fact: Idea) -> str:
    """The name under which the catalogue has the idea."""
    key, _ = _particulars(Voice(fact.position), fact, "hint")
    return key if isinstance(fact, ideas.Keeps) else key.partition(".")[0]
