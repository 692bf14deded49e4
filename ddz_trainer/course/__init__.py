"""The course: lesson notebooks, and the exercises that they set."""
