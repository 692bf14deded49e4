"""Ideas about what the other side can play on top."""

from ddz_trainer.coach.ideas import DrawsOut, ForcesSplit, ShutsOut, Unanswerable
from ddz_trainer.rules import PASS, Shape
from tests.coach.checker.checks import proves, proves_words
from tests.coach.checker.ideas import left_by, tells_apart
from tests.coach.checker.looking import against, beaters, fewest, held, passed_to, without
from tests.coach.checker.searching import winning_plays, wins


def _answers(fact, play):
    return beaters(fact.position, fact.move.seat, play)


def _theirs(fact):
    return against(fact.position, fact.move.seat)


def _alike(fact):
    return [move for move in _theirs(fact) if move.play.kind == fact.move.play.kind]


@tells_apart(Unanswerable)
def _cannot_be_beaten(fact, play):
    return play != PASS and not _answers(fact, play)


@proves(Unanswerable, "equal")
def only_equals(fact):
    assert fact.theirs in _alike(fact) and fact.theirs.play.rank == fact.move.play.rank


@proves(Unanswerable, "kicker")
def lacks_kickers(fact):
    play, (owner, body) = fact.move.play, fact.theirs
    assert fact.theirs in _theirs(fact) and play.kickers and not body.kickers
    assert (len(body.cards), body.length) == (len(play.body), play.length)
    assert body.rank > play.rank
    carried = [other for other in held(fact.position, owner) if other.kind == play.kind]
    assert not any(other.body == body.cards for other in carried)


@proves_words(Unanswerable, "no pair to carry")
def has_no_pair(fact):
    owner, body = fact.theirs
    assert not (fact.position.hands[owner] - body.cards).ranks(at_least=2)


@proves(Unanswerable, "low")
def highest_is_too_low(fact):
    assert fact.theirs in _alike(fact) and fact.move.play.beats(fact.theirs.play)
    assert not any(move.play.beats(fact.theirs.play) for move in _alike(fact))


@proves(Unanswerable, "shape")
def lacks_the_shape(fact):
    assert fact.theirs is None and not _alike(fact)


@proves_words(Unanswerable, "that shape at all|a shape that")
def lacks_the_shape_at_any_length(fact):
    assert not any(move.play.shape is fact.move.play.shape for move in _theirs(fact))


@proves_words(Unanswerable, "cannot make a bomb")
def has_no_bomb(fact):
    assert not any(move.play.is_bomb for move in _theirs(fact))


@proves_words(Unanswerable, "another play like")
def has_just_played_its_like(fact):
    seat, play = fact.position.last
    assert seat.side is not fact.move.seat.side and play.kind == fact.move.play.kind


@proves_words(Unanswerable, "of that length|a chain")
def is_a_chain(fact):
    assert fact.move.play.length > 1 and fact.move.play.shape is not Shape.ROCKET


@tells_apart(ShutsOut)
def _cannot_be_played_on(fact, play):
    stands = fact.position.last.play if play == PASS else play
    return not fact.wanted.play.beats(stands)


@proves(ShutsOut)
def the_wanted_play_punishes_the_rival(fact):
    seat, wanted = fact.wanted
    assert fact.wanted in _theirs(fact)
    at = passed_to(fact.position.after(fact.rival.play), seat)
    assert at and at.last and wins(at, wanted)
    assert not fact.goes_out or wanted.cards == at.hand


@proves_words(ShutsOut, "too high|high enough")
def is_high_enough(fact):
    play, wanted = fact.move.play, fact.wanted.play
    assert play.kind == wanted.kind and play.rank >= wanted.rank


@proves_words(ShutsOut, "equal")
def is_of_equal_rank(fact):
    play, wanted = fact.move.play, fact.wanted.play
    assert (play.kind, play.rank) == (wanted.kind, wanted.rank)


@proves_words(ShutsOut, "another shape")
def is_another_shape(fact):
    assert fact.move.play.shape is not fact.wanted.play.shape


@proves_words(ShutsOut, "had to choose a shape")
def no_play_of_that_shape_wins(fact):
    assert all(play.kind != fact.wanted.play.kind for play in winning_plays(fact.position))


def _breaks(position, answer, whole):
    hand, cards = position.hands[answer.seat], whole.play.cards
    rest = hand - answer.play.cards
    is_broken = cards in hand and cards not in rest and cards not in answer.play.cards
    saves_a_play = fewest(rest, position.variation) < fewest(hand, position.variation)
    return answer.seat == whole.seat and is_broken and not saves_a_play


@tells_apart(ForcesSplit)
def _every_answer_breaks_something(fact, play):
    answers = _answers(fact, play)
    return answers and all(
        any(_breaks(fact.position, answer, whole) for whole in fact.broken) for answer in answers
    )


@proves(ForcesSplit)
def each_named_group_may_be_broken(fact):
    answers = _answers(fact, fact.move.play)
    for whole in fact.broken:
        assert any(_breaks(fact.position, answer, whole) for answer in answers)


@tells_apart(DrawsOut)
def _every_answer_promotes(fact, play):
    answers = _answers(fact, play)
    is_kept = fact.promoted.play.cards in left_by(fact, play)
    positions = [without(fact.position, answer) for answer in answers]
    return is_kept and answers and not any(beaters(at, *fact.promoted) for at in positions)


@proves(DrawsOut)
def only_the_spent_plays_beat_it(fact):
    assert set(fact.spent) == _answers(fact, fact.move.play)
    assert fact.promoted.seat == fact.move.seat and beaters(fact.position, *fact.promoted)
