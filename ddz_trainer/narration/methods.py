"""A plan's groups, habits and rules."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ddz_trainer.coach import facts
from ddz_trainer.coach.facts import moves_of
from ddz_trainer.coach.plans import Condition
from ddz_trainer.coach.plans.clarity import is_family
from ddz_trainer.coach.reading import enemies, partner, plays_of
from ddz_trainer.narration.voice import Voice, Wording, body_name, worded
from ddz_trainer.rules import PASS, Move
from ddz_trainer.rules.shapes import MAKEUPS
from ddz_trainer.text import listed
from ddz_trainer.text.names import cards_name, number, shape_name

_MOST_LISTED = 3


def _person(
    voice: Voice, fact: facts.Habit | facts.Departure | facts.Finish | facts.Unfinished
) -> str:
    return "you" if fact.seat == voice.seat else "other"


def sorting(voice: Voice, fact: facts.Sorting, is_otherwise: bool) -> Wording:
    """`is_otherwise` if the way out after a pass has just been told."""
    seat = fact.groups[0].seat
    person = "you" if seat == voice.seat else "other"
    size = "single" if len(fact.groups) == 1 else "several"
    key = f"{'sorting_otherwise' if is_otherwise else 'sorting'}.{person}.{size}"
    return worded(key, groups=voice.in_turn(fact.groups), **voice.cast(seat))


def habit(voice: Voice, fact: facts.Habit, told: Sequence[facts.Fact]) -> Iterator[Wording]:
    """`told` is the whole telling, of which the groups and the rules matter here."""
    rules = [each for each in told if isinstance(each, facts.Departure)]
    groups = {m.play for each in told if isinstance(each, facts.Sorting) for m in each.groups}
    team = "alone" if partner(fact.position, fact.seat) is None else "team"
    person, fields = _person(voice, fact), voice.cast(fact.seat)
    yield Wording(f"habit.{person}.{team}.{'bomb' if fact.has_bomb else 'plain'}", fields)
    if fact.needs_partner and person == "you":
        yield worded("teamwork")
    if rules:
        clash = any(a.rule.on == b.rule.on or {*a.on} & {*b.on} for a, b in combinations(rules, 2))
        key = "exceptions.ordered" if clash else "exceptions.plain"
        breaks = any({*each.rule.plays} - {PASS, *groups} for each in rules)
        key += "_breaking" if breaks and person == "you" else ""
        yield worded(key, count=len(rules), rules=number(len(rules)))


def departure(voice: Voice, fact: facts.Departure) -> Wording:
    rule = fact.rule
    moves = moves_of(fact.seat, [play for play in rule.plays if not play.is_pass])
    action = "lead" if rule.on is None else "pass" if not moves else "answer"
    action += "_or_pass" if moves and len(moves) < len(rule.plays) else ""
    fields = voice.cast(fact.seat)
    if moves:
        fields["plays"] = _choice(voice, fact, moves)
    if rule.on is not None:
        fields["on"] = _trigger(voice, fact)
    if rule.conditions:
        fields["when"] = listed(_condition(voice, fact, each) for each in rule.conditions)
    extent = "when" if rule.conditions else "always"
    return Wording(f"rule.{_person(voice, fact)}.{action}.{extent}", fields)


def _choice(voice: Voice, fact: facts.Departure, moves: tuple[Move, ...]) -> str:
    (first, *others), is_lead = moves, fact.rule.on is None
    if not others:
        is_spare = first.play.cards in fact.position.hands[fact.seat] - first.play.cards
        return voice.phrase("choice.one_of" if is_spare else "choice.single", first=first)
    if not is_lead and is_family(tuple(move.play for move in moves)):
        order = "lowest" if first.play.rank < others[0].play.rank else "highest"
        held = plays_of(fact.position, fact.seat)
        answers = {play for play in held if play.kind == first.play.kind}
        answers = {play for play in answers if play.beats(fact.on[0].play)}
        if order == "lowest" and answers <= set(fact.rule.plays):
            return voice.phrase("choice.any", shape=shape_name(first.play.shape))
        return voice.phrase(f"choice.{order}", plays=voice.all_of(moves))
    if is_lead:
        return voice.phrase("choice.in_turn", plays=voice.in_turn(moves))
    return voice.phrase("choice.fallback", first=first, others=voice.in_turn(others))


def _trigger(voice: Voice, fact: facts.Departure) -> str:
    low, high = fact.on[0].play, fact.on[-1].play
    if len(fact.on) <= (1 if low.kickers else _MOST_LISTED):
        return format(voice.any_of(fact.on), "owned")
    fields = {"shape": shape_name(low.shape), "low": body_name(low), "high": body_name(high)}
    if low.rank == high.rank and low.kickers:
        form = MAKEUPS[low.shape]
        kickers = "pairs" if form.kicker_width == 2 else "singles"
        count = len(low.kickers) // form.kicker_width
        phrase = voice.phrase(f"span.rank.{kickers}", count=count, **fields)
    else:
        phrase = voice.phrase(f"span.{fact.span}", **fields)
    if low.length > 1 and low.rank != high.rank:
        phrase = voice.phrase("span.length", span=phrase, cards=number(len(low.cards)))
    is_shared = any(move.seat.side is fact.seat.side for move in fact.on)
    return voice.phrase("span.shared", span=phrase) if is_shared else phrase


def _condition(voice: Voice, fact: facts.Departure, condition: Condition) -> str:
    test, seat, position = condition.test, fact.seat, fact.position
    if test in ("holding", "partner"):
        holders = [seat if test == "holding" else partner(position, seat)]
    else:
        holders = [*(s for s in enemies(position, seat) if condition.cards in position.hands[s])]
    role = voice.role(holders[0]) if len(holders) == 1 and holders[0] is not None else "either"
    key = "gone" if test == "once" else "held"
    cards = cards_name(str(condition.cards), "a")
    spare = (position.hands[each] - condition.cards for each in holders if each is not None)
    has_more = any(hand.count(rank) for hand in spare for rank in condition.cards)
    if key == "held" and has_more and len(condition.cards) > 1:
        cards = voice.phrase("held.at_least", cards=cards)
    return voice.phrase(f"{key}.{role}", cards=cards)


def finish(voice: Voice, fact: facts.Finish) -> Wording:
    example = "plain" if not fact.run else "answer" if fact.position.last else "lead"
    fields = {"run": voice.in_turn(fact.run), "last": fact.position.last}
    return Wording(f"finish.{_person(voice, fact)}.{example}", fields | voice.cast(fact.seat))


def unfinished(voice: Voice, fact: facts.Unfinished) -> Wording:
    fields = {"count": fact.turns, "turns": number(fact.turns), **voice.cast(fact.seat)}
    extent = "partly" if fact.turns else "wholly"
    return Wording(f"unfinished.{_person(voice, fact)}.{extent}", fields)
