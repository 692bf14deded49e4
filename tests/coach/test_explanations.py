import random
import re
from dataclasses import replace
from functools import cache

import pytest

from ddz_trainer import Play, Position, Solver, UnreadableError, explain
from ddz_trainer.coach import facts
from ddz_trainer.rules import PASS, Move
from tests.coach.checker import Checker, check
from tests.dealing import random_position


@cache
def random_explanations():
    """2,000 decisions, most of them ones where the choice matters; a win and a loss of each."""
    rng, explanations, decisions = random.Random(11), [], 0
    solver = Solver()
    while decisions < 2000:
        position = random_position(rng, most_cards=14)
        winning = solver.winning_plays(position)
        losing = [play for play in position.legal_plays() if play not in winning]
        if (winning and losing) or rng.random() < 0.05:
            decisions += 1
            plays = [rng.choice(group) for group in (winning, losing) if group]
            explanations += [explain(position, play, solver=solver) for play in plays]
    return explanations


def test_every_fact_and_line_is_true():
    for explanation in random_explanations():
        try:
            check(explanation)
        except AssertionError as error:
            error.add_note(f"{explanation.position}: {explanation.text}")
            raise


def test_the_random_decisions_reach_every_kind_of_fact():
    reached = {type(fact) for each in random_explanations() for fact in each.facts}
    tested_below = {facts.Illegal, facts.Nearest, facts.LostEarlier}
    assert set(facts.Fact.__subclasses__()) == reached | tested_below
    assert all(hasattr(Checker, kind.__name__) for kind in reached)


def test_a_verdict_and_then_two_to_four_sentences():
    for explanation in random_explanations():
        verdict, *reasons = re.findall(r"[A-Z][^.]*\.(?: |$)", explanation.text)
        assert explanation.verdict in verdict
        assert 2 <= len(reasons) <= 4, explanation.text
        assert len(set(reasons)) == len(reasons), explanation.text
        assert "None" not in explanation.text


@pytest.mark.parametrize(
    ("position", "play", "kind", "falsehood"),
    [
        ("357/358", "3", facts.Verdict, {"winners": 2}),
        ("357/358", "3", facts.Sheds, {"top": Play.parse("3")}),
        ("357/358", "3", facts.Better, {"plays": (Play.parse("7"),)}),
        ("357/358", "5", facts.Denies, {"left": ()}),
        ("357/358", "5", facts.Cover, {"branches": ()}),
        ("357/358", "7", facts.Overruns, {"run": tuple(map(Play.parse, "835"))[:2]}),
        ("359/66 last=P1:4", "9", facts.Spends, {"guard": Play.parse("5")}),
    ],
)
def test_the_checker_catches_a_falsified_fact(position, play, kind, falsehood):
    explanation = explain(position, play)
    check(explanation)
    true = next(fact for fact in explanation.facts if isinstance(fact, kind))
    with pytest.raises(AssertionError):
        check(replace(explanation, facts=(replace(true, **falsehood),)))


def test_the_checker_catches_a_line_that_throws_the_win_away():
    line = tuple(map(Play.parse, ["5", "pass", "7", "8", "pass", "5", "pass", "3"]))
    with pytest.raises(AssertionError):
        check(replace(explain("357/358", "5"), line=line))


def test_a_mistake_is_put_down_to_its_cause():
    assert explain("357/358", "3").text.startswith(
        "The 3 loses. It lets the peasant shed their 5, their only winning reply, "
        "and keep the 8 over your 7."
    )


def test_the_winning_play_can_be_kept_secret():
    for told in random_explanations()[:600]:
        secret = explain(told.position, told.play, reveal=False)
        assert secret.verdict == told.verdict and not secret.themes
        assert "would win." not in re.sub(r"in its place, .* would win\.", "", secret.text)
        assert not any(isinstance(fact, facts.Better) for fact in secret.facts)
        if told.verdict == "wins":
            assert secret.line == (told.play,)
            assert not any(isinstance(fact, facts.Cover) for fact in secret.facts)
        else:
            check(secret)


@pytest.mark.parametrize(
    ("position", "cards", "rule", "nearest"),
    [
        ("TJQKA2/3", "JQKA2", "cannot include a 2", "the 10-to-ace straight"),
        ("3/456789 last=L:34567", "456789", "answered only by five", "the 5-to-9 straight"),
        ("357/358", "pass", "you must play", "the 3"),
        ("357/358", "77", "lacks a 7", "the 7"),
        ("3/45 last=L:9", "5", "lower than the 9", "so pass"),
    ],
)
def test_an_illegal_play_gets_its_rule_and_the_nearest_legal_one(position, cards, rule, nearest):
    explanation = explain(position, cards)
    assert (explanation.verdict, explanation.line) == ("illegal", ())
    assert rule in explanation.text and nearest in explanation.text
    check(explanation)


def test_a_broken_chain_is_not_named_while_it_is_the_secret_answer():
    assert "3-to-7 straight" in explain("34567K/92", "3").sentences[1].text
    assert "straight" not in explain("34567K/92", "3", reveal=False).text


def test_text_that_is_not_cards_is_bad_input():
    with pytest.raises(UnreadableError):
        explain("357/358", "banana")


@pytest.mark.parametrize("keep_every", [1, 2])
def test_says_where_a_lost_game_was_lost(keep_every):
    start = Position.parse("357/358")
    history = [start, start.after("3")]
    explanation = explain(history[-1].after("5"), "7", history=history[::keep_every])
    assert "already lost" in explanation.text
    assert "when you played the 3; the 5 was the way" in explanation.text
    check(explanation, history)


def test_named_cards_are_listed_with_their_owner():
    sentence = explain("357/358", "3").sentences[1]
    assert {(seat.name, str(cards)) for seat, cards in sentence.mentions} == {
        ("P1", "5"),
        ("P1", "8"),
        ("L", "7"),
    }


def test_a_win_lists_every_defence():
    cover = next(f for f in explain("357/358", "5").facts if isinstance(f, facts.Cover))
    tries = {line for branch in cover.branches for line in branch.tries}
    assert tries == {(Move(1, Play.parse("8")),), (Move(1, PASS),)}
