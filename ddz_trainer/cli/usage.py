"""Typer's own words, which it has only in English, and the option that every command takes."""

from typing import Annotated, Any

import typer
from typer import rich_utils
from typer.core import TyperCommand, TyperGroup

from ddz_trainer.text import say
from ddz_trainer.text.languages import ENGLISH, LANGUAGES, in_force


def _language_option() -> object:
    """Typer makes options only from a function's signature. `main` has acted on this one."""
    option = typer.Option(metavar="|".join(LANGUAGES), help=say("help.lang"), expose_value=False)
    holder = typer.Typer(add_completion=False)

    @holder.command()
    def _(lang: Annotated[str | None, option] = None) -> None: ...

    return typer.main.get_command(holder).params[0]


class _Worded:
    params: list[Any]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.params.append(_language_option())

    def get_help_option(self, context: Any) -> Any:
        option = super().get_help_option(context)  # type: ignore[misc]
        option.help = say("help.usage.help")
        return option

    def format_usage(self, context: Any, formatter: Any) -> None:
        pieces = " ".join(self.collect_usage_pieces(context))  # type: ignore[attr-defined]
        formatter.write_usage(context.command_path, pieces, say("help.usage.prefix"))


class Command(_Worded, TyperCommand):
    pass


class Group(_Worded, TyperGroup):
    pass


def word_help() -> None:
    rich_utils.ARGUMENTS_PANEL_TITLE = say("help.usage.arguments")
    rich_utils.OPTIONS_PANEL_TITLE = say("help.usage.options")
    rich_utils.COMMANDS_PANEL_TITLE = say("help.usage.commands")
    rich_utils.DEFAULT_STRING = say("help.usage.default", value="{}")
    rich_utils.REQUIRED_LONG_STRING = say("help.usage.required")


def report(error: Any) -> None:
    """A command line that cannot be read. Typer keeps the classes of these errors to itself."""
    kind = type(error).__name__
    if in_force() == ENGLISH or kind == "NoArgsIsHelpError":
        rich_utils.rich_format_error(error)
        return
    if parameter := getattr(error, "param", None):
        key = "help.usage.missing" if kind == "MissingParameter" else "help.usage.bad_value"
        cause = say(key, name=parameter.opts[0])
    elif name := getattr(error, "option_name", None):
        key = "help.usage.no_option" if kind == "NoSuchOption" else "help.usage.bad_value"
        cause = say(key, name=name)
    else:
        cause = say("help.usage.stray")
    command = error.ctx.command_path if error.ctx else "ddz"
    typer.echo(say("help.usage.refused", cause=cause, command=command), err=True)
