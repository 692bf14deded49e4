"""The app as static files, with its Python in a web worker."""
