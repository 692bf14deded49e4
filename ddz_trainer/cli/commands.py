"""The `ddz` command. Heavy modules are imported only by the commands that need them."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import ddz_trainer
from ddz_trainer.cli import terminal
from ddz_trainer.rules import Position, Side
from ddz_trainer.rules.scoring import Score
from ddz_trainer.solver import DEFAULT_SECONDS, OutOfTimeError, Solver
from ddz_trainer.solver.batch import solve_each
from ddz_trainer.solver.solver import checked_seconds
from ddz_trainer.storage import files as storage
from ddz_trainer.text import say
from ddz_trainer.training import packs

BAD_INPUT, NOT_SOLVED = 2, 3

app = typer.Typer(
    help="Learn Dou Dizhu with a solver that proves why each play wins or loses.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
puzzles = typer.Typer(help="Verify puzzle packs, and find new puzzles.", no_args_is_help=True)
app.add_typer(puzzles, name="puzzles")

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Positions = Annotated[list[str] | None, Argument(help="Such as 357/358.")]
PositionFile = Annotated[Path | None, Option(help="Positions, one a line; - is standard input.")]
Seconds = Annotated[float, Option(help="The time budget for each position.")]


@app.command()
def serve(
    port: Annotated[int, Option(min=1, max=65535)] = 8866,
    host: Annotated[str, Option(help="0.0.0.0 lets a class join.")] = "127.0.0.1",
    browser: Annotated[bool, Option(help="Open the app in a browser.")] = True,
    token: Annotated[
        str | None, Option(help="Needed in the link. Set for you with --host.")
    ] = None,
    no_token: Annotated[bool, Option("--no-token", help="Let anyone in.")] = False,
    max_learners: Annotated[int, Option(min=1, help="How many may be in at once.")] = 40,
    pack: Annotated[list[Path] | None, Option("--puzzles", help="A puzzle pack to offer.")] = None,
    lessons: Annotated[list[Path] | None, Option(help="A folder of lesson notebooks.")] = None,
    data: Annotated[Path | None, Option(help="The folder for the server's own data.")] = None,
    base_url: Annotated[str, Option(help="The path under which a proxy serves it.")] = "/",
) -> None:
    """Serve the app."""
    from ddz_trainer.hosts.voila import launch

    launch.serve(
        launch.site(host, port, token, no_token, base_url, max_learners, data),
        [terminal.checked_pack(path, DEFAULT_SECONDS) for path in pack or ()],
        lessons or [],
        data,
        browser,
    )


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def lab(
    context: typer.Context,
    folder: Annotated[Path | None, Option(help="Where your copies of the notebooks go.")] = None,
) -> None:
    """Open JupyterLab on the notebooks. Other options are passed on to JupyterLab."""
    from ddz_trainer.hosts.lab import open_lab, own_notebooks

    folder = own_notebooks(folder)
    typer.echo(say("server.notebooks", folder=folder))
    open_lab(folder, context.args)


@app.command()
def solve(
    position: Positions = None,
    file: PositionFile = None,
    all_plays: Annotated[bool, Option("--all", help="Judge every legal play.")] = False,
    seconds: Seconds = DEFAULT_SECONDS,
    memory: Annotated[int, Option(help="The memory cap, in MiB.")] = 256,
    as_json: Json = False,
    threads: Annotated[
        int | None, Option(help="How many searches may run at once; one to a core if not set.")
    ] = None,
) -> None:
    """Say who wins with best play."""
    Solver(seconds, memory, threads=threads)  # Refuses senseless limits before a file is read.
    bad_lines: list[int] = []
    positions = _positions(position, file, bad_lines)
    solutions = solve_each(
        positions, seconds=seconds, memory_mib=memory, all_plays=all_plays, threads=threads
    )
    with closing(solutions):
        for solution in solutions:
            terminal.print_solution(solution, all_plays, as_json)
    raise typer.Exit(BAD_INPUT if bad_lines else 0)


def _positions(
    words: list[str] | None, file: Path | None, bad_lines: list[int]
) -> Iterable[Position]:
    if bool(words) == bool(file):
        raise ValueError(say("cli.position_or_file"))
    return _positions_in(file, bad_lines) if file else [Position.parse(" ".join(words or ()))]


def _positions_in(file: Path, bad_lines: list[int]) -> Iterator[Position]:
    """A line that is no position is reported, and its number added to `bad_lines`."""
    name = str(file)
    text = storage.read_stream(sys.stdin.buffer, name) if name == "-" else storage.read_file(file)
    lines = list(storage.position_lines(text, name))
    if not lines:
        raise ValueError(say("cli.no_positions", name=name))
    for number, line in lines:
        try:
            yield packs.typed_position(line)
        except ValueError as error:
            terminal.warn(say("files.at_line", name=name, line=number, cause=error))
            bad_lines.append(number)


@app.command()
def explain(
    position: Annotated[str, Argument(help="Such as 357/358.")],
    play: Annotated[list[str], Argument(help="Cards, or pass.")],
    seconds: Seconds = DEFAULT_SECONDS,
    as_json: Json = False,
) -> None:
    """Say why a play wins, loses or is illegal."""
    # Options of a position that was not put in quotes arrive among the cards.
    options = [word for word in play if "=" in word]
    cards = " ".join(word for word in play if "=" not in word)
    explanation = ddz_trainer.explain(" ".join([position, *options]), cards, solver=Solver(seconds))
    terminal.print_explanation(explanation, as_json)


@app.command()
def plan(
    position: Positions = None,
    file: PositionFile = None,
    seconds: Seconds = DEFAULT_SECONDS,
    as_json: Json = False,
) -> None:
    """Give the winning side's plan, to the last card."""
    checked_seconds(seconds)
    bad_lines: list[int] = []
    unsolved = 0
    for each in _positions(position, file, bad_lines):
        try:
            terminal.print_plan(ddz_trainer.plan(each, solver=Solver(seconds)), as_json)
        except OutOfTimeError as error:
            terminal.warn(say("cli.verdict", position=each, verdict=error))
            unsolved += 1
    raise typer.Exit(BAD_INPUT if bad_lines else NOT_SOLVED if unsolved else 0)


