"""A player who cannot search, and does only what a plan says. It shares no code with the coach."""

from functools import cache

from ddz_trainer.rules import PASS, Cards, Play, Position, Seat


def wins_with(plan_json, sees_runs=True):
    """Whether the plan, as `Plan.as_json` gives it, wins against every defence."""
    follower = Follower(plan_json)

    @cache
    def wins_from(position):
        if position.winner:
            return position.winner is follower.seat.side
        if position.turn == follower.seat:
            goes_out = any(play.cards == position.hand for play in position.legal_plays())
            if goes_out or (sees_runs and has_sure_run(position)):
                return True
            play = follower.choice(position)
            # A plan may name a shape that the variation bans, and then its follower is stuck.
            return play in position.legal_plays() and wins_from(position.after(play))
        outcomes = (wins_from(position.after(play)) for play in position.legal_plays())
        return any(outcomes) if position.turn.side is follower.seat.side else all(outcomes)

    return wins_from(Position.parse(plan_json["position"]))


class Follower:
    def __init__(self, plan_json):
        self.seat = Seat[plan_json["seat"]]
        self._groups = [Play.parse(group) for group in plan_json["groups"]]
        self._rules = [_Rule(rule) for rule in plan_json["rules"]]

    def choice(self, position):
        """What to play when there is no sure run."""
        legal = position.legal_plays()
        for rule in self._rules:
            if rule.applies(position):
                for play in rule.plays:
                    if play in legal:
                        return play
        return self._by_habit(position)

    def groups_in(self, hand):
        groups = []
        for group in self._groups:
            if group.cards in hand:
                groups.append(group)
                hand -= group.cards
        return groups + [Play.of(Cards.of([rank] * hand.count(rank))) for rank in hand.ranks()]

    def _by_habit(self, position):
        groups = self.groups_in(position.hand)
        if position.last is None:
            return groups[0]
        owner, last = position.last
        if owner.side is self.seat.side:
            return PASS
        higher = [group for group in groups if group.shape is last.shape and group.beats(last)]
        return min(higher, key=lambda group: group.rank, default=PASS)


class _Rule:
    _CONDITIONS = ("while", "once", "holding", "partner")

    def __init__(self, rule):
        if unknown := rule.keys() - {"on", "play", *self._CONDITIONS}:
            raise ValueError(f"A rule has no part called {unknown}")
        self.plays = [Play.parse(play) for play in rule["play"]]
        self._on = {None} if rule["on"] == "lead" else {Play.parse(play) for play in rule["on"]}
        self._conditions = {
            name: Cards.parse(rule[name]) for name in self._CONDITIONS if name in rule
        }

    def applies(self, position):
        if (position.last and position.last.play) not in self._on:
            return False
        return all(_is_met(position, *condition) for condition in self._conditions.items())


def _is_met(position, condition, cards):
    me = position.turn
    holders = [seat for seat in position.seats if cards in position.hands[seat]]
    with_enemy = any(seat.side is not me.side for seat in holders)
    return {
        "while": with_enemy,
        "once": not with_enemy,
        "holding": me in holders,
        "partner": any(seat != me and seat.side is me.side for seat in holders),
    }[condition]


def has_sure_run(position):
    """Whether the seat in turn can go out, starting now, with only the last play beatable."""
    plays_in, side = position.variation.plays_in, position.turn.side
    enemy_hands = [position.hands[seat] for seat in position.seats if seat.side is not side]
    theirs = [play for hand in enemy_hands for play in plays_in(hand)]

    @cache
    def is_safe(play):
        return not any(other.beats(play) for other in theirs)

    def starts_run(hand, play):
        return play.cards == hand or (is_safe(play) and runs_from_lead(hand - play.cards))

    @cache
    def runs_from_lead(hand):
        return any(starts_run(hand, play) for play in plays_in(hand))

    return any(starts_run(position.hand, play) for play in position.legal_plays() if play != PASS)
