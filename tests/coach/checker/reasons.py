"""Proves again the reasons of advice with hidden hands: each fact, and then its words.

It counts from the view's cards, and searches sets of layouts for what is called sure.
"""

import re
from itertools import combinations

from ddz_trainer import Solver
from ddz_trainer.rules import PASS, STANDARD, Cards, Play, Seat, plays_in
from ddz_trainer.rules.cards import ACE, TWO
from ddz_trainer.text.names import number
from tests import layouts
from tests.coach.checker import looking

_PLAIN_SEARCH = 11
"""Up to so many cards in all. Above that the solver, which is tested against it, is asked."""


def is_sure(view, play, bombs=0):
    more = max(bombs - play.is_bomb, 0)
    if sum(view.counts) <= _PLAIN_SEARCH:
        return layouts.is_sure(view, play, more)
    return Solver().is_sure(view.after(play), more)


def may_hold(view, seat):
    """Every play that the seat holds in some layout."""
    known = view.landlords if seat is Seat.L else Cards()
    pool = view.unseen if seat is Seat.L else view.unseen - view.landlords
    return [p for p in plays_in(pool) if len(p.cards + (known - p.cards)) <= view.counts[seat]]


def enemies(view):
    return [seat for seat in view.seats if seat.side is not view.seat.side]


def beaters(view, play):
    return [each for seat in enemies(view) for each in may_hold(view, seat) if each.beats(play)]


def fewest(cards):
    return looking.fewest(cards, STANDARD)


def left_after(view, play):
    return fewest(view.hand - play.cards)


def bombs_in(cards):
    return [play for play in plays_in(cards) if play.is_bomb]


def whole_hands(view, seat):
    """The singles, card by card, or the pairs that the seat's last cards may be."""
    known = view.landlords if seat is Seat.L else Cards()
    pool = view.unseen if seat is Seat.L else view.unseen - view.landlords
    if len(known) == view.counts[seat]:
        pool = known
    hands = [Cards.of(each) for each in combinations(pool, view.counts[seat])]
    hands = [hand for hand in hands if known in hand and len(hand.ranks()) == 1]
    return [Play.of(hand) for hand in (hands if view.counts[seat] == 1 else set(hands))]


def faces(view, seat, play):
    """What the seat has to beat after this play, if the seat between passes."""
    view = view.after(play)
    while view.turn != seat and view.last:
        view = view.after(PASS)
    return view.last.play if view.last and view.turn == seat else None


def is_partners(view):
    return view.last and view.last.seat.side is view.seat.side


def counts_right(view, strength):
    play, higher, can_be_bombed = strength
    plain = {each.rank for each in beaters(view, play) if not each.is_bomb}
    above = [rank for rank in view.unseen if rank > play.rank]
    counted = len(plain)
    if plain and len(play.cards) == 1:
        counted = len(above)
    if plain and len(play.cards) == 2:
        counted = len({rank for rank in above if above.count(rank) > 1})
    assert higher == counted
    assert can_be_bombed == any(each.is_bomb for each in beaters(view, play))


def is_high(strength):
    return strength.higher <= (2, 1, 0)[min(len(strength.play.cards), 3) - 1]


# One function for each kind of fact, by its name. Each gives the numbers that its words may use.


def GoesOut(view, fact):
    assert fact.better.cards == view.hand != fact.worse.cards


def Doubles(view, fact):
    assert is_sure(view, fact.worse) and fact.bomb.is_bomb
    assert fact.bomb == fact.better or fact.bomb.cards in view.hand - fact.better.cards
    counts = range(1, len(bombs_in(view.hand)) + 1)
    assert any(is_sure(view, fact.better, n) and not is_sure(view, fact.worse, n) for n in counts)


def Run(view, fact):
    assert fact.winners[0] == fact.better
    assert sum((play.cards for play in fact.winners), fact.last.cards) == view.hand
    threats = [each for play in fact.winners for each in beaters(view, play)]
    assert all(each.is_bomb for each in threats) and bool(threats) == fact.needs_no_bomb
    assert fact.needs_no_bomb or is_sure(view, fact.better)


def TakesOver(view, fact):
    assert is_partners(view) and fact.worse.is_pass
    assert is_sure(view, fact.better) and not is_sure(view, PASS)
    assert fact.tops in view.hand and all(top >= max(view.unseen) for top in fact.tops)


def _last_cards(view, fact, play):
    hands = whole_hands(view, fact.seat)
    assert (fact.count, fact.possible) == (view.counts[fact.seat], len(hands))
    assert fact.play == faces(view, fact.seat, play)
    assert fact.outs == sum(hand.beats(fact.play) for hand in hands) > 0
    return hands


