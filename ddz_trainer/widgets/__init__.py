"""Everything drawn. Screens are plain Python that returns elements; one widget shows them."""

from ddz_trainer.widgets.public import AnalysisBoard, App, GameTable, Table, Trainer

__all__ = ["AnalysisBoard", "App", "GameTable", "Table", "Trainer"]
