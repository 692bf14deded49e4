import random
import re
from functools import cache

import pytest

from ddz_trainer import Position, Solver, UnreadableError, explain, plan
from ddz_trainer.coach import Decision
from ddz_trainer.coach.explaining import explain_play
from ddz_trainer.coach.hints import clues_for
from ddz_trainer.narration.hints import hint_sentences
from ddz_trainer.rules import Seat
from ddz_trainer.text import catalogue
from ddz_trainer.training.library import library, sure_wins
from tests import reference
from tests.dealing import random_position
from tests.marks import needs_compiled


@cache
def random_explanations():
    """A win and a loss of each of 300 critical decisions, told openly and in secret."""
    rng, explanations, solver = random.Random(11), [], Solver()
    while len(explanations) < 1200:
        decision = Decision(solver, random_position(rng, most_cards=14))
        if decision.is_critical:
            for play in rng.choice(decision.winning), rng.choice(decision.losing):
                for reveal in True, False:
                    told = explain(decision.position, play, reveal=reveal, solver=solver)
                    explanations.append((told, reveal, decision))
    return explanations


def test_the_verdict_comes_first_and_has_a_reason():
    for told, _, _ in random_explanations():
        verdict, _, reason = told.brief.partition(". ")
        assert told.verdict in verdict and reason, told.text


def test_each_depth_holds_the_one_before():
    for told, _, _ in random_explanations():
        assert told.idea in told.brief and told.text.startswith(told.brief)
        assert len(told.brief.split()) <= 45


def test_every_headline_has_ten_words_at_most():
    messages = catalogue("coach").items()
    headlines = [text for key, text in messages if re.match(r"coach\.(do|split|avoid)\.", key)]
    assert len(headlines) > 40 and [each for each in headlines if len(each.split()) > 10] == []


@needs_compiled
def test_most_puzzles_have_an_idea_and_a_short_text():
    solver, puzzles = Solver(120), [*library()[::36], *sure_wins()[::40]]
    told = [
        explain(p.position, solver.winning_plays(p.position)[0], solver=solver) for p in puzzles
    ]
    assert sum(bool(each.idea) for each in told) >= 0.9 * len(told)
    assert sum(len(each.text.split()) <= 110 for each in told) >= 0.95 * len(told)


def test_sentences_are_whole_and_well_formed():
    slips = r"None|[{}\ue000-\ue002]|  | [,.]|,[,.]|\bone (\w+ )?plays|\bthe (\w+) or the \2\b"
    for told, _, _ in random_explanations():
        assert re.fullmatch(r"[A-Z\d].*\.", told.brief) and not re.search(r"\. [a-z]", told.brief)
        assert not re.search(slips + r"|\b([Ww]ith|stop|lets?) they\b", told.text), told.text


def test_it_is_set_against_a_losing_play_and_a_mistake_against_itself():
    for told, _, decision in random_explanations():
        assert told.instead in decision.losing and (told.wins or told.instead == told.play)


@pytest.mark.parametrize(
    ("position", "play", "instead", "idea", "reason"),
    [
        ("KAAA2/TT222", "2", "KAAA", "Save the beatable play for last", "nobody can answer"),
        ("334448/9TTTA", "33444", "4448", "Choose a kicker", "has no pair to carry"),
        ("36677888/57AAA", "667788", "3888", "a shape that they cannot match", "A-A-A"),
        ("3KK2/4AA", "3", "KK", "Lead the shape you can win back", "a single, but not a pair"),
        ("357/358", "5", "3", "Draw out", "and then your 7 is on top"),
        ("337AABR/TJJJJ2 last=P1:Q", "B", "A", "Split your rocket", "can shed the 2"),
        ("5556888JJ/35667TQQQQR", "555", "5556", "Carry no kicker", "Q-Q-Q+3"),
        ("JAAR/6TQK/TQ22 turn=P2", "Q", "T", "Block the landlord's loose cards (顶牌)", "the jack"),
        ("A2BR/8999TTTTQA/9KK turn=P1", "99", "8999", "feed your partner", "partner's K-K"),
        ("33/45", "33", "3", "go out at once", "empties your hand"),
        ("3A2/KK last=P1:7", "A", "pass", "Take over when you can run", "the ace"),
    ],
)
def test_the_idea_is_the_one_that_decides(position, play, instead, idea, reason):
    told = explain(position, play)
    assert str(told.instead) == instead and idea in told.idea and reason in told.brief


