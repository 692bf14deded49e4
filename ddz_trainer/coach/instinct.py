"""Rules of thumb: what looks natural to someone who does not calculate."""

import math
from functools import lru_cache

from ddz_trainer.coach.holdings import Line, enemies, going_out, is_unbeatable
from ddz_trainer.coach.runs import run_out
from ddz_trainer.rules import PASS, AnyPosition, Move, Play, Position, Side, fits_best_split
from ddz_trainer.rules.cards import TWO
from ddz_trainer.rules.fewest import splitter_for

_TEMPERATURE = 0.35
_WHIM = 0.12  # The share of choices that are spread evenly over all plays.


@lru_cache(maxsize=2048)
def by_instinct(position: AnyPosition) -> dict[Play, float]:
    """The legal plays, most natural first, each with the chance that it is the one chosen."""
    plays = position.legal_plays()
    if len(plays) == 1:
        return {plays[0]: 1.0}
    count = splitter_for(position.hand, position.variation).cost
    needed = count(position.hand)
    threats = [out for foe in enemies(position, position.turn) if (out := going_out(position, foe))]
    bombs = [play for play in position.variation.plays_in(position.hand) if play.is_bomb]
    appeal = {
        play: math.exp(
            -_reluctance(position, play, needed, count(position.hand - play.cards), threats, bombs)
            / _TEMPERATURE
        )
        for play in plays
    }
    total = sum(appeal.values())
    return {
        play: (1 - _WHIM) * appeal[play] / total + _WHIM / len(plays)
        for play in sorted(plays, key=lambda play: -appeal[play])
    }


def _reluctance(
    position: AnyPosition,
    play: Play,
    needed: int,
    left: int,
    threats: list[Play],
    bombs: list[Play],
) -> float:
    """In turns wasted: about 0 for a low play that fits the hand."""
    if play.is_pass:
        return -0.4 if position.is_partners_trick else 1.0 + len(threats)
    if left == 0:
        return -4.0
    if left == 1 and is_unbeatable(position, position.turn, play):
        return -1.5
    size = len(play.cards)
    reluctance = 0.9 * (left + 1 - needed) + 0.07 * play.rank - 0.06 * size
    if size > 3:
        reluctance += 0.05 * sum(play.kickers.ranks())
    if bombs and any(bomb.cards not in position.hand - play.cards for bomb in bombs):
        reluctance += 1.0
    if any(threat.beats(play) for threat in threats):
        reluctance += 1.0
    return reluctance


@lru_cache(maxsize=512)
def temptations(position: AnyPosition) -> dict[Play, float]:
    """The legal plays as a middling player likes them, the best first, each with its share.

    Unlike a beginner's instinct, such a player is eager to be rid of many cards at once, is slow
    to spend the top ones or a bomb, and sees when an enemy would go out.
    """
    hand, seat = position.hand, position.turn
    count = splitter_for(hand, position.variation).cost
    threats = [out for foe in enemies(position, seat) if (out := going_out(position, foe))]
    bombs = [play for play in position.variation.plays_in(hand) if play.is_bomb]

    def reluctance(play: Play) -> float:
        if play.is_pass:
            return 0.0 if position.is_partners_trick else 1.0 + len(threats)
        rest = hand - play.cards
        return (
            0.8 * (count(rest) + 1 - count(hand))
            + 0.06 * play.rank
            + 0.3 * (play.rank >= TWO)
            + 0.02 * sum(play.kickers.ranks())
            - 0.15 * min(len(play.body) - 1, 4)
            - 0.3 * bool(play.kickers)
            + 1.2 * any(bomb.cards not in rest for bomb in bombs)
            + 0.5 * (len(play.body) == 4 * play.length and bool(play.kickers))
            + 0.8 * any(threat.beats(play) for threat in threats)
        )

    appeal = {play: math.exp(-reluctance(play) / _TEMPERATURE) for play in position.legal_plays()}
    total = sum(appeal.values())
    return {play: appeal[play] / total for play in sorted(appeal, key=lambda play: -appeal[play])}


def enemy_run(position: Position, side: Side) -> Line:
    """The run with which an enemy of this side goes out before the side's next turn, if any."""
    while position.turn.side is not side:
        if run := run_out(position):
            return tuple(Move(position.turn, play) for play in run)
        if position.last is None:
            break
        position = position.after(PASS)
    return ()


def tempting_try(position: Position) -> Play:
    """What a person would try who has not given up: the most natural play that fights on."""
    plays, side = list(by_instinct(position)), position.turn.side
    if position.last and not position.is_partners_trick:
        # People beat a play if that breaks up nothing, or if passing would lose at once.
        answers = [play for play in plays if not (play.is_pass or play.is_bomb)]
        hand, variation = position.hand, position.variation
        plays = [play for play in answers if fits_best_split(play, hand, variation)] or plays
    for play in plays:
        following = position.after(play)
        if following.turn.side is side and following.last and not following.winner:
            following = following.after(PASS)
        if following.winner or not enemy_run(following, side):
            return play
    if position.is_partners_trick:
        return plays[0]
    return next((play for play in plays if not play.is_pass), PASS)
