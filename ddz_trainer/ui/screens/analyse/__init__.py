"""The screens of `#analyse`."""
