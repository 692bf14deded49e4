"""The point of a decision in two clauses: how one play fails, and how the other works."""

from contextlib import suppress
from typing import get_args, get_type_hints

from ddz_trainer.coach import facts, ideas
from ddz_trainer.coach.facts import Moves
from ddz_trainer.coach.failure import Failure
from ddz_trainer.coach.holdings import followed, is_unbeatable
from ddz_trainer.coach.ideas import Idea
from ddz_trainer.coach.point import Point
from ddz_trainer.narration.headlines import USES
from ddz_trainer.narration.voice import It, Voice, Wording, chip, worded
from ddz_trainer.rules import Cards, IllegalPlayError, Move, Play, Seat, Shape
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.names import cards_name, number, shape_name

_LONGEST_RUN = 3
_HOWS = get_args(get_type_hints(facts.Punishment)["how"])
_PUNISHMENTS = keys_for(
    "coach.punish.{}",
    (*_HOWS, "run", "long_run", "lead_run", "takes_and_sheds", "slips", "needs_bomb"),
)
_RISKS = keys_for("coach.risk.{}", ("out", "takes", "sheds", "waits"))
_COSTS = keys_for("coach.cost.{}", ("guard", "back", "cheap", "each", "feed", "whole", "rides"))
_KEEPS = keys_for("coach.works.keeps.{}", USES)
_UNANSWERABLE = keys_for(
    "coach.works.unanswerable.{}", ("equal", "kicker", "pair", "low", "shape", "size")
)
_SHUTS_OUT = keys_for("coach.works.shuts_out.{}", ("high", "equal", "kicker", "shape", "waits"))
_FORCES = keys_for("coach.works.{}.{}", ("splits", "costs"), ("plain", "promoting"))
_FEEDS = keys_for("coach.works.feeds.{}", ("plain", "run", "out"))


def fails(voice: Voice, point: Point) -> str:
    """In the idea's own terms, where it has any and they give nothing away. It may be empty."""
    cost = point.idea and _cost(voice, point.idea, point)
    wording = cost or _failure(voice, point.failure)
    return voice.words(wording) if wording else ""


def tells_all(voice: Voice, point: Point) -> bool:
    """Whether `fails` names every play with which the other side goes out."""
    punished, is_plain = (
        point.failure.punished,
        not (point.idea and _cost(voice, point.idea, point)),
    )
    is_out = punished is not None and punished.how == "out" and len(punished.rest) < _LONGEST_RUN
    return is_plain and is_out and not point.failure.doubt


def _cost(voice: Voice, idea: Idea, point: Point) -> Wording | None:
    fields = voice.cast(idea.move.seat)
    match idea:
        case ideas.Keeps(use="back") if idea.kept == idea.rival or not point.may_name(idea.named):
            return None
        case ideas.Keeps(use="guard", kept=kept):
            body = Move(kept.seat, Play.of(kept.play.body))
            if not point.may_name(idea.named):
                return worded("coach.cost.unguarded", theirs=idea.other)
            if (
                kept.play.kickers
                and idea.rival.play.body != kept.play.body
                and kept.play.body in idea.position.hand - idea.rival.play.cards
            ):
                return worded("coach.cost.no_kicker", kept=body, theirs=idea.other)
            key = "coach.cost.needed" if kept == idea.rival else _COSTS["guard"]
            return worded(key, kept=kept if body.play.is_bomb else body, theirs=idea.other)
        case ideas.Keeps(use=use) if use in _COSTS and (
            use != "whole" or point.may_name(idea.named)
        ):
            return worded(_COSTS[use], kept=idea.kept, theirs=idea.other)
        case ideas.Unloads() if point.may_name(idea.named):
            return worded("coach.cost.unloads", weak=idea.weak, taker=idea.taker)
        case ideas.Covers():
            return worded("coach.cost.covers", weak=voice.all_of(idea.weak), **fields)
        case ideas.Sheds() if point.may_name(idea.named):
            return worded("coach.cost.sheds", dead=idea.dead)
        case ideas.Count(rivals_weak=weak):
            if point.may_name(weak):
                return worded("coach.cost.count", weak=voice.all_of(weak), **fields)
            return worded("coach.cost.number", weak=number(len(weak)), **fields)
        case ideas.Feeds() if not point.failure.reply:
            return worded("coach.cost.feeds", taker=idea.taker)
        case ideas.Runner(stuck=stuck) if point.may_name(stuck):
            return worded(
                "coach.cost.runner", weak=voice.all_of(stuck), **voice.cast(stuck[0].seat)
            )
    return None


