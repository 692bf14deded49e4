import random

from ddz_trainer import Position, Solver
from ddz_trainer.coach import Decision
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.plans import search
from ddz_trainer.rules import Seat
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.library import library
from tests.dealing import random_hidden, random_position
from tests.layouts import by_play, every_layout
from tests.marks import needs_compiled


def follow(attempt, line):
    """The learner makes their plays of the line, and the table makes the rest."""
    while not attempt.position.winner:
        if attempt.is_learners_turn:
            attempt.play(line[len(attempt.steps)].play)
        else:
            attempt.advance()
    return [step.play for step in attempt.steps]


def critical_decisions(count):
    rng, solver = random.Random(5), Solver()
    while count:
        decision = Decision(solver, random_position(rng, most_cards=14))
        if decision.is_critical:
            count -= 1
            yield decision


def test_the_peasant_whom_the_coach_names_is_the_one_who_goes_out():
    attempt = Attempt(Position.parse("555/8K/4A"), Solver())
    explanation = attempt.play("5")
    follow(attempt, explanation.line)
    assert explanation.point.failure.reply.seat == 1 and not attempt.position.hands[1]


def test_after_a_mistake_the_table_plays_the_line_that_was_described():
    for decision in critical_decisions(150):
        attempt = Attempt(decision.position, decision.solver)
        line = attempt.play(decision.losing[0]).line
        assert follow(attempt, line) == [move.play for move in line], decision.position


def test_with_a_plan_on_show_the_table_plays_its_line():
    for decision in critical_decisions(60):
        attempt = Attempt(decision.position, decision.solver)
        plan = attempt.show_plan()
        assert attempt.helps and plan.outline.strategy.is_complete
        assert follow(attempt, plan.line) == [move.play for move in plan.line], decision.position


def test_no_verdict_or_reply_waits_for_a_plan(monkeypatch):
    monkeypatch.setattr(search, "first_sortings", None)
    for decision in critical_decisions(40):
        for play in decision.winning[0], decision.losing[0]:
            attempt = Attempt(decision.position, decision.solver)
            assert attempt.play(play).point
            while attempt.can_advance:
                attempt.advance()


def test_in_the_library_the_partner_does_their_part_of_a_plan_that_is_not_on_show():
    solver, teams = Solver(), [each for each in library() if each.seat_kind == "after"]
    for puzzle in teams[:20]:
        told = explain_play(solver, puzzle.position, solver.winning_plays(puzzle.position)[0])
        attempt = Attempt(puzzle.position, solver)
        attempt.play(told.play)
        attempt.advance()
        assert attempt.line == [move.play for move in told.line[:2]]


def test_the_right_play_is_set_against_the_mistake_that_was_taken_back():
    attempt = Attempt(Position.parse("357/358"), Solver())
    attempt.play("7")
    attempt.retry()
    assert str(attempt.play("5").instead) == "7"


@needs_compiled
def test_a_plan_is_made_afresh_after_a_stage_or_if_it_is_left():
    for puzzle in [each for each in library() if each.tier == 5][:12]:
        attempt = Attempt(puzzle.position, Solver(120))
        stage = attempt.show_plan()
        for move in stage.line if stage.outline.is_stage else ():
            if attempt.is_learners_turn and attempt.plan is None:
                break
            rows = [m for case in stage.outline.cases for m in case.answer]
            assert move.seat != attempt.seat or move in (*stage.outline.way_to_cases, *rows)
            attempt.play(move.play) if attempt.is_learners_turn else attempt.advance()
    attempt = Attempt(Position.parse("357/358"), Solver())
    plan = attempt.show_plan()
    attempt.play("5")
    assert attempt.plan is plan
    attempt.take_back(attempt.choices[0])
    attempt.show_plan()
    attempt.play("3")
    assert attempt.plan is None


def test_a_peasant_who_follows_the_hints_wins_and_the_others_keep_to_the_definition():
    rng, solver, won = random.Random(3), Solver(None), 0
    while won < 60:
        view = random_hidden(rng, 11, rng.choice([Seat.P1, Seat.P2]))
        attempt, left = Attempt(view, solver), set(every_layout(view))
        if not solver.is_sure(view):
            continue
        while not attempt.position.winner:
            if attempt.can_advance:
                attempt.advance()
            else:
                assert attempt.play(attempt.hint().move.play).wins
            left = by_play(left, view.seat)[attempt.line[-1]]
        assert attempt.is_won, view
        won += 1


def test_taking_a_play_back_counts_as_help():
    attempt = Attempt(Position.parse("357/358"), Solver())
    attempt.play("3")
    attempt.take_back(attempt.mistake)
    assert attempt.helps == ["undo"] and attempt.had_mistake and not attempt.steps
