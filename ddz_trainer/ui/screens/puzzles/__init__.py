"""The screens of `#puzzles`."""
