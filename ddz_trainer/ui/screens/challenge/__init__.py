"""The screens of a challenge."""
