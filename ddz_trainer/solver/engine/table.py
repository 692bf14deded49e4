"""What has been proved, kept so that it also settles the positions that it dominates."""

import cython

if not cython.compiled:
    from ddz_trainer.solver.engine.basics import WORD, zeros
    from ddz_trainer.solver.engine.dominance import fits
    from ddz_trainer.solver.engine.hands import size_of
    from ddz_trainer.solver.engine.verdicts import UNKNOWN, barriers_of, marks_of, shed_by

GOLDEN = cython.declare(cython.ulonglong, 0x9E37_79B9_7F4A_7C15)
HALF_WORD = cython.declare(cython.ulonglong, 0xFFFF_FFFF)
# One look-up reads no more entries than this. The newest are the likeliest to help.
MOST_STEPS = cython.declare(cython.int, 40)
# An entry found at least this deep in its list is moved to the front.
DEEP = cython.declare(cython.int, 6)
# An entry is four words: the key's hands, the loser's hand, the verdict, and these fields.
STATE = cython.declare(cython.int, 0x1_FFFF)
BY_HAND = cython.declare(cython.int, 0x1_0000)  # Set in the state of a second copy.
LEVEL_SHIFT = cython.declare(cython.int, 20)
LIVES_SHIFT = cython.declare(cython.int, 24)
LINK_SHIFT = cython.declare(cython.int, 32)
ENTRY_BYTES = 36  # Four words, and a list head for every two entries.


