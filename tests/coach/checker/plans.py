"""A plan's steps, cases, groups and rules: each alone, and all as a reader would follow them."""

from ddz_trainer.coach.facts import Case, Departure, Sorting, Steps, Teamwork
from ddz_trainer.rules import PASS, Move
from tests.coach.checker.checks import proves, proves_whole
from tests.coach.checker.looking import (
    assert_split,
    follow,
    held,
    left_standing,
    steps,
)
from tests.coach.checker.searching import assert_keeps_win, assert_sound_line, winner, wins
from tests.coach.follower import Follower, wins_with


def _choices(at):
    return at.expected_plays() if at.is_hidden else at.legal_plays()


def _is_free(at, side):
    """Whether the seat in turn is one whose plays the plan does not choose."""
    return at.turn != at.seat if at.is_hidden else at.turn.side is not side


def _assert_forced(at, line, side):
    for here, move in steps(at, line):
        assert not _is_free(here, side) or (_choices(here) == (PASS,) and move.play == PASS)
    return assert_keeps_win(at, line, side)


@proves(Steps)
def nothing_stops_the_steps(fact):
    at, side, line = fact.position, fact.moves[0].seat.side, []
    for move in fact.moves:
        while at.turn != move.seat:
            line.append(Move(at.turn, PASS))
            at = at.after(PASS)
        line.append(move)
        at = at.after(move.play)
    end = _assert_forced(fact.position, line, side)
    assert not fact.is_run or (end.winner and len({move.seat for move in fact.moves}) == 1)


def _tries(at, side):
    """Every way to the winners' next turn, unless the partner goes out first."""
    if not _is_free(at, side):
        yield ()
        return
    for play in _choices(at):
        if not (following := at.after(play)).winner:
            yield from ((Move(at.turn, play), *rest) for rest in _tries(following, side))


@proves(Case)
def the_answer_wins_after_each_try(fact):
    side = fact.answer[0].seat.side
    for line in fact.tries:
        end = _assert_forced(follow(fact.position, line), fact.answer, side)
        ends = (
            [_assert_forced(follow(end, each), fact.then, side) for each in _tries(end, side)]
            if fact.then
            else [end]
        )
        assert all(bool(each.winner) == fact.is_run for each in ends)


@proves_whole
def a_case_holds_however_its_play_comes_to_stand(told, reveal, text):
    """The reader is told only what stands, and "anything else" must leave nothing out."""
    if not (told.outline and told.outline.cases):
        return
    outline, cases = told.outline, told.outline.cases
    assert follow(told.position, outline.way_to_cases) == cases[0].position
    every, covered = list(_tries(cases[0].position, outline.seat.side)), []
    for case in cases:
        faced = {getattr(left_standing(line), "play", None) for line in case.tries}
        alike = [each for each in every if getattr(left_standing(each), "play", None) in faced]
        assert not outline.is_whole or set(alike) == set(case.tries)
        assert set(alike) <= set(case.tries)
        covered += case.tries
    assert outline.is_whole or not any(case.is_rest for case in cases)
    assert outline.is_whole or outline.is_stage or outline.sorting
    assert not outline.is_whole or sorted(map(str, covered)) == sorted(map(str, every))
    assert outline.is_stage or all(case.is_run for case in cases)


@proves(Sorting)
def the_groups_are_the_whole_hand(fact):
    seat = fact.groups[0].seat
    assert winner(fact.position) is seat.side
    assert_split(fact.position, seat, fact.groups, fact.position.hands[seat])


@proves(Departure)
def the_rule_plays_what_is_held(fact):
    assert fact.rule.plays and set(fact.rule.plays) <= {PASS, *held(fact.position, fact.seat)}
    if fact.example:
        assert_keeps_win(fact.position, fact.example, fact.seat.side)
        assert fact.example[-1].seat == fact.seat and fact.example[-1].play in fact.rule.plays


def _faced(fact):
    """Each play of the rule's kind that the seat could have to answer."""
    position, kind = fact.position, fact.on[0].play.kind
    moves = [Move(seat, play) for seat in position.seats for play in held(position, seat)]
    moves += [position.last] if position.last else []
    return {move for move in moves if move.seat != fact.seat and move.play.kind == kind}


@proves(Departure, "all", "up_to", "from", "between")
def the_rule_answers_its_whole_span(fact):
    assert fact.on and fact.rule.on
    faced, low, high = _faced(fact), fact.on[0].play.rank, fact.on[-1].play.rank
    listed = {move for move in faced if move.play in fact.rule.on}
    answerable = {
        move for move in listed if any(p == PASS or p.beats(move.play) for p in fact.rule.plays)
    }
    assert set(fact.on) == answerable
    spanned = {
        move
        for move in faced
        if (fact.span in ("all", "up_to") or move.play.rank >= low)
        and (fact.span in ("all", "from") or move.play.rank <= high)
    }
    assert set(fact.on) == spanned


@proves_whole
def a_reader_wins_with_the_plan_as_told(told, reveal, text):
    if not (told.outline and (sorting := told.outline.sorting)):
        return
    plan = {
        "position": str(sorting.position),
        "seat": sorting.groups[0].seat.name,
        "groups": [str(group.play) for group in sorting.groups],
        "rules": [_as_told(departure) for departure in told.outline.departures],
    }
    assert Follower(plan).groups_in(sorting.position.hands[told.outline.seat]) == [
        group.play for group in sorting.groups
    ]
    assert wins_with(plan, sees_runs=sorting.needs_runs)


def _as_told(departure):
    assert not departure.rule.conditions  # The words leave them out.
    return {
        "on": [str(move.play) for move in departure.on],
        "play": [str(play) for play in departure.rule.plays],
    }


@proves(Teamwork)
def each_peasant_does_as_said(fact):
    assert_sound_line(fact.position, fact.line)
    assert fact.line[-1].seat == fact.runner
    at = next(
        (
            at
            for at, move in steps(fact.position, fact.line)
            if move == fact.help and at.last == fact.over and not wins(at, PASS)
        ),
        None,
    )
    assert at is not None
