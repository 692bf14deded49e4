"""Each idea: that it is true of the winning play, and false of the play that it is set against."""

from ddz_trainer.coach import ideas
from ddz_trainer.rules import PASS, Move, Play
from tests.coach.checker.checks import proves
from tests.coach.checker.looking import (
    against,
    are_among,
    assert_run,
    assert_run_starts,
    beaters,
    fewest,
    fewest_weak,
    follow,
    held,
    holds,
    is_partner,
    less,
    passed_to,
    steps,
)
from tests.coach.checker.searching import assert_keeps_win, wins

_TESTS = {}


def tells_apart(kind):
    """Marks the function that says whether an idea of this kind is true of some play."""

    def register(is_true_of):
        _TESTS[kind] = is_true_of
        return is_true_of

    return register


def is_true_of(fact, play):
    return _TESTS[type(fact)](fact, play)


@proves(ideas.Idea)
def the_idea_tells_a_win_from_a_loss(fact):
    assert fact.move.seat == fact.rival.seat == fact.position.turn
    assert wins(fact.position, fact.move.play)
    assert not wins(fact.position, fact.rival.play)
    assert is_true_of(fact, fact.move.play)
    assert not is_true_of(fact, fact.rival.play)


def _left(fact, play):
    return fact.position.hand - play.cards


def _answers(fact, play):
    return set() if play == PASS else beaters(fact.position, fact.move.seat, play)


def _assert_least(price, answers):
    assert price in answers and not any(price.play.beats(each.play) for each in answers)


@tells_apart(ideas.Runs)
def _starts_a_run(fact, play):
    left, is_safe = _left(fact, play), play != PASS and not _answers(fact, play)
    return not left or (is_safe and fewest_weak(fact.position, fact.move.seat, left) <= 1)


@proves(ideas.Runs)
def the_rest_is_the_run(fact):
    assert_run_starts(fact.position, (fact.move, *fact.rest))


@tells_apart(ideas.Unanswerable)
def _cannot_be_beaten(fact, play):
    return play != PASS and not _answers(fact, play)


@proves(ideas.Unanswerable, "equal", "low", "shape", "size", "kicker")
def theirs_is_the_nearest_that_they_come(fact):
    play, theirs, position = fact.move.play, fact.theirs, fact.position
    alike = [m.play.rank for m in against(position, fact.move.seat) if m.play.kind == play.kind]
    assert theirs is None or theirs in against(position, fact.move.seat)
    if fact.why == "size":
        assert any(each.beats(play) for each in position.variation.plays_in(position.unseen))
    elif fact.why == "shape":
        assert not alike
    elif fact.why == "kicker":
        assert theirs and play.kickers and theirs.play.beats(Play.of(play.body))
    else:
        assert theirs and theirs.play.kind == play.kind and theirs.play.rank == max(alike)
        assert (theirs.play.rank == play.rank) == (fact.why == "equal")


@tells_apart(ideas.ShutsOut)
def _cannot_be_played_on(fact, play):
    if fact.how == "waits":
        return play == PASS and fact.position.last.seat.side is fact.wanted.seat.side
    return play != PASS and not fact.wanted.play.beats(play)


@proves(ideas.ShutsOut, "out", "rank", "kicker", "shape", "waits")
def the_wanted_play_is_theirs_and_fits_the_rival(fact):
    position, wanted, play = fact.position, fact.wanted, fact.move.play
    stands = position.last.play if fact.rival.play == PASS else fact.rival.play
    assert wanted in against(position, fact.move.seat) and wanted.play.beats(stands)
    assert (fact.how == "waits") == (play == PASS)
    assert play == PASS or (fact.how == "out") == (
        len(wanted.play.cards) == position.counts[wanted.seat]
    )
    if fact.how != "out":
        assert (fact.how == "rank") == (wanted.play.kind == play.kind)
    if fact.how == "kicker":
        assert play.body == fact.rival.play.body
    if fact.price:
        _assert_least(fact.price, _answers(fact, play))


def _saves_a_play(position, move):
    hand, variation = position.hands[move.seat], position.variation
    return fewest(hand - move.play.cards, variation) < fewest(hand, variation)


@tells_apart(ideas.ForcesSplit)
def _every_answer_breaks_something(fact, play):
    answers = _answers(fact, play)
    is_cheap = (not m.play.is_bomb and _saves_a_play(fact.position, m) for m in answers)
    return bool(answers) and not any(is_cheap)


def _gives_up(fact, answer):
    rest = fact.position.hands[answer.seat] - answer.play.cards
    return any(seat == answer.seat and whole.cards not in rest for seat, whole in fact.broken)


def _is_top(fact, move, spent=None):
    """Of its shape, once an enemy's play has gone."""
    position, higher = fact.position, beaters(fact.position, *move)
    higher = [each for each in higher if each.play.kind == move.play.kind]
    if spent is None:
        return not higher
    pool = position.pool(spent.seat) - spent.play.body
    is_shared, room = not position.knows(spent.seat), position.counts[spent.seat]
    higher = [
        m
        for m in higher
        if m.seat != spent.seat or len(m.play.cards) + len(spent.play.body) <= room
    ]
    return not any(m.play.cards in pool or not (is_shared or m.seat == spent.seat) for m in higher)


