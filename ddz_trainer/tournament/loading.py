"""Making a player from its file or its pickle. This runs in the player's own process."""

import gc
import os
import pickle
import random
import site
import sys
import sysconfig
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from ddz_trainer.players.player import Player, seated
from ddz_trainer.text import InputError, commas

_LIBRARIES = (
    *(sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()),
    f"{Path(__file__).parents[1]}{os.sep}",
)


class Loader:
    def __init__(self, source: Path | bytes) -> None:
        self._source, self._given = source, set(sys.modules)
        self._entrant: object = None

    def load(self) -> None:
        """Afresh, and the modules of its own too, so that nothing is left of an earlier game."""
        for name in self.own_modules():
            del sys.modules[name]
        self._entrant = None
        gc.collect()  # Or cloudpickle would use the same class again.
        gc.freeze()
        source = self._source
        if b"numpy" in (source if isinstance(source, bytes) else source.read_bytes()):
            with suppress(ImportError):
                import_module("numpy")  # To be seeded before its first use.
        _seed(0)
        self._entrant = pickle.loads(source) if isinstance(source, bytes) else _found(_run(source))

    def player(self, seed: int) -> Player:
        _seed(seed)
        entrant = self._entrant
        return seated(entrant() if isinstance(entrant, type) else entrant, str(seed), "player")

    def own_modules(self) -> dict[str, str]:
        """The files of those that it has imported, and that are no library's."""
        new = sys.modules.keys() - self._given
        files = {name: str(getattr(sys.modules[name], "__file__", "")) for name in new}
        return {name: file for name, file in files.items() if is_own(file) and os.sep in file}


def is_own(file: str) -> bool:
    return file.lower().endswith(".py") and not file.startswith(_LIBRARIES)


def _seed(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _run(path: Path) -> ModuleType:
    """As a module. Its folder is searched last, so that a neighbour's `random.py` hides nothing."""
    os.chdir(path.parent)
    folder = path.parent.resolve()
    sys.path[:] = [*(each for each in sys.path if Path(each).resolve() != folder), str(folder)]
    sys.argv[:] = [str(path)]
    module = sys.modules["_entered"] = ModuleType("_entered")
    module.__file__ = str(path)
    SourceFileLoader(module.__name__, str(path)).exec_module(module)
    return module


class NoPlayerError(InputError):
    """It may be a helper of the others."""


def _found(module: ModuleType) -> object:
    """What it calls `player`; or else its one class, function or object that can `choose`."""
    names = vars(module)
    if "player" in names:
        return names["player"]
    able = {
        id(each): (name, each)
        for name, each in names.items()
        if callable(getattr(each, "choose", None)) and not isinstance(each, ModuleType)
    }.values()
    own = [each for _, each in able if isinstance(each, type) and each.__module__ == "_entered"]
    classes = [each for each in own if not any(each in other.__mro__[1:] for other in own)]
    if not classes and callable(names.get("choose")):
        return module
    made = {name: each for name, each in able if not isinstance(each, type)}
    if classes:
        made = {name: each for name, each in made.items() if type(each) in classes}
    found = made or {each.__name__: each for each in classes}
    if len(found) > 1:
        raise InputError("tournament.file.several", names=commas(found))
    if not found:
        raise NoPlayerError("tournament.file.none")
    return found.popitem()[1]
