"""Ideas about what stays in the hand, and what it is for."""

from collections.abc import Iterator
from typing import Literal

from ddz_trainer.coach.experiments import Change, Changes
from ddz_trainer.coach.facts import Moves, moves_of
from ddz_trainer.coach.holdings import Line, enemies, is_unbeatable, top_of, walk
from ddz_trainer.coach.ideas.contrast import Contrast, Finds, Found, Idea
from ddz_trainer.rules import AnyPosition, Cards, Move, Play, Position, Shape, best_split

_MOST_COVERS = 3


class Keeps(Idea):
    """The move leaves `kept` in the hand, `copies` times over, and the rival does not.

    In `line`, which starts with the move and wins, it is played that often, and used so:
    guard: to beat the enemy's `other`, which nothing that the rival leaves would beat.
    back: to beat the enemy's `other` and take the lead, since by then it cannot be beaten.
    cheap: to beat the enemy's `other`, for which the rival leaves only higher plays.
    follows: to beat the enemy's `other`, which the move, of the same shape, would not.
    each: to beat an enemy's play every time, the last of which is `other`.
    feed: as a lead, which the partner takes over with `other`.
    whole: as a play of several cards, some of which the rival takes.
    rides: as the kicker of `other`.
    last: as the last play; the enemy's `other` beats it now.
    wait: as a lead, once the enemy no longer holds `other`, which beats it.
    """

    kept: Move
    use: Literal[
        "guard", "back", "cheap", "follows", "each", "feed", "whole", "rides", "last", "wait"
    ]
    other: Move | None
    line: Line
    copies: int = 1

    @property
    def named(self) -> Moves:
        return (self.kept,) * self.copies + ((self.other,) if self.other else ())

    def is_true_of(self, play: Play) -> bool:
        return Cards(self.kept.play.cards.packed * self.copies) in self.position.hand - play.cards

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        kept, other = self.kept, self.other
        if other is None:
            yield from changes.parted(kept)
        elif self.use == "rides":
            yield from changes.parted(other)
        elif self.use == "feed":
            yield from changes.raised(kept, other.play)
        elif self.use not in ("last", "wait"):
            yield from changes.lowered(kept, other.play)
            yield from changes.raised(other, kept.play)

    def remedies(self, changes: Changes) -> Iterator[Change]:
        other, position = self.other, self.position
        if other and self.use in ("last", "wait"):
            yield from changes.lowered(other, self.kept.play)
        elif other and self.use == "follows":
            yield from changes.raised(self.move, other.play)
        elif other and self.use in ("guard", "cheap", "each"):
            left = position.variation.plays_in(position.hand - self.rival.play.cards)
            lower = [Move(self.move.seat, play) for play in left if not play.beats(other.play)]
            if nearest := top_of(lower, other.play):
                yield from changes.raised(nearest, other.play)
            yield from changes.parted(other)


def keeps(contrast: Contrast) -> Finds:
    left, seat = contrast.position.hand - contrast.rival.cards, contrast.seat
    answered: list[tuple[Line, Move]] = []
    for line, at, move in contrast.later():
        is_answer = at.last is not None and at.last.seat.side is not seat.side
        answered += [(line, move)] * is_answer
        copies = answered.count((line, move))
        if move.play.cards not in left:
            yield from (_answers if is_answer else _leads)(contrast, line, at, move)
            yield from _parts(contrast, line, move)
        elif is_answer and copies > 1 and Cards(move.play.cards.packed * copies) not in left:
            yield Found(1.0, Keeps(*contrast.basis, move, "each", at.last, line, copies))


