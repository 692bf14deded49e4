"""The `ddz` command."""

import os
import sys
from argparse import ArgumentError, ArgumentParser
from contextlib import suppress

from ddz_trainer.text.languages import SETTING

__all__ = ["main"]


def main() -> None:
    """The commands' help is worded as they are imported, so the language is settled first.

    It is kept in the environment, which the kernels and the miners inherit.
    """
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--lang")
    with suppress(ArgumentError):  # The command itself reports that.
        if (asked := parser.parse_known_args(sys.argv[1:])[0].lang) is not None:
            os.environ[SETTING] = asked

    # Jupyter's servers would spend seconds loading this optional check of IRIs, and never use it.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]

    from ddz_trainer.cli.commands import run

    run()
