"""What the commands print."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from textwrap import indent

import typer
from rich.console import Console
from rich.progress import track

from ddz_trainer.coach.plans.search import unsound_openings
from ddz_trainer.narration import Explanation, Plan
from ddz_trainer.rules import AnyPosition
from ddz_trainer.solver import Solution, Solver
from ddz_trainer.solver.solution import SureSolution
from ddz_trainer.text import keys_for, say
from ddz_trainer.training.library import library
from ddz_trainer.training.mining.workers import worker_pool
from ddz_trainer.training.packs import Pack, check_row, load_pack
from ddz_trainer.training.puzzle import Puzzle
from ddz_trainer.training.theme_names import written_theme

MOST_PRINTED = 50
_VERDICTS = keys_for("cli.{}", ("wins", "loses", "unsolved"))


def warn(message: object) -> None:
    typer.echo(str(message), err=True)


class Faults:
    """Prints the first few, since a file of the wrong kind may have thousands."""

    count = 0

    def report(self, fault: object) -> None:
        self.count += 1
        if self.count <= MOST_PRINTED:
            warn(fault)

    def finish(self) -> None:
        if self.count > MOST_PRINTED:
            warn(say("cli.more_faults", count=self.count - MOST_PRINTED))


def print_solution(solution: Solution, all_plays: bool, as_json: bool) -> None:
    if isinstance(solution, SureSolution):
        _print_sure(solution, all_plays, as_json)
        return
    if as_json:
        winning = {"winning": _texts(solution.winning)} if all_plays else {}
        measures = {"nodes": solution.nodes, "seconds": round(solution.seconds, 6)}
        record = {"position": str(solution.position), "winner": solution.winner}
        typer.echo(json.dumps(record | winning | measures))
        return
    typer.echo(say("cli.verdict", position=solution.position, verdict=solution))
    groups = {"wins": solution.winning, "loses": solution.losing, "unsolved": solution.unsolved}
    width = max((len(str(play)) for plays in groups.values() for play in plays), default=0)
    for verdict, plays in groups.items() if all_plays else ():
        for play in plays:
            typer.echo(f"  {play!s:{width}}  {say(_VERDICTS[verdict])}")


def _print_sure(solution: SureSolution, all_plays: bool, as_json: bool) -> None:
    """What was not finished in time is null."""
    is_judged = solution.winner is not None
    is_counted = is_judged and solution.layouts.keys() >= set(solution.losing)
    if as_json:
        counts = {str(play): count for play, count in solution.layouts.items()}
        layouts = {"layouts": counts if is_counted else None} if all_plays else {}
        sure = _texts(solution.sure) if is_judged else None
        record = {"position": str(solution.position), "sure": sure, **layouts, "of": solution.of}
        typer.echo(json.dumps(record))
        return
    typer.echo(say("cli.verdict", position=solution.position, verdict=solution))
    for line in solution.counts if all_plays else ():
        typer.echo(f"  {line}")


def print_explanation(explanation: Explanation, as_json: bool) -> None:
    line, themes = _texts(explanation.line), list(explanation.themes)
    layout = {"layout": str(explanation.layout)} if explanation.layout else {}
    if as_json:
        instead = explanation.instead and str(explanation.instead)
        words = {"idea": explanation.idea, "brief": explanation.brief, "text": explanation.text}
        record = {"verdict": explanation.verdict, **words, "instead": instead}
        typer.echo(json.dumps(record | {"themes": themes, "line": line} | layout))
        return
    typer.echo(explanation.text)
    if layout:
        typer.echo(say("cli.layout", **layout))
    if line:
        typer.echo(say("cli.line", line=" ".join(line)))
    if themes:
        typer.echo(say("cli.themes", themes=" ".join(map(written_theme, themes))))


def print_plan(plan: Plan, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(plan.as_json()))
        return
    typer.echo(plan.position)
    typer.echo(indent(plan.text, "  "))


def _texts(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def checked_pack(path: Path, seconds: float) -> Pack:
    """Load and solve a pack, and print what is wrong with it."""
    pack, solver = load_pack(path), Solver(seconds)
    lines = track(
        list(pack.puzzles),
        say("cli.checking", name=pack.name).replace("[", r"\["),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    for line in lines:
        check_row(pack, line, solver, seconds)
    faults = Faults()
    for problem in pack.problems:
        faults.report(problem)
    faults.finish()
    typer.echo(say("cli.checked", name=pack.name, good=len(pack.puzzles), bad=len(pack.problems)))
    return pack


def check_stored_plans() -> int:
    """Prove the library's plans again, and print those that are missing or wrong."""
    faults, positions = Faults(), [puzzle.endgame for puzzle in library()]
    with worker_pool() as pool:
        found = pool.imap(_stale_openings, positions, chunksize=20)
        for position, plays in zip(positions, found, strict=True):
            for play in plays:
                faults.report(say("cli.stale_plan", position=position, play=play))
    faults.finish()
    return faults.count


def _stale_openings(position: AnyPosition) -> list[str]:
    return _texts(unsound_openings(Solver(None), position))


def follow_mining(found: Iterable[Puzzle], wanted: int, path: Path) -> None:
    count = 0
    try:
        for _ in track(found, say("cli.mining"), total=wanted, console=Console(stderr=True)):
            count += 1
    except KeyboardInterrupt:
        warn(say("cli.interrupted"))
    else:
        if count < wanted:
            warn(say("cli.mined_short", count=count, wanted=wanted))
    typer.echo(say("cli.mined", count=count, name=path))
