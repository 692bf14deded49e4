"""`ddz serve`: Voilà, with a kernel for each visitor."""
