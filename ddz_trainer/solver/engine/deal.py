"""The plays of one deal, and the hands as they stand during the search."""

from array import array
from collections.abc import Sequence

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import NONE, zeros
    from ddz_trainer.solver.engine.hands import RANK_COUNT, at_least, highest, holds, size_of

PASS = cython.declare(cython.int, -1)
# Kinds of play are numbered by the caller, and these are the three that the search knows.
BOMB = cython.declare(cython.int, 0)
SINGLE = cython.declare(cython.int, 1)
PAIR = cython.declare(cython.int, 2)
KIND_COUNT = cython.declare(cython.int, 64)

PlayRow = tuple[int, int, int]
"""A play's packed cards, kind and rank."""


@cython.final
@cython.cclass
class Deal:
    """Each seat's plays come from the rules, low to high within a kind, with the bombs last.

    Plays are numbered across all seats, and lists of them are linked through arrays.
    """

    seat_count = cython.declare(cython.int)

    # By seat. Every sub-hand of the deal has a dense number, with a digit for each rank.
    dealt = cython.declare("unsigned long long[::1]")
    hand = cython.declare("unsigned long long[::1]")
    number = cython.declare("int[::1]")
    first_number = cython.declare("int[::1]")
    first_play = cython.declare("int[::1]")
    digit_value = cython.declare("int[::1]")  # By seat and rank.
    first_topped_by = cython.declare("int[::1]")  # By seat and highest rank.
    first_of_kind = cython.declare("int[::1]")  # By seat and kind, else the seat's first bomb.

    # By play. One more than the deal has stands for the play on the table at the start.
    cards = cython.declare("unsigned long long[::1]")
    kind = cython.declare("int[::1]")
    rank = cython.declare("int[::1]")
    size = cython.declare("int[::1]")
    step = cython.declare("int[::1]")  # What it takes off the sub-hand's number.
    next_topped_by = cython.declare("int[::1]")
    next_answer = cython.declare("int[::1]")
    first_answer = cython.declare("int[::1]")  # By play and answering seat.

    def __init__(self, hands: Sequence[int], plays: Sequence[Sequence[PlayRow]]) -> None:
        self.seat_count = len(hands)
        self.dealt, self.hand = zeros("Q", 3), zeros("Q", 3)
        self.number, self.first_number = zeros("i", 3), zeros("i", 4)
        self.first_play, self.digit_value = zeros("i", 4), zeros("i", 3 * RANK_COUNT)
        self.first_topped_by = array("i", [NONE]) * (3 * RANK_COUNT)
        self.first_of_kind = zeros("i", 3 * KIND_COUNT)
        count = sum(map(len, plays)) + 1
        self.cards, self.first_answer = zeros("Q", count), zeros("i", 3 * count)
        self.kind, self.rank, self.size = zeros("i", count), zeros("i", count), zeros("i", count)
        self.step, self.next_topped_by = zeros("i", count), zeros("i", count)
        self.next_answer = zeros("i", count)
        seat: cython.int
        play: cython.int
        for seat in range(self.seat_count):
            self.dealt[seat] = hands[seat]
            self.number_sub_hands(seat)
            self.list_plays(seat, plays[seat])
        for play in range(count - 1):
            self.find_answers(play)

    @cython.cfunc
    def number_sub_hands(self, seat: cython.int) -> cython.int:
        value: cython.int = 1
        rank: cython.int
        for rank in range(RANK_COUNT):
            self.digit_value[seat * RANK_COUNT + rank] = value
            value *= (self.dealt[seat] >> 4 * rank & 15) + 1
        self.first_number[seat + 1] = self.first_number[seat] + value
        return 0

    @cython.cfunc
    def steps_in(self, seat: cython.int, cards: cython.ulonglong) -> cython.int:
        steps: cython.int = 0
        digit: cython.int = seat * RANK_COUNT
        while cards:
            steps += self.digit_value[digit] * (cards & 15)
            cards >>= 4
            digit += 1
        return steps

    @cython.cfunc
    def list_plays(self, seat: cython.int, rows: Sequence[PlayRow]) -> cython.int:
        """Link a seat's plays by their highest card, and each to the next that beats as much."""
        play: cython.int = self.first_play[seat]
        first_bomb: cython.int = NONE
        slot: cython.int
        for row in rows:
            self.cards[play], self.kind[play], self.rank[play] = row
            self.size[play] = size_of(self.cards[play])
            self.step[play] = self.steps_in(seat, self.cards[play])
            slot = seat * RANK_COUNT + highest(self.cards[play])
            self.next_topped_by[play] = self.first_topped_by[slot]
            self.first_topped_by[slot] = play
            if self.kind[play] == BOMB and first_bomb == NONE:
                first_bomb = play
            play += 1
        self.first_play[seat + 1] = play
        for slot in range(seat * KIND_COUNT, (seat + 1) * KIND_COUNT):
            self.first_of_kind[slot] = first_bomb
        self.first_of_kind[seat * KIND_COUNT + BOMB] = NONE
        for play in range(self.first_play[seat + 1] - 1, self.first_play[seat] - 1, -1):
            slot = seat * KIND_COUNT + self.kind[play]
            self.next_answer[play] = self.first_of_kind[slot]
            self.first_of_kind[slot] = play
        return 0

    @cython.cfunc
    def find_answers(self, play: cython.int) -> cython.int:
        kind: cython.int = self.kind[play]
        seat: cython.int
        for seat in range(self.seat_count):
            answer: cython.int = self.first_of_kind[seat * KIND_COUNT + kind]
            while answer != NONE and self.kind[answer] == kind:
                if self.rank[answer] > self.rank[play]:
                    break
                answer = self.next_answer[answer]
            self.first_answer[play * 3 + seat] = answer
        return 0

    @cython.cfunc
    def set_up(self, hands: Sequence[int], kind: cython.int, rank: cython.int) -> cython.int:
        """Take the hands of a position, and return a play of this kind and rank for the table."""
        seat: cython.int
        for seat in range(self.seat_count):
            self.hand[seat] = hands[seat]
            self.number[seat] = self.first_number[seat] + self.steps_in(seat, self.hand[seat])
        last: cython.int = self.first_play[self.seat_count]
        self.kind[last], self.rank[last] = kind, rank
        self.find_answers(last)
        return last

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def make(self, seat: cython.int, play: cython.int) -> cython.int:
        self.hand[seat] -= self.cards[play]
        self.number[seat] -= self.step[play]
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def unmake(self, seat: cython.int, play: cython.int) -> cython.int:
        self.hand[seat] += self.cards[play]
        self.number[seat] += self.step[play]
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def after(self, seat: cython.int) -> cython.int:
        return 0 if seat + 1 == self.seat_count else seat + 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def holds_from(self, seat: cython.int, answer: cython.int) -> cython.bint:
        """Whether the seat still holds this answer, or any after it."""
        while answer != NONE:
            if holds(self.hand[seat], self.cards[answer]):
                return True
            answer = self.next_answer[answer]
        return False

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def has_bomb(self, seat: cython.int) -> cython.bint:
        return self.holds_from(seat, self.first_of_kind[seat * KIND_COUNT + BOMB])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def can_beat(self, seat: cython.int, play: cython.int) -> cython.bint:
        kind: cython.int = self.kind[play]
        if kind in (SINGLE, PAIR):  # Their numbers are also their sizes.
            return at_least(self.hand[seat], kind) >> 4 * self.rank[play] > 1 or self.has_bomb(seat)
        return self.holds_from(seat, self.first_answer[play * 3 + seat])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def next_to_choose(self, seat: cython.int, owner: cython.int, last: cython.int) -> cython.int:
        """The first seat after this one that can beat `last`, or else its owner, who leads."""
        seat = self.after(seat)
        while seat != owner and not self.can_beat(seat, last):
            seat = self.after(seat)
        return seat
