"""Installs the project in a clean environment outside the checkout, and uses it in Chromium.

python -m tests.installing [wheel] [sdist] [git] [no-compiler] [binder]

It is slow and needs the network, so it is not among the tests that pytest finds.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.serving import file_server, running, running_server
from ddz_trainer.course.lessons import load_course
from ddz_trainer.training.library import library
from tests.browser.test_lab import run_notebook
from tests.browser.visitor import Visitor, launch

ROOT = Path(__file__).parents[1]


def call(*command, **options):
    return subprocess.run(
        [*map(str, command)], check=True, stdout=subprocess.PIPE, text=True, **options
    ).stdout


def install(way, folder):
    """From what is committed, so that nothing lying about in the checkout can help."""
    source, scripts = folder / "source", folder / "env" / "bin"
    call("git", "clone", "--quiet", ROOT, source)
    call(sys.executable, "-m", "venv", folder / "env")
    environment = os.environ | {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"}
    if way == "binder":
        call(scripts / "pip", "install", "--quiet", "-r", "binder/requirements.txt", cwd=source)
        call("bash", "binder/postBuild", cwd=source, env=environment)
        return scripts
    target = f"git+{source.as_uri()}" if way == "git" else source
    if way in ("wheel", "sdist"):
        call(
            sys.executable,
            "-m",
            "build",
            f"--{way}",
            "--outdir",
            folder / "dist",
            source,
            stderr=subprocess.DEVNULL,
        )
        [built] = (folder / "dist").iterdir()
        target = f"{built}[site]"
    if way == "no-compiler":
        environment["CC"] = "no-such-compiler"
    call(
        scripts / "pip",
        "install",
        "--quiet",
        "-c",
        ROOT / "constraints.txt",
        target,
        env=environment,
    )
    return scripts


def use(way, scripts, folder, browser):
    ddz = scripts / "ddz"
    solved = subprocess.run([ddz, "solve", "357/358"], capture_output=True, text=True, cwd=folder)
    assert solved.stdout == "357/358: The landlord wins.\n"
    assert solved.stderr.count("running interpreted") == (way == "no-compiler")
    count = "from ddz_trainer.training.packs import library; print(len(library()))"
    assert int(call(scripts / "python", "-c", count, cwd=folder)) == len(library())

    with running_server(ddz=[ddz]) as server:
        visitor = Visitor(browser.new_page(), server.url)
        visitor.open("learn").sees(f"Lesson 1 of {len(load_course().lessons)}")
        visitor.open("puzzle", "357/358").win("357/358")
        assert ("running interpreted" in server.output) == (way == "no-compiler")
    if way in ("wheel", "sdist"):
        call(ddz, "site", "--out", "site", cwd=folder)
        with file_server(folder) as address:
            visitor = Visitor(browser.new_page(), f"{address}site/")
            visitor.open("puzzle", "357/358").win("357/358")
            visitor.press("切换到中文")
            visitor.open("learn").sees("第1课")
            assert "The goal" not in visitor.page.inner_text(".ddz")
    options = [
        "--no-browser",
        "--allow-root",
        "--IdentityProvider.token=",
        "--expose-app-in-browser",
    ]
    os.environ["HOME"] = str(folder)  # The user's copies of the notebooks go there.
    with running([ddz, "lab", *options], "Control-C") as lab:
        visitor = Visitor(browser.new_page(), f"{lab.url}voila/render/app.ipynb")
        run_notebook(visitor, f"{lab.url}lab/tree/01-the-goal.ipynb")
        expect(visitor.hand.first).to_be_visible()
        if way == "binder":
            visitor.open("puzzle", "377/2").win("377/2")


def main(ways):
    home = os.environ["HOME"]
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for way in ways:
            with tempfile.TemporaryDirectory() as folder:
                use(way, install(way, Path(folder)), Path(folder), browser)
            os.environ["HOME"] = home
            print(f"Installed and used: {way}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["wheel", "sdist", "git", "no-compiler", "binder"])
