import random
from itertools import accumulate, pairwise

from ddz_trainer.coach.skills import Skill
from ddz_trainer.training.difficulty import expected
from ddz_trainer.training.skills import Trial, estimated

DAY = 24 * 3600


def trials(level, ratings, start=0, is_game=False):
    """With no luck: the wins come as often as Elo's formula says."""
    wins = [round(total) for total in accumulate(expected(level, each) for each in ratings)]
    results = (after > before for before, after in pairwise([0, *wins]))
    return [
        Trial(start + n, *each, is_game)
        for n, each in enumerate(zip(ratings, results, strict=True))
    ]


def even(level=1200, count=30):
    return {skill: trials(level, [level] * count) for skill in Skill}


def test_with_no_evidence_nothing_is_named_and_little_is_claimed():
    skills = estimated({}, 900)
    assert skills.weakness is None and all(each.spread > 250 for each in skills.each.values())


def test_a_few_misses_are_not_yet_a_weakness_but_many_are():
    missed = [Trial(n, 1100, False) for n in range(12)]
    assert estimated(even() | {Skill.BLOCKING: missed[:3]}, 900).weakness is None
    assert estimated(even() | {Skill.BLOCKING: missed}, 900).weakness is Skill.BLOCKING


def test_missing_hard_puzzles_is_no_weakness_though_missing_fewer_easy_ones_is():
    hard, easy = trials(1200, [1800] * 40), trials(750, [700] * 40)
    assert sum(each.is_won for each in hard) < sum(each.is_won for each in easy)
    assert estimated(even() | {Skill.LEAD: hard}, 900).weakness is None
    assert estimated(even() | {Skill.LEAD: hard, Skill.SHAPE: easy}, 900).weakness is Skill.SHAPE


def test_games_count_but_being_worse_in_all_of_them_names_no_skill():
    def with_games(levels):
        games = {s: trials(level, [900] * 30, 100, True) for s, level in levels.items()}
        return estimated({s: own + games.get(s, []) for s, own in even(count=8).items()}, 900)

    careless = dict.fromkeys([Skill.LEAD, Skill.SHAPE, Skill.CONTROL, Skill.PARTNER], 900)
    assert with_games(careless).weakness is None
    assert with_games(careless | {Skill.PARTNER: 350}).weakness is Skill.PARTNER


def test_a_weakness_that_has_been_mended_is_named_no_more():
    then, now = trials(700, [1100] * 30), trials(1250, [1100] * 30, start=90 * DAY)
    assert estimated(even() | {Skill.LEAD: then}, 900).weakness is Skill.LEAD
    assert estimated(even() | {Skill.LEAD: then + now}, 900).weakness is None


def test_the_truth_is_within_the_band_about_as_often_as_it_says():
    rng, inside = random.Random(3), []
    for _ in range(40):
        level = rng.uniform(700, 1500)
        levels = {skill: level + rng.gauss(0, 80) for skill in Skill}
        lucky = {
            skill: [Trial(n, 1100, rng.random() < expected(levels[skill], 1100)) for n in range(10)]
            for skill in Skill
        }
        found = estimated(lucky, 1100)
        inside += [abs(e.level - levels[s]) < 1.65 * e.spread for s, e in found.each.items()]
    assert 0.82 < sum(inside) / len(inside) < 0.99
