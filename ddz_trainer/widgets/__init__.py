"""The screens as widgets, for a notebook to show."""

from ddz_trainer.widgets.decision_board import DecisionBoard
from ddz_trainer.widgets.game_table import GameTable
from ddz_trainer.widgets.sections import App, ScoreSheet
from ddz_trainer.widgets.tables import AnalysisBoard, Table, Trainer

__all__ = ["AnalysisBoard", "App", "DecisionBoard", "GameTable", "ScoreSheet", "Table", "Trainer"]
