"""The widgets and the lessons in real JupyterLab."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from benchmarks.serving import DDZ, running

OPTIONS = "--no-browser", "--allow-root", "--IdentityProvider.token=", "--expose-app-in-browser"
SIDE_BY_SIDE = """
import ipywidgets
from ddz_trainer.widgets import AnalysisBoard, Table, Trainer
table, board, trainer = Table("357/358"), AnalysisBoard(), Trainer()
ipywidgets.dlink((table, "position"), (board, "position"))
display(ipywidgets.HBox([table, board]), ipywidgets.Tab([table]), trainer, trainer, AnalysisBoard())
"""


def open_notebook(page, url):
    page.set_viewport_size(
        {"width": 1280, "height": 9000}
    )  # JupyterLab draws only what is in view.
    page.goto(url)
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"{kernel}?.status == 'idle'", timeout=90_000)
    return page


def run_notebook(visitor, url):
    open_notebook(visitor.page, url).evaluate(
        "jupyterapp.commands.execute('notebook:run-all-cells')"
    )


@pytest.fixture(scope="module")
def lab(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    cells = [nbformat.v4.new_code_cell(SIDE_BY_SIDE)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "linked.ipynb")
    private = [f"--LabApp.{name}_dir={folder / name}" for name in ("workspaces", "user_settings")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(folder / "data"))
        with running([*DDZ, "lab", "--folder", folder, *OPTIONS, *private], "Control-C") as server:
            yield server


@pytest.fixture
def notebook(lab, arrive):
    reader = arrive(url=lab.url)

    def opened(name):
        return open_notebook(reader.page, f"{lab.url}lab/workspaces/{name}/tree/{name}.ipynb")

    yield opened
    reader.page.close()
    reader.errors.clear()  # JupyterLab's own.


def run(page):
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    return page.locator(".ddz")


def enter(widget, label, text):
    field = widget.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")


def test_the_tour_shows_pictures_and_then_tables(notebook):
    page = notebook("tour")
    expect(page.locator(".ddz-figure > svg").first).to_be_visible()
    table = run(page).first
    table.get_by_role("button", name=re.compile("^5 of")).press("5")
    table.get_by_role("button", name=re.compile("^Play")).click()
    expect(table.get_by_role("status")).to_contain_text("Only the 5 wins")
    expect(page.get_by_text("Run the cell to play").first).to_be_hidden()


def test_enter_plays_a_linked_board_follows_and_two_views_stay_in_step(notebook):
    widgets = run(notebook("linked"))
    table, board, twin, trainer, its_twin, editor = (widgets.nth(n) for n in range(6))
    expect(board.get_by_role("status")).to_contain_text("The landlord wins")
    assert min(each.bounding_box()["width"] for each in (table, board)) > 340
    table.get_by_role("heading", level=1).click()
    table.page.keyboard.type("3\n")
    for view in table, twin:
        expect(view.get_by_role("status")).to_contain_text("The 3 loses.")
    expect(board.get_by_role("status")).to_contain_text("The peasant wins")
    its_twin.get_by_role("link", name="Back").click()
    its_twin.get_by_role("link", name="Ladder").click()
    expect(trainer.get_by_role("heading", level=1)).to_contain_text("adder")
    enter(editor, "Position", "34/22")
    expect(editor.get_by_role("status")).to_contain_text("The peasant wins")


def test_points_are_entered_and_the_rules_open(notebook):
    widgets = run(notebook("13-scoring"))
    enter(widgets.first, "Points", "999")
    expect(widgets.first.get_by_role("status")).to_contain_text("Not quite")
    widgets.get_by_role("link", name="Rules on one page").click()
    expect(widgets.last).to_contain_text("Pair straight")


def test_the_last_lesson_offers_its_themes(notebook):
    widgets = run(notebook("25-breaking-the-habits"))
    widgets.get_by_role("link", name="Block the landlord").click()
    expect(widgets.last.get_by_role("group", name="Your hand")).to_be_visible()
