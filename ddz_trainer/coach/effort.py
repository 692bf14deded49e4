"""A cap on the search spent on what is nice to have, such as a sharper reason."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ddz_trainer.solver import OutOfTimeError, Solver, is_compiled


@contextmanager
def spare_effort(solver: Solver) -> Iterator[None]:
    """Run the block, and leave it quietly if its searches grow large."""
    with suppress(OutOfTimeError), solver.limit(nodes=60_000 if is_compiled() else 1_500):
        yield
