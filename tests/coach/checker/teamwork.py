"""Ideas about which peasant should have the trick."""

from ddz_trainer.coach.ideas import Feeds, Runner
from ddz_trainer.rules import PASS
from tests.coach.checker.checks import proves, proves_words
from tests.coach.checker.ideas import tells_apart
from tests.coach.checker.looking import assert_run_starts, fewest, is_partner, passed_to
from tests.coach.checker.searching import wins


def _takers_turn(fact, play):
    return passed_to(fact.position.after(play), fact.taker.seat)


@tells_apart(Feeds)
def _the_partner_can_follow(fact, play):
    at = _takers_turn(fact, play)
    return at and at.last and fact.taker.play in at.legal_plays()


@proves(Feeds)
def the_partner_wins_by_following(fact):
    at = _takers_turn(fact, fact.move.play)
    assert is_partner(fact.move.seat, fact.taker.seat) and fact.taker.play != PASS
    assert wins(at, fact.taker.play)
    if fact.run is not None:
        assert_run_starts(at, (fact.taker, *fact.run))


@proves_words(Feeds, r"^(?!.*unless).* lets ")
def the_landlord_cannot_play_first(fact):
    after = fact.position.after(fact.move.play)
    assert after.turn == fact.taker.seat or after.legal_plays() == (PASS,)


@tells_apart(Runner)
def _leaves_the_trick_with_the_runner(fact, play):
    return fact.seat == (fact.position.last.seat if play == PASS else fact.move.seat)


@proves(Runner)
def the_runner_needs_fewer_plays(fact):
    position, after = fact.position, fact.position.after(fact.move.play)
    assert is_partner(fact.move.seat, position.last.seat)
    (other,) = (seat for seat in position.seats if is_partner(fact.seat, seat))
    assert fact.plays == fewest(after.hands[fact.seat], position.variation)
    assert fact.plays < fact.others_plays == fewest(after.hands[other], position.variation)