def LetsOut(view, fact):
    hands = _last_cards(view, fact, fact.worse)
    assert fact.seat in enemies(view) and fact.known in (None, view.landlords)
    assert fact.outs_after_better == sum(hand.beats(fact.better) for hand in hands) < fact.outs
    assert not fact.known or [Play.of(fact.known)] == hands
    return fact.count, fact.outs, fact.possible, fact.outs_after_better


def Feeds(view, fact):
    hands, otherwise = _last_cards(view, fact, fact.better), faces(view, fact.seat, fact.worse)
    assert fact.seat.side is view.seat.side and fact.seat != view.seat
    assert not otherwise or sum(hand.beats(otherwise) for hand in hands) < fact.outs
    return fact.count, fact.outs, fact.possible


def Stops(view, fact):
    assert fact.worse.is_pass and fact.seat == view.last.seat and fact.seat in enemies(view)
    assert fact.count == view.counts[fact.seat] <= 3
    assert fact.is_last == (view.after(PASS).last is None)
    return (fact.count,)


def BombsPartner(view, fact):
    assert is_partners(view) and fact.last == view.last.play
    assert fact.worse.is_bomb and fact.better.is_pass


def LeavesToPartner(view, fact):
    counts_right(view, fact.last)
    assert is_partners(view) and fact.better.is_pass and fact.last.play == view.last.play
    assert fact.is_won == (view.after(PASS).last is None)
    assert fact.is_won or is_high(fact.last) or len(view.last.play.cards) > 4 or fact.count < 4
    assert fact.count == view.counts[view.last.seat]
    return fact.count, fact.last.higher


def _contrast(view, fact, seat):
    counts_right(view, fact.strong)
    counts_right(view, fact.weak)
    assert fact.strong.play == fact.better and fact.weak.play == faces(view, seat, fact.worse)
    assert fact.strong.higher < fact.weak.higher
    assert fact.strong.play.kind == fact.weak.play.kind or not fact.strong.higher
    return fact.strong.higher, fact.weak.higher


def HoldsOff(view, fact):
    assert fact.seat in enemies(view) and fact.count == view.counts[fact.seat] <= 3
    return fact.count, *_contrast(view, fact, fact.seat)


def Blocks(view, fact):
    assert view.after(fact.better).turn is Seat.L
    return _contrast(view, fact, Seat.L)


def HarderToBeat(view, fact):
    assert is_high(fact.strong) and fact.better.kind == fact.worse.kind
    return _contrast(view, fact, enemies(view)[0])


def LeadsToFeed(view, fact):
    counts_right(view, fact.strong)
    assert fact.worse.is_pass and view.last.seat is Seat.L and view.after(PASS).turn is Seat.P2
    assert fact.strong.play == fact.better and is_high(fact.strong) and view.counts[Seat.P2] == 1
    hands = whole_hands(view, Seat.P2)
    assert fact.feed.cards in view.hand - fact.better.cards
    assert sum(hand.beats(fact.feed) for hand in hands) > len(hands) / 2
    return 1, fact.strong.higher


def TakesLead(view, fact):
    counts_right(view, fact.strong)
    assert fact.worse.is_pass and not is_partners(view) and fact.strong.play == fact.better
    assert is_high(fact.strong) and fact.left == left_after(view, fact.better)
    return fact.strong.higher, fact.left


def Overtakes(view, fact):
    assert fact.worse.is_pass and is_partners(view)
    assert fact.left == left_after(view, fact.better) <= 3
    return (fact.left,)


def KeepsLead(view, fact):
    counts_right(view, fact.strong)
    assert not view.last and fact.strong.play == fact.better and not fact.strong.higher
    assert any(not each.is_bomb for each in beaters(view, fact.worse))
    assert left_after(view, fact.better) < fewest(view.hand)
    return (len(fact.better.cards),)


def TooSoon(view, fact):
    assert fact.better.is_pass and fact.worse.rank >= TWO
    assert fact.left == left_after(view, fact.worse) > 3
    return (fact.left,)


def LastToAnswer(view, fact):
    passed = view.after(PASS)
    assert fact.worse.is_pass and fact.seat in enemies(view)
    assert (passed.turn, passed.last, fact.count) == (fact.seat, None, view.counts[fact.seat])
    return (fact.count,)


