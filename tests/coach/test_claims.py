"""Everything that the coach says about some hundreds of decisions is proved again."""

import ast
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from ddz_trainer import Cards, Play, Position, Solver
from ddz_trainer.coach import facts, ideas
from ddz_trainer.coach.comments import comment_on
from ddz_trainer.coach.explaining import explain_play, explain_position
from ddz_trainer.coach.hints import clues_for
from ddz_trainer.coach.holdings import walk
from ddz_trainer.rules import Move, Seat
from ddz_trainer.text import catalogue
from ddz_trainer.training.library import library, sure_wins
from tests.coach.checker import CHECKS, fact_faults, faults_in, sub_kind, sub_kinds
from tests.dealing import random_hidden, random_position


def all_said_about(solver, position, rng):
    """The plan, and explanations of a winning, a losing and an illegal play, open and secret."""
    yield explain_position(solver, position), True
    is_chosen = position in map(Position.parse, CHOSEN)
    legal, winning = position.legal_plays(), solver.winning_plays(position)
    for plays in filter(None, (winning, [play for play in legal if play not in winning])):
        play = rng.choice(plays)
        yield from ((explain_play(solver, position, each), True) for each in plays[:4] if is_chosen)
        yield explain_play(solver, position, play, reveal=False), False
        yield (told := explain_play(solver, position, play)), True
        later = [at for at, move in walk(told.start, told.line) if move.seat == position.turn][1:]
        if later and winning and not told.wins and not position.is_hidden:
            yield (
                explain_play(solver, later[0], later[0].legal_plays()[0], history=[position]),
                True,
            )
    in_view = list(position.cards_in_view())
    cards = Cards.of(rng.sample(in_view, rng.randint(0, min(len(in_view), 5))))
    if all(cards != play.cards for play in legal):
        yield explain_play(solver, position, cards), True


def random_decisions(solver, deal, count):
    """Mostly ones where the choice matters."""
    rng = Random(11)
    while count:
        position = deal(rng)
        is_critical = 0 < len(solver.winning_plays(position)) < len(position.legal_plays())
        if position.turn == position.seat and (is_critical or rng.random() < 0.05):
            count -= 1
            yield position


# Each brings out a kind of fact that random deals seldom do, or has been explained wrongly.
CHOSEN = [
    *("9TA/6TB/377Q", "4JA/TTQ/56TK2 last=P1:A", "9T2B/367A/5J turn=P1", "69K/566J/389K turn=P2"),
    *("78889999/666678 turn=P1", "55552/66667TTA/8K turn=P1", "QQKAAB/K22", "46688/556778"),
    *("7999TTT/5666JJ turn=P1", "9TKK/6JQA last=P1:7", "334448/9TTTA", "AAA/QKKK22R last=L:QQQ2"),
    *("677JJAA/5577R/6Q turn=P1", "334J222/4JKAA/6TQQQKKK turn=P1", "JJ/99/889TTJ turn=P1"),
    *("9/69/6899 turn=P1", "455TTJKKK/66JJQ/779QQ", "33477QA22/6688K/55678TT turn=P2"),
    *("QBR/KK last=P1:2", "79/889/67 turn=P1 last=P2:9", "TTQKKA/9QQKA22", "TJQ/89K turn=P1"),
    *("6779/66789", "3469QAAAAB/7TT2 last=L:6", "5667/44566777 last=L:44", "69Q/578JK/789T"),
    *("9/8TJ/47782R turn=P1", "JK/8TJJQAAA/8TQK turn=P1", "777999TTJ/457TAAA222B"),
    *("KAAB/K/356667QQQAA22 turn=P2 last=L:5", "JAAR/6TQK/TQ22 turn=P2", "5556888JJ/35667TQQQQR"),
    *("488999922/555577J2/668JAAA turn=P1", "4466699AAAA/5TT222 last=P1:3555"),
    *("?1/?2/667 unseen=677 kitty=7 turn=P2", "?3/?1/5578 unseen=5778 kitty=5 last=P1:6 ban=trio"),
    *("9/68KK/56JJ2 turn=P2", "5588AA/4Q/TT", "67B/58TTTQKK/56 turn=P1 last=P2:33366"),
    *("455TTQ/6688K", "?2/348J/?1 unseen=44K last=L:3"),
]


