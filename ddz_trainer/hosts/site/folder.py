"""The folder that a site is written to, which holds a whole site at every moment."""

import re
from pathlib import Path

from ddz_trainer.text import InputError
from ddz_trainer.text.system import refusal

_PAGE = "index.html"
_MARK = b'<meta name="generator" content="ddz-trainer '
_NAMED = (_PAGE, "service-worker.js", "licences.txt")
_WRITTEN = re.compile(r"assets|assets/[\w.-]+\.[0-9a-f]{12}\.\w+|.+\.ddz-part")
# What publishing a folder, or just opening it, leaves there. It is left alone.
_SPARED = (".git", ".nojekyll", "CNAME", ".DS_Store", "Thumbs.db")


def _contents(folder: Path) -> list[str]:
    paths = (*folder.glob("*"), *folder.glob("assets/*"))
    return sorted(each.relative_to(folder).as_posix() for each in paths if each.name not in _SPARED)


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("site.not_folder", folder=folder)
    is_ours = (folder / _PAGE).is_file() and _MARK in (folder / _PAGE).read_bytes()
    for name in _contents(folder):
        if not (_WRITTEN.fullmatch(name) or (is_ours and name in _NAMED)):
            raise InputError("site.other_files", folder=folder, name=name)


def publish(folder: Path, files: dict[str, bytes]) -> None:
    """New assets go beside the old ones, and only then is the page that names them replaced."""
    check(folder)
    try:
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / f"{name}.ddz-part").write_bytes(data)
        for name in sorted(files):
            (folder / f"{name}.ddz-part").replace(folder / name)
        for name in set(_contents(folder)) - {"assets", *files}:
            (folder / name).unlink()
    except OSError as error:
        raise InputError("files.unwritable", name=folder, cause=refusal(error)) from None
