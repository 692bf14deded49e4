import pytest

from ddz_trainer.tournament.standings import Mean, Scores
from tests.tournament.players import scored

SOUND = [*scored("a", "b", [1, 2, 3]), *scored("a", "c", [2, 3, 4]), *scored("b", "c", [0, 1, 2])]


def test_the_interval_is_students_over_deals():
    assert Mean.of([1, 2, 3]) == pytest.approx((2, 2.484), abs=0.001)
    assert Mean.of([-9, 9] * 15).margin == pytest.approx(3.418, abs=0.005)
    first, second, _ = Scores("cba", 3, SOUND, ()).standings()
    assert (first.name, first.points, first.wins, second.points) == ("a", 2.5, 1, -0.5)
    assert first.lead == Mean.of([2, 3, 4])


def test_one_who_mostly_forfeits_changes_nobody_elses_figures():
    games = [*SOUND, *scored("a", "x", [9] * 3, "x"), *scored("b", "x", [-9] * 3, "x")]
    *others, last = Scores("abcx", 3, games, ()).standings()
    assert [each[4:] for each in others] == [e[4:] for e in Scores("abc", 3, SOUND, ()).standings()]
    assert (last.rank, last.points, last.forfeits) == (None, None, 36)


@pytest.mark.parametrize(("payout", "penalty"), [(1, -6), (-2, -6), (24, -24), (-24, -24)])
def test_a_forfeit_never_pays_and_the_opponent_gets_what_was_played_out(payout, penalty):
    game = scored("a", "x", [payout], "x")[0]
    assert (game.points("a"), game.points("x")) == (payout, penalty)