@cache
def tellings():
    solver, rng = Solver(seconds=120, memory_mib=32), Random(3)
    easier = [puzzle.position for puzzle in library() if puzzle.tier <= 3]
    hidden = [each.position for each in sure_wins()[::15] if len(each.position.unseen) <= 7]
    positions = [*map(Position.parse, CHOSEN), *rng.sample(easier, 60), *hidden]
    positions += random_decisions(solver, lambda r: random_position(r, r.choice([11, 14, 18])), 130)
    positions += random_decisions(solver, lambda r: random_hidden(r, 11, r.choice(list(Seat))), 160)
    # A seed for each position, so that adding one changes nothing for the others.
    return [each for at in positions for each in all_said_about(solver, at, Random(str(at)))]


@cache
def examples():
    """The first fact that was said of each kind and sub-kind."""
    said = [fact for told, _ in tellings() for fact in told.facts]
    return {(type(fact), sub_kind(fact)): fact for fact in reversed(said)}


def leaves(kind):
    subclasses = kind.__subclasses__()
    return [leaf for each in subclasses for leaf in leaves(each)] if subclasses else [kind]


KINDS = [(kind, sub) for kind in leaves(facts.Fact) for sub in sub_kinds(kind)]


def test_what_the_coach_says_is_true():
    faults = [
        (len(told.position.cards_in_view()), f"{told.position}, {told.play}, {reveal=}: {fault}")
        for told, reveal in tellings()
        for fault in faults_in(told, reveal)
    ]
    assert not faults, "\n".join(fault for _, fault in sorted(faults)[:12])


def test_hints_and_comments_are_true_too():
    solver, points = Solver(), []
    for told, reveal in tellings()[::9]:
        if reveal and told.wins and told.play:
            clues = clues_for(solver, told.position)
            assert solver.wins(told.position, clues.move.play)
            steps = range(1, len(told.line))
            points += [
                clues.point,
                *(comment_on(solver, told.position, told.line, n) for n in steps),
            ]
    said = [fact for each in filter(None, points) for fact in (each.idea, each.failure.punished)]
    assert len(said) > 100
    assert [fault for fact in filter(None, said) for fault in fact_faults(fact)] == []


def test_every_kind_of_fact_is_reached_and_has_a_check():
    assert [each for each in KINDS if each not in examples()] == []
    for kind, sub in KINDS:
        assert any(c.kind is kind and sub in (c.sub_kinds or [sub]) for c in CHECKS), (kind, sub)


def test_every_phrase_that_is_checked_is_one_that_the_coach_uses():
    """Otherwise a rewording would switch its check off unnoticed."""
    messages = [re.sub("{.*?}", "x", each) for each in catalogue("coach").values()]
    for check in CHECKS:
        assert any(re.search(check.phrase, each, re.IGNORECASE) for each in messages), check


