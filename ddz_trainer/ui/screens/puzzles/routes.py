"""The training screen that a `#puzzles` link asks for."""

from ddz_trainer.training.choosing import LADDER_LEVELS, Choice
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.screens.puzzles import modes
from ddz_trainer.ui.screens.routes import open_screen
from ddz_trainer.ui.screens.visit import Visit


def puzzles_screen(visit: Visit, argument: str) -> Screen | None:
    words = argument.lower().split(",")
    numbers = [int(word) if word.isdecimal() and len(word) < 9 else 0 for word in words[1:]]
    match words[0], numbers:
        case "overview", []:
            return open_screen("puzzles.overview:Overview", visit)
        case "themes", _:
            held = Choice.parse(words[1:])
            return open_screen("puzzles.overview:ThemeChooser", visit, held) if held else None
        case "daily", []:
            return modes.daily(visit)
        case "ladder", []:
            return modes.Ladder(visit)
        case "ladder", [level] if 1 <= level <= LADDER_LEVELS:
            return modes.ladder_level(visit, level)
        case "streak", []:
            return modes.StreakScreen(visit)
        case "review", []:
            return modes.ReviewRoundScreen(visit)
        case "progress", []:
            return open_screen("puzzles.progress:ProgressScreen", visit)
        case "history", []:
            return open_screen("puzzles.history:HistoryScreen", visit)
        case "packs", []:
            return open_screen("puzzles.packs:PacksScreen", visit)
        case "packs", [number, line]:
            return open_screen("puzzles.packs:pack_puzzle", visit, number, line)
    choice = Choice.parse([word for word in words if word != "train"])
    return modes.PracticeScreen(visit, choice) if choice else None
