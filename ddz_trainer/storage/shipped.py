"""Where the notebooks and puzzles that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel holds these folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent
NOTEBOOKS = _HOME / "notebooks"
PUZZLES = _HOME / "puzzles"
