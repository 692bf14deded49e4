"""Run at build time by Pyodide's own Python, which alone can write its bytecode.

Compiling source is most of what a start would otherwise cost. The archives are compressed
afterwards, each as a whole, which is smaller than file by file.
"""

import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ddz_trainer.hosts.site.worker import WorkerHost, prepare
from ddz_trainer.players.evaluator import engine
from ddz_trainer.solver import is_compiled
from ddz_trainer.text.languages import LANGUAGES, speaking

ROOT, OUT = Path("/app"), Path("/out")
_OWN = ("ddz_trainer/", "notebooks/", "puzzles/", "packs/", "lessons/", "settings.json")
# These need processes, sockets or a terminal, or only stand in for a compiled module.
_USELESS = """_pydatetime _pyio _pyrepl bdb doctest ftplib imaplib mailbox modulefinder
    multiprocessing optparse pdb pickletools poplib profile pstats pydoc smtplib socketserver trace
    unittest wsgiref xmlrpc""".split()  # noqa: SIM905
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def _bytecode(source: bytes, name: str) -> bytes:
    # Pyodide reads its own docstrings.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
    return importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _problems() -> dict[str, list[str]]:
    """Lessons that run on the teacher's machine may need a library that the site has not."""
    assert is_compiled() and hasattr(engine(), "Trainee")
    prepare(LANGUAGES[0])
    visit, found = WorkerHost(str(ROOT)).visit, {}
    for code in LANGUAGES:
        with speaking(code):
            found[code] = [str(problem) for problem in visit.course.problems]
    return found


def _pack_standard_library() -> None:
    """What the app has used is compiled. So are the encodings, whose source is mostly comments.

    The rest stays as source, which is smaller.
    """
    [original] = (each for each in sys.path if each.endswith(".zip"))
    paths = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    used = {path.removeprefix(f"{original}/") for path in paths}
    with zipfile.ZipFile(original) as old, zipfile.ZipFile(OUT / "python_stdlib", "w") as new:
        for name in sorted(old.namelist()):
            if name not in used and name.partition("/")[0].removesuffix(".py") in _USELESS:
                continue
            data = old.read(name)
            if name in used or (name.startswith("encodings/") and name.endswith(".py")):
                name, data = f"{name}c", _bytecode(data, name)
            new.writestr(zipfile.ZipInfo(name), data)


def _compiled_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(each for each in ROOT.rglob("*") if each.is_file()):
        name, data = path.relative_to(ROOT).as_posix(), path.read_bytes()
        yield (f"{name}c", _bytecode(data, name)) if path.suffix == ".py" else (name, data)


def _pack_app() -> None:
    """Libraries are imported from a zip. The rest must be real files, and is cheap to unpack:

    a line of JSON with each file's name and size, and then their contents.
    """
    own = {}
    with zipfile.ZipFile(OUT / "libraries", "w") as libraries:
        for name, data in _compiled_files():
            if name.startswith(_OWN):
                own[name] = data
            else:
                libraries.writestr(zipfile.ZipInfo(name), data)
    index = json.dumps([(name, len(data)) for name, data in own.items()])
    (OUT / "app").write_bytes(b"".join([index.encode(), b"\n", *own.values()]))


if __name__ == "__main__":
    (OUT / "problems.json").write_text(json.dumps(_problems()))
    _pack_standard_library()
    _pack_app()
