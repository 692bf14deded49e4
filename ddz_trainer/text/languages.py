"""Which languages there are, and which one is in force."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files
from typing import Generic, TypeVar

ENGLISH, SETTING = "en", "DDZ_LANG"
_FOLDERS = (each for each in files("ddz_trainer.text").iterdir() if (each / "app.toml").is_file())
LANGUAGES = tuple(sorted(folder.name for folder in _FOLDERS))

language = ContextVar("language", default="")
"""The folder that messages are read from. If it is empty, the environment decides."""


def first_known(tags: Iterable[object]) -> str:
    """Of tags such as `zh-CN` or `en_GB.UTF-8`, the first language that there is, or nothing."""
    codes = (re.split("[^a-z]", str(tag).strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "")


def in_force() -> str:
    if chosen := language.get():
        return chosen
    return (SETTING in os.environ and first_known([os.environ[SETTING]])) or ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


Value = TypeVar("Value")


class Worded(Generic[Value]):
    """Something with words in it, made once for each language in which it is called for."""

    def __init__(self, make: Callable[[], Value]) -> None:
        self._make, self._made = make, dict[str, Value]()

    def __call__(self) -> Value:
        if (code := in_force()) not in self._made:
            self._made[code] = self._make()
        return self._made[code]
