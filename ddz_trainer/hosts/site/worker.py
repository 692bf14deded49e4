"""The host in the web worker. `static/worker.js` passes it messages as JSON."""

import gc
import json
import random
import sys
from importlib.resources import files
from pathlib import Path

from ddz_trainer.solver import Solver
from ddz_trainer.solver.search import use_compiled
from ddz_trainer.solver.weights import read_weights
from ddz_trainer.text import catalogue
from ddz_trainer.text.languages import speaking
from ddz_trainer.training.choosing import ladder
from ddz_trainer.training.library import FILES, listings
from ddz_trainer.ui.kit.page import Page
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.routes import load_screens
from ddz_trainer.ui.screens.visit import Visit

# WebAssembly never gives memory back, and a phone closes a tab that takes much.
SECONDS, MEMORY_MIB = 30, 48


class WorkerHost:
    def __init__(self, root: str) -> None:
        given = json.loads(Path(root, "settings.json").read_text(encoding="utf-8"))
        packs, lessons = ([Path(root, each) for each in given[key]] for key in ("packs", "lessons"))
        solver, trials = Solver(SECONDS, MEMORY_MIB), frozenset(given["trials"])
        self.visit = Visit(solver, None, packs, lessons, is_app=True, trials=trials)
        self._page = Page(Frame(self.visit), self.visit.browser)
        self._tree: object = None

    def receive(self, message: str) -> str:
        tree, reply = self._page.receive(json.loads(message))
        changed = {} if tree == self._tree else {"tree": tree}
        self._tree = tree
        return json.dumps({"reply": reply, **changed})


def prepare(language: str) -> None:
    """All that any screen would load, for the snapshot that later visits start from."""
    import ddz_trainer.storage.structuring  # noqa: F401
    from ddz_trainer.course.cells import Prose
    from ddz_trainer.course.lessons import load_course
    from ddz_trainer.ui.screens.learn.prose import prose_view

    load_screens()
    with speaking(language):
        load_course()
        for file in files("ddz_trainer.text").joinpath(language).iterdir():
            catalogue(file.name.removesuffix(".toml"))
    _ = [*map(listings, FILES)], ladder(), read_weights(), prose_view(Prose(""))


def start(root: str) -> WorkerHost:
    random.seed()
    gc.freeze()  # It has been off, since imports leave little to collect.
    gc.enable()
    for package in "solver", "players":  # Each has a new file.
        sys.path_importer_cache.pop(f"{root}/ddz_trainer/{package}/engine", None)
    use_compiled()
    return WorkerHost(root)
