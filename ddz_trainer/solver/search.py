# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""The exact search: does the landlord win?

Cython compiles this file on install, and it runs unchanged as plain Python where there is no
compiler. So it keeps to integers in flat arrays, and masks where C would wrap around.

A hand is fifteen 4-bit counts, as in `Cards.packed`. Seat 0 is the landlord. Plays are numbered
across all seats, and the lists of them that the search walks are linked through arrays.
"""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

import cython

ONES = cython.declare(cython.ulonglong, 0x111_1111_1111_1111)
TOP_BITS = cython.declare(cython.ulonglong, 0x888_8888_8888_8888)
LOW_HALVES = cython.declare(cython.ulonglong, 0x0F0F_0F0F_0F0F_0F0F)
THREE_TO_ACE = cython.declare(cython.ulonglong, 0x1111_1111_1111)
WORD = cython.declare(cython.ulonglong, 0xFFFF_FFFF_FFFF_FFFF)
GOLDEN = cython.declare(cython.ulonglong, 0x9E37_79B9_7F4A_7C15)
VERDICT_BIT = cython.declare(cython.ulonglong, 0x8000_0000_0000_0000)

NONE = cython.declare(cython.int, -1)
PASS = cython.declare(cython.int, -1)
RANK_COUNT = cython.declare(cython.int, 15)
BOMB_KIND = cython.declare(cython.int, 0)
KIND_COUNT = cython.declare(cython.int, 64)
# Added to every stored cost, so that a zero in a fresh array means "not worked out yet".
COST_BIAS = cython.declare(cython.int, 10_000)
# Bytes in a bucket of the table: four entries of two words.
BUCKET_BYTES = 64

PlayRow = tuple[int, int, int, int]
"""A play's packed cards, kind, rank and weight."""


def is_compiled() -> bool:
    return bool(cython.compiled)


def zeros(code: str, size: int) -> Any:
    return array(code, [0]) * size


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def holds(hand: cython.ulonglong, cards: cython.ulonglong) -> cython.bint:
    """A count that falls short borrows its rank's spare top bit."""
    return (hand | TOP_BITS) - cards & TOP_BITS == TOP_BITS


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def at_least(hand: cython.ulonglong, count: cython.int) -> cython.ulonglong:
    """A 1 for each rank of which the hand has so many."""
    return (hand + ONES * (8 - count) & TOP_BITS) >> 3


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def size_of(hand: cython.ulonglong) -> cython.int:
    return ((hand & LOW_HALVES) + (hand >> 4 & LOW_HALVES)) % 255


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def links(hand: cython.ulonglong) -> cython.ulonglong:
    """A 1 for each rank that a chain of this hand joins to the next, and on R for the rocket."""
    singles: cython.ulonglong = at_least(hand, 1) & THREE_TO_ACE
    pairs: cython.ulonglong = at_least(hand, 2) & THREE_TO_ACE
    trios: cython.ulonglong = at_least(hand, 3) & THREE_TO_ACE
    singles &= singles >> 4 & singles >> 8 & singles >> 12 & singles >> 16
    pairs &= pairs >> 4 & pairs >> 8
    joined: cython.ulonglong = singles | singles << 4 | singles << 8 | singles << 12
    return joined | pairs | pairs << 4 | trios & trios >> 4 | (hand >> 52 & hand >> 56 & 1) << 56