def _answers(contrast: Contrast, line: Line, at: AnyPosition, kept: Move) -> Finds:
    position, basis, other = contrast.position, contrast.basis, at.last
    assert other
    if other == position.last and line[0].play.is_pass:
        return
    hurts = 0.5 * (other in contrast.failure.line or kept.play.is_bomb) - 0.3
    left = position.variation.plays_in(position.hand - contrast.rival.cards)
    others = [play for play in left if play.beats(other.play)]
    play = contrast.play
    is_lower = play.kind == kept.play.kind and not play.beats(other.play) and not position.last
    if is_lower and kept.play == contrast.rival and not is_unbeatable(position, *kept):
        yield Found(0.9, Keeps(*basis, kept, "follows", other, line))
    if not others:
        yield Found(0.7 + hurts, Keeps(*basis, kept, "guard", other, line))
    elif all(play.is_bomb or play.rank > kept.play.rank for play in others):
        yield Found(0.1 + hurts, Keeps(*basis, kept, "cheap", other, line))
    if is_unbeatable(at, *kept) and kept != line[-1]:
        is_spent_idly = kept.play == contrast.rival and not contrast.failure.reply
        yield Found(0.6 + 0.7 * is_spent_idly, Keeps(*basis, kept, "back", other, line))


def _leads(contrast: Contrast, line: Line, at: AnyPosition, kept: Move) -> Finds:
    basis, seat, reply = contrast.basis, contrast.seat, contrast.failure.reply
    step = next(n for n, (each, _) in enumerate(walk(contrast.position, line)) if each == at)
    taker = next((move for move in line[step + 1 : step + 3] if not move.play.is_pass), None)
    if at.last is None and taker and taker.seat != seat and taker.seat.side is seat.side:
        yield Found(1.0, Keeps(*basis, kept, "feed", taker, line))
    if at.last is None and kept.play == contrast.rival and reply and reply.play.beats(kept.play):
        if reply.play.cards not in at.pool(reply.seat):
            yield Found(0.4, Keeps(*basis, kept, "wait", reply, line))
        elif step == len(line) - 1:
            yield Found(0.5, Keeps(*basis, kept, "last", reply, line))


def _parts(contrast: Contrast, line: Line, later: Move) -> Finds:
    play, rival = later.play, contrast.rival
    if play.kickers == rival.cards:
        yield Found(0.9, Keeps(*contrast.basis, Move(later.seat, rival), "rides", later, line))
    is_broken = play.body not in contrast.position.hand - rival.cards
    if len(play.body) > 1 and is_broken and play.body not in rival.cards:
        plainness = 0.9 if len(play.body) > 2 else 0.1
        yield Found(plainness, Keeps(*contrast.basis, later, "whole", None, line))


class Covers(Idea):
    """`weak` are all the beatable plays of one shape in a split of an enemy's into fewest plays.

    The move leaves all of `covers`, one to beat each, and the rival does not.
    """

    weak: Moves
    covers: Moves

    @property
    def named(self) -> Moves:
        return *self.weak, *self.covers

    def is_true_of(self, play: Play) -> bool:
        needed = Cards(sum(cover.play.cards.packed for cover in self.covers))
        return needed in self.position.hand - play.cards

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        left = self.position.hand - self.rival.play.cards
        for cover, weak in zip(self.covers, self.weak, strict=True):
            if cover.play.cards not in left:
                yield from changes.lowered(cover, self.weak[0].play)
                yield from changes.raised(weak, self.covers[-1].play)


def covers(contrast: Contrast) -> Finds:
    position, seat = contrast.position, contrast.seat
    if not isinstance(position, Position):
        return
    for enemy in enemies(position, seat):
        split = sorted(best_split(position.hands[enemy], position.variation), key=_rank)
        for shape in Shape.PAIR, Shape.SINGLE:
            own = sorted((p for p in contrast.after.plays_of(seat) if p.shape is shape), key=_rank)
            weak = [play for play in split if play.shape is shape and own and own[-1].beats(play)]
            held = own[-len(weak) :]
            if 2 <= len(weak) == len(held) <= _MOST_COVERS and all(map(Play.beats, held, weak)):
                used = {move.play for _, at, move in contrast.later() if at.last}
                if len(used & {*held}) >= 2:
                    idea = Covers(*contrast.basis, moves_of(enemy, weak), moves_of(seat, held))
                    yield Found(1.4 if shape is Shape.PAIR else 0.2, idea)


def _rank(play: Play) -> int:
    return play.rank