def test_the_checker_takes_nothing_from_the_coach_but_its_facts():
    allowed = {"facts", "ideas", *(kind.__name__ for kind, _ in KINDS)}
    folder = Path(__file__).parent
    for path in (folder / "follower.py", *folder.glob("checker/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and re.search("r.(coach|narration)", node.module):
                assert {alias.name for alias in node.names} <= allowed, path


def twice(moves):
    return (*moves, *moves)


def as_enemys(move):
    return Move(Seat.L if move.seat else Seat.P1, move.play)


# What to change in a true fact to make it false.
FALSEHOODS = {
    facts.Verdict: lambda fact: {"wins": not fact.wins},
    facts.Outlook: lambda fact: {"wins": not fact.wins},
    facts.Illegal: lambda fact: {"nearest": as_enemys(fact.nearest)},
    facts.LostEarlier: lambda fact: {"better": fact.move},
    facts.Risk: lambda fact: {"wins_in": fact.wins_in + 1},
    facts.Guess: lambda fact: {"line": ()},
    facts.Reliance: lambda fact: {"needed": as_enemys(fact.needed)},
    facts.Threat: lambda fact: {"run": twice(fact.run)},
    facts.Bombs: lambda fact: {"higher": fact.lower, "lower": fact.higher},
    facts.Loose: lambda fact: {"cards": twice(fact.cards)},
    facts.Story: lambda fact: {"line": fact.line[:-1]},
    facts.Steps: lambda fact: {"moves": twice(twice(twice(fact.moves)))},
    facts.Case: lambda fact: {"is_run": not fact.is_run},
    facts.Sorting: lambda fact: {"groups": twice(fact.groups)},
    facts.Departure: lambda fact: {"on": ()},
    facts.Teamwork: lambda fact: {"over": fact.help},
    (facts.Punishment, "out"): lambda fact: {"rest": (fact.reply, *fact.rest)},
    (facts.Punishment, "takes"): lambda fact: {"how": "covers"},
    (facts.Punishment, "sheds"): lambda fact: {"how": "takes"},
    (facts.Punishment, "covers"): lambda fact: {"how": "leads"},
    (facts.Punishment, "leads"): lambda fact: {"how": "takes"},
    (facts.Punishment, "ducks"): lambda fact: {"count": fact.count + 1},
    (facts.Punishment, "burdens"): lambda fact: {"rest": twice(fact.rest)},
    ideas.Runs: lambda fact: {"rest": (fact.move, *fact.rest)},
    (ideas.Unanswerable, "equal"): lambda fact: {"why": "low"},
    (ideas.Unanswerable, "low"): lambda fact: {"why": "equal"},
    ideas.Unanswerable: lambda fact: {"theirs": fact.move},
    ideas.ShutsOut: lambda fact: {"wanted": fact.rival},
    ideas.ForcesSplit: lambda fact: {"broken": fact.broken[1:]},
    ideas.DrawsOut: lambda fact: {"spent": ()},
    ideas.WinsBack: lambda fact: {"theirs": fact.move},
    ideas.Keeps: lambda fact: {"line": fact.line[:1]},
    ideas.Covers: lambda fact: {"covers": fact.covers[1:]},
    ideas.Sheds: lambda fact: {"line": fact.line[:-1]},
    ideas.Unloads: lambda fact: {"taker": fact.weak},
    ideas.Count: lambda fact: {"rivals_weak": fact.rivals_weak[1:]},
    ideas.Denies: lambda fact: {"price": fact.move},
    ideas.Feeds: lambda fact: {"run": (fact.taker, *(fact.run or twice([fact.taker])))},
    ideas.SeesOut: lambda fact: {"lowest": fact.lowest._replace(play=Play.parse("R"))},
    ideas.Runner: lambda fact: {"stuck": fact.stuck[:-1]},
}


def test_the_checker_catches_a_falsified_fact_of_every_kind():
    def spoilt(kind, sub):
        fact, falsify = examples()[kind, sub], FALSEHOODS.get((kind, sub)) or FALSEHOODS[kind]
        return replace(fact, **falsify(fact))

    assert [each for each in KINDS if not fact_faults(spoilt(*each))] == []


def test_the_checker_catches_an_idea_that_backs_the_losing_play():
    for fact in (each for each in examples().values() if isinstance(each, ideas.Idea)):
        swapped = replace(fact, move=fact.rival, rival=fact.move)
        assert any("tells_a_win_from_a_loss" in each for each in fact_faults(swapped)), fact


def told_of(position, play, reveal=True):
    return explain_play(Solver(), Position.parse(position), play, reveal=reveal)


def fails(check, *told, **options):
    return any(fault.startswith(check) for fault in faults_in(*told, **options))


def test_the_checker_catches_words_that_claim_more_than_the_fact():
    told = told_of("357/4", "5")
    assert not fails("nothing_else_wins", told, text="The 5 wins.")
    assert fails("nothing_else_wins", told, text="Only the 5 wins.")


def test_the_checker_catches_a_line_that_throws_the_win_away():
    told, line = told_of("357/358", "5"), []
    at = told.position
    # The landlord still goes out first, but only because the peasant fails to punish the 7.
    for play in map(Play.parse, ["5", "pass", "7", "pass", "3"]):
        line.append(Move(at.turn, play))
        at = at.after(play)
    assert fails("the_line_is_sound", replace(told, line=tuple(line)))


@pytest.mark.parametrize(("play", "check"), [("3", "a_secret_loss"), ("5", "a_secret_win")])
def test_the_checker_catches_a_secret_that_is_given_away(play, check):
    assert fails(check, told_of("357/358", play), reveal=False)


def test_the_checker_catches_an_experiment_that_turns_nothing():
    told = told_of("357/358", "5")
    change, play = told.point.experiments[0]
    idle = change._replace(seat=Seat.P1, gone=Cards.parse("3"), come=Cards.parse("4")), play
    assert fails(
        "each_idea_has_passed", replace(told, point=told.point._replace(experiments=[idle]))
    )


def test_the_checker_catches_a_plan_told_without_its_rule_or_one_of_its_cases():
    told = told_of("777999TTJ/457TAAA222B", "77799")
    assert fails("a_reader_wins", replace(told, outline=replace(told.outline, departures=())))
    told = told_of("3KK2/4AA", "3")
    fewer = replace(told.outline, cases=told.outline.cases[1:])
    assert fails("a_case_holds", replace(told, outline=fewer))