def _is_promoted(fact, play):
    promoted, answers = fact.promoted, _answers(fact, play)
    is_kept = bool(answers) and promoted.play.cards in _left(fact, play)
    tops = (_is_top(fact, promoted, each) for each in answers)
    return is_kept and not _is_top(fact, promoted) and all(tops)


@proves(ideas.ForcesSplit)
def the_broken_plays_are_theirs(fact):
    assert fact.broken and set(fact.broken) <= set(against(fact.position, fact.move.seat))
    assert all(_gives_up(fact, each) for each in _answers(fact, fact.move.play))
    for seat, kickers in fact.stranded:
        whole = Move(seat, Play.of(fact.broken[0].play.cards + kickers.cards))
        assert holds(fact.position, whole) and _saves_a_play(fact.position, whole)
    assert not fact.promoted or _is_promoted(fact, fact.move.play)


@tells_apart(ideas.DrawsOut)
def _draws_out(fact, play):
    return not any(each.play.is_bomb for each in _answers(fact, play)) and _is_promoted(fact, play)


@proves(ideas.DrawsOut)
def only_these_beat_it(fact):
    answers = _answers(fact, fact.move.play)
    assert {each.play.body for each in answers} == {each.play.body for each in fact.spent}


@tells_apart(ideas.WinsBack)
def _keeps_the_top_of_its_shape(fact, play):
    left = fact.position.variation.plays_in(_left(fact, play))
    own = (Move(fact.move.seat, each) for each in left if each.kind == play.kind)
    return any(each.play.beats(play) and _is_top(fact, each) for each in own)


@proves(ideas.WinsBack)
def the_tops_are_as_named(fact):
    play, rival = fact.move.play, fact.rival.play
    assert all(top.play.kind == play.kind != rival.kind and _is_top(fact, top) for top in fact.tops)
    assert fact.tops and are_among(fact.tops, _left(fact, play))
    assert fact.theirs in _answers(fact, rival)


@tells_apart(ideas.Keeps)
def _leaves_it_in_hand(fact, play):
    return are_among([fact.kept] * fact.copies, _left(fact, play))


def _uses(fact):
    """Where the line plays what was kept, and the next play after that, if any."""
    made = [(at, move) for at, move in steps(fact.position, fact.line) if move.play != PASS]
    following, used = [*(move for _, move in made[1:]), None], fact.kept
    used = fact.other if fact.use == "rides" else used
    pairs = zip(made, following, strict=True)
    return [(at, then) for (at, move), then in pairs if move == used and at != fact.position]


@proves(ideas.Keeps)
def the_line_wins_and_plays_it(fact):
    assert fact.line[0] == fact.move and fact.kept.seat == fact.move.seat
    assert_keeps_win(fact.position, fact.line, fact.move.seat.side)
    assert len(_uses(fact)) >= fact.copies > 0


@proves(ideas.Keeps, "guard", "back", "cheap", "follows", "each")
def it_beats_the_enemys_play(fact):
    assert fact.other.seat.side is not fact.move.seat.side
    at = next((at for at, _ in _uses(fact) if at.last == fact.other), None)
    left = fact.position.variation.plays_in(_left(fact, fact.rival.play))
    others = [play for play in left if play.beats(fact.other.play)]
    assert at and (fact.use == "each") == (fact.copies > 1)
    assert fact.use != "follows" or not fact.move.play.beats(fact.other.play)
    assert fact.use != "guard" or not others
    assert fact.use != "cheap" or (others and all(each.beats(fact.kept.play) for each in others))
    assert fact.use != "back" or any(not beaters(at, *fact.kept) for at, _ in _uses(fact))


@proves(ideas.Keeps, "feed")
def the_partner_takes_it(fact):
    assert is_partner(fact.move.seat, fact.other.seat)
    assert any(at.last is None and then == fact.other for at, then in _uses(fact))


@proves(ideas.Keeps, "whole", "rides")
def it_goes_in_one_play(fact):
    if fact.use == "rides":
        assert fact.other.play.kickers == fact.kept.play.cards
    else:
        assert len(fact.kept.play.body) > 1 and fact.kept.play.body not in _left(
            fact, fact.rival.play
        )


@proves(ideas.Keeps, "last", "wait")
def it_is_led_later(fact):
    assert fact.other in _answers(fact, fact.kept.play)
    if fact.use == "last":
        assert fact.line[-1] == fact.kept
    else:
        assert any(not holds(at, fact.other) for at, _ in _uses(fact))


@tells_apart(ideas.Covers)
def _keeps_every_cover(fact, play):
    return are_among(fact.covers, _left(fact, play))


@proves(ideas.Covers)
def each_weak_play_has_its_cover(fact):
    seat, variation = fact.weak[0].seat, fact.position.variation
    hand = fact.position.hands[seat]
    assert seat.side is not fact.move.seat.side
    assert fewest(less(hand, fact.weak), variation) + len(fact.weak) == fewest(hand, variation)
    assert len(fact.covers) == len(fact.weak)
    assert all(a.play.beats(b.play) for a, b in zip(fact.covers, fact.weak, strict=True))


