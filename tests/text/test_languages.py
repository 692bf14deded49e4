import random
import re

import pytest

from ddz_trainer import Solver, explain, plan
from ddz_trainer.course.cells import Prose
from ddz_trainer.course.lessons import load_course
from ddz_trainer.game import Game, review
from ddz_trainer.lesson import Payout
from ddz_trainer.narration.voice import Voice, worded
from ddz_trainer.rules import Move, Play, Position, Seat
from ddz_trainer.text import catalogue, say
from ddz_trainer.text.languages import LANGUAGES, first_known, speaking
from ddz_trainer.training.library import library, sure_wins
from ddz_trainer.training.packs import read_pack
from tests.course.answering import wrong_answers
from tests.dealing import EXAMPLE, random_position
from tests.text.english import english_in
from tests.text.test_messages import FOLDER, fields_of

OTHERS = [code for code in LANGUAGES if code != "en"]


def fields_by_message(code):
    """The forms `one` and `other` count as one message, which is chosen by `count`."""
    found = {}
    with speaking(code):
        for path in FOLDER.glob(f"{code}/*.toml"):
            for key, message in catalogue(path.stem).items():
                found.setdefault(re.sub(r"\.(one|other)$", "", key), set()).update(
                    fields_of(message)
                )
    return found


@pytest.mark.parametrize("code", OTHERS)
def test_each_language_has_the_same_messages_and_fields(code):
    assert fields_by_message(code) == fields_by_message("en")


def outline(code):
    with speaking(code):
        course = load_course()
    assert course.problems == []
    assert {lesson.path.parent.name for lesson in course.lessons.values()} <= {code, "notebooks"}
    return [
        (
            (lesson.key, lesson.part, lesson.themes, step.exercise and step.exercise.key),
            bool(step.exercise and step.exercise.tip),
            [
                isinstance(block, Prose) or repr(getattr(block, "__dict__", block))
                for block in step.blocks
            ],
        )
        for lesson in course.lessons.values()
        for step in lesson.steps
    ]


@pytest.mark.parametrize("code", OTHERS)
def test_each_edition_has_the_same_steps_pictures_and_exercises(code):
    assert outline(code) == outline("en")


def test_the_search_for_english_finds_it():
    assert english_in("出9, 对方pass了。The end") == ["pass", "The", "end", ", 对"]
    assert english_in("先出大王,再出9") == ["王,"]
    assert english_in("先出对K，再出10JQKA。") == []


def test_every_marking_in_the_course_is_chinese():
    with speaking("zh"):
        for lesson in load_course().lessons.values():
            for exercise in filter(None, (step.exercise for step in lesson.steps)):
                if answers := wrong_answers(exercise):
                    right = exercise.solution()
                    answers.append(str(right) if isinstance(exercise, Payout) else right)
                    reasons = [exercise.mark(answer).reason for answer in answers]
                    assert [each for each in reasons if english_in(each)] == []


@pytest.mark.parametrize("seed", range(4))
def test_a_thousand_explanations_and_plans_have_no_english(seed):
    rng, solver, texts = random.Random(seed), Solver(), []
    easy = [each.position for each in (*library(), *sure_wins()) if each.tier <= 2]
    while len(texts) < 250:
        position = rng.choice(easy) if rng.random() < 0.3 else random_position(rng)
        plays = position.legal_plays()
        for play in [*rng.sample(plays, min(3, len(plays))), rng.choice(["3", "34", "pass", "BR"])]:
            reveal = rng.random() < 0.8
            texts.append(explain(position, play, reveal=reveal, solver=solver, lang="zh").text)
        texts.append(plan(position, solver=solver, lang="zh").text)
    assert [text for text in texts if english_in(text) or " " in text] == []


def test_the_api_is_english_unless_asked(monkeypatch):
    assert explain("357/358", "3").text.isascii()
    chinese = explain("357/358", "3", lang="zh-CN")
    assert chinese.facts == explain("357/358", "3").facts
    assert not english_in(re.sub("<.*?>", "", chinese._repr_html_()))
    assert not english_in(str(review(EXAMPLE, seconds=0.2, lang="zh")))
    monkeypatch.setenv("DDZ_LANG", "zh_CN.UTF-8")
    assert explain("357/358", "3").text == chinese.text
    assert plan("357/358", lang="en").text.isascii()
    assert plan("357/358").as_json().keys() == plan("357/358", lang="en").as_json().keys()
    with pytest.raises(ValueError, match="没有“fr”这种语言"):
        plan("357/358", lang="fr")


def test_the_first_language_that_there_is_is_taken():
    assert first_known(["fr-FR", " ZH-tw;q=0.8", "en"]) == "zh"
    assert first_known(["zhuang", None, ""]) == ""


def test_a_pack_may_have_chinese_headers_and_themes():
    chinese = "第一周\n标题,牌局,难度,主题,备注\n一,357/358,900,中间张、留回手牌，block,二\n"
    english = "position,title,rating,themes,note\n357/358,一,900,lead-middle re-entry block,二\n"
    [puzzle] = read_pack(chinese, "a.csv")
    assert [puzzle] == list(read_pack(english, "a.csv")) and len(puzzle.themes) == 3
    with pytest.raises(ValueError, match="two columns called “position”"):
        read_pack("牌局,position\n3/4,3/4", "a.csv")


def test_the_sample_record_is_one_game_in_both_languages():
    with speaking("zh"):
        sample = say("record.paste.sample")
    assert str(Game.parse(sample)) == str(Game.parse(EXAMPLE)) and not english_in(sample)


def test_a_single_after_a_pair_cannot_be_read_as_another_pair():
    voice = Voice(Position.parse("44TB/5"))
    plays = voice.any_of([Move(Seat.L, Play.parse(each)) for each in ("44", "T", "B")])
    wording = worded("coach.case.named", tries=plays, answer="")
    assert voice.sentence(wording).text.startswith("If 4-4, 10 or black joker")
    with speaking("zh"):
        assert voice.sentence(wording).text.startswith("遇到44、10或小王")