def test_a_win_is_set_against_the_learners_own_try():
    position = Position.parse("357/358")
    seven = position.legal_plays()[-1]
    assert explain_play(Solver(), position, "5", tried=[seven]).instead == seven


def test_a_secret_mistake_gets_a_warning_and_an_open_one_the_better_play():
    secret = explain("357/358", "3", reveal=False)
    assert secret.idea == "Do not let their low cards slip out"
    assert secret.brief.endswith(". They can shed the 5 and still keep the 8.")
    assert "The 5 would win: only their 8 beats it" in explain("357/358", "3").brief


def test_a_broken_group_is_not_named_while_it_is_the_secret_answer():
    assert "3-4-5-6-7" in explain("34567K/92", "3").text
    assert not re.search("3-4-5-6-7|straight", explain("34567K/92", "3", reveal=False).text)


def test_a_plan_is_groups_and_exceptions_with_no_word_of_habits():
    lines = plan("777999TTJ/457TAAA222B").text.splitlines()
    assert "\n1. 10-10\n2. 9\n3. J\nExcept:\n- If 4, 5 or 7 → 10" in "\n".join(lines)
    assert "lowest group" not in " ".join(lines)


def test_the_groups_are_in_an_order_that_wins_by_the_letter():
    assert "4. 8-8-8+9-9" in explain("33JJJQQQK/5788899KA turn=P1", "5").text


@needs_compiled
def test_a_long_plan_comes_in_stages():
    for position in "448999TJJQQAR/336688TAA22B", "355799TTJJQKAAR/455K22 last=P1:K":
        text = plan(position, solver=Solver(120)).text
        assert "→" in text and "one stage" in text and len(text.split()) <= 110


def test_each_peasants_part_is_told():
    text = plan("66K22/344778888J/4699 turn=P1").text
    assert "You go out, but your partner must first take over your 4-4 with 9-9." in text
    assert "you 10-10-10-10, 8; partner 9 and out" in plan("A2BR/8999TTTTQA/9KK turn=P1").text


@needs_compiled
def test_the_loser_of_a_line_does_not_pass_while_a_loose_card_would_do():
    assert [str(play) for play in explain("357/358", "3").line[:3]] == ["3", "5", "7"]
    line = explain("6899TJJJJ2222/3333558TQAAAA", "6", solver=Solver(120)).line
    assert not line[1].is_pass and any(play.is_bomb for play in line[1::2])


@pytest.mark.parametrize(
    ("position", "cards", "rule", "nearest"),
    [
        ("TJQKA2/3", "JQKA2", "cannot include a 2", "10-J-Q-K-A"),
        ("3/456789 last=L:34567", "456789", "answered only by five", "5-6-7-8-9"),
        ("357/358", "pass", "you must play", "the 3"),
        ("357/358", "77", "lacks a 7", "the 7"),
        ("3/45 last=L:9", "5", "lower than the 9", "so pass"),
    ],
)
def test_an_illegal_play_gets_its_rule_and_the_nearest_legal_one(position, cards, rule, nearest):
    explanation = explain(position, cards)
    assert (explanation.verdict, explanation.line, explanation.idea) == ("illegal", (), "")
    assert rule in explanation.text and nearest in explanation.text


def test_text_that_is_not_cards_is_bad_input():
    with pytest.raises(UnreadableError):
        explain("357/358", "banana")


@pytest.mark.parametrize("keep_every", [1, 2])
def test_says_where_a_lost_game_was_lost(keep_every):
    start = Position.parse("357/358")
    history = [start, start.after("3")]
    explanation = explain(history[-1].after("5"), "7", history=history[::keep_every])
    assert "already lost" in explanation.brief
    assert "The mistake was the 3 earlier, where the 5 would win." in explanation.brief


