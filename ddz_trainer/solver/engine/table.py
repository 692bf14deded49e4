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
# A hit so far down its list moves to the front.
DEEP = cython.declare(cython.int, 6)
# An entry is five words: two other hands, the loser's hand, the verdict, and these fields.
ENTRY_WORDS = cython.declare(cython.int, 5)
LEVEL_SHIFT = cython.declare(cython.int, 16)  # Below it is the state of the trick.
LIVES_SHIFT = cython.declare(cython.int, 20)
LINK_SHIFT = cython.declare(cython.int, 32)
ENTRY_BYTES = 45  # With its share of the heads and the sieve.


@cython.final
@cython.cclass
class Table:
    """Lists of hands that lose, each list under a whole key: the other hands and the trick.

    No collision can give a wrong verdict, and nothing in it depends on the deal, so one table
    serves every deal under the same variation.

    Entries lie in a ring in the order of their making, and are known by serial numbers that wrap at
    32 bits. The ring starts small and grows fourfold; the last step holds both sizes at once, within
    the cap. After that the oldest entry makes room, unless it was costly and has lives left.
    """

    words = cython.declare("unsigned long long[::1]")
    heads = cython.declare("unsigned int[::1]")
    # Four bits to a head, set by the keys in its list. Most look-ups are for keys that are not
    # there, and this is small enough for the processor's cache to answer them.
    sieve = cython.declare("unsigned char[::1]")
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
        self.words, self.heads = zeros("Q", capacity * ENTRY_WORDS), zeros("I", capacity)
        self.sieve = zeros("B", capacity // 2 + 1)
        self.capacity, self.used, self.cursor, self.serial = capacity, 0, 0, 1
        return 0

    @cython.cfunc
    def grow(self) -> cython.int:
        old = cython.declare("unsigned long long[::1]", self.words)
        self.heads = zeros("I", 1)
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
        self, first: cython.ulonglong, second: cython.ulonglong, state: cython.ulonglong
    ) -> cython.Py_ssize_t:
        mixed: cython.ulonglong = (first + (state << 48)) * GOLDEN & WORD
        mixed = ((mixed ^ mixed >> 32) + second) * GOLDEN & WORD
        mixed = (mixed ^ mixed >> 32) * GOLDEN & WORD
        return (mixed >> 32) * self.capacity >> 30

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def link_next(self) -> cython.int:
        """Make the entry at the cursor the newest of its list."""
        at: cython.Py_ssize_t = self.cursor * ENTRY_WORDS
        fields: cython.ulonglong = self.words[at + 4] & HALF_WORD
        spot: cython.Py_ssize_t = self.spot_of(self.words[at], self.words[at + 1], fields & 0xFFFF)
        self.sieve[spot >> 3] |= 1 << (spot & 7)
        link: cython.ulonglong = self.heads[spot >> 2]
        self.words[at + 4] = fields | link << LINK_SHIFT
        self.heads[spot >> 2] = self.serial
        self.serial = self.serial + 1 & HALF_WORD
        self.cursor += 1
        self.used = max(self.used, self.cursor)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def start_lap(self) -> cython.int:
        """Clear the sieve of the keys that have left the ring."""
        self.cursor = 0
        at: cython.Py_ssize_t
        for at in range(self.capacity // 2 + 1):
            self.sieve[at] = 0
        for at in range(0, self.capacity * 5, 5):
            state: cython.int = self.words[at + 4] & 0xFFFF
            spot: cython.Py_ssize_t = self.spot_of(self.words[at], self.words[at + 1], state)
            self.sieve[spot >> 3] |= 1 << (spot & 7)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def store(
        self,
        first: cython.ulonglong,
        second: cython.ulonglong,
        state: cython.int,
        hand: cython.ulonglong,
        verdict: cython.longlong,
        level: cython.int,
        lives: cython.int,
    ) -> cython.int:
        """`lives`, up to 15, is how many turns of the ring the entry outlasts."""
        at: cython.Py_ssize_t
        while True:
            if self.cursor == self.capacity:
                if self.capacity * 4 > self.most_capacity:
                    self.start_lap()
                else:
                    with cython.gil:
                        self.grow()
            at = self.cursor * ENTRY_WORDS
            if not self.words[at + 4] >> LIVES_SHIFT & 15:
                break
            self.words[at + 4] -= 1 << LIVES_SHIFT
            self.link_next()
        self.words[at], self.words[at + 1] = first, second
        self.words[at + 2], self.words[at + 3] = hand, verdict
        self.words[at + 4] = state | level << LEVEL_SHIFT | lives << LIVES_SHIFT
        return self.link_next()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def find(
        self,
        first: cython.ulonglong,
        second: cython.ulonglong,
        state: cython.int,
        hand: cython.ulonglong,
        loser: cython.int,
        level: cython.int,
        refused: cython.longlong,
    ) -> cython.longlong:
        """The verdict, of this level or higher, on a hand that the loser's fits."""
        spot: cython.Py_ssize_t = self.spot_of(first, second, state)
        if not self.sieve[spot >> 3] >> (spot & 7) & 1:
            return UNKNOWN
        link: cython.ulonglong = self.heads[spot >> 2]
        size: cython.int = size_of(hand)
        before: cython.Py_ssize_t = 0
        newer_age: cython.ulonglong = 0
        depth: cython.int
        for depth in range(MOST_STEPS):
            age: cython.ulonglong = self.serial - link & HALF_WORD
            if not newer_age < age <= self.used:
                break
            at: cython.Py_ssize_t = ENTRY_WORDS * (
                self.cursor - age if age <= self.cursor else self.cursor + self.capacity - age
            )
            fields: cython.ulonglong = self.words[at + 4]
            verdict: cython.longlong = self.words[at + 3]
            stronger: cython.ulonglong = self.words[at + 2]
            link = fields >> LINK_SHIFT
            stored_state: cython.int = fields & 0xFFFF
            stored_level: cython.int = fields >> LEVEL_SHIFT & 15
            if (
                self.words[at] == first
                and self.words[at + 1] == second
                and stored_state == state
                and stored_level >= level
                and not verdict & refused
                and shed_by(verdict, loser) < size <= size_of(stronger)
                and fits(hand, stronger, marks_of(verdict), barriers_of(verdict, loser))
            ):
                if depth >= DEEP:
                    self.words[before + 4] = self.words[before + 4] & HALF_WORD | link << LINK_SHIFT
                    # What stays behind has no lives, and an empty hand, which nothing fits.
                    self.words[at + 2] = self.words[at + 4] = 0
                    lives: cython.int = fields >> LIVES_SHIFT & 15
                    self.store(first, second, state, stronger, verdict, stored_level, lives)
                return verdict
            before, newer_age = at, age
        return UNKNOWN