def SpendsHighCard(view, fact):
    rest = view.hand - fact.worse.cards
    assert max(fact.worse.cards) >= TWO and all(rank < TWO for rank in fact.better.cards)
    assert fact.kept == sum(rank >= TWO for rank in rest) <= 1 and not bombs_in(rest)
    assert fact.left == fewest(rest) >= 3
    return fact.left, fact.kept


def Covered(view, fact):
    counts_right(view, fact.cover)
    assert not view.last and is_high(fact.cover) and fact.cover.play.beats(fact.better)
    assert fact.cover.play.cards in view.hand - fact.better.cards
    for play in plays_in(view.hand - fact.worse.cards):
        if play.kind == fact.worse.kind and play.beats(fact.worse):
            assert any(not each.is_bomb for each in beaters(view, play))


def BreaksBomb(view, fact):
    assert fact.bomb in bombs_in(view.hand) and fact.bomb != fact.worse
    assert fact.bomb.cards not in view.hand - fact.worse.cards
    assert fact.bomb == fact.better or fact.bomb.cards in view.hand - fact.better.cards


def SpendsBomb(view, fact):
    assert fact.worse.is_bomb and fact.worse.cards in view.hand - fact.better.cards
    assert fact.left == left_after(view, fact.worse) > 1
    return (fact.left,)


def FewerPlays(view, fact):
    assert left_after(view, fact.better) == fact.left < fact.more == left_after(view, fact.worse)
    return fact.left, fact.more


def Breaks(view, fact):
    assert fact.broken.cards in view.hand and fact.broken.cards not in view.hand - fact.worse.cards
    assert any(fact.broken.cards in c for c in (fact.better.cards, view.hand - fact.better.cards))
    assert left_after(view, fact.worse) == fewest(view.hand) + fact.extra
    assert fact.better.is_pass or left_after(view, fact.better) < fewest(view.hand)
    return (fact.extra,)


def LowerKickers(view, fact):
    assert fact.better.body == fact.worse.body and max(fact.shed) < min(fact.kept)
    assert fact.better.cards - fact.shed == fact.worse.cards - fact.kept
    assert left_after(view, fact.better) <= left_after(view, fact.worse)


def Sheds(view, fact):
    assert fact.worse.is_pass and fact.better.rank <= ACE - (max(view.hand) < TWO)
    assert fact.left == left_after(view, fact.better) == fewest(view.hand) - 1
    return (fact.left,)


def NeedsLead(view, fact):
    theirs = [play for seat in view.seats if seat != view.seat for play in may_hold(view, seat)]
    assert not view.last and fact.worse.cards in view.hand - fact.better.cards
    assert not any(map(fact.better.beats, theirs)) and any(map(fact.worse.beats, theirs))


def Lower(view, fact):
    assert (fact.worse.beats(fact.better) and not fact.worse.is_bomb) or fact.better.is_bomb
    assert fact.worse.body in view.hand - fact.better.cards and fact.is_lead == (not view.last)
    assert left_after(view, fact.better) <= left_after(view, fact.worse)


def check_fact(view, fact):
    assert fact.better != fact.worse and {fact.better, fact.worse} <= {*view.legal_plays()}
    return globals()[type(fact).__name__](view, fact) or ()


_COUNTED = r"\b{} (?:more )?(?:cards?|plays?|pairs?|of the|that|beats?)\b|needs {}\b|{}(?:张|手|种)"
_IDIOMS = "一手出完|最后一张|哪一张|(?:带|带走|留下|和|、)[一两三四]张"


def check_words(view, fact, text):
    """Every count in the sentence is one that was proved, and so is each of its strong words."""
    proved, plain = check_fact(view, fact), re.sub(_IDIOMS, "", text)
    for count in range(1, 21):
        word = re.escape(number(count))
        if re.search(_COUNTED.format(word, word, f"(?<![十二]){word}"), plain, re.IGNORECASE):
            assert count in proved, text
    if re.search("sure|稳赢", text):
        assert is_sure(view, fact.better)
    strong = view.last.play if fact.better.is_pass else fact.better
    if re.search("nothing that beats|不可能管上", text):
        assert not beaters(view, strong)
    if re.search("Only a (higher )?bomb|take a bomb|只有(更大的)?炸弹|够大的炸弹", text):
        assert all(each.is_bomb for each in beaters(view, strong))
    if re.search("any that is out|whichever it is|哪一张", text):
        assert fact.outs == fact.possible
    if re.search("cannot happen|没有这个危险", text):
        assert fact.outs_after_better == 0
    if "炸完" in text:
        assert fact.better.is_bomb or fact.worse.is_bomb
    if re.search("partner|队友", text):
        assert view.seat is not Seat.L
