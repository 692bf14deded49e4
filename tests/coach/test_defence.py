import random

from ddz_trainer import Position, Solver
from ddz_trainer.coach import Defence
from ddz_trainer.coach.lines import shortest_win
from ddz_trainer.rules import Side
from tests import reference
from tests.dealing import random_position


def test_never_throws_away_a_win_as_defender_or_partner():
    rng = random.Random(6)
    for _ in range(400):
        position = random_position(rng)
        play = Defence(Solver(), rng.choice(list(Side))).choose(position)
        assert play in (reference.winning_plays(position) or position.legal_plays())


def test_sets_a_problem_when_lost():
    # The 8 would leave the learner nothing to get wrong; the pass leaves a choice of leads.
    position = Position.parse("357/358").after("5")
    reply = Defence(Solver(), Side.LANDLORD).choose(position)
    following = position.after(reply)
    assert len(reference.winning_plays(following)) < len(following.legal_plays())


def test_a_retry_meets_another_good_reply():
    position = Position.parse("799KKK/489JJJAAR last=L:3666")
    defence = Defence(Solver(), Side.LANDLORD)
    assert defence.choose(position) != defence.choose(position)


def plays_to_win(position, side):
    """The fewest plays with which the side is sure to go out."""
    if position.winner:
        return 0 if position.winner == side else 99
    if position.turn.side != side:
        return max(plays_to_win(position.after(play), side) for play in position.legal_plays())
    return min(
        plays_to_win(position.after(play), side) + (not play.is_pass)
        for play in reference.winning_plays(position)
    )


def test_takes_the_shortest_way_in_a_small_duel():
    rng, tried = random.Random(7), 0
    while tried < 150:
        position = random_position(rng, most_cards=8)
        if len(position.hands) == 2 and reference.winning_plays(position):
            tried += 1
            play, side = shortest_win(Solver(), position), position.turn.side
            taken = plays_to_win(position.after(play), side) + (not play.is_pass)
            assert taken == plays_to_win(position, side), position
