"""Puzzles: packs, mining, an attempt, and a learner's rating and progress."""
