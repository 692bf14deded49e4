import ast
import re
import subprocess
import sys
from pathlib import Path

import ddz_trainer
from ddz_trainer.text import catalogue

PACKAGE = Path(ddz_trainer.__file__).parent
# Imports point down this list, never up.
LAYERS = [
    *("__main__", "cli", "lesson", "widgets", "hosts", "ui", "course", "game", "scoresheet"),
    *(
        "training",
        "__init__",
        "narration",
        "storage",
        "coach",
        "solver",
        "rules",
        "drawing",
        "text",
    ),
]
SOURCES = {
    path: path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_down_the_layers():
    for path, layer in SOURCES.items():
        for name in imports(path):
            package, inner, *_ = f"{name}.__init__".split(".")
            if package == "ddz_trainer":
                assert LAYERS.index(inner) >= LAYERS.index(layer), (path, name)


def test_the_rules_and_what_is_under_them_use_only_the_standard_library():
    for path, layer in SOURCES.items():
        if layer in ("rules", "drawing", "text"):
            packages = {name.split(".")[0] for name in imports(path)}
            assert packages <= {"ddz_trainer", *sys.stdlib_module_names}, path


def test_the_coach_imports_no_words():
    for path, layer in SOURCES.items():
        if layer == "coach":
            assert not any(name.startswith("ddz_trainer.text") for name in imports(path)), path


def test_importing_the_package_loads_no_widget_library():
    code = (
        "import sys, ddz_trainer; print({'ipywidgets', 'anywidget', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_message_that_the_code_names_exists():
    files = "|".join(path.stem for path in (PACKAGE / "text" / "en").glob("*.toml"))
    found = 0
    for path in SOURCES:
        pattern = rf'(?:say|Error)\(\s*"(({files})\.[\w.]+)"'
        for key, file in re.findall(pattern, path.read_text(encoding="utf-8")):
            found += 1
            assert {key, f"{key}.other"} & catalogue(file).keys(), (path, key)
    assert found > 200
