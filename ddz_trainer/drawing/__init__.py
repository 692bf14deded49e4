"""Cards as SVG, from plain rank letters. Notebook output and the table share these drawings."""

from ddz_trainer.drawing.diagram import Row, diagram
from ddz_trainer.drawing.faces import DECK, Face, dress, face_name, face_svg

__all__ = ["DECK", "Face", "Row", "diagram", "dress", "face_name", "face_svg"]