def _failure(voice: Voice, failure: Failure) -> Wording | None:
    match failure.doubt, failure.punished:
        case facts.Guess(options=options), _:
            return worded("coach.risk.guess", options=voice.any_of(options))
        case facts.Reliance(layout=layout, needed=needed), _:
            return worded(
                "coach.risk.relies", cards=_held(Seat.L, layout.hands[Seat.L]), needed=needed
            )
        case facts.Risk(seat=seat, cards=cards), facts.Punishment(how=how):
            way = "sheds" if how == "covers" else how if how in _RISKS else "waits"
            return worded(_RISKS[way], cards=_held(seat, cards), who=voice.against(voice.seat))
        case None, facts.Punishment() as punished:
            return _punishment(voice, punished)
    return None


def _held(seat: Seat, cards: Cards) -> str:
    words = cards_name(str(cards), "a")
    with suppress(IllegalPlayError):
        play = Play.of(cards)
        words = format(play.name, "the" if play.shape is Shape.ROCKET else "a")
    return chip(seat, str(cards), words)


def _punishment(voice: Voice, fact: facts.Punishment) -> Wording:
    reply, rest, how = fact.reply, fact.rest, str(fact.how)
    actor = reply.seat if reply else followed(fact.position, (fact.move, *fact.path)).turn
    fields: dict[str, object] = {"reply": reply, "rest": voice.in_turn(rest), "count": fact.count}
    fields |= {"weak": number(fact.count), **voice.cast(actor)}
    if how == "out" and rest:
        stands = fact.position.last if fact.move.play.is_pass else fact.move
        is_answer = reply is not None and stands is not None and stands.seat != reply.seat
        is_answer = is_answer and len(fact.path) < len(fact.position.seats) - 1
        how = "long_run" if len(rest) >= _LONGEST_RUN else "run" if is_answer else "lead_run"
    elif how == "takes" and rest:
        how = "takes_and_sheds"
    elif how in ("sheds", "covers") and not rest:
        how = "slips"
    elif how == "covers" and rest[0].play.is_bomb:
        how = "needs_bomb"
    elif how == "covers" and not is_unbeatable(fact.position, *rest[0]):
        how = "slips"
    elif how == "burdens":
        fields["rest"] = voice.all_of(rest[:1])
    return worded(_PUNISHMENTS[how], **fields)


def works(voice: Voice, point: Point, is_named: bool = True, is_short: bool = False) -> str:
    """`is_named` unless the move has just been spoken of."""
    first, *support = filter(None, (point.idea, point.support))
    clause = _works(voice, first, is_named)
    if is_short or not (support and point.may_name(support[0].named)):
        return clause
    return say("coach.works.both", first=clause, second=_works(voice, support[0], is_named=False))


def _works(voice: Voice, idea: Idea, is_named: bool) -> str:
    wording = _merit(voice, idea)
    fields = voice.cast(idea.move.seat) | {"move": idea.move if is_named else It()}
    return voice.words(wording._replace(fields=fields | wording.fields))


