"""That an explanation hangs together: its lines, its experiments, and what it keeps secret."""

import re
from dataclasses import replace

from ddz_trainer.coach import facts
from tests.coach.checker.checks import proves_whole
from tests.coach.checker.ideas import is_true_of
from tests.coach.checker.looking import follow
from tests.coach.checker.searching import assert_keeps_win, winner, winning_plays, wins


def _points(told):
    return list(filter(None, (told.point, told.second)))


@proves_whole
def the_brief_is_brief(told, reveal, text):
    assert len(text.splitlines()[0].split()) <= 45


@proves_whole
def the_line_is_sound(told, reveal, text):
    if told.verdict == "illegal" or not told.line:
        return
    side = told.position.turn.side if told.wins else told.position.turn.side.other
    doubt = told.point and not told.wins and told.point.failure.doubt
    assert told.play in (None, told.line[0].play)
    if isinstance(doubt, facts.Reliance):
        assert follow(told.start, told.line).winner is side
    else:
        end = assert_keeps_win(told.start, told.line, side)
        assert end.winner or len(told.line) == 1 or told.position.is_hidden


@proves_whole
def what_is_shown_as_a_line_wins_from_where_it_is_shown(told, reveal, text):
    side = told.position.turn.side
    if told.outline and (story := told.outline.story):
        assert story.position == told.position
        assert_keeps_win(story.position, story.line, told.outline.seat.side)
    if story := told.refutation:
        assert story.line[0].play == told.instead
        assert follow(story.position, story.line).winner is side.other
        if not isinstance(told.point.failure.doubt, facts.Reliance):
            assert_keeps_win(story.position, story.line, side.other)


@proves_whole
def each_point_is_about_this_play_and_one_that_loses(told, reveal, text):
    for point in _points(told):
        rival, idea = point.failure.move, point.idea
        assert not wins(told.position, rival.play)
        assert point.better is None or wins(told.position, point.better.play)
        assert told.play in (None, (point.better if told.wins else rival).play)
        for each in filter(None, (idea, point.support)):
            assert each.position == told.position and each.rival == rival
            assert point.better in (None, each.move)


def _changed(position, change):
    seat, hand = change.seat, position.pool(change.seat)
    assert change.gone in hand
    if not position.is_hidden:
        hands = list(position.hands)
        hands[seat] = hand - change.gone + change.come
        return replace(position, hands=tuple(hands)).checked()
    counts, part = list(position.counts), "hand" if seat == position.seat else "unseen"
    counts[seat] += len(change.come) - len(change.gone)
    cards = {part: getattr(position, part) - change.gone + change.come}
    if part == "unseen":
        cards |= {"landlords": position.landlords - change.gone, "excluded": frozenset()}
    return replace(position, counts=tuple(counts), **cards).checked()


@proves_whole
def each_idea_has_passed_an_experiment(told, reveal, text):
    """A small change turns the verdict on one of the two plays."""
    for point in _points(told):
        assert bool(point.idea) == bool(point.experiments)
        for change, play in point.experiments:
            assert play in (point.idea.move.play, point.idea.rival.play)
            sizes = [len(cards) for cards in change[1:3] if len(cards.ranks()) > 1]
            assert max(sizes, default=0) <= 2
            turned = wins(_changed(told.position, change), change.play or play)
            assert turned != wins(told.position, play)


@proves_whole
def a_secret_loss_names_no_winning_play(told, reveal, text):
    if reveal or told.verdict != "loses" or not told.point:
        return
    assert not (told.point.better or told.themes or (told.earlier and told.earlier.better))
    for play in winning_plays(told.position):
        assert told.point.idea is None or is_true_of(told.point.idea, play)
        if len(play.cards) == 1:
            assert not re.search(rf"\byour {play.name}(?![\w+-])", text, re.IGNORECASE)
        if told.refutation:
            assert (told.position.turn, play) not in told.refutation.line[
                1 : told.refutation.told
            ] or play.is_pass


@proves_whole
def a_secret_win_stops_at_the_play(told, reveal, text):
    if told.wins and not reveal:
        assert [move.play for move in told.line] == [told.play]
        assert (
            told.outline is None
            and winner(follow(told.position, told.line)) is told.position.turn.side
        )
