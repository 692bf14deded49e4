"""The files that the worker's Python has: the app, its libraries and a teacher's work."""

import json
import shutil
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

import ddz_trainer
from ddz_trainer.hosts.teachers_work import write_packs
from ddz_trainer.storage.shipped import NOTEBOOKS, PUZZLES
from ddz_trainer.training.packs import Pack

PACKAGE = Path(ddz_trainer.__file__).parent
LIBRARIES = """attrs bytesense cachetools cattrs et_xmlfile filetype fsrs markdown-it-py mdurl
    openpyxl segno typing_extensions"""
_NATIVE = (".so", ".pyd", ".pyc", ".c", ".h", ".pyx", ".pxd", ".pyi", ".yaml")
_OTHER_HOSTS = ("cli", "widgets", "hosts", "tournament", "notebooks", "puzzles")
_OWN_HOST = ("hosts/__init__.py", "hosts/site/__init__.py", "hosts/site/worker.py")


def gather(
    root: Path,
    engines: dict[str, bytes],
    packs: list[Pack],
    lessons: Sequence[Path],
    trials: frozenset[str],
) -> None:
    for name, source in (*_own_files(), *_library_files(), *_lesson_files(lessons)):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / name)
    for name, module in engines.items():
        (root / name).write_bytes(module)
    written = write_packs(packs, root / "packs")
    settings = {
        "packs": [path.relative_to(root).as_posix() for path in written],
        "lessons": [f"lessons/{number}" for number in range(len(lessons))],
        "trials": sorted(trials),
    }
    (root / "settings.json").write_text(json.dumps(settings), encoding="utf-8")


def _own_files() -> Iterator[tuple[str, Path]]:
    for path in PACKAGE.rglob("*.*"):
        name = path.relative_to(PACKAGE).as_posix()
        is_wanted = name.partition("/")[0] not in _OTHER_HOSTS or name in _OWN_HOST
        if is_wanted and path.is_file() and path.suffix not in _NATIVE:
            yield f"ddz_trainer/{name}", path
    for path in (*NOTEBOOKS.glob("[0-9]*.ipynb"), *NOTEBOOKS.glob("[!.]*/[0-9]*.ipynb")):
        yield f"notebooks/{path.relative_to(NOTEBOOKS).as_posix()}", path
    for path in PUZZLES.glob("*.csv"):
        yield f"puzzles/{path.name}", path


def _library_files() -> Iterator[tuple[str, Path]]:
    for library in LIBRARIES.split():
        for file in distribution(library).files or ():
            is_beside = file.parts[0] == ".." or file.parts[0].endswith(".dist-info")
            if not is_beside and file.suffix not in _NATIVE:
                yield file.as_posix(), Path(file.locate())
    # Of Cython, only the shim that lets the engines' source be imported.
    yield "cython.py", Path(str(distribution("Cython").locate_file("Cython/Shadow.py")))


def _lesson_files(folders: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Only notebooks, since whatever else is in the folder was not meant to be published."""
    for number, folder in enumerate(folders):
        for path in folder.glob("[!._]*"):
            if path.suffix.lower() == ".ipynb" and path.is_file():
                yield f"lessons/{number}/{path.name}", path