@cython.final
@cython.cclass
class Table:
    """Verdicts by whole 127-bit key, so that no collision can give a wrong one.

    It starts small and grows fourfold. The last step holds both sizes at once, within the cap.
    """

    words = cython.declare("unsigned long long[::1]")
    buckets = cython.declare(cython.ulonglong, visibility="readonly")
    most_buckets = cython.declare(cython.ulonglong)
    stored = cython.declare(cython.ulonglong)

    def __init__(self, most_bytes: int) -> None:
        self.most_buckets = max(1, most_bytes * 4 // 5 // BUCKET_BYTES)
        self.buckets = self.most_buckets
        while self.buckets > 2048:
            self.buckets //= 4
        self.words = zeros("Q", self.buckets * 8)
        self.stored = 0

    def grow_if_crowded(self) -> None:
        if self.stored < self.buckets * 2 or self.buckets * 4 > self.most_buckets:
            return
        old = cython.declare("unsigned long long[::1]", self.words)
        self.words = zeros("Q", self.buckets * 32)
        self.buckets *= 4
        self.stored = 0
        slot: cython.Py_ssize_t
        for slot in range(0, len(old), 2):
            if old[slot]:
                self.store(old[slot], old[slot + 1] & ~VERDICT_BIT, old[slot + 1] >> 63)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def bucket(self, low: cython.ulonglong, high: cython.ulonglong) -> cython.Py_ssize_t:
        mixed: cython.ulonglong = (low * GOLDEN + high) & WORD
        mixed = (mixed ^ mixed >> 32) * GOLDEN & WORD
        return ((mixed >> 32) * self.buckets >> 32) * 8

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def find(self, low: cython.ulonglong, high: cython.ulonglong) -> cython.int:
        start: cython.Py_ssize_t = self.bucket(low, high)
        slot: cython.Py_ssize_t
        for slot in range(start, start + 8, 2):
            if self.words[slot] == low and self.words[slot + 1] & ~VERDICT_BIT == high:
                return self.words[slot + 1] >> 63
        return NONE

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def store(
        self, low: cython.ulonglong, high: cython.ulonglong, verdict: cython.ulonglong
    ) -> cython.int:
        """The newest entry goes first, and a full bucket drops its oldest."""
        start: cython.Py_ssize_t = self.bucket(low, high)
        slot: cython.Py_ssize_t
        for slot in range(start + 7, start + 1, -1):
            self.words[slot] = self.words[slot - 2]
        self.words[start] = low
        self.words[start + 1] = high | verdict << 63
        self.stored += 1
        return 0


@cython.final
@cython.cclass
class Search:
    """Solves any position that can follow from one deal.

    Each seat's plays come from the rules, low to high within a kind, with the bombs last.
    `poll` is called every so often, and stops the search by raising.
    """

    table: Table
    poll: Callable[[], None]
    nodes = cython.declare(cython.longlong, visibility="readonly")
    next_poll = cython.declare(cython.longlong, visibility="public")
    seat_count = cython.declare(cython.int)
    silent = cython.declare(cython.int)  # A peasant who passes for the rest of the game.
    fuel = cython.declare(cython.int)

    # By seat. Every sub-hand of the deal has a dense number, with a digit for each rank.
    hand = cython.declare("unsigned long long[::1]")
    number = cython.declare("int[::1]")
    first_number = cython.declare("int[::1]")
    first_play = cython.declare("int[::1]")
    digit_value = cython.declare("int[::1]")  # By seat and rank.
    first_from = cython.declare("int[::1]")  # By seat and lowest rank.
    first_of_kind = cython.declare("int[::1]")  # By seat and kind.

    # By play. One more than the deal has stands for the play on the table at the start.
    cards = cython.declare("unsigned long long[::1]")
    kind = cython.declare("int[::1]")
    rank = cython.declare("int[::1]")
    weight = cython.declare("int[::1]")
    step = cython.declare("int[::1]")  # What it takes off the sub-hand's number.
    next_from = cython.declare("int[::1]")
    next_answer = cython.declare("int[::1]")
    first_answer = cython.declare("int[::1]")  # By play and answering seat.

    # By sub-hand.
    known_cost = cython.declare("int[::1]")
    known_leads = cython.declare("int[::1]")

    # Sorted lists of options, each after its length: a stack, then the leads that are kept.
    options = cython.declare("int[::1]")
    stack_top = cython.declare(cython.int)
    kept_top = cython.declare(cython.int)
    options_size = cython.declare(cython.int)

    def __init__(
        self,
        hands: Sequence[int],
        plays: Sequence[Sequence[PlayRow]],
        table: Table,
        most_bytes: int,
        poll: Callable[[], None],
    ) -> None:
        self.table, self.poll = table, poll
        self.nodes = self.next_poll = 0
        self.seat_count = len(hands)
        self.hand = zeros("Q", 3)
        self.number, self.first_number = zeros("i", 3), zeros("i", 4)
        self.first_play, self.digit_value = zeros("i", 4), zeros("i", 3 * RANK_COUNT)
        self.first_from = array("i", [NONE]) * (3 * RANK_COUNT)
        self.first_of_kind = zeros("i", 3 * KIND_COUNT)
        size = sum(map(len, plays)) + 1
        self.cards, self.first_answer = zeros("Q", size), zeros("i", 3 * size)
        self.kind, self.rank, self.weight = zeros("i", size), zeros("i", size), zeros("i", size)
        self.step, self.next_from = zeros("i", size), zeros("i", size)
        self.next_answer = zeros("i", size)
        seat: cython.int
        play: cython.int
        for seat in range(self.seat_count):
            self.number_sub_hands(seat, hands[seat])
            self.list_plays(seat, plays[seat])
        for play in range(size - 1):
            self.find_answers(play)
        sub_hands = self.first_number[self.seat_count]
        self.known_cost, self.known_leads = zeros("i", sub_hands), zeros("i", sub_hands)
        # A line has at most 20 plays by each seat, and two passes after any play.
        self.kept_top = 64 * (size + 6)
        self.options_size = self.kept_top + min(sub_hands * 16, most_bytes // 4)
        self.options = zeros("i", self.options_size)

    @cython.cfunc
    def number_sub_hands(self, seat: cython.int, hand: cython.ulonglong) -> cython.int:
        value: cython.int = 1
        rank: cython.int
        for rank in range(RANK_COUNT):
            self.digit_value[seat * RANK_COUNT + rank] = value
            value *= (hand >> 4 * rank & 15) + 1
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
        """Link a seat's plays by their lowest card, and each to the next that beats as much."""
        play: cython.int = self.first_play[seat]
        first_bomb: cython.int = NONE
        slot: cython.int
        for row in rows:
            self.cards[play], self.kind[play], self.rank[play], self.weight[play] = row
            self.step[play] = self.steps_in(seat, self.cards[play])
            slot = 0
            while not self.cards[play] >> 4 * slot & 15:
                slot += 1
            self.next_from[play] = self.first_from[seat * RANK_COUNT + slot]
            self.first_from[seat * RANK_COUNT + slot] = play
            if self.kind[play] == BOMB_KIND and first_bomb == NONE:
                first_bomb = play
            play += 1
        self.first_play[seat + 1] = play
        for slot in range(seat * KIND_COUNT, (seat + 1) * KIND_COUNT):
            self.first_of_kind[slot] = first_bomb
        self.first_of_kind[seat * KIND_COUNT + BOMB_KIND] = NONE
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

    def landlord_wins(
        self,
        hands: Sequence[int],
        turn: cython.int,
        owner: cython.int,
        kind: int,
        rank: int,
        exact_from: cython.int,
    ) -> bool:
        """`owner` made the play to beat, of this kind and rank; it is `turn` itself on a lead.

        The answer is exact if the hands hold at most `exact_from` cards, and a guess if not.
        """
        seat: cython.int
        for seat in range(self.seat_count):
            self.hand[seat] = hands[seat]
            self.number[seat] = self.first_number[seat] + self.steps_in(seat, self.hand[seat])
        self.silent, self.stack_top = NONE, 0
        last: cython.int = self.first_play[self.seat_count]
        self.kind[last], self.rank[last] = kind, rank
        self.find_answers(last)
        with cython.nogil:
            verdict: cython.int = self.play_on(turn, owner, last, exact_from)
        return verdict == 1

    # The order of options. It changes how long the search takes, and never its verdict.

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def cost(self, seat: cython.int, hand: cython.ulonglong, number: cython.int) -> cython.int:
        """The least total weight of plays that the hand splits into."""
        best: cython.int = self.known_cost[number]
        if best:
            return best
        if not hand:
            return COST_BIAS
        lowest: cython.int = 0
        while not hand >> 4 * lowest & 15:
            lowest += 1
        best = 2 * COST_BIAS
        play: cython.int = self.first_from[seat * RANK_COUNT + lowest]
        while play != NONE:
            if holds(hand, self.cards[play]):
                rest: cython.int = self.cost(
                    seat, hand - self.cards[play], number - self.step[play]
                )
                best = min(best, rest + self.weight[play])
            play = self.next_from[play]
        self.known_cost[number] = best
        return best

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def add_option(self, start: cython.int, play: cython.int, cost: cython.int) -> cython.int:
        """Insert into the list at `start`, cheapest first. An entry packs cost above play."""
        entry: cython.int = cost << 12 | play + 1
        self.options[start] += 1
        slot: cython.int = start + self.options[start]
        while slot > start + 1 and self.options[slot - 1] > entry:
            self.options[slot] = self.options[slot - 1]
            slot -= 1
        self.options[slot] = entry
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def list_leads(self, seat: cython.int) -> cython.int:
        """Where the seat's sorted leads start: kept while there is room, else on the stack."""
        hand: cython.ulonglong = self.hand[seat]
        number: cython.int = self.number[seat]
        if self.known_leads[number]:
            return self.known_leads[number]
        most: cython.int = self.first_play[seat + 1] - self.first_play[seat]
        is_kept: cython.bint = self.kept_top + most < self.options_size
        start: cython.int = self.kept_top if is_kept else self.stack_top
        self.options[start] = 0
        play: cython.int
        for play in range(self.first_play[seat], self.first_play[seat + 1]):
            if holds(hand, self.cards[play]):
                rest: cython.int = self.cost(
                    seat, hand - self.cards[play], number - self.step[play]
                )
                self.add_option(start, play, rest + (self.weight[play] * 3 >> 2))
        if is_kept:
            self.known_leads[number] = start
            self.kept_top += self.options[start] + 1
        else:
            self.stack_top += self.options[start] + 1
        return start

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def list_answers(
        self, seat: cython.int, play: cython.int, reluctance: cython.int
    ) -> cython.int:
        """Sort onto the stack the pass, and what the seat holds of the answers from `play` on."""
        hand: cython.ulonglong = self.hand[seat]
        number: cython.int = self.number[seat]
        start: cython.int = self.stack_top
        self.options[start] = 0
        while play != NONE:
            if hand == self.cards[play]:
                self.add_option(start, play, 0)
            elif holds(hand, self.cards[play]):
                rest: cython.int = self.cost(
                    seat, hand - self.cards[play], number - self.step[play]
                )
                self.add_option(start, play, rest)
            play = self.next_answer[play]
        self.add_option(start, PASS, self.cost(seat, hand, number) + reluctance)
        self.stack_top += self.options[start] + 1
        return start

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def play_on(
        self, seat: cython.int, owner: cython.int, last: cython.int, exact_from: cython.int
    ) -> cython.int:
        """Every seat takes its first option until few enough cards are left to search."""
        while size_of(self.hand[0]) + size_of(self.hand[1]) + size_of(self.hand[2]) > exact_from:
            start: cython.int
            if seat == owner:
                self.fuel = 60
                if self.runs_out(seat, self.hand[seat], 0, True):
                    return seat == 0
                start = self.list_leads(seat)
            else:
                is_urgent: cython.bint = size_of(self.hand[owner]) <= 5
                reluctance: cython.int = -70 if seat and owner else 200 if is_urgent else 70
                start = self.list_answers(seat, self.first_answer[last * 3 + seat], reluctance)
            play: cython.int = (self.options[start + 1] & 4095) - 1
            self.stack_top = 0
            if play != PASS:
                self.hand[seat] -= self.cards[play]
                self.number[seat] -= self.step[play]
                if not self.hand[seat]:
                    return seat == 0
                owner, last = seat, play
            seat = 0 if seat + 1 == self.seat_count else seat + 1
        return self.follow(seat, owner, last)

    # Shortcuts, each with its argument.

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def can_be_beaten(self, seat: cython.int, play: cython.int) -> cython.bint:
        enemy: cython.int
        for enemy in range(0 if seat else 1, 1 if seat else self.seat_count):
            answer: cython.int = self.first_answer[play * 3 + enemy]
            while answer != NONE:
                if holds(self.hand[enemy], self.cards[answer]):
                    return True
                answer = self.next_answer[answer]
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def runs_out(
        self, seat: cython.int, hand: cython.ulonglong, lowest: cython.int, spare: cython.bint
    ) -> cython.bint:
        """Whether the hand splits into plays of which no enemy can beat more than a spare one.

        Such a leader wins: the enemies can only pass, a partner may, and the spare goes last.
        Running out of fuel only means that the full search decides.
        """
        if not hand:
            return True
        self.fuel -= 1
        if self.fuel < 0:
            return False
        while not hand >> 4 * lowest & 15:
            lowest += 1
        play: cython.int = self.first_from[seat * RANK_COUNT + lowest]
        while play != NONE:
            if holds(hand, self.cards[play]):
                is_safe: cython.bint = not self.can_be_beaten(seat, play)
                if (is_safe or spare) and self.runs_out(
                    seat, hand - self.cards[play], lowest, is_safe and spare
                ):
                    return True
            play = self.next_from[play]
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def one_peasant_wins(self, leader: cython.int) -> cython.int:
        """Whether a peasant wins with a partner who always passes.

        A partner who is not leading now never has to play, so that is a way to win the real game.
        """
        if self.seat_count == 2 or self.silent != NONE:
            return False
        partner: cython.int
        for partner in range(1, 3):
            if partner != leader:
                self.silent = partner
                verdict: cython.int = self.lead(leader)
                self.silent = NONE
                if not verdict:
                    return True
        return False

    # The search proper. Each function returns 1 if the landlord wins, and 0 if not.

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def count_node(self) -> cython.int:
        self.nodes += 1
        if self.nodes >= self.next_poll:
            with cython.gil:
                self.poll()
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def lead(self, seat: cython.int) -> cython.int:
        """The seat leads. These are the positions that the table keeps.

        The key drops the ranks that nobody holds, and flags the neighbours that a chain joins.
        Two positions with one key have the same plays in the same order, since a play depends
        only on counts and on those links; hands only shrink, so that holds to the end. The key
        says nothing of the deal, so one table serves every deal under the same variation.
        """
        self.count_node()
        landlord: cython.ulonglong = self.hand[0]
        first: cython.ulonglong = 0 if self.silent == 1 else self.hand[1]
        second: cython.ulonglong = 0 if self.silent == 2 else self.hand[2]
        landlord |= (links(landlord) | links(first) | links(second)) << 3
        # The peasants share at most four cards of a rank, in 15 ways, which fit in four bits.
        peasants: cython.ulonglong = first
        if second:
            peasants += 5 * at_least(second, 1) + 4 * at_least(second, 2)
            peasants += 3 * at_least(second, 3) + 2 * at_least(second, 4)
        low: cython.ulonglong = 0
        high: cython.ulonglong = 0
        while landlord | peasants:
            if (landlord | peasants) & 15:
                low = low << 4 | landlord & 15
                high = high << 4 | peasants & 15
            landlord >>= 4
            peasants >>= 4
        leader: cython.ulonglong = seat
        low |= leader << 60
        verdict: cython.int = self.table.find(low, high)
        if verdict == NONE:
            verdict = self.try_leads(seat)
            self.table.store(low, high, verdict)
        return verdict

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def try_leads(self, seat: cython.int) -> cython.int:
        wanted: cython.int = seat == 0
        self.fuel = 60
        if self.runs_out(seat, self.hand[seat], 0, True):
            return wanted
        if self.one_peasant_wins(seat):
            return 0
        stack_top: cython.int = self.stack_top
        start: cython.int = self.list_leads(seat)
        verdict: cython.int = 1 - wanted
        slot: cython.int
        for slot in range(start + 1, start + 1 + self.options[start]):
            verdict = self.after(seat, (self.options[slot] & 4095) - 1)
            if verdict == wanted:
                break
        self.stack_top = stack_top
        return verdict

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def follow(self, seat: cython.int, owner: cython.int, last: cython.int) -> cython.int:
        """The seat answers `last`, which `owner` played."""
        if seat == owner:
            return self.lead(seat)
        following: cython.int = 0 if seat + 1 == self.seat_count else seat + 1
        play: cython.int = self.first_answer[last * 3 + seat]
        while play != NONE and not holds(self.hand[seat], self.cards[play]):
            play = self.next_answer[play]
        if play == NONE or seat == self.silent:
            return self.follow(following, owner, last)
        self.count_node()
        wanted: cython.int = seat == 0
        start: cython.int = self.list_answers(seat, play, -60 if seat and owner else 100)
        verdict: cython.int = 1 - wanted
        slot: cython.int
        for slot in range(start + 1, start + 1 + self.options[start]):
            play = (self.options[slot] & 4095) - 1
            verdict = (
                self.follow(following, owner, last) if play == PASS else self.after(seat, play)
            )
            if verdict == wanted:
                break
        self.stack_top = start
        return verdict

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def after(self, seat: cython.int, play: cython.int) -> cython.int:
        if self.hand[seat] == self.cards[play]:
            return seat == 0
        self.hand[seat] -= self.cards[play]
        self.number[seat] -= self.step[play]
        verdict: cython.int = self.follow(
            0 if seat + 1 == self.seat_count else seat + 1, seat, play
        )
        self.hand[seat] += self.cards[play]
        self.number[seat] += self.step[play]
        return verdict
