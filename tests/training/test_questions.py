import random
from collections import Counter

import pytest

from ddz_trainer import Pack, Solver, load_pack
from ddz_trainer.coach import questions as coach
from ddz_trainer.coach.reasons import MistakeKind
from ddz_trainer.coach.skills import KINDS, SKILL_OF, TAGS, Skill
from ddz_trainer.narration import questions as words
from ddz_trainer.rules import Cards
from ddz_trainer.rules.cards import parts_of
from ddz_trainer.rules.layouts import laid_out
from ddz_trainer.rules.questions import Holds, read_question
from ddz_trainer.text.languages import LANGUAGES, speaking
from ddz_trainer.training import log
from ddz_trainer.training.choosing import Choice, like
from ddz_trainer.training.library import kind_of, listings, shipped
from ddz_trainer.training.mining.questions import FINDERS, find_question, is_explained, right_plays
from ddz_trainer.training.packs import flaw
from ddz_trainer.training.progress import Progress
from ddz_trainer.training.puzzle import seat_of
from ddz_trainer.training.skills import Trial
from ddz_trainer.ui.screens.teach.worksheet import Worksheet
from tests.marks import needs_compiled

SOME = [each.puzzle() for kind in FINDERS for each in list(listings(kind).values())[::70]]


def test_every_tag_has_a_skill_and_a_bit_and_every_skill_has_puzzles_for_beginners():
    assert set(KINDS) == set(MistakeKind) and set(TAGS) == set(SKILL_OF) == set(log.THEME_BITS)
    for skill in Skill:
        assert sum(each.rating < 1000 for each in Choice(skill).listings()) >= 50, skill


def test_there_are_many_decisions_from_every_seat_and_each_is_filed_as_it_is_written():
    seats = Counter(seat_of(each.position) for each in shipped("decide"))
    assert seats.total() >= 1000 and len(seats) == 3 and min(seats.values()) >= 250
    for kind in FINDERS:
        for listing in listings(kind).values():
            position = listing.puzzle().position
            assert (kind_of(position), log.key_of(position)) == (kind, listing.key)


@needs_compiled
def test_each_has_right_and_wrong_answers_with_words_for_both_and_goes_in_the_log():
    for puzzle in SOME:
        question = puzzle.position
        right = coach.right_answers(question)
        wrong = next(each for each in question.options if each not in right)
        assert coach.solution(question) in right and not coach.is_right(question, wrong)
        for code in LANGUAGES:
            with speaking(code):
                assert words.on_right(question, right[0]).reason
                assert words.on_wrong(question, wrong).reason
        if kind_of(question) == "decide":
            assert right == list(map(str, right_plays(question)))
        event = log.PuzzleEvent.of(puzzle, log.Result.WON, "train", 5)
        assert log.read(log.written([event])) == ([event], 0)
        assert event.puzzle().position == question


@pytest.mark.parametrize("kind", KINDS)
def test_a_mistake_is_followed_by_a_decision_of_its_kind_whatever_the_level(kind):
    progress = Progress()
    for skill in Skill:
        progress.trials[skill] += [Trial(1, 600, False)] * 30
    puzzle = like([kind], progress, random.Random(1))
    assert puzzle.themes == (kind,) and kind_of(puzzle.position) in ("decide", "bid")


def test_a_reading_is_certain_only_if_every_layout_agrees():
    readings = [each.position for each in shipped("count") if isinstance(each.position, Holds)]
    small = [each for each in readings if len(each.view.unseen) <= 16]
    answers = set()
    for question in small[:30]:
        view, last = question.view, question.view.others[-1]
        layouts = (laid_out(view, hand) for hand, _ in parts_of(view.pool(last), view.counts[last]))
        width, rank = len(question.play.cards), question.play.rank
        holds = {max(e.hands[question.seat].ranks(width), default=0) > rank for e in layouts}
        answers.add(answer := coach.solution(question))
        assert {"yes": {True}, "no": {False}}.get(answer, {True, False}) == holds, question
    assert {"no", "unlikely"} <= answers


def test_a_pass_on_a_partners_play_is_never_given_as_a_sign_of_weakness():
    question = read_question(
        "5668899A ask=beats:P2:A kitty=68K bids=pass-2-3 plays=33-JJ-pass-KK-pass-AA-pass-pass-JJ"
        "-22-pass-pass-44-KK-pass-pass-56789-pass-pass-6-8-Q-pass-2-pass-pass-44777-pass-33TTT"
        "-55QQQ-BR-pass-pass-T-A-pass"
    )
    assert coach.solution(question) == "unlikely"
    assert words.on_right(question, "unlikely").reason.startswith("The bids and the earlier plays")


def test_a_likelihood_is_never_right_as_a_certainty():
    past = (
        "kitty=9TT bids=3 plays=5556-QQQK-pass-4KKK-pass-pass-TTTJ-pass-pass-888Q-pass-pass-A-pass"
    )
    question = read_question(f"3344467789JA2222B ask=beats:P1:A {past}")
    assert coach.right_answers(question) == ["unlikely"]
    assert "never proves" in words.on_wrong(question, "no").reason


def test_a_bid_is_told_by_its_chance_and_the_cards_that_decide_it():
    strong = read_question("355567899QQKKAABR ask=bid")
    assert coach.solution(strong) == "3" and words.deciding_cards(strong) == Cards.parse("BR")
    assets = coach.assets_of(strong.hand)
    assert assets.chance > 0.6 and assets.without < assets.chance - 0.2


def test_a_bid_is_said_to_rest_on_cards_only_if_it_does_and_the_shipped_ones_all_do():
    weak = read_question("345557799TTJQQAA2 ask=bid")
    assert coach.solution(weak) == "1" and not is_explained(weak)
    assert "rests on" not in words.on_right(weak, "1").reason and not words.deciding_cards(weak)
    assert all(is_explained(each.position) for each in shipped("bid"))


@needs_compiled
@pytest.mark.parametrize("kind", FINDERS)
def test_the_miner_finds_sound_ones(kind):
    found = (find_question(kind, random.Random(seed)) for seed in range(30))
    puzzle = next(filter(None, found))
    assert kind_of(puzzle.position) == kind and flaw(puzzle.position, Solver()) is None


@pytest.mark.parametrize("name", ["pack.csv", "pack.xlsx"])
def test_they_go_in_a_pack_and_on_a_worksheet(tmp_path, name):
    puzzles = [shipped(kind)[0] for kind in FINDERS]
    assert list(load_pack(Pack.of(puzzles).save(tmp_path / name))) == puzzles
    sheet = Worksheet("Title", puzzles)
    sheet.solve(Solver())
    questions, key = sheet.html().split('class="ddz-key"')
    assert "What would you bid?" in questions and "is best" in key and "is best" not in questions


def test_one_with_no_wrong_answer_is_no_puzzle():
    forced = read_question("33444555666777889 ask=play kitty=AAK plays=BR")
    assert "no clear answer" in str(flaw(forced, Solver()))
