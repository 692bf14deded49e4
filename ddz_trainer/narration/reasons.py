"""Why one play is better than another with hidden hands, in words."""

from collections.abc import Iterator

from ddz_trainer.coach.parting import Parting
from ddz_trainer.coach.reasons import MistakeKind, Reason, endings, shape, tricks
from ddz_trainer.coach.reasons.choice import FEW_CARDS, Strength
from ddz_trainer.rules import Play, Seat
from ddz_trainer.text import keys_for, listed, say, sentences
from ddz_trainer.text.names import capitalised, cards_name, number, rank_index, seat_name

_KINDS = keys_for("reasons.kind.{}", MistakeKind)
_FEW = 4


def kind_name(kind: MistakeKind) -> str:
    return say(_KINDS[kind])


def reason_text(reason: Reason) -> str:
    return sentences([*_of_ending(reason), *_of_trick(reason), *_of_shape(reason)])


def parting_text(parting: Parting) -> str:
    """Of a search that has found its layout. One hand gives the other."""
    view, layout = parting.view, parting.layout
    assert layout
    seat = min(view.others, key=lambda seat: view.counts[seat])
    who = say("reasons.partner") if seat == view.partner else _who(seat)
    hand = " ".join(map(rank_index, str(layout.hands[seat])))
    moves = {"better": move_name(parting.better), "worse": move_name(parting.worse)}
    return say("reasons.parting", who=who, hand=hand, **moves)


def move_name(play: Play) -> str:
    """As the subject of a sentence: "the pair of 9s", or "passing"."""
    return say("reasons.passing") if play.is_pass else say("coach.move", play=play.name)


def _of_ending(reason: Reason) -> Iterator[str]:
    better = reason.better.name
    match reason:
        case endings.GoesOut():
            yield say("reasons.goes_out", better=better)
        case endings.Doubles(bomb=bomb) if bomb == reason.better:
            yield say("reasons.doubles", better=better)
        case endings.Doubles(bomb=bomb):
            yield say("reasons.doubles_later", better=better, bomb=bomb.name)
        case endings.Run(winners=winners, last=last):
            plays = listed(dict.fromkeys(format(play.name, "the") for play in winners), "or")
            has_bomb = any(play.is_bomb for play in winners)
            key = "reasons.run_but_higher_bomb" if has_bomb else "reasons.run_but_bomb"
            yield say(key if reason.needs_no_bomb else "reasons.run", plays=plays, last=last.name)
        case endings.TakesOver(tops=tops):
            if tops:
                yield say("reasons.tops", cards=cards_name(str(tops)))
            yield say("reasons.takes_over")
        case endings.LetsOut():
            yield from _letting_out(reason)
        case endings.Feeds(count=2, play=play):
            yield say("reasons.feeds.pair", play=play.name)
        case endings.Feeds(play=play, outs=outs, possible=possible) if outs == possible:
            yield say("reasons.feeds.any", play=play.name)
        case endings.Feeds(play=play, outs=outs, possible=possible):
            counts = {"outs": number(outs), "possible": number(possible)}
            yield say("reasons.feeds.some", play=play.name, **counts)
        case endings.Stops(seat=seat, count=count):
            key = "reasons.stops.now" if reason.is_last else "reasons.stops.later"
            yield say(key, Who=capitalised(_who(seat)), count=count, cards=number(count))


def _letting_out(reason: endings.LetsOut) -> Iterator[str]:
    who, play, better = capitalised(_who(reason.seat)), reason.play.name, reason.better.name
    if reason.known:
        yield say("reasons.lets_out.known", known=Play.of(reason.known).name, play=play)
    elif reason.count == 2:
        yield say("reasons.lets_out.pair", Who=who, play=play)
    elif reason.outs == reason.possible:
        yield say("reasons.lets_out.any", Who=who, play=play)
    else:
        counts = {"outs": number(reason.outs), "possible": number(reason.possible)}
        yield say("reasons.lets_out.some", Who=who, play=play, **counts)
    if count := reason.outs_after_better:
        yield say("reasons.lets_out.fewer", better=better, count=count, outs=number(count))
    else:
        yield say("reasons.lets_out.never", better=better)


