"""The `ddz` command."""

from ddz_trainer.cli.commands import main

__all__ = ["main"]