def _merit(voice: Voice, idea: Idea) -> Wording:
    play = idea.move.play
    match idea:
        case ideas.Runs(rest=()):
            return worded("coach.works.runs.out")
        case ideas.Runs(rest=(last,)) if (
            not idea.rival.play.is_pass and idea.rival.play.body in last.play.cards
        ):
            return worded("coach.works.runs.order", last=last)
        case ideas.Runs(rest=(*safe, last)):
            key = "coach.works.runs.more" if safe else "coach.works.runs.last"
            return worded(key, last=last)
        case ideas.Unanswerable(why=why, theirs=theirs):
            lack = "pair" if why == "kicker" and play.shape is Shape.TRIO_PAIR else why
            return worded(_UNANSWERABLE[lack], theirs=theirs)
        case ideas.ShutsOut(wanted=wanted):
            how = str(idea.how) if idea.how in ("kicker", "waits") else "shape"
            if wanted.play.kind == play.kind:
                how = "equal" if wanted.play.rank == play.rank else "high"
            if idea.price:
                return worded("coach.works.shuts_out.costs", price=idea.price)
            return worded(_SHUTS_OUT[how], wanted=wanted, shape=shape_name(play.shape))
        case ideas.ForcesSplit():
            if idea.stranded and not idea.promoted:
                return worded(
                    "coach.works.splits.stranding", broken=idea.broken[0], stranded=idea.stranded[0]
                )
            is_split = not any(each.play.is_bomb and each.play.beats(play) for each in idea.broken)
            key = _FORCES[
                "splits" if is_split else "costs", "promoting" if idea.promoted else "plain"
            ]
            return worded(key, broken=voice.any_of(idea.broken), promoted=idea.promoted)
        case ideas.DrawsOut(spent=spent, promoted=promoted):
            bodies = (
                Move(m.seat, Play.of(m.play.body)) if len(m.play.body) == 3 else m for m in spent
            )
            return worded("coach.works.draws_out", spent=voice.any_of(bodies), promoted=promoted)
        case ideas.WinsBack():
            shapes = {"shape": shape_name(play.shape), "rivals": shape_name(idea.rival.play.shape)}
            return worded("coach.works.wins_back", top=voice.all_of(idea.tops), **shapes)
        case ideas.Keeps(kept=kept):
            return worded(
                _KEEPS[idea.use], kept=kept, theirs=idea.other, copies=number(idea.copies)
            )
        case ideas.Covers():
            return worded("coach.works.covers", covers=voice.all_of(idea.covers))
        case ideas.Sheds(dead=dead) | ideas.Unloads(weak=dead):
            key = "coach.works.sheds.itself" if dead == idea.move else "coach.works.sheds.part"
            return worded(key, dead=dead)
        case ideas.Count(weak=weak):
            key = "coach.works.count.several" if weak[1:] else "coach.works.count.single"
            return worded(key, weak=voice.all_of(weak))
        case ideas.Denies():
            return worded("coach.works.denies", price=idea.price)
        case ideas.Feeds(taker=taker) if idea.can_be_forestalled:
            return worded("coach.works.feeds.unless", taker=taker)
        case ideas.Feeds(taker=taker, left=left) if 0 < len(left) <= 2:
            return worded("coach.works.feeds.near", taker=taker, left=voice.all_of(left))
        case ideas.Feeds(taker=taker, run=run):
            return worded(_FEEDS["plain" if run is None else "run" if run else "out"], taker=taker)
        case ideas.SeesOut():
            return worded("coach.works.feeds.any", lowest=idea.lowest)
        case ideas.Runner():
            return worded("coach.works.runner", lead=idea.lead, runner=voice.who(idea.seat))
    raise TypeError(idea)


def purpose(voice: Voice, idea: Idea | None, on: Moves) -> str:
    """In a few words, for the end of a row about these plays. It may be empty."""
    match idea:
        case ideas.ShutsOut(how="out" | "rank"):
            return voice.phrase("coach.purpose.shuts_out", wanted=idea.wanted)
        case ideas.ForcesSplit():
            return voice.phrase("coach.purpose.forces", broken=voice.any_of(idea.broken))
        case ideas.DrawsOut():
            return voice.phrase("coach.purpose.forces", broken=voice.any_of(idea.spent))
        case ideas.Keeps(use="guard" | "back" | "cheap") if idea.other not in on:
            return voice.phrase("coach.purpose.keeps", kept=idea.kept, theirs=idea.other)
        case ideas.Feeds():
            return voice.phrase("coach.purpose.feeds", taker=idea.taker)
    return ""


def setting(voice: Voice, fact: facts.Fact) -> Wording:
    match fact:
        case facts.Threat(run=run):
            return worded(
                "coach.setting.threat", run=voice.in_turn(run), who=voice.who(run[0].seat)
            )
        case facts.Bombs():
            return worded("coach.setting.bombs", higher=fact.higher, lower=fact.lower)
        case facts.Loose(cards=cards):
            return worded("coach.setting.loose", cards=voice.all_of(cards))
    raise TypeError(fact)


def ceiling(failure: Failure) -> Wording | None:
    risk = failure.doubt
    if isinstance(risk, facts.Risk) and risk.wins_in:
        return worded("coach.risk.ceiling", layouts=risk.wins_in, of=risk.position.layout_count)
    return None
