"""Checks an explanation against the rules and the reference solver, using none of the coach's code.

Each method is named after a kind of fact, and tests the claim in that fact's docstring.
"""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from ddz_trainer.rules import PASS, Cards, Move
from tests.reference import winner, winning_plays, wins


def check(explanation, history=()):
    checker = Checker(explanation, history)
    for fact in explanation.facts:
        getattr(checker, type(fact).__name__)(fact)
    if explanation.verdict != "illegal":
        checker.line(explanation.line)


@cache
def fewest(hand, variation):
    plays = variation.plays_in(hand)
    return 1 + min(fewest(hand - play.cards, variation) for play in plays) if hand else 0


def follow(position, moves):
    for seat, play in moves:
        assert seat == position.turn
        position = position.after(play)
    return position


def held(position, seat):
    return position.variation.plays_in(position.hands[seat])


def against(position, seat):
    """Every play that the seat's enemies hold."""
    return [Move(s, p) for s in position.seats if s.side != seat.side for p in held(position, s)]


def beaters(position, seat, play):
    return {move for move in against(position, seat) if move.play.beats(play)}


def assert_run(position, seat, run):
    assert sum((play.cards for play in run), Cards()) == position.hands[seat]
    assert all(play in held(position, seat) for play in run)
    assert not any(beaters(position, seat, play) for play in run[:-1])


def turns_in_a_row(position, side):
    if position.turn.side != side:
        return {()}
    return {
        (Move(position.turn, play), *rest)
        for play in position.legal_plays()
        for rest in turns_in_a_row(position.after(play), side)
    }