def _is_useless(fact, rank):
    theirs = [move.play for move in against(fact.position, fact.move.seat)]
    own = (p for p in held(fact.position, fact.move.seat) if p.cards.ranks() == [rank])
    return fact.position.hand.count(rank) <= 2 and not any(p.beats(o) for p in own for o in theirs)


@tells_apart(ideas.Sheds)
def _gets_rid_of_something_useless(fact, play):
    gone = (rank for rank in play.cards if not _left(fact, play).count(rank))
    return any(_is_useless(fact, rank) for rank in gone)


def _assert_lost_with(fact):
    """The line is played in some layout, if hands are hidden, so the view can follow it too."""
    assert fact.line[0] == fact.rival
    end = follow(fact.position, fact.line)
    assert end.winner is fact.move.seat.side.other
    return end


@proves(ideas.Sheds)
def the_dead_cards_go_now_or_never(fact):
    dead = fact.dead.play
    assert _is_useless(fact, dead.rank) and dead.cards in fact.move.play.cards
    assert dead.cards in _assert_lost_with(fact).pool(fact.move.seat)


@tells_apart(ideas.Unloads)
def _gets_rid_of_it(fact, play):
    return fact.weak.play.cards not in _left(fact, play)


@proves(ideas.Unloads)
def the_weak_play_lets_them_in(fact):
    _assert_lost_with(fact)
    theirs = (m.seat.side is not fact.move.seat.side and m.play != PASS for m in fact.line)
    at, first = next(
        step
        for step, is_theirs in zip(steps(fact.position, fact.line), theirs, strict=True)
        if is_theirs
    )
    assert (at.last, first) == (fact.weak, fact.taker)


@tells_apart(ideas.Count)
def _leaves_as_few_weak_plays(fact, play):
    return fewest_weak(fact.position, fact.move.seat, _left(fact, play)) <= len(fact.weak)


@proves(ideas.Count)
def the_weak_plays_are_the_fewest(fact):
    position, seat = fact.position, fact.move.seat
    for play, weak in (fact.move.play, fact.weak), (fact.rival.play, fact.rivals_weak):
        assert all(beaters(position, *each) for each in weak)
        assert fewest_weak(position, seat, _left(fact, play)) == len(weak)
        assert fewest_weak(position, seat, less(_left(fact, play), weak)) == 0


@tells_apart(ideas.Denies)
def _plays_on(fact, play):
    return play != PASS


@proves(ideas.Denies)
def they_would_lead_for_nothing(fact):
    at = passed_to(fact.position, fact.wanted.seat)
    assert at and at.last is None and holds(at, fact.wanted)
    _assert_least(fact.price, _answers(fact, fact.move.play))


def _partners_turn(fact, play):
    at = passed_to(fact.position.after(play), fact.taker.seat)
    return at if at and at.last else None


@tells_apart(ideas.Feeds)
def _lets_the_partner_in(fact, play):
    at = _partners_turn(fact, play)
    return at is not None and fact.taker.play in at.legal_plays()


@proves(ideas.Feeds)
def the_partner_wins_so(fact):
    at, taker = _partners_turn(fact, fact.move.play), fact.taker
    assert at and is_partner(fact.move.seat, taker.seat) and wins(at, taker.play)
    if fact.run is not None:
        assert_run(at, taker.seat, (taker, *fact.run))
    else:
        assert not less(at.hand, (taker, *fact.left))
        assert len(fact.left) == fewest(at.hand - taker.play.cards, at.variation)


@tells_apart(ideas.SeesOut)
def _the_partner_goes_out_next(fact, play):
    at = fact.position.after(play)
    is_next = at.turn == fact.lowest.seat and at.last is not None
    return is_next and all(each.beats(at.last.play) for each in at.plays_of(at.turn))


@proves(ideas.SeesOut)
def the_partner_has_no_lower_card(fact):
    view, (seat, lowest) = fact.position, fact.lowest
    assert is_partner(fact.move.seat, seat) and view.counts[seat] == 1
    assert list(lowest.cards) == [min(view.unseen - view.landlords)]


@tells_apart(ideas.Runner)
def _leaves_the_trick_with_the_seat(fact, play):
    return (play == PASS) == (fact.seat != fact.move.seat)


@proves(ideas.Runner)
def the_other_peasant_would_be_stuck(fact):
    position, other = fact.position, fact.stuck[0].seat
    assert is_partner(position.turn, position.last.seat) and is_partner(fact.seat, other)
    lost = position.after(fact.rival.play)
    assert all(holds(lost, each) and beaters(lost, *each) for each in fact.stuck)
    assert fewest_weak(lost, other, lost.hands[other]) == len(fact.stuck)
    on_lead = passed_to(position.after(fact.move.play), fact.seat)
    assert on_lead.last is None and wins(on_lead, fact.lead.play)
