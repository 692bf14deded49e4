"""Runs the notebooks that ship with their outputs, and saves those afresh.

python -m tests.saved_outputs
"""

import nbformat
from nbclient import NotebookClient

from ddz_trainer.storage.shipped import NOTEBOOKS

SAVED = "tour", "build-a-player", "explore-the-library"
WIDGET = "application/vnd.jupyter.widget-view+json"


def executed(name, **options):
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
    return NotebookClient(notebook, record_timing=False, **options).execute()


def is_kept(output):
    """A widget cannot be saved, so only its own picture stays."""
    data = output.get("data", {})
    html = data.get("text/html", "")
    return "ddz-spare" not in html and (WIDGET not in data or bool(html))


def refresh(name):
    notebook = executed(name, store_widget_state=False)
    notebook.metadata["language_info"] = {"name": "python"}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = list(filter(is_kept, cell.outputs))
            for data in (
                output.data for output in cell.outputs if WIDGET in output.get("data", {})
            ):
                del data[WIDGET], data["image/svg+xml"]
    nbformat.write(notebook, NOTEBOOKS / f"{name}.ipynb")


if __name__ == "__main__":
    for each in SAVED:
        refresh(each)
