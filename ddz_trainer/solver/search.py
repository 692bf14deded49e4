"""The engine: compiled where the install could compile it, and otherwise as plain Python."""

from contextlib import suppress
from importlib import import_module

from ddz_trainer.solver.engine.search import Search
from ddz_trainer.solver.engine.table import ProofTable

__all__ = ["ProofTable", "Search", "is_compiled", "use_compiled"]
_COMPILED = "ddz_trainer.solver.engine.compiled"


def use_compiled() -> None:
    """A host that gets the compiled module late calls this again, before it makes a solver."""
    with suppress(ImportError):
        compiled = import_module(_COMPILED)
        globals().update(ProofTable=compiled.ProofTable, Search=compiled.Search)


def is_compiled() -> bool:
    return Search.__module__ == _COMPILED


use_compiled()
