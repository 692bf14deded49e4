from datetime import date

import pytest

from ddz_trainer.challenge.choosing import Chooser
from ddz_trainer.challenge.code import Challenge
from ddz_trainer.challenge.computer import advanced, is_genuine, played_out
from ddz_trainer.challenge.forks import costliest_fork, question_at, verdict_on
from ddz_trainer.challenge.lines import after, first_attempt, line_of, points_of, replayed
from ddz_trainer.challenge.results import Result, read_result, sealed
from ddz_trainer.challenge.sitting import Sitting
from ddz_trainer.challenge.table import Row, ranked
from ddz_trainer.coach.review import Review
from ddz_trainer.narration.forks import ForkWord
from ddz_trainer.rules import Game, Seat
from ddz_trainer.rules.questions import read_question
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.text import InputError
from ddz_trainer.training.journal import Journal
from tests.challenge.playing import SHORT, play_deal

SEED = SHORT.seeds[0]
RESULT = Result(SHORT, "小美 <b>", [played_out(Game(seed), 5) for seed in SHORT.seeds])


def test_a_link_that_was_sent_once_means_the_same_for_ever():
    result = read_result("20261231-4021b-d57-30prd-1vqnx4ue1thbj7-3erys2zwor-2f7ff1")
    assert [str(game.dealt_hand(0)) for game in result.games] == [
        "344689TTTTJJKAA22",
        "44566899TJJJQKKAB",
    ]
    assert (result.nickname, [*map(points_of, result.games)]) == ("Mei", [3, 3])


def test_the_days_deals_have_every_role_and_turn_on_the_learners_play():
    challenge = Chooser.of_day(day := date(2026, 12, 31)).finish()
    assert Challenge.parse(challenge.code) == challenge and challenge.day == day
    roles = []
    for seed in challenge.seeds:
        game = passing = Game(seed)
        while game.landlord is None:
            game = advanced(game)
        while passing.landlord is None:
            passing = after(passing, "pass") if passing.turn == 0 else advanced(passing)
        assert not passing.redeals
        assert points_of(played_out(game, 5)) > 0 > points_of(played_out(game, 1))
        roles.append(game.seat_of(0))
    assert len(roles) == 5 and set(roles) == set(Seat)


def test_if_all_pass_everyone_gets_the_same_fresh_deal():
    challenge = SHORT._replace(picks=("1l",))
    journal, [seed] = Journal(BrowserStore()), challenge.seeds
    (sitting := Sitting(journal, seed)).let_others_act()
    sitting.bid("pass")
    game = play_deal(journal, seed, 5)
    assert game.redeals and first_attempt(journal.progress, seed) == game
    assert read_result(Result(challenge, "A", [game]).text()).games == [game]


def test_a_result_is_short_and_survives_the_end_of_a_sentence():
    assert len(RESULT.text()) < 100
    assert read_result(RESULT.text()) == read_result(f"{RESULT.text()}).") == RESULT


def refusal(text):
    with pytest.raises(InputError) as raised:
        read_result(text)
    return raised.value.key.removeprefix("challenge.bad.")


def test_any_cut_or_changed_character_is_refused():
    text = RESULT.text()
    code = len(SHORT.code)
    assert {refusal(text[:end]) for end in range(code, len(text))} == {"short"}
    assert {refusal(text[:end]) for end in range(code)} == {"short"}
    for place in range(len(text)):
        changed = text[:place] + ("1" if text[place] == "0" else "0") + text[place + 1 :]
        assert refusal(changed) in ("damaged", "code", "short")
    assert refusal(text + "0" * 800) == "long" and refusal(f"{text}-0") == "damaged"


def thrown(seed):
    """A legal game in which the computer players pass whenever they may."""
    game = Game(seed)
    while not game.is_over:
        passes = game.turn != 0 and game.landlord is not None and game.position.last
        game = after(game, "pass") if passes else advanced(game, 5)
    return game


