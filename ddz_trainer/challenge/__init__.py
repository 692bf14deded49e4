"""Challenges: a few deals that everyone plays from one seat, against the same computer players."""
