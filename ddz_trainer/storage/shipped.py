"""Where the notebooks and puzzles that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel holds these folders inside the package; a checkout has them beside it.
IS_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()
_HOME = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE
NOTEBOOKS = _HOME / "notebooks"
PUZZLES = _HOME / "puzzles"