def test_a_sentence_lists_its_cards_with_their_owners():
    sentence = explain("357/358", "5").telling.reasons[0]
    named = {(seat.name, str(cards)) for seat, cards in sentence.mentions}
    assert named == {("L", "3"), ("P1", "5"), ("P1", "8")}


@needs_compiled
def test_a_whole_deal_is_explained_without_judging_every_play():
    deal = Position.parse("335577789TTQQKKAA22B/345666678899TJJK2/3444589TJJQQKAA2R")
    told = explain_play(Solver(600), deal, "3", is_brief=True)
    assert not told.wins and told.point.failure.punished
    assert told.ruling.winners + told.ruling.losers < len(deal.legal_plays())


def test_a_notebook_gets_the_hand_in_numbered_groups_and_plays_as_cards():
    html = plan("777999TTJ/457TAAA222B")._repr_html_()
    assert re.findall(">([▲1-3])</text><", html)[-1] == "3" and "▲" in html
    assert 'role="img" aria-label="10-10"' in html


def test_the_plan_of_a_lost_position_is_the_other_sides():
    lost = plan("34/25")
    assert (lost.wins, lost.seat, lost.complete) == (False, Seat.P1, True)
    assert (
        lost.brief == "Every choice loses against best play." and "they 2, 5 and out" in lost.text
    )


def test_an_unsafe_play_is_told_by_what_they_could_hold():
    told = explain("556B/?5/?2 unseen=3489222", "55")
    assert "loses if the cards lie badly" in told.brief and "could hold a pair of 2s" in told.brief
    assert "at most 18 of 21 layouts" in told.text and not reference.wins(told.layout, told.play)


def test_the_danger_is_all_that_a_peasant_needs_and_not_just_their_first_play():
    assert "could hold a 9 and four jacks" in explain("8TR/?2/?6 unseen=3469JJJJ", "8").text


WIDE = "3456789TJQKA22BR/?10/?10 unseen=33445566778899TTJJQK"


@pytest.mark.parametrize(("play", "verdict"), [("3", "wins"), ("3456789TJQ", "loses")])
def test_a_position_with_many_unseen_cards_is_explained_with_little_search(play, verdict):
    solver = Solver(None)
    told = explain(WIDE, play, solver=solver)
    assert told.verdict == verdict and ". " in told.text and solver.nodes < 500_000
    assert "Only" not in told.text
    assert told.wins or not reference.wins(told.layout, told.play)


@pytest.mark.parametrize(
    ("position", "play"), [(WIDE, "3"), (WIDE, "3456789TJQ"), ("777999TTJ/457TAAA222B", "J")]
)
def test_a_known_verdict_is_given_with_no_time_for_a_reason(position, play):
    solver = Solver(None)
    wins = solver.wins(position, play)
    solver.is_stopped = True
    told = explain(position, play, solver=solver)
    assert told.wins == wins and told.verdict in told.text and "No play" not in told.text


def hints(text):
    return [each.text for each in hint_sentences(clues_for(Solver(), Position.parse(text)))]


def test_hints_go_problem_idea_play():
    assert hints("357/358") == [
        "The 3 would lose: they can shed the 5 and still keep the 8.",
        "Draw out their top cards first.",
        "Play the 5.",
    ]


def test_hints_with_hidden_hands_lead_to_the_sure_play():
    assert hints("556B/?5/?2 unseen=3489222")[-1] == "Play the 6."
    assert hints("?2/5599K/?3 turn=P1 unseen=3478A")[-1] == "Play 5-5."
    assert len(hints("34/?1/?1 unseen=22")) == 1


def test_a_pass_is_explained_where_beating_the_partner_would_have_gone_out():
    told = explain("4AR/5/3QKA turn=P1 last=P2:4", "pass")
    assert told.verdict == "loses" and "The 5 would win" in told.brief
