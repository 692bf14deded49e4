"""Ideas about what stays in the hand."""

from itertools import permutations

from ddz_trainer.coach.ideas import Count, Covers, Keeps, Sheds
from ddz_trainer.rules import PASS
from tests.coach.checker.checks import proves, proves_words
from tests.coach.checker.ideas import left_by, tells_apart
from tests.coach.checker.looking import (
    against,
    are_among,
    assert_split,
    beaters,
    fewest,
    fewest_weak,
    follow,
    held,
    holds,
    is_partner,
    less,
    steps,
)
from tests.coach.checker.searching import assert_sound_line


@tells_apart(Keeps)
def _leaves_it_in_hand(fact, play):
    return are_among([fact.kept] * fact.copies, left_by(fact, play))


def _uses(fact):
    """Where the line plays what was kept, and the next play after that, if any."""
    made = [(at, move) for at, move in steps(fact.position, fact.line) if move.play != PASS]
    following = [*(move for _, move in made[1:]), None]
    return [
        (at, then)
        for (at, move), then in zip(made, following, strict=True)
        if move == fact.kept and at != fact.position
    ]


@proves(Keeps)
def the_line_wins_and_plays_it(fact):
    assert fact.line[0] == fact.move and fact.kept.seat == fact.move.seat
    assert_sound_line(fact.position, fact.line)
    assert follow(fact.position, fact.line).winner is fact.move.seat.side
    assert len(_uses(fact)) >= fact.copies > 0


@proves(Keeps, "guard", "top", "cover")
def beats_the_enemys_play(fact):
    assert fact.other.seat.side is not fact.move.seat.side
    assert any(at.last == fact.other for at, _ in _uses(fact))


@proves(Keeps, "guard")
def the_rival_leaves_no_answer(fact):
    left = fact.position.variation.plays_in(left_by(fact, fact.rival.play))
    assert not any(play.beats(fact.other.play) for play in left)


@proves(Keeps, "top")
def takes_the_lead(fact):
    uses = [(at, then) for at, then in _uses(fact) if at.last == fact.other]
    assert any(then and not beaters(at, *fact.kept) for at, then in uses)


@proves(Keeps, "each")
def beats_a_play_every_time(fact):
    beaten = [at.last for at, _ in _uses(fact) if at.last]
    assert sum(move.seat.side is not fact.move.seat.side for move in beaten) >= fact.copies > 1


@proves(Keeps, "feed")
def the_partner_takes_it_over(fact):
    assert is_partner(fact.move.seat, fact.other.seat) and fact.other.play.beats(fact.kept.play)
    assert any(at.last is None and then == fact.other for at, then in _uses(fact))


@proves(Keeps, "whole")
def the_rival_takes_part_of_it(fact):
    assert len(fact.kept.play.cards) > 1 and fact.kept.play.cards not in fact.rival.play.cards


@proves(Keeps, "last")
def goes_last(fact):
    assert fact.line[-1] == fact.kept and beaters(fact.position, *fact.kept)


@proves(Keeps, "wait")
def waits_for_its_beater_to_go(fact):
    assert fact.other in beaters(fact.position, *fact.kept)
    assert any(at.last is None and not holds(at, fact.other) for at, _ in _uses(fact))


@tells_apart(Covers)
def _leaves_the_covers(fact, play):
    return are_among(fact.covers, left_by(fact, play))


@proves(Covers)
def has_a_cover_for_each(fact):
    position, theirs, (enemy, first) = fact.position, (*fact.weak, *fact.tops), fact.weak[0]
    assert all(move in against(position, fact.move.seat) and move.seat == enemy for move in theirs)
    assert all(move.seat == fact.move.seat and holds(position, move) for move in fact.covers)
    assert all(move.play.shape is first.shape for move in (*theirs, *fact.covers))
    hand, variation = position.hands[enemy], position.variation
    others = fewest(less(hand, theirs), variation, without=first.shape)
    assert len(theirs) + others == fewest(hand, variation)
    assert any(
        all(cover.play.beats(weak.play) for cover, weak in zip(order, fact.weak, strict=True))
        for order in permutations(fact.covers, len(fact.weak))
    )
    assert not any(cover.play.beats(top.play) for cover in fact.covers for top in fact.tops)


@proves(Covers)
def has_no_other_way_back_in(fact):
    """Within the shape that is being counted, or by a bomb."""
    named = {move.play for move in (*fact.weak, *fact.tops)}
    others = set(held(fact.position, fact.weak[0].seat)) - named
    assert not any(all(play.beats(cover.play) for cover in fact.covers) for play in others)


@tells_apart(Sheds)
def _gets_rid_of_it(fact, play):
    return not left_by(fact, play).count(fact.dead.play.rank)


@proves(Sheds)
def beats_nothing(fact):
    position, (seat, dead) = fact.position, fact.dead
    assert seat == fact.move.seat and dead.cards in fact.move.play.cards
    on_table = [position.last] if position.last else []
    assert not any(dead.beats(move.play) for move in (*against(position, seat), *on_table))


def _weak_left_by(fact, play):
    return fewest_weak(fact.position, fact.move.seat, left_by(fact, play))


@tells_apart(Count)
def _leaves_as_few_weak_plays(fact, play):
    return _weak_left_by(fact, play) <= len(fact.weak)


@proves(Count)
def counts_the_weak_plays(fact):
    position, rest = fact.position, left_by(fact, fact.move.play)
    assert_split(position, fact.move.seat, (*fact.weak, *fact.strong), rest)
    assert all(beaters(position, *move) for move in fact.weak)
    assert not any(beaters(position, *move) for move in fact.strong)
    assert len(fact.weak) < fact.rivals_weak <= _weak_left_by(fact, fact.rival.play)


@proves_words(Count, "you are left with")
def the_rivals_count_is_exact(fact):
    assert fact.rivals_weak == _weak_left_by(fact, fact.rival.play)
