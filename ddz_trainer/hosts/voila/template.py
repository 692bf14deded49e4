"""The page template that Voilà wraps round the app."""

import os
from pathlib import Path


def add_template_path() -> None:
    """A wheel installs the template where Jupyter looks, but an editable install does not."""
    paths = [str(Path(__file__).parent / "jupyter"), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
