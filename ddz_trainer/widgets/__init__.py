"""Everything drawn. Screens are plain Python that returns elements; one widget shows them."""

from ddz_trainer.widgets.public import AnalysisBoard, App, GameTable, ScoreSheet, Table, Trainer

__all__ = ["AnalysisBoard", "App", "GameTable", "ScoreSheet", "Table", "Trainer"]
