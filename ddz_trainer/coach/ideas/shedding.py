"""Ideas about what is left to get rid of."""

from collections.abc import Iterator

from ddz_trainer.coach.experiments import Change, Changes
from ddz_trainer.coach.facts import Moves, moves_of
from ddz_trainer.coach.holdings import Line, enemy_moves, followed, least_answer, walk
from ddz_trainer.coach.ideas.contrast import Contrast, Finds, Found, Idea
from ddz_trainer.coach.runs import tally
from ddz_trainer.rules import AnyPosition, Cards, Move, Play

_MOST_WEAK = 3


class Sheds(Idea):
    """The move gets rid of `dead`, which beats nothing that the other side holds.

    The rival gets rid of nothing as useless, and in `line`, which it loses, `dead` is never played.
    """

    dead: Move
    line: Line

    @property
    def named(self) -> Moves:
        return (self.dead,)

    def is_true_of(self, play: Play) -> bool:
        return any(_dead_in(self.position, play))

    def remedies(self, changes: Changes) -> Iterator[Change]:
        for other in sorted(enemy_moves(self.position, self.move.seat), key=_rank):
            if other.play.kind == self.dead.play.kind:
                yield from changes.raised(self.dead, other.play)
                break
        yield from changes.without(self.dead)


def _rank(move: Move) -> int:
    return move.play.rank


def _dead_in(position: AnyPosition, play: Play) -> Iterator[Play]:
    """The singles and pairs that beat nothing, of which the play leaves no card."""
    theirs = [move.play for move in enemy_moves(position, position.turn)]
    for rank in play.cards.ranks():
        count = position.hand.count(rank)
        if count == play.cards.count(rank) <= 2:
            plays = (Play.of(Cards.of([rank] * size)) for size in (1, count))
            if not any(each.beats(other) for each in plays for other in theirs):
                yield Play.of(Cards.of([rank] * count))


def sheds(contrast: Contrast) -> Finds:
    failure, seat = contrast.failure, contrast.seat
    stranded = followed(failure.layout or contrast.position, failure.line).pool(seat)
    for dead in _dead_in(contrast.position, contrast.play):
        if dead.cards in stranded and len(failure.line) > 1:
            yield Found(0.6, Sheds(*contrast.basis, Move(seat, dead), failure.line))


class Unloads(Idea):
    """The move gets rid of `weak`. After the rival it has to be led, and `taker` is played on it.

    That is so in `line`, which starts with the rival and loses. The other side gets in no sooner.
    """

    weak: Move
    taker: Move
    line: Line

    @property
    def named(self) -> Moves:
        return self.weak, self.taker

    def is_true_of(self, play: Play) -> bool:
        return self.weak.play.cards not in self.position.hand - play.cards

    def remedies(self, changes: Changes) -> Iterator[Change]:
        yield from changes.lowered(self.taker, self.weak.play)
        yield from changes.raised(self.weak, self.taker.play)
        yield from changes.without(self.weak)


def unloads(contrast: Contrast) -> Finds:
    failure = contrast.failure
    for at, move in list(walk(failure.layout or contrast.position, failure.line))[1:]:
        if move.seat.side is not contrast.seat.side and not move.play.is_pass:
            if at.last and at.last.seat == contrast.seat and at.last != failure.move:
                yield Found(0.3, Unloads(*contrast.basis, at.last, move, failure.line))
            return


class Count(Idea):
    """What the move leaves splits into `weak`, which can be beaten, and plays that cannot.

    However the rival's remainder is split, more can be beaten. `rivals_weak` are the fewest.
    """

    weak: Moves
    rivals_weak: Moves

    @property
    def named(self) -> Moves:
        return *self.weak, *self.rivals_weak

    def is_true_of(self, play: Play) -> bool:
        position = self.position
        return len(tally(position, position.turn, position.hand - play.cards).weak) <= len(
            self.weak
        )

    def remedies(self, changes: Changes) -> Iterator[Change]:
        for move in self.rivals_weak:
            if move not in self.weak:
                yield from changes.without(move)


def count(contrast: Contrast) -> Finds:
    position, seat = contrast.position, contrast.seat
    weak, others = (
        moves_of(seat, tally(position, seat, position.hand - play.cards).weak)
        for play in (contrast.play, contrast.rival)
    )
    if 0 < len(weak) < len(others) <= _MOST_WEAK + 1 and contrast.successes[0][-1].seat == seat:
        yield Found(0.9 if len(weak) == 1 else 0.2, Count(*contrast.basis, weak, others))


class Denies(Idea):
    """After the rival, which is a pass, the enemy leads `wanted`. The move plays on instead.

    They can then lead only by beating it, and `price` is the least that does that.
    """

    wanted: Move
    price: Move

    @property
    def named(self) -> Moves:
        return self.wanted, self.price

    def is_true_of(self, play: Play) -> bool:
        return not play.is_pass

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        return changes.without(self.wanted)

    def remedies(self, changes: Changes) -> Iterator[Change]:
        yield from changes.parted(self.wanted)
        yield from changes.burdened(self.wanted.seat)


def denies(contrast: Contrast) -> Finds:
    position, play, failure = contrast.position, contrast.play, contrast.failure
    price = least_answer(position, contrast.seat, play)
    if not (contrast.rival.is_pass and price) or position.is_partners_trick:
        return
    for at, move in walk(failure.layout or position, failure.line):
        if not move.play.is_pass:
            if at.last is None and not move.play.beats(play):
                yield Found(0.4, Denies(*contrast.basis, move, price))
            return
