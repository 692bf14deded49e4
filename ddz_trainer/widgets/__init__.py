"""The screens as widgets, for a notebook to show."""

from ddz_trainer.widgets.public import AnalysisBoard, App, GameTable, ScoreSheet, Table, Trainer

__all__ = ["AnalysisBoard", "App", "GameTable", "ScoreSheet", "Table", "Trainer"]
