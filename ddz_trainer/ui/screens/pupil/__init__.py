"""A pupil's side of a class."""
