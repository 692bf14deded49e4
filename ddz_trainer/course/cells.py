"""A notebook's cells, run as Jupyter would run them, but not for ever."""

import ast
import contextlib
import hashlib
import io
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from ddz_trainer.text import InputError

CELL_SECONDS = 10
Cell = tuple[str, str, dict[str, object]]
"""Its kind, its source, and the pictures pasted into it."""


class LessonError(InputError):
    """Says which file and cell is broken, and how."""


class _Stalled(BaseException):
    """Not an `Exception`, which the cell itself might catch."""


@dataclass(frozen=True)
class Prose:
    markdown: str
    attachments: dict[str, object] = field(default_factory=dict)


def blocks_of(name: str, cells: list[Cell], stalled: set[str]) -> Iterator[tuple[int, object]]:
    """What each cell shows, with the cell's number."""
    shown: list[object] = []
    names = {
        "__name__": "__main__",
        "display": lambda *things: shown.extend(things),
        "input": _input,
    }
    so_far = hashlib.sha256()
    for number, (kind, source, attachments) in enumerate(cells, start=1):
        if kind == "markdown" and source.strip():
            yield number, Prose(source, attachments)
        elif kind == "code":
            so_far.update(source.encode(errors="replace"))
            try:
                if so_far.hexdigest() in stalled:
                    raise _Stalled
                with contextlib.redirect_stdout(io.StringIO()) as printed, _time_limit():
                    value = _run(source, names)
            except _Stalled:
                stalled.add(so_far.hexdigest())
                raise LessonError(
                    "learn.stalled", name=name, cell=number, limit=CELL_SECONDS
                ) from None
            except (Exception, SystemExit) as error:
                cause = (
                    error if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
                )
                raise LessonError("learn.broken", name=name, cell=number, cause=cause) from None
            outputs = [printed.getvalue().strip() or None, *shown, value]
            yield from ((number, output) for output in outputs if output is not None)
            shown.clear()


def _input(_prompt: object = "") -> str:
    raise InputError("learn.no_input")


@contextlib.contextmanager
def _time_limit() -> Iterator[None]:
    """Tracing needs no thread or signal. Only the cell's own lines are watched, and so slowed."""
    deadline, earlier = time.monotonic() + CELL_SECONDS, sys.gettrace()

    def watch(frame: FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != "cell":
            return None
        if time.monotonic() > deadline:
            raise _Stalled
        frame.f_trace_opcodes = True  # A loop on one line may reach no new line.
        return watch

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(earlier)


def _run(source: str, names: dict[str, object]) -> object:
    """Run a cell as Jupyter would, and give the value of its last line."""
    module = ast.parse(source, "cell")
    last = module.body[-1] if module.body else None
    if isinstance(last, ast.Expr):
        module.body.pop()
    exec(compile(module, "cell", "exec"), names)
    if not isinstance(last, ast.Expr):
        return None
    value: object = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
    return None if source.rstrip().endswith(";") else value
