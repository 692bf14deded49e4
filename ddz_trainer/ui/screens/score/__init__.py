"""The screens of `#score`."""
