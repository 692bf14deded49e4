"""The engine: compiled where the install could compile it, and otherwise as plain Python."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ddz_trainer.solver.engine.search import Search, is_compiled
from ddz_trainer.solver.engine.table import ProofTable

if not TYPE_CHECKING:
    with suppress(ImportError):
        from ddz_trainer.solver.engine.compiled import ProofTable, Search, is_compiled

__all__ = ["ProofTable", "Search", "is_compiled"]
