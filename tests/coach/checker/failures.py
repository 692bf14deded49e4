"""How the other side meets a losing play, with open hands or in some layout."""

from ddz_trainer.coach.facts import Guess, Punishment, Reliance, Risk, Story
from ddz_trainer.rules import PASS
from tests.coach.checker.checks import proves, proves_words
from tests.coach.checker.looking import (
    against,
    assert_run_starts,
    beaters,
    fewest_weak,
    follow,
    holds,
    is_partner,
    layouts,
    passed_to,
    steps,
)
from tests.coach.checker.searching import assert_keeps_win, winner, wins
from tests.coach.follower import has_sure_run
from tests.layouts import allowed, by_play, every_layout, wins_in_all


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
    at = _after_reply(fact)
    assert beaters(at, *fact.reply)
    for top in fact.rest:
        assert top.seat == fact.reply.seat and holds(at, top)
        assert not any(move.play.shape is top.play.shape for move in beaters(at, *top))
        assert any(top.play.beats(move.play) for move in against(at, top.seat))


@proves(Punishment, "covers")
def costs_at_least(fact):
    answers = beaters(_after_reply(fact), *fact.reply)
    assert answers and _before_reply(fact).last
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


def _stoppers(position):
    """The plays of a peasant after which the landlord, who is next, has no sure run."""
    plays = [play for play in position.legal_plays() if play != PASS]
    return [play for play in plays if not has_sure_run(position.after(play))]


@proves(Punishment, "burdens")
def burdens(fact):
    assert is_partner(fact.move.seat, fact.reply.seat)
    runner, stoppers = fact.rest[0].seat, _stoppers(_before_reply(fact))
    assert runner.side is not fact.move.seat.side
    assert_run_starts(passed_to(_before_reply(fact).after(PASS), runner), fact.rest)
    assert fact.reply.play in stoppers
    assert not any(fact.reply.play.beats(other) for other in stoppers)


@proves_words("can [^:.]*(go out|never lose the lead)")
def the_partner_cannot_stop_the_run(told):
    for point in filter(None, (told.point, told.second)):
        fact = point.failure.punished
        if fact and fact.how == "out" and not told.position.is_hidden:
            for at, move in steps(fact.position.after(fact.move.play), fact.path):
                if is_partner(move.seat, fact.move.seat) and at.after(PASS).turn == fact.reply.seat:
                    assert not _stoppers(at)


@proves(Risk)
def the_layout_fits_and_beats_the_move(fact):
    assert fact.layout in layouts(fact.position) and not wins(fact.layout, fact.move.play)
    assert fact.seat in fact.position.enemies and fact.cards in fact.layout.hands[fact.seat]
    if fact.wins_in is not None:
        won = sum(wins(each, fact.move.play) for each in every_layout(fact.position))
        assert fact.wins_in == won


def _wins_unaided(layout, play):
    return wins_in_all(frozenset([layout.after(play)]), layout.turn)


@proves(Guess)
def a_guess_is_left(fact):
    view, play = fact.position, fact.move.play
    assert all(_wins_unaided(each, play) for each in layouts(view))
    left = {each.after(play) for each in layouts(view)}
    for move in fact.line:
        left = by_play(left, view.seat)[move.play]
    won = {p: sum(_wins_unaided(each, p) for each in left) for p in by_play(left, view.seat)}
    assert max(won.values()) < len(left) and all(won.get(move.play) for move in fact.options)


@proves(Reliance)
def the_partner_is_needed(fact):
    view, play, at = fact.position, fact.move.play, fact.layout
    assert all(wins(each, play) for each in layouts(view)) and at in layouts(view)
    assert not _wins_unaided(at, play)
    for move in (fact.move, *fact.line):
        assert move.play in allowed(at, view.seat)
        at = at.after(move.play)
    assert fact.needed.seat == at.turn == view.partner and wins(at, fact.needed.play)
    assert not all(wins(at, each) for each in allowed(at, view.seat))


@proves(Story)
def the_story_is_played_to_the_end(fact):
    """That the winners never slip is checked with the explanation, which says who they are."""
    assert follow(fact.position, fact.line).winner and 0 < fact.told <= len(fact.line)
