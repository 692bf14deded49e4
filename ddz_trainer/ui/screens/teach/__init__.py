"""The teacher's side of a class, and sheets to print."""
