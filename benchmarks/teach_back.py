"""A reader with only the rules, a position and the coach's text plays at the puzzle table.

python -m benchmarks.teach_back FOLDER --pack PACK       sets the puzzles
python -m benchmarks.teach_back FOLDER                   shows them, with their texts
python -m benchmarks.teach_back FOLDER 1=33 2=pass ...   makes one play in each

After the first text the reader is told nothing more, unless it was a stage and they have reached
its end. The defence is the hardest, and a game ends at the reader's first losing play.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import TypedDict

from ddz_trainer import Explanation, Position, Solver
from ddz_trainer.training.attempt import Attempt
from ddz_trainer.training.packs import load_pack


class Game(TypedDict):
    position: str
    plays: list[str]
    """The reader's own."""
    result: str


def set_puzzles(pack: Path) -> list[Game]:
    return [Game(position=str(each.position), plays=[], result="") for each in load_pack(pack)]


def replayed(game: Game) -> tuple[Attempt, str]:
    """Up to the reader's next real choice, with any text that they are given there."""
    attempt, is_due, text = Attempt(Position.parse(game["position"]), Solver(60)), True, ""
    for cards in (*game["plays"], None):
        text = ""
        if is_due and attempt.plan is None and attempt.is_learners_turn:
            plan = attempt.show_plan()
            text, is_due = Explanation.of(plan).text, bool(plan.outline and plan.outline.is_stage)
            attempt.plan = replace(plan, line=plan.line[:1])  # Or the defence would keep to it.
        if cards is None or not attempt.play(cards).wins:
            break
        while attempt.can_advance:
            attempt.advance()
    return attempt, text


def make(game: Game, cards: str) -> None:
    replayed(game)[0].position.after(cards)  # An illegal play raises, and costs nothing.
    game["plays"].append(cards)
    attempt, _ = replayed(game)
    game["result"] = "won" if attempt.is_won else "lost" if attempt.mistake else ""


def described(game: Game) -> str:
    attempt, text = replayed(game)
    position, so_far = attempt.position, " ".join(map(str, attempt.line)) or "nothing"
    hands = ", ".join(f"{position.title(s)} {position.hands[s]}" for s in position.seats)
    last = position.last
    task = f"beat {position.title(last.seat)}'s {last.play} or pass" if last else "lead"
    state = f"So far: {so_far}. Hands: {hands}. You are {position.title(position.turn)}: {task}."
    return f"{state}\n{indent(f'Coach: {text}', '   ')}" if text else state


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("plays", nargs="*")
    parser.add_argument("--pack", type=Path)
    given = parser.parse_args()
    file = given.folder / "games.json"
    games = set_puzzles(given.pack) if given.pack else json.loads(file.read_text())
    for number, cards in (each.split("=") for each in given.plays):
        try:
            game = games[int(number) - 1]
            if not game["result"]:
                make(game, cards)
                print(f"{number}: {game['result']}\n" if game["result"] else "", end="")
        except ValueError as error:
            print(f"{number}: {error}")
    given.folder.mkdir(exist_ok=True)
    file.write_text(json.dumps(games, indent=1))
    for number, game in enumerate(games, 1):
        if not game["result"]:
            print(f"{number}. {described(game)}")
    results = [game["result"] for game in games]
    print(f"won {results.count('won')}, lost {results.count('lost')}, of {len(games)}")


if __name__ == "__main__":
    main()
