import random
from functools import cache

import pytest

from ddz_trainer import Cards
from ddz_trainer.rules import DECK, Variation
from ddz_trainer.solver.engine.dominance import fits
from ddz_trainer.solver.engine.table import ProofTable
from ddz_trainer.solver.engine.verdicts import LANDLORD, PEASANTS

EVERY_RANK = 2**15 - 1


def fit(hand, stronger, marks=EVERY_RANK, barriers=0):
    return fits(Cards.parse(hand).packed, Cards.parse(stronger).packed, marks, barriers)


@cache
def can_copy(hand, stronger, variation):
    """Whether the stronger hand can match each play of the other, however that is played out."""
    return all(
        any(
            copy.kind == play.kind
            and copy.rank >= play.rank
            and can_copy(hand - play.cards, stronger - copy.cards, variation)
            for copy in variation.plays_in(stronger)
        )
        for play in variation.plays_in(hand)
    )


def test_a_hand_that_fits_can_be_copied_play_for_play():
    rng, fitted = random.Random(1), 0
    for _ in range(1500):
        low = rng.choice([0, 8, 9])
        band = [rank for rank in DECK if low <= rank < low + 6]
        hand = Cards.of(rng.sample(band, rng.randint(3, 7)))
        kept = Cards.of(rng.sample(list(hand), len(hand) - 2))
        stronger = kept + Cards.of(rng.sample(list(Cards.of(band) - kept), rng.choice([2, 3])))
        if fits(hand.packed, stronger.packed, EVERY_RANK, 0):
            fitted += hand not in stronger
            assert can_copy(hand, stronger, Variation(distinct_kickers=rng.random() < 0.5))
    assert fitted > 150


@pytest.mark.parametrize(
    ("hand", "stronger", "expected"),
    [
        ("35", "99", True),
        ("3344", "9999", True),
        ("44Q", "5KK", False),  # The kings cannot stand in for both the pair and the queen.
        ("34567", "45679", False),
        ("3555", "5555", False),  # Trio and kicker would be a bomb.
        ("347777", "7777KA", True),
        ("347777", "7777BR", False),
        ("347777", "7777KK", False),  # Not a play where kickers must differ.
        ("34555666", "555666BR", False),
    ],
)
def test_stand_ins(hand, stronger, expected):
    assert bool(fit(hand, stronger)) is expected


def test_only_marks_tell_ranks_apart():
    eight, queen = 1 << 5, 1 << 9
    assert fit("J", "4", marks=queen) and fit("2", "K", marks=queen)
    assert not fit("J", "4", marks=eight) and not fit("8", "7", marks=eight)
    assert not fit("9", "8", marks=eight)


def test_no_stand_in_is_across_a_barrier():
    eight = 1 << 5
    assert fit("8", "K", barriers=eight) and fit("3", "7", barriers=eight)
    assert not fit("7", "8", barriers=eight)


def test_an_entry_that_moved_up_its_list_leaves_nothing_behind_when_the_table_grows():
    table, pair, single = ProofTable(2**20), Cards.parse("99").packed, Cards.parse("3").packed
    key, state, other_state = 1, 5, 0
    table.store(key, state, pair, LANDLORD, 15, 0)
    for _ in range(10):
        table.store(key, state, single, PEASANTS, 15, 0)
    assert table.find(key, state, pair, 1, 0, 0) == LANDLORD
    capacity = table.capacity
    for filler in range(capacity):
        table.store(2 + filler, state, single, PEASANTS, 15, 0)
    assert table.capacity > capacity
    assert table.find(key, state, pair, 1, 0, 0) == LANDLORD
    assert not table.find(key, other_state, pair, 1, 0, 0)


def test_a_full_table_keeps_what_was_costly():
    table, hand = ProofTable(4096), Cards.parse("99").packed
    table.store(1, 0, hand, LANDLORD, 15, lives=3)
    table.store(2, 0, hand, LANDLORD, 15, lives=0)
    for filler in range(2 * table.capacity):
        table.store(3 + filler, 0, hand, PEASANTS, 15, 0)
    assert [table.find(key, 0, hand, 1, 0, 0) for key in (1, 2)] == [LANDLORD, 0]
