"""Ideas about what the other side can play on top."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from ddz_trainer.coach.experiments import Change, Changes
from ddz_trainer.coach.facts import Moves, moves_of
from ddz_trainer.coach.holdings import (
    answers,
    broken_by,
    enemy_moves,
    is_unbeatable,
    least_answer,
    top_of,
)
from ddz_trainer.coach.ideas.contrast import Contrast, Finds, Found, Idea
from ddz_trainer.coach.runs import safe_split
from ddz_trainer.rules import (
    AnyPosition,
    Cards,
    Move,
    Play,
    Position,
    View,
    best_split,
    fits_best_split,
)

_MOST_NAMED = 2


class Runs(Idea):
    """The move starts a run, of which `rest` is what follows."""

    rest: Moves
    IS_ABOUT_THE_REPLY = True

    @property
    def named(self) -> Moves:
        return self.rest

    def is_true_of(self, play: Play) -> bool:
        return _run_after(self.position, play) is not None

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        return changes.armed(self.move) if self.rest else changes.burdened(self.move.seat)


def _run_after(position: AnyPosition, play: Play) -> tuple[Play, ...] | None:
    if play.cards == position.hand:
        return ()
    is_safe = not play.is_pass and is_unbeatable(position, position.turn, play)
    return safe_split(position.after(play), position.turn) if is_safe else None


def runs(contrast: Contrast) -> Finds:
    position, rival = contrast.position, contrast.rival
    if (rest := _run_after(position, contrast.play)) == ():
        yield Found(3.0, Runs(*contrast.basis, ()))
    elif rest:
        is_order = not rival.is_pass and rival.body in rest[-1].cards
        is_last_weak = not is_unbeatable(position, contrast.seat, rest[-1])
        plainness = 2.2 if rival.is_pass or (is_order and is_last_weak) else 0.5
        yield Found(plainness, Runs(*contrast.basis, moves_of(contrast.seat, rest)))


class Unanswerable(Idea):
    """The other side cannot beat the move, and `theirs` is the nearest that they come.

    equal: it is of the move's shape and rank.
    kicker: it is a higher body, which its owner lacks the kickers for.
    low: it is their highest of the move's shape and length.
    shape: they hold nothing of that shape and length.
    size: the unseen cards do beat it, but no enemy has room for such a play.
    """

    why: Literal["equal", "kicker", "low", "shape", "size"]
    theirs: Move | None
    IS_ABOUT_THE_REPLY = True

    @property
    def named(self) -> Moves:
        return (self.theirs,) if self.theirs else ()

    def is_true_of(self, play: Play) -> bool:
        return not play.is_pass and is_unbeatable(self.position, self.move.seat, play)

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        if self.why == "size":
            seats = (seat for seat in self.position.seats if seat.side is not self.move.seat.side)
            yield from changes.burdened(max(seats, key=lambda seat: self.position.counts[seat]))
            return
        if self.theirs:
            yield from changes.raised(self.theirs, self.move.play)
        yield from changes.armed(self.move)


def unanswerable(contrast: Contrast) -> Finds:
    position, play = contrast.position, contrast.play
    held = enemy_moves(position, contrast.seat)
    bare = [move for move in held if not move.play.kickers and move.play.rank > play.rank]
    bodies = [m for m in bare if play.kickers and m.play.kind == Play.of(play.body).kind]
    top = top_of(held, play)
    unseen = position.variation.plays_in(position.unseen) if isinstance(position, View) else ()
    if any(each.beats(play) for each in unseen):
        yield Found(1.2, Unanswerable(*contrast.basis, "size", None))
    elif bodies:
        yield Found(1.6, Unanswerable(*contrast.basis, "kicker", bodies[-1]))
    elif top and top.play.rank == play.rank:
        yield Found(1.1, Unanswerable(*contrast.basis, "equal", top))
    elif top:
        yield Found(0.6, Unanswerable(*contrast.basis, "low", top))
    else:
        yield Found(0.9, Unanswerable(*contrast.basis, "shape", None))


class ShutsOut(Idea):
    """`wanted` is the play that punishes the rival, and it cannot be made on the move.

    out: it is all that its owner holds.
    rank: it is of the move's shape, and no higher.
    kicker: it has a higher body than the move's, but carries another kind of kicker.
    shape: it is of another shape.
    waits: the move is a pass on its owner's side's play, and so gives it nothing to beat.

    `price`, if given, is the least play that does beat the move.
    """

    wanted: Move
    how: Literal["out", "rank", "kicker", "shape", "waits"]
    price: Move | None = None
    IS_ABOUT_THE_REPLY = True

    @property
    def named(self) -> Moves:
        return (self.wanted, self.price) if self.price else (self.wanted,)

    def is_true_of(self, play: Play) -> bool:
        if self.how == "waits":
            return play.is_pass
        return not play.is_pass and not self.wanted.play.beats(play)

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        return changes.raised(self.wanted, self.move.play)


def shuts_out(contrast: Contrast) -> Finds:
    position, play, rival = contrast.position, contrast.play, contrast.rival
    wanted, last = contrast.failure.reply, position.last
    stands = last.play if last and rival.is_pass else rival
    if not (wanted and wanted.play.beats(stands)):
        return
    if rival.is_pass and last and wanted.seat == last.seat:
        return
    if play.is_pass:
        if last and last.seat.side is wanted.seat.side:
            yield Found(0.3, ShutsOut(*contrast.basis, wanted, "waits"))
    elif len(wanted.play.cards) == position.counts[wanted.seat]:
        yield Found(1.4, ShutsOut(*contrast.basis, wanted, "out"))
    elif wanted.play.kind == play.kind:
        is_low = not is_unbeatable(position, *wanted)
        price = least_answer(position, contrast.seat, play)
        yield Found(1.0 if is_low else 0.5, ShutsOut(*contrast.basis, wanted, "rank", price))
    elif play.body == rival.body and not wanted.play.is_bomb:
        yield Found(1.1, ShutsOut(*contrast.basis, wanted, "kicker"))
    else:
        yield Found(0.0, ShutsOut(*contrast.basis, wanted, "shape"))


class ForcesSplit(Idea):
    """The move can be beaten, but each answer breaks up one of `broken` and saves no play.

    Or else it is a bomb, which is then among them. After any answer `promoted`, if given, is the
    top play of its shape. It is not so now, and a winning line goes on to play it.
    `stranded` are kickers in a split into fewest plays, whose trio the least answer breaks.
    """

    position: Position
    broken: Moves
    promoted: Move | None
    stranded: Moves = ()
    IS_ABOUT_THE_REPLY = True

    @property
    def named(self) -> Moves:
        return (*self.broken, self.promoted) if self.promoted else self.broken

    def is_true_of(self, play: Play) -> bool:
        at = self.position
        beaters = [] if play.is_pass else list(answers(at, at.turn, play))
        plain = (move for move in beaters if not move.play.is_bomb)
        is_cheap = (fits_best_split(play, at.hands[seat], at.variation) for seat, play in plain)
        return bool(beaters) and not any(is_cheap)

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        """The answer stands loose, or they have another that does."""
        for broken in self.broken[:1]:
            yield from changes.parted(broken)
        yield from changes.armed(self.move)


def _broken_by_answers(position: Position, play: Play) -> list[Move | None]:
    beaters = [] if play.is_pass else list(answers(position, position.turn, play))
    plain = (answer for answer in beaters if not answer.play.is_bomb)
    found = [Move(m.seat, whole) if (whole := broken_by(position, m)) else None for m in plain]
    return list(dict.fromkeys([*found, *(m for m in beaters if m.play.is_bomb)]))


def forces_split(contrast: Contrast) -> Finds:
    position, play = contrast.position, contrast.play
    if not isinstance(position, Position) or play.is_bomb:
        return
    found = _broken_by_answers(position, play)
    broken = tuple(filter(None, found))
    if 0 < len(broken) == len(found) <= _MOST_NAMED:
        beaters = list(answers(position, contrast.seat, play))
        later = (move for line, _, move in contrast.later() if move != line[-1])
        promoted = next((move for move in later if _is_promoted(position, move, beaters)), None)
        is_bomb = all(move.play.is_bomb for move in beaters)
        plainness = 0.5 if is_bomb else 1.4 - 0.3 * len(broken) + 0.4 * bool(promoted)
        stranded = _stranded(position, broken) if len(broken) == 1 and not is_bomb else ()
        idea = ForcesSplit(position, *contrast.basis[1:], broken, promoted, stranded)
        yield Found(plainness + 0.2 * bool(stranded and not promoted), idea)


def _stranded(position: Position, broken: Moves) -> Moves:
    [(seat, trio)] = broken
    for play in best_split(position.hands[seat], position.variation):
        if play.body == trio.cards and play.kickers and len(trio.cards) == 3:
            return (Move(seat, Play.of(play.kickers)),)
    return ()


def _is_promoted(position: AnyPosition, move: Move, spent: Iterable[Move]) -> bool:
    is_top = (_is_top(_without(position, each), move) for each in spent)
    return not _is_top(position, move) and all(is_top)


class DrawsOut(Idea):
    """Only `spent` beat the move. After any of them, `promoted` is the top play of its shape.

    It is not so now, and a winning line goes on to play it.
    """

    spent: Moves
    promoted: Move

    @property
    def named(self) -> Moves:
        return *self.spent, self.promoted

    def is_true_of(self, play: Play) -> bool:
        position = self.position
        if play.is_pass or self.promoted.play.cards not in position.hand - play.cards:
            return False
        spent = _plain_answers(position, play)
        return bool(spent) and _is_promoted(position, self.promoted, spent)

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        left = enemy_moves(_without(self.position, self.spent[0]), self.move.seat)
        if (next_best := top_of(left, self.promoted.play)) and next_best.play.rank:
            yield from changes.lowered(self.promoted, _just_under(next_best.play))
        yield from changes.armed(self.promoted)


def _just_under(play: Play) -> Play:
    return replace(play, rank=play.rank - 1)


def _plain_answers(position: AnyPosition, play: Play) -> Moves:
    """One for all that differ only in their kickers. There are none if a bomb is among them."""
    found = {(m.seat, m.play.body): m for m in answers(position, position.turn, play)}
    return () if any(move.play.is_bomb for move in found.values()) else tuple(found.values())


def _is_top(position: AnyPosition, move: Move) -> bool:
    top = top_of(enemy_moves(position, move.seat), move.play)
    return top is None or top.play.rank <= move.play.rank


def _without(position: AnyPosition, move: Move) -> AnyPosition:
    return Change(move.seat, move.play.body, Cards()).made_in(position) or position


def draws_out(contrast: Contrast) -> Finds:
    spent = () if contrast.play.is_pass else _plain_answers(contrast.position, contrast.play)
    if not 0 < len({move.play.body for move in spent}) <= _MOST_NAMED:
        return
    for line, at, move in contrast.later():
        if move != line[-1] and any(each.play.body == m.play.body for each in spent for m in line):
            wins_back = at.last is not None and at.last.seat.side is not move.seat.side
            plainness = 1.6 if move.play == contrast.rival else 1.4 if wins_back else 0.8
            yield Found(plainness, DrawsOut(*contrast.basis, spent, move))


class WinsBack(Idea):
    """The move leaves all of `tops`, which are of its own shape and top that shape.

    The rival leaves nothing of its shape as high as `theirs`, which beats it.
    """

    tops: Moves
    theirs: Move

    @property
    def named(self) -> Moves:
        return *self.tops, self.theirs

    def is_true_of(self, play: Play) -> bool:
        own = top_of(_left_by(self.position, play), play)
        return own is not None and own.play.beats(play) and _is_top(self.position, own)

    def hindrances(self, changes: Changes) -> Iterator[Change]:
        if best := top_of(enemy_moves(self.position, self.move.seat), self.move.play):
            yield from changes.lowered(self.tops[-1], _just_under(best.play))

    def remedies(self, changes: Changes) -> Iterator[Change]:
        own = top_of(_left_by(self.position, self.rival.play), self.rival.play)
        yield from changes.lowered(self.theirs, _just_under((own or self.rival).play))


def _left_by(position: AnyPosition, play: Play) -> Moves:
    return moves_of(position.turn, position.variation.plays_in(position.hand - play.cards))


def wins_back(contrast: Contrast) -> Finds:
    position, play, rival = contrast.position, contrast.play, contrast.rival
    theirs = top_of(enemy_moves(position, contrast.seat), rival)
    if position.last or play.kind == rival.kind or not (theirs and theirs.play.beats(rival)):
        return
    top, reply = top_of(_left_by(position, play), play), contrast.failure.reply
    if (
        top
        and reply
        and reply.play.kind == rival.kind
        and rival.length == 1
        and len(rival.body) < 4
    ):
        for line in contrast.successes:
            later = ((at, move) for each, at, move in contrast.later() if each is line)
            used = [move for at, move in later if at.last and move.play.kind == play.kind]
            if tops := tuple(move for move in used if _is_top(position, move))[: _MOST_NAMED + 1]:
                yield Found(0.6 + 0.2 * len(tops), WinsBack(*contrast.basis, tops, theirs))
