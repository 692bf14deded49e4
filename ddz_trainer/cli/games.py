"""The commands for whole games, for tournaments, and for training the computer player."""

import json
import os
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ddz_trainer.cli.options import Json, text_of
from ddz_trainer.rules import Game, Side
from ddz_trainer.rules.records import RecordError, chosen, games_in
from ddz_trainer.rules.scoring import HIGHEST_BASE, Score
from ddz_trainer.storage.writing import write_file
from ddz_trainer.text import InputError, say

_HANDS = re.compile(r"[0-9TJQKABR?]+(/[0-9TJQKABR?]+)+( .*)?", re.IGNORECASE)
GameNumber = Annotated[int | None, Option("--game", min=1, help=say("help.game"))]
_GAMES_BETWEEN_SAVES = 100_000


class Doubler(StrEnum):
    """The seats in order, by the names that `ddz puzzles mine --seat` has for them."""

    LANDLORD = "landlord"
    AFTER = "after"
    BEFORE = "before"


def review(
    file: Annotated[Path, Argument(help=say("help.record"))],
    player: Annotated[int, Option(min=1, max=3, help=say("help.player"))] = 1,
    seconds: Annotated[float | None, Option(help=say("help.review_seconds"))] = None,
    number: GameNumber = None,
    as_json: Json = False,
) -> None:
    from ddz_trainer import game

    played = _game_in(text_of(file), file, number)
    result = game.review(played, player - 1, seconds="brief" if seconds is None else seconds)
    typer.echo(json.dumps(result.as_json()) if as_json else result)


def advise(
    file: Annotated[str, Argument(help=say("help.under_way"))],
    number: GameNumber = None,
    as_json: Json = False,
) -> None:
    from ddz_trainer.narration import advice

    is_written_out = not os.path.exists(file) and _HANDS.fullmatch(file)  # noqa: PTH110
    text = file if is_written_out else text_of(Path(file))
    told = advice.advise(text if advice.is_position(text) else _game_in(text, file, number))
    typer.echo(json.dumps(told.as_json()) if as_json else told)


def _game_in(text: str, name: object, number: int | None) -> Game:
    from ddz_trainer.narration.game_lists import choice_needed

    try:
        games = games_in(text)
        if number is None and len(games) > 1:
            raise choice_needed(games)
        return Game.of(chosen(games, number))
    except RecordError as error:
        raise InputError("record.in_file", name=name, cause=error) from None


def score(
    base: Annotated[int, Option(help=say("help.base"))],
    winner: Annotated[Side, Option(case_sensitive=False)],
    bid: Annotated[int, Option(min=1, max=HIGHEST_BASE, help=say("help.bid"))] = 1,
    robs: int = 0,
    bombs: int = 0,
    rocket: Annotated[bool, Option("--rocket")] = False,
    spring: Annotated[bool, Option("--spring", help=say("help.spring"))] = False,
    double: Annotated[
        list[Doubler] | None, Option(case_sensitive=False, help=say("help.double"))
    ] = None,
    as_json: Json = False,
) -> None:
    if robs and bid > 1:
        raise InputError("score.bid_and_robs")
    result = Score(
        winner=winner,
        unit=base,
        base=bid,
        robs=robs,
        bombs=bombs,
        rocket=rocket,
        spring=spring,
        doubles=tuple(2 ** (double or []).count(each) for each in Doubler),
    )
    _print_score(result, as_json)


def _print_score(score: Score, as_json: bool) -> None:
    landlord, after, before = score.changes
    if as_json:
        sums = {"landlord": landlord, "peasant": after if after == before else None}
        apart = {"peasants": [after, before]} if max(score.doubles) > 1 else {}
        typer.echo(json.dumps({"stake": score.stake, **sums, **apart}))
    elif max(score.doubles) == 1:
        typer.echo(say("cli.score", working=score.working, landlord=landlord, peasant=after))
    else:
        times = {"after_times": after // score.peasant, "before_times": before // score.peasant}
        changes = {"landlord": landlord, "after": after, "before": before}
        typer.echo(say("cli.score_doubled", working=score.working, **changes, **times))


def tournament(
    folder: Annotated[Path, Argument(help=say("tournament.help.folder"))],
    deals: Annotated[int, Option(help=say("tournament.help.deals"))] = 100,
    level: Annotated[list[int] | None, Option(help=say("tournament.help.level"))] = None,
    seed: Annotated[str, Option(help=say("tournament.help.seed"))] = "tournament",
    seconds: Annotated[float, Option(help=say("tournament.help.seconds"))] = 2,
    processes: Annotated[int | None, Option(help=say("tournament.help.processes"))] = None,
    out: Annotated[Path | None, Option(help=say("tournament.help.out"))] = None,
    as_json: Json = False,
) -> None:
    from ddz_trainer import game
    from ddz_trainer.tournament import entries, files

    players = [*entries.files_in(folder), *(level or ())]
    if out:
        files.check_folder(out)
    result = game.tournament(players, deals, seed=seed, seconds=seconds, processes=processes)
    typer.echo(json.dumps(result.as_json()) if as_json else result)
    if out:
        files.save_all(result, out)
        typer.echo(say("tournament.saved", name=out), err=True)


def train(
    out: Annotated[Path, Option(help=say("players.help.out"))] = Path("training"),
    games: Annotated[int, Option(min=1, help=say("players.help.games"))] = 18_000_000,
    seed: Annotated[int, Option(min=0, help=say("players.help.seed"))] = 1,
) -> None:
    from ddz_trainer.players.evaluator import WEIGHTS_FILE, packed_weights
    from ddz_trainer.players.training import Training

    training, state, weights = Training(games, seed), out / "training.zip", out / WEIGHTS_FILE.name
    if state.exists():
        training.resume(state.read_bytes(), state)
    elif weights.exists():
        raise InputError("players.not_training", name=weights)
    out.mkdir(parents=True, exist_ok=True)
    while training.played < games:
        training.play(_GAMES_BETWEEN_SAVES)
        write_file(state, training.saved())
        typer.echo(say("players.progress", played=training.played, result=training.measure()))
    write_file(weights, packed_weights(training.weights()))
    typer.echo(say("players.written", name=weights))