def _of_trick(reason: Reason) -> Iterator[str]:
    better, worse = reason.better.name, reason.worse.name
    match reason:
        case tricks.BombsPartner(last=last):
            yield say("reasons.bombs_partner", last=last.name, worse=worse)
        case tricks.LeavesToPartner(is_won=True, count=count):
            yield say("reasons.partner_leads", count=count, cards=number(count))
        case tricks.LeavesToPartner(last=last, count=count) if count <= FEW_CARDS:
            counts = {"count": count, "cards": number(count)}
            yield say("reasons.partner_is_close", last=last.play.name, **counts)
        case tricks.LeavesToPartner(last=last) if last.is_high:
            yield say("reasons.partner_is_high", last=last.play.name)
            yield _strength(last)
        case tricks.LeavesToPartner(last=last):
            yield say("reasons.partners_trick", last=last.play.name)
        case tricks.LeadsToFeed(strong=strong, feed=feed):
            yield _strength(strong)
            yield say("reasons.leads_to_feed", feed=feed.name)
        case tricks.HoldsOff(seat=seat, count=count):
            yield say("reasons.nearly_out", Who=capitalised(_who(seat)), cards=number(count))
            yield from _contrast(reason)
        case tricks.Blocks():
            yield say("reasons.landlord_next")
            yield from _contrast(reason)
        case tricks.HarderToBeat():
            yield from _contrast(reason)
        case tricks.TakesLead(strong=strong, left=left):
            yield _strength(strong)
            if left <= _FEW:
                yield say("reasons.lead_to_finish", count=left, left=number(left))
            else:
                yield say("reasons.takes_lead")
        case tricks.Overtakes(left=left):
            yield say("reasons.overtakes", better=better, count=left, left=number(left))
        case tricks.KeepsLead(strong=strong):
            yield _strength(strong)
            yield say("reasons.keeps_lead", cards=number(len(reason.better.cards)))
        case tricks.TooSoon(left=left):
            yield say("reasons.spends.too_soon", worse=worse, left=number(left))
        case tricks.LastToAnswer(seat=seat, count=count) if count <= FEW_CARDS:
            counts = {"count": count, "cards": number(count)}
            yield say("reasons.stops.now", Who=capitalised(_who(seat)), **counts)
        case tricks.LastToAnswer(seat=seat):
            yield say("reasons.last_to_answer", who=_who(seat))
        case tricks.SpendsHighCard(left=left, kept=kept):
            key = "reasons.spends.all_but_one" if kept else "reasons.spends.all"
            yield say(key, worse=worse, left=number(left))
        case tricks.Covered(cover=cover):
            yield say("reasons.covered", better=better, cover=cover.play.name, worse=worse)


def _of_shape(reason: Reason) -> Iterator[str]:
    better, worse = reason.better.name, reason.worse.name
    match reason:
        case shape.BreaksBomb(bomb=bomb):
            yield say("reasons.breaks_bomb", worse=worse, bomb=bomb.name)
        case shape.SpendsBomb(left=left):
            yield say("reasons.spends.too_soon", worse=worse, left=number(left))
        case shape.FewerPlays(left=left, more=more):
            counts = {"count": left, "left": number(left), "more": number(more)}
            yield say("reasons.fewer_plays", better=better, worse=worse, **counts)
        case shape.Breaks(broken=broken, extra=0):
            yield say("reasons.breaks", worse=worse, broken=broken.name)
        case shape.Breaks(broken=broken, extra=extra):
            counts = {"count": extra, "extra": number(extra)}
            yield say("reasons.breaks_into", worse=worse, broken=broken.name, **counts)
        case shape.LowerKickers(shed=shed, kept=kept):
            names = {"shed": cards_name(str(shed), "the"), "kept": cards_name(str(kept), "the")}
            yield say("reasons.kickers", **names)
        case shape.Sheds(left=left):
            yield say("reasons.sheds", better=better, count=left, left=number(left))
        case shape.NeedsLead():
            yield say("reasons.needs_lead", better=better, worse=worse)
        case shape.Lower(is_lead=is_lead):
            key = "reasons.lower.lead" if is_lead else "reasons.lower.answer"
            yield say(key, better=better, worse=worse)


def _strength(strength: Strength) -> str:
    play, count = strength.play.name, strength.higher
    if not count:
        key = "reasons.beaten.by_higher_bomb" if strength.play.is_bomb else "reasons.beaten.by_bomb"
        return say(key if strength.can_be_bombed else "reasons.beaten.by_nothing", play=play)
    is_single = len(strength.play.cards) == 1
    key = "reasons.beaten.by_few_cards" if is_single else "reasons.beaten.by_few_pairs"
    return say(key, play=play, count=count, higher=number(count))


def _contrast(reason: tricks.Contrast) -> Iterator[str]:
    (strong, fewer, _), (weak, count, _) = reason.strong, reason.weak
    is_single = len(weak.cards) == 1
    if fewer:
        key = "reasons.contrast.cards" if is_single else "reasons.contrast.pairs"
        counts = {"more": capitalised(number(count)), "count": fewer, "fewer": number(fewer)}
        yield say(key, weak=weak.name, strong=strong.name, **counts)
    else:
        key = "reasons.beaten.by_cards" if is_single else "reasons.beaten.by_pairs"
        yield say(key, play=weak.name, count=count, higher=capitalised(number(count)))
        yield _strength(reason.strong)


def _who(seat: Seat) -> str:
    return str(seat_name(seat.name, len(Seat)))
