"""What the other side threatens, and how they meet a losing play."""

from ddz_trainer.coach.facts import Punishment, Threat
from ddz_trainer.rules import PASS
from tests.coach.checker.checks import proves, proves_words
from tests.coach.checker.looking import (
    against,
    assert_run,
    assert_run_starts,
    beaters,
    fewest_weak,
    follow,
    holds,
    is_partner,
    less,
    passed_to,
    steps,
)
from tests.coach.checker.searching import assert_keeps_win, winner, wins
from tests.coach.follower import has_sure_run


@proves(Threat)
def threat(fact):
    seat = fact.run[0].seat
    assert seat.side is not fact.position.turn.side
    assert_run(fact.position, seat, fact.run)


@proves(Punishment)
def the_move_loses_all_the_way(fact):
    other_side = winner(follow(fact.position, [fact.move]))
    assert other_side is not fact.move.seat.side
    replies = [fact.reply] if fact.reply else []
    assert_keeps_win(fact.position, [fact.move, *fact.path, *replies], other_side)
    # The path goes unspoken, which is fair only if nothing is played in it.
    assert all(move.play == PASS for move in fact.path)


def _before_reply(fact):
    return follow(fact.position, [fact.move, *fact.path])


def _after_reply(fact):
    return follow(_before_reply(fact), [fact.reply])


@proves(Punishment, "out", "takes", "sheds", "covers", "leads")
def the_reply_is_an_enemys_play(fact):
    assert fact.reply in against(fact.position, fact.move.seat)


@proves(Punishment, "out")
def runs_out(fact):
    assert_run_starts(_before_reply(fact), (fact.reply, *fact.rest))


@proves(Punishment, "takes")
def takes(fact):
    at, seat = _before_reply(fact), fact.reply.seat
    assert at.last and not beaters(at, *fact.reply)
    on_lead = passed_to(_after_reply(fact), seat)
    assert all(lead.seat == seat and wins(on_lead, lead.play) for lead in fact.rest)


@proves(Punishment, "sheds")
def sheds_and_keeps_the_top(fact):
    at, (top,) = _after_reply(fact), fact.rest
    assert beaters(at, *fact.reply)
    assert top.seat == fact.reply.seat and holds(at, top)
    assert not any(move.play.shape is top.play.shape for move in beaters(at, *top))


@proves_words(Punishment, "to get back in", "sheds")
def the_top_has_something_to_beat(fact):
    (top,) = fact.rest
    assert any(top.play.beats(move.play) for move in against(_after_reply(fact), top.seat))


@proves(Punishment, "covers")
def costs_at_least(fact):
    answers = beaters(_after_reply(fact), *fact.reply)
    assert answers
    for lowest in fact.rest:
        assert lowest in answers
        assert not any(lowest.play.beats(answer.play) for answer in answers)


@proves(Punishment, "leads")
def leads(fact):
    assert _before_reply(fact).last is None


@proves(Punishment, "ducks")
def ducks(fact):
    at = _before_reply(fact)
    assert fact.reply is None and at.last is None and at.turn.side is fact.move.seat.side
    assert 0 < fact.count <= fewest_weak(at, at.turn, at.hand)
    if fact.rest:
        assert len(fact.rest) == fact.count
        assert all(m.seat == at.turn and holds(at, m) and beaters(at, *m) for m in fact.rest)
        assert fewest_weak(at, at.turn, less(at.hand, fact.rest)) == 0


@proves_words(Punishment, "can simply pass|could pass", "ducks")
def the_enemy_has_a_turn_to_pass(fact):
    assert any(move.seat.side is not fact.move.seat.side for move in fact.path)


@proves(Punishment, "struggles")
def struggles(fact):
    assert is_partner(fact.move.seat, fact.reply.seat) and fact.reply.play != PASS
    assert winner(fact.position) is not fact.move.seat.side


@proves(Punishment, "burdens")
def burdens(fact):
    assert is_partner(fact.move.seat, fact.reply.seat) and fact.reply.play != PASS
    runner = fact.rest[0].seat
    assert runner.side is not fact.move.seat.side
    assert_run_starts(passed_to(_before_reply(fact).after(PASS), runner), fact.rest)


def _stoppers(position):
    """The plays of a peasant after which the landlord, who is next, has no sure run."""
    plays = [play for play in position.legal_plays() if play != PASS]
    return [play for play in plays if not has_sure_run(position.after(play))]


@proves_words(Punishment, "spend at least", "burdens")
def nothing_lower_stops_the_run(fact):
    stoppers = _stoppers(_before_reply(fact))
    assert fact.reply.play in stoppers
    assert not any(fact.reply.play.beats(other) for other in stoppers)


@proves_words(Punishment, "(can|could|will|would) [^:]*(go out|never give it back)", "out")
def the_partner_cannot_stop_the_run(fact):
    for at, move in steps(fact.position.after(fact.move.play), fact.path):
        if is_partner(move.seat, fact.move.seat) and at.after(PASS).turn == fact.reply.seat:
            assert not _stoppers(at)
