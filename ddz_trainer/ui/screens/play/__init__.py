"""The screens of `#play`."""
