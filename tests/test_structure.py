import ast
import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import ddz_trainer

PACKAGE = Path(ddz_trainer.__file__).parent
# Imports point down this list, never up.
LAYERS = """
    __main__ cli lesson widgets hosts ui ui/screens ui/table ui/kit __init__ today backup classroom
    challenge course game scoresheet tournament training storage narration coach players solver
    rules drawing text
""".split()  # noqa: SIM905
HOSTS_ONLY = {"anywidget", "ipywidgets", "IPython", "voila", "sqlite3"}


def layer_of(*parts):
    return next(name for name in ("/".join(parts[:2]), parts[0]) if name in LAYERS)


SOURCES = {
    path: layer_of(*path.relative_to(PACKAGE).with_suffix("").parts)
    for path in PACKAGE.rglob("*.py")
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
            package, *inner = f"{name}.__init__".split(".")
            if package == "ddz_trainer":
                assert LAYERS.index(layer_of(*inner)) >= LAYERS.index(layer), (path, name)


def test_there_is_no_import_cycle_even_inside_a_function():
    dotted = {
        path: ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in SOURCES
    }
    modules = {name.removesuffix(".__init__"): path for path, name in dotted.items()}
    graph = {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(path)}
        for module, path in modules.items()
    }
    assert "ddz_trainer.rules.deal" in graph["ddz_trainer.rules.game"]
    TopologicalSorter(graph).prepare()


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


def test_only_the_widgets_use_a_widget_library():
    for path, layer in SOURCES.items():
        packages = {name.split(".")[0] for name in imports(path)}
        assert layer == "widgets" or not packages & {"anywidget", "ipywidgets", "IPython"}, path


def test_the_widgets_are_thin():
    paths = (path for path, layer in SOURCES.items() if layer == "widgets")
    assert sum(path.read_bytes().count(b"\n") for path in paths) < 900


BARE_HOST = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({HOSTS_ONLY}))

import ddz_trainer.ui
for module in pkgutil.walk_packages(ddz_trainer.ui.__path__, "ddz_trainer.ui."):
    importlib.import_module(module.name)

from ddz_trainer import Solver
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.ui.kit.page import Page
from ddz_trainer.ui.screens.frame import Frame
from ddz_trainer.ui.screens.routes import ROUTES
from ddz_trainer.ui.screens.visit import Visit

visit = Visit(Solver(), BrowserStore())
page = Page(Frame(visit), visit.browser)
for number, link in enumerate([*ROUTES, "learn=shed-low", "play=7"], start=1):
    reply = page.receive(dict(view="", number=number, done=0, type="link", link=link)).reply
    assert reply["taken"] == number and not reply["failed"], link
assert visit.course.lessons and not visit.course.problems
"""


def test_the_whole_app_runs_with_no_jupyter_and_no_sqlite():
    subprocess.run([sys.executable, "-c", BARE_HOST], check=True)


def test_the_tests_mirror_the_package():
    folders = {path.parent.name for path in Path(__file__).parent.glob("*/__init__.py")}
    packages = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert folders - {"browser", "released"} == packages


def test_every_package_is_built_into_the_wheel():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    built = project["tool"]["setuptools"]
    found = {".".join(path.parent.relative_to(PACKAGE.parent).parts) for path in SOURCES}
    assert set(built["packages"]) == found | set(built["package-dir"])