class Checker:
    def __init__(self, explanation, history):
        self.explanation, self.history = explanation, history
        self.start, self.play = explanation.position, explanation.play
        self.me, self.variation = self.start.turn, self.start.variation
        friends = [s for s in self.start.seats if s != self.me and s.side == self.me.side]
        self.partner = friends[0] if friends else None
        if explanation.verdict != "illegal":
            self.after = self.start.after(self.play)
            self.rest = self.after.hands[self.me]
            self.winning = winning_plays(self.start)

    def line(self, plays):
        """It is legal, runs to the end, and the winning side never lets go."""
        assert plays[0] == self.play
        position = self.after
        for play in plays[1:]:
            position = position.after(play)
            assert winner(position) == winner(self.after)
        assert position.winner

    def loses(self, play):
        return play in self.start.legal_plays() and play not in self.winning

    def is_enemys(self, move):
        return move in against(self.start, self.me)

    def breaks(self, position, move, whole):
        hand = position.hands[move.seat]
        rest = hand - move.play.cards
        assert whole.cards in hand
        assert whole.cards not in rest and whole.cards not in move.play.cards
        assert fewest(rest, self.variation) >= fewest(hand, self.variation)

    def punished(self, path, move):
        """The position in which an enemy wins with this move, after nothing but passes."""
        assert all(step.play == PASS for step in path)
        at = follow(self.after, path)
        assert at.turn == move.seat and move.seat.side != self.me.side
        assert wins(at, move.play)
        return at

    def refutes(self, play, move):
        """The play loses: to this move after some passes or, with no move, to passes alone."""
        assert self.loses(play)
        at, side = self.start.after(play), self.me.side
        while not (move and at.turn == move.seat and move.play in winning_plays(at)):
            if at.last is None:
                assert move is None and at.turn.side == side
                return
            assert at.turn.side == side or wins(at, PASS)
            at = at.after(PASS)
        assert move.seat.side != side

    def Verdict(self, fact):
        assert fact.wins == (self.play in self.winning) == (self.explanation.verdict == "wins")
        assert (fact.winners, fact.choices) == (len(self.winning), len(self.start.legal_plays()))

    def Illegal(self, fact):
        assert self.play not in self.start.legal_plays()

    def Nearest(self, fact):
        assert fact.play in self.start.legal_plays()
        if self.play is not None:

            def distance(play):
                return len(play.cards - self.play.cards) + len(self.play.cards - play.cards)

            others = [play for play in self.start.legal_plays() if play != PASS] or [PASS]
            assert distance(fact.play) == min(map(distance, others))

    def KeyCard(self, fact):
        hands = list(self.start.hands)
        assert fact.held.cards in hands[fact.seat]
        hands[fact.seat] = hands[fact.seat] - fact.held.cards + fact.instead.cards
        changed = replace(self.start, hands=tuple(hands)).checked()
        assert wins(changed, self.play) != wins(self.start, self.play)
        assert fact.seat.side == winner(self.after)

    def Race(self, fact):
        assert fact.yours == fewest(self.rest, self.variation)
        assert fact.wins == (self.play in self.winning)

    def SharedWin(self, fact):
        assert self.partner is not None and self.play in self.winning

    def KickerChoice(self, fact):
        assert self.loses(fact.bad)
        spoilt = self.start.after(fact.bad)
        goods = [
            good
            for good in (self.winning if self.play == fact.bad else [self.play])
            if good.body == fact.bad.body and fact.kept.cards in self.start.hand - good.cards
        ]
        assert goods and fact.kept.cards not in spoilt.hands[self.me]
        left = held(spoilt, self.me)
        if fact.use == "feeds":
            assert fact.other.seat == self.partner and fact.other.play in held(spoilt, self.partner)
            assert fact.other.play.beats(fact.kept) and not any(map(fact.other.play.beats, left))
        elif fact.use == "whole":
            assert len(fact.kept.cards) > 1
        elif fact.use == "answers":
            assert self.is_enemys(fact.other) and fact.kept.beats(fact.other.play)
            assert not any(play.beats(fact.other.play) for play in left)
        elif fact.use == "outranks":
            assert self.is_enemys(fact.other) and fact.left in left
            assert fact.other.play.beats(fact.left) and not fact.other.play.beats(fact.kept)

    def Outranks(self, fact):
        assert self.play in (fact.low, fact.high)
        assert fact.low in self.winning and self.loses(fact.high) and self.is_enemys(fact.theirs)
        assert fact.high.beats(fact.theirs.play) and not fact.low.beats(fact.theirs.play)

    def Cover(self, fact):
        assert fact.opening[0].play == self.play
        at = follow(self.start, fact.opening)
        side = winner(self.after)
        assert winner(at) == side != at.turn.side
        tries = [line for branch in fact.branches for line in branch.tries]
        assert sorted(map(str, tries)) == sorted(map(str, turns_in_a_row(at, at.turn.side)))
        for branch in fact.branches:
            for line in branch.tries:
                self.branch(follow(at, line), branch, side)

    def branch(self, at, branch, side):
        end, (seat, play) = follow(at, branch.answer), branch.answer[-1]
        assert winner(end) == side and all(move.seat.side == side for move in branch.answer)
        if branch.holds:
            assert not beaters(at, seat, play)
        if branch.run:
            assert branch.run[0] == play
            assert_run(at, seat, branch.run)
        if branch.is_forced:
            assert turns_in_a_row(at, side) == {branch.answer}
        if branch.comeback:
            seat, run = branch.comeback
            assert end.last is None
            for line in turns_in_a_row(end, end.turn.side):
                back = follow(end, line)
                assert back.turn == seat and run[0] in back.legal_plays()
                assert_run(back, seat, run)

    def BreaksUp(self, fact):
        if fact.whole:
            self.breaks(self.start, Move(self.me, self.play), fact.whole)
        assert fact.before == fewest(self.start.hand, self.variation) <= fact.after
        assert fact.after == fewest(self.rest, self.variation)

    def Spends(self, fact):
        assert fact.guard in held(self.start, self.me) and self.is_enemys(fact.threat)
        assert fact.guard.beats(fact.threat.play) and not beaters(self.after, *fact.threat)
        assert any(fact.guard.cards in self.start.hand - play.cards for play in self.winning)

    def Cashes(self, fact):
        assert fact.needed.cards in self.start.hand and fact.needed.cards not in self.rest
        assert self.is_enemys(fact.against) and fact.needed.beats(fact.against.play)
        if fact.line:
            assert follow(self.start, fact.line).winner == self.me.side
            played = [move for move in fact.line if move.play != PASS]
            assert (fact.against, Move(self.me, fact.needed)) in pairwise(played)

    def dead(self, card):
        others = [p for s in self.start.seats if s != self.me for p in held(self.start, s)]
        assert card.cards in self.start.hand and not any(map(card.beats, others))
        assert all(card.cards in play.cards for play in self.winning)

    def KeepsDeadCard(self, fact):
        self.dead(fact.dead)
        assert fact.dead.cards in self.rest

    def ShedsDeadCard(self, fact):
        self.dead(fact.dead)

    def TakesFromPartner(self, fact):
        assert self.start.last.seat == self.partner and PASS in self.winning
        if fact.run:
            assert_run(self.start, self.partner, fact.run)

    def ShutsOutPartner(self, fact):
        theirs = held(self.start, self.partner)
        assert self.start.last is None and not any(play.beats(self.play) for play in theirs)
        assert all(any(play.beats(lead) for play in theirs) for lead in self.winning)
        assert fact.plays == fewest(self.start.hands[self.partner], self.variation)
        assert fact.plays < fewest(self.start.hand, self.variation)

    def Opens(self, fact):
        assert self.is_enemys(fact.top) and fact.top.play.kind == self.play.kind
        alike = [
            p for s in self.start.seats for p in held(self.start, s) if p.kind == self.play.kind
        ]
        assert not any(play.beats(fact.top.play) for play in alike)

    def LetsOut(self, fact):
        assert (
            self.is_enemys(fact.move) and fact.move.play.cards == self.start.hands[fact.move.seat]
        )
        ends = [self.after]
        if self.after.turn != fact.move.seat:
            choices = self.after.legal_plays() if self.after.turn == self.partner else [PASS]
            ends = [self.after.after(play) for play in choices]
        assert all(follow(end, [fact.move]).winner for end in ends)

    def Overruns(self, fact):
        at = self.punished(fact.path, Move(fact.seat, fact.run[0]))
        assert_run(at, fact.seat, fact.run)
        assert fact.leads == (at.last is None)

    def Sheds(self, fact):
        at, (seat, play) = self.punished(fact.path, fact.move), fact.move
        later = at.after(play)
        assert fewest(later.hands[seat], self.variation) < fewest(at.hand, self.variation)
        assert not fact.only or winning_plays(at) == (play,)
        assert fact.top in held(later, seat) and fact.top.beats(play)
        if fact.under:
            ours = [move for move in against(later, seat) if move.play.kind == play.kind]
            assert fact.under in ours and all(fact.top.beats(move.play) for move in ours)
            assert not any(move.play.beats(fact.under.play) for move in ours)

    def Beats(self, fact):
        at = self.punished(fact.path, fact.move)
        assert at.last and fact.holds == (not beaters(at, *fact.move))
        assert not fact.retakes or set(fact.retakes) == beaters(at, *fact.move)
        if fact.broken:
            self.breaks(at, fact.move, fact.broken)

    def GivesLead(self, fact):
        at = self.punished(fact.path, fact.move)
        assert at.last is None and fact.holds == (not beaters(at, *fact.move))

    def LeftOnLead(self, fact):
        assert all(step.play == PASS for step in fact.path)
        at = follow(self.after, fact.path)
        assert at.last is None and at.turn == fact.seat and fact.seat.side == self.me.side
        assert not winning_plays(at)
        passers = [move.seat for move in fact.path if move.seat.side != self.me.side]
        able = [p for s in passers for p in held(at, s) if p.beats(self.after.last.play)]
        assert fact.ducked == bool(able)

    def PartnerCannotHelp(self, fact):
        assert self.after.turn == self.partner and len(self.after.legal_plays()) > 1
        assert not winning_plays(self.after)

    def NoWayBack(self, fact):
        assert fact.plays == fewest(self.rest, self.variation) > 1
        assert all(beaters(self.after, self.me, play) for play in held(self.after, self.me))

    def TooManyWeak(self, fact):
        split = (*fact.weak, *fact.strong)
        assert sum((play.cards for play in split), Cards()) == self.rest
        assert len(split) == fewest(self.rest, self.variation)
        assert tuple(play for play in split if beaters(self.after, self.me, play)) == fact.weak

    def Outnumbered(self, fact):
        def weak_counts(hand):
            return {
                count + bool(beaters(self.after, self.me, play))
                for play in self.variation.plays_in(hand)
                if fewest(hand - play.cards, self.variation) < fewest(hand, self.variation)
                for count in weak_counts(hand - play.cards)
            } or {0}

        assert fact.plays == fewest(self.rest, self.variation)
        assert fact.weak in weak_counts(self.rest)

    def Controls(self, fact):
        assert all(self.is_enemys(top) and not beaters(self.after, *top) for top in fact.tops)

    def Better(self, fact):
        assert set(fact.plays) <= set(self.winning)
        assert fact.complete == (set(fact.plays) == set(self.winning))

    def LostEarlier(self, fact):
        since = self.history[self.history.index(fact.position) + 1 :]
        assert all(winner(position) != self.me.side for position in (*since, self.start))
        assert follow(fact.position, [fact.move]) == (*since, self.start)[0]
        assert winner(fact.position) == self.me.side
        assert fact.better is None or wins(fact.position, fact.better)

    def GoesOut(self, fact):
        assert not self.rest

    def RunsOut(self, fact):
        assert_run(self.start, self.me, (self.play, *fact.run))

    def Holds(self, fact):
        assert self.play != PASS and not beaters(self.start, self.me, self.play)

    def Guards(self, fact):
        assert self.is_enemys(fact.out) and fact.out.play.cards == self.start.hands[fact.out.seat]
        assert not fact.out.play.beats(self.play)
        assert any(self.loses(p) and fact.out.play.beats(p) for p in self.start.legal_plays())

    def Denies(self, fact):
        self.refutes(fact.tempting, fact.wanted)
        assert fact.wanted.play.kind == self.play.kind and not fact.wanted.play.beats(self.play)
        assert set(fact.left) == beaters(self.start, self.me, self.play)

    def Avoids(self, fact):
        self.refutes(fact.tempting, fact.wanted)
        assert not fact.wanted.play.beats(self.play)

    def ForcesSplit(self, fact):
        replies = beaters(self.start, self.me, self.play)
        assert replies
        for seat, reply in replies:
            rest = self.start.hands[seat] - reply.cards
            whole = next(w for s, w in fact.broken if s == seat and w.cards not in rest)
            assert whole.cards in self.start.hands[seat]
            assert fewest(rest, self.variation) >= fewest(self.start.hands[seat], self.variation)

    def Promotes(self, fact):
        assert set(fact.spent) == beaters(self.after, self.me, self.play)
        assert fact.promoted in held(self.after, self.me)
        assert beaters(self.after, self.me, fact.promoted)
        for seat, play in fact.spent:
            hands = list(self.after.hands)
            hands[seat] -= play.cards
            assert not beaters(replace(self.after, hands=tuple(hands)), self.me, fact.promoted)

    def Reentry(self, fact):
        assert fact.top in held(self.after, self.me)
        assert not beaters(self.after, self.me, fact.top)
        assert any(fact.top.beats(move.play) for move in against(self.after, self.me))

    def ReadyToRun(self, fact):
        assert_run(self.after, self.me, fact.run)

    def Saves(self, fact):
        assert fact.guard in held(self.after, self.me) and fact.guard.beats(fact.threat.play)
        assert self.is_enemys(fact.threat) and self.loses(fact.tempting)
        assert not beaters(self.start.after(fact.tempting), *fact.threat)

    def KeepsWhole(self, fact):
        assert fact.whole.cards in self.rest and self.loses(fact.tempting)
        self.breaks(self.start, Move(self.me, fact.tempting), fact.whole)

    def WorthSplitting(self, fact):
        self.breaks(self.start, Move(self.me, self.play), fact.whole)
        self.refutes(fact.whole, fact.refutation)

    def Feeds(self, fact):
        at = self.after if self.after.turn == self.partner else self.after.after(PASS)
        assert at.turn == self.partner == fact.move.seat
        assert wins(at, fact.move.play) and (fact.run or not wins(at, PASS))
        if fact.run:
            assert fact.run[0] == fact.move.play
            assert_run(at, self.partner, fact.run)

    def LeavesToPartner(self, fact):
        assert self.play == PASS and self.start.last.seat == self.partner
        assert fact.plays == fewest(self.start.hands[self.partner], self.variation)
        if fact.run:
            assert_run(self.start, self.partner, fact.run)

    def Overtakes(self, fact):
        assert self.start.last.seat == self.partner
        self.refutes(PASS, fact.refutation)

    def Tempting(self, fact):
        self.refutes(fact.play, fact.refutation)
