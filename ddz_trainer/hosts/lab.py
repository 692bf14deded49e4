"""JupyterLab, opened on the notebooks."""

import shutil
from pathlib import Path

from ddz_trainer.hosts.voila.template import add_template_path
from ddz_trainer.storage.shipped import IS_CHECKOUT, NOTEBOOKS
from ddz_trainer.text import InputError

FIRST_NOTEBOOK = "tour.ipynb"


def own_notebooks(folder: Path | None) -> Path:
    """The folder to work in. Notebooks are copied there if missing, and never overwritten."""
    if folder is None and IS_CHECKOUT:
        return NOTEBOOKS
    folder = folder or Path.home() / "ddz-notebooks"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in NOTEBOOKS.glob("*.ipynb"):
            if not (folder / notebook.name).exists():
                shutil.copyfile(notebook, folder / notebook.name)
    except OSError as error:
        raise InputError("files.unwritable", name=folder, cause=error.strerror) from None
    return folder


def open_lab(folder: Path, arguments: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    add_template_path()
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
            # These three would each call out to the internet.
            "--LabApp.news_url=",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            *arguments,
        ]
    )
