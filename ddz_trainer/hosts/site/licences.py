"""The licences of all that the site bundles, as one text."""

import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from ddz_trainer.hosts.site.contents import LIBRARIES
from ddz_trainer.hosts.site.pages import STATIC
from ddz_trainer.hosts.site.runtime import VERSION

_RULE = "=" * 80


def licences() -> bytes:
    notice = (
        (STATIC / "licences" / "NOTICE.txt").read_text(encoding="utf-8").format(version=VERSION)
    )
    texts = (
        f"{_RULE}\n{title}\n{_RULE}\n\n{path.read_text(encoding='utf-8')}"
        for title, path in _licence_files()
    )
    return "\n".join([notice, *texts]).encode("utf-8-sig")


def _licence_files() -> Iterator[tuple[str, Path]]:
    for name in ("ddz-trainer", "lucide", *LIBRARIES.split()):
        library = distribution(name)
        for file in library.files or ():
            if file.name.upper().partition(".")[0] in ("LICENSE", "LICENCE"):
                yield f"{name} {library.version}", Path(file.locate())
    yield "Pyodide", STATIC / "licences" / "MPL-2.0.txt"
    yield "Cython", STATIC / "licences" / "Apache-2.0.txt"
    for folder in "stdlib", "installed_base":  # Windows has it in the second.
        place = sysconfig.get_paths().get(folder) or sysconfig.get_config_var(folder)
        yield from (("Python", path) for path in Path(place).glob("LICENSE.txt"))
    musl = distribution("ziglang").locate_file("ziglang/lib/libc/musl/COPYRIGHT")
    yield "musl", Path(str(musl))