@cython.final
@cython.cclass
class ProofTable:
    """Lists of hands that lose, each under a whole key: the other hands and the state of the trick.

    No collision can give a wrong verdict, and nothing here depends on the deal, so one table serves
    every deal under the same variation.

    A list that is too long to read is *crowded*. Its new entries get a second copy, listed by the
    loser's hand as well, so that at least the very same position is always found.

    Entries lie in a ring in the order of their making, and are known by serial numbers that wrap at
    32 bits. The ring starts small and grows fourfold; the last step holds both sizes at once,
    within the cap. After that the oldest entry makes room, unless it has lives left.
    """

    words = cython.declare("unsigned long long[::1]")
    # The serial number of a list's newest entry. Above it, each key in the list has set one bit,
    # which spares most look-ups of other keys the walk. A crowded list has all of those bits set.
    heads = cython.declare("unsigned long long[::1]")
    capacity = cython.declare(cython.ulonglong, visibility="readonly")
    most_capacity = cython.declare(cython.ulonglong)
    used = cython.declare(cython.ulonglong)
    cursor = cython.declare(cython.ulonglong)  # The place of the next entry.
    serial = cython.declare(cython.ulonglong)  # And its serial number.

    def __init__(self, most_bytes: int) -> None:
        self.most_capacity = min(max(2, most_bytes * 4 // 5 // ENTRY_BYTES), 2**28)
        capacity = self.most_capacity
        while capacity > 1024:
            capacity //= 4
        self.allocate(capacity)

    @cython.cfunc
    def allocate(self, capacity: cython.ulonglong) -> cython.int:
        self.words, self.heads = zeros("Q", capacity * 4), zeros("Q", capacity // 2 + 1)
        self.capacity, self.used, self.cursor, self.serial = capacity, 0, 0, 1
        return 0

    @cython.cfunc
    def grow(self) -> cython.int:
        old = cython.declare("unsigned long long[::1]", self.words)
        self.allocate(self.capacity * 4)
        self.words[: len(old)] = old
        while self.cursor * 4 < self.capacity:
            self.link_next()
        return 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def spot_of(
        self, others: cython.ulonglong, state: cython.ulonglong, hand: cython.ulonglong
    ) -> cython.Py_ssize_t:
        """A key's head, times 32, plus its bit there."""
        mixed: cython.ulonglong = others * GOLDEN + state & WORD
        if state & BY_HAND:
            mixed = ((mixed ^ mixed >> 32) + hand) * GOLDEN & WORD
        mixed = (mixed ^ mixed >> 32) * GOLDEN & WORD
        return (mixed >> 32) * self.capacity >> 28

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def is_crowded(self, spot: cython.Py_ssize_t) -> cython.bint:
        return self.heads[spot >> 5] >> 32 == HALF_WORD

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def age_of(self, serial: cython.ulonglong) -> cython.ulonglong:
        return self.serial - serial & HALF_WORD

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def link_next(self) -> cython.int:
        """Make the entry at the cursor the newest of its list."""
        at: cython.Py_ssize_t = self.cursor * 4
        fields: cython.ulonglong = self.words[at + 3] & HALF_WORD
        spot: cython.Py_ssize_t = self.spot_of(self.words[at], fields & STATE, self.words[at + 1])
        head: cython.ulonglong = self.heads[spot >> 5]
        keys: cython.ulonglong = 1
        keys = keys << (spot & 31) | (head >> 32) * (self.age_of(head) <= self.used)
        self.words[at + 3] = fields | (head & HALF_WORD) << LINK_SHIFT
        self.heads[spot >> 5] = keys << 32 | self.serial
        self.serial = self.serial + 1 & HALF_WORD
        self.cursor += 1
        self.used = max(self.used, self.cursor)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def store(
        self,
        others: cython.ulonglong,
        state: cython.int,
        hand: cython.ulonglong,
        verdict: cython.longlong,
        level: cython.int,
        lives: cython.int,
    ) -> cython.int:
        """`lives`, up to 15, is how many turns of the ring the entry outlasts."""
        self.append(others, state, hand, verdict, level, lives)
        if self.is_crowded(self.spot_of(others, state, hand)):
            self.append(others, state | BY_HAND, hand, verdict, level, lives)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def append(
        self,
        others: cython.ulonglong,
        state: cython.int,
        hand: cython.ulonglong,
        verdict: cython.longlong,
        level: cython.int,
        lives: cython.int,
    ) -> cython.int:
        at: cython.Py_ssize_t
        while True:
            if self.cursor == self.capacity:
                if self.capacity * 4 > self.most_capacity:
                    self.cursor = 0
                else:
                    with cython.gil:
                        self.grow()
            at = self.cursor * 4
            if not self.words[at + 3] >> LIVES_SHIFT & 15:
                break
            self.words[at + 3] -= 1 << LIVES_SHIFT
            self.link_next()
        self.words[at], self.words[at + 1], self.words[at + 2] = others, hand, verdict
        self.words[at + 3] = state | level << LEVEL_SHIFT | lives << LIVES_SHIFT
        return self.link_next()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def find(
        self,
        others: cython.ulonglong,
        state: cython.int,
        hand: cython.ulonglong,
        loser: cython.int,
        level: cython.int,
        refused: cython.longlong,
    ) -> cython.longlong:
        """The verdict on a hand that the loser's fits, of this level or higher."""
        spot: cython.Py_ssize_t = self.spot_of(others, state, hand)
        link: cython.ulonglong = self.heads[spot >> 5]
        if not link >> 32 + (spot & 31) & 1:
            return UNKNOWN
        verdict: cython.longlong
        if self.is_crowded(spot) and not state & BY_HAND:
            verdict = self.find(others, state | BY_HAND, hand, loser, level, refused)
            if verdict:
                return verdict
        size: cython.int = size_of(hand)
        newer: cython.Py_ssize_t = 0
        newer_age: cython.ulonglong = 0
        depth: cython.int
        for depth in range(MOST_STEPS):
            age: cython.ulonglong = self.age_of(link)
            if not newer_age < age <= self.used:
                return UNKNOWN
            at: cython.Py_ssize_t = 4 * (
                self.cursor - age if age <= self.cursor else self.cursor + self.capacity - age
            )
            stronger: cython.ulonglong = self.words[at + 1]
            verdict = self.words[at + 2]
            fields: cython.ulonglong = self.words[at + 3]
            stored_state: cython.int = fields & STATE
            stored_level: cython.int = fields >> LEVEL_SHIFT & 15
            link = fields >> LINK_SHIFT
            if (
                self.words[at] == others
                and stored_state == state
                and stored_level >= level
                and not verdict & refused
                and shed_by(verdict, loser) < size <= size_of(stronger)
                and fits(hand, stronger, marks_of(verdict), barriers_of(verdict, loser))
            ):
                if depth >= DEEP:
                    self.words[newer + 3] = self.words[newer + 3] & HALF_WORD | link << LINK_SHIFT
                    # The old copy is blanked, so that it matches no hand and is soon overwritten.
                    self.words[at + 1] = self.words[at + 3] = 0
                    lives: cython.int = fields >> LIVES_SHIFT & 15
                    self.append(others, state, stronger, verdict, stored_level, lives)
                return verdict
            newer, newer_age = at, age
        self.heads[spot >> 5] |= HALF_WORD << 32
        return UNKNOWN
