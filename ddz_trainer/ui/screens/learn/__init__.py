"""The screens of `#learn`."""