@app.command()
def score(
    base: Annotated[int, Option(help="The winning bid; 1 if the landlord was robbed.")],
    winner: Annotated[Side, Option(case_sensitive=False)],
    robs: int = 0,
    bombs: int = 0,
    rocket: Annotated[bool, Option("--rocket")] = False,
    spring: Annotated[bool, Option("--spring", help="Or a counter-spring.")] = False,
    as_json: Json = False,
) -> None:
    """Work out the stake of a game, and who pays it."""
    result = Score(winner=winner, base=base, robs=robs, bombs=bombs, rocket=rocket, spring=spring)
    terminal.print_score(result, as_json)


@puzzles.command()
def check(
    files: Annotated[list[Path] | None, Argument(help="The shipped packs, if none.")] = None,
    seconds: Seconds = DEFAULT_SECONDS,
) -> None:
    """Report each row that is unreadable, cannot be won or offers no choice."""
    checked_seconds(seconds)
    faults = 0
    for path in files or packs.library_files():
        try:
            faults += len(terminal.checked_pack(path, seconds).problems)
        except storage.FileError as error:
            terminal.warn(error)
            faults += 1
    raise typer.Exit(BAD_INPUT if faults else 0)


@puzzles.command()
def mine(
    out: Annotated[Path, Option(help="The pack to add to.")] = Path("mined.csv"),
    count: Annotated[int, Option(min=1, max=100_000, help="How many to find.")] = 10,
    seed: Annotated[int, Option(help="The same seed finds the same puzzles.")] = 1,
    theme: Annotated[str | None, Option(help="Such as lead-middle.")] = None,
    seat: Annotated[str | None, Option(help="duel, landlord, after or before.")] = None,
    tier: Annotated[int | None, Option(min=1, max=5, help="From warm-up to expert.")] = None,
    shape: Annotated[str | None, Option(help="The shape of the winning play.")] = None,
    tries: Annotated[int, Option(min=1, help="Mutations in each search.")] = 2000,
) -> None:
    """Search for new puzzles on all cores. Ctrl-C keeps what has been found."""
    from ddz_trainer.training.mining import mine, wishes

    wish = wishes.Wish.parse(theme, seat, tier, shape)
    terminal.follow_mining(mine.mine(wish, count, seed, tries, out), count, out)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows console may not be able to show every character of a message.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="ddz")
    except ValueError as error:
        terminal.warn(error)
        sys.exit(BAD_INPUT)
    except OutOfTimeError as error:
        terminal.warn(error)
        sys.exit(NOT_SOLVED)