def test_a_doctored_result_is_refused_even_with_a_good_check():
    first, second = RESULT.games
    assert refusal(RESULT._replace(games=[first, thrown(second.seed)]).text()) == "computer"
    assert refusal(RESULT._replace(games=[second, first]).text()) == "computer"
    assert refusal(RESULT._replace(games=[first, second.rewound(-1)]).text()) in (
        "ending",
        "computer",
    )
    assert refusal(sealed(f"{RESULT.text().rsplit('-', 2)[0]}-0")) == "ending"
    for nickname in "x" * 25, "\u202e":
        assert refusal(RESULT._replace(nickname=nickname).text()) == "nickname"
    assert is_genuine(first)


def test_a_tab_that_is_behind_cannot_take_a_move_back():
    store = BrowserStore()
    (behind := Sitting(Journal(store), SEED)).let_others_act()
    ahead = play_deal(Journal(store), SEED, 5, most=3)
    behind.bid("3")
    assert line_of(behind.game) == line_of(ahead)[: len(line_of(behind.game))]
    assert Sitting(Journal(store), SEED).game == ahead


@pytest.mark.parametrize("moves", [3, 99])
def test_the_earlier_attempt_stands_whichever_way_logs_are_merged(moves, monkeypatch):
    first, second = Journal(BrowserStore()), Journal(BrowserStore())
    game = play_deal(first, SEED, 1, moves)
    monkeypatch.setattr("time.time", lambda: 4e9)
    assert points_of(play_deal(second, SEED, 5)) > 0
    files = first.exported(), second.exported()
    first.merge(files[1]), second.merge(files[0])
    assert Sitting(first, SEED).game == Sitting(second, SEED).game == game


def test_a_line_that_breaks_the_rules_is_passed_over_and_a_deal_is_one_record_to_back_up():
    journal = Journal(BrowserStore())
    journal.record_move(SEED, "3,RRRR")
    game = play_deal(journal, SEED, 5)
    assert game.is_over and first_attempt(journal.progress, SEED) == game and journal.unsaved == 1


def test_equal_totals_share_a_place_and_the_unfinished_have_none():
    points = {"a": (3, -3), "b": (12, None), "c": (6, 3), "d": (-6, 6), "e": (-3, -3)}
    rows = ranked((Row(name, name, each) for name, each in points.items()), 2)
    assert [(row.id, row.place) for row in rows] == [*zip("cadeb", (1, 2, 2, 4, 0), strict=True)]


def test_two_lines_fork_where_they_first_part():
    five, bold = played_out(Game(SEED), 5), played_out(replayed(SEED, ["3"]), 5)
    assert costliest_fork([five, five]) is None
    assert [way.move for way in costliest_fork([five, bold]).ways] == ["pass", "3"]


def test_a_class_is_shown_a_costly_fork_before_a_wider_one_that_is_idle():
    games = [played_out(Game(SEED), level) for level in (1, 2, 3, 4, 5, 5)]
    assert len({game.plays[1] for game in games}) == 4
    question, ways = costliest_fork(games)
    assert len(question.past.plays) == 4 and ways == [("pass", 2, 3), ("2", 1, -3)]
    assert [verdict_on(question, way.move) for way in ways] == ["sound", "slip"]
    assert len(costliest_fork(games + games[:1] * 7).question.past.plays) == 1  # Too few met it.


@pytest.mark.parametrize(
    ("own", "theirs", "lead", "words"),
    [
        ("3", "pass", 0, "Yours was about as good."),
        ("pass", "3", 6, "Yours was a mistake. You could expect"),
        ("pass", "3", 6, "It turned out well this time."),
    ],
)
def test_the_coach_judges_the_choice_and_not_the_result(own, theirs, lead, words):
    assert words in ForkWord(read_question("JJQQKKKAAA2222BR3 ask=bid"), own, theirs, lead).text()


def test_the_coach_says_so_when_the_learners_play_was_the_better():
    game = RESULT.games[1]
    question = question_at(game.rewound(-1))
    assert "prefers yours" in ForkWord(question, "55", "557777", 0).text()


def test_a_gap_is_put_down_to_luck_only_once_the_later_plays_have_been_judged():
    word = ForkWord(question_at(Game(SEED)), "pass", "3", -9)
    review = Review(played_out(Game(SEED), 4), 0)
    assert word.text(review).endswith("about as good.")
    review.judge_all()
    assert word.text(review).endswith("mostly luck.") and not word.place_to_look(review)
