import shutil
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.serving import DDZ, running, running_server
from tests.browser.test_lab import run_notebook
from tests.browser.visitor import CLASS_HOST
from tests.hosts.test_serving import until


def resume(learner):
    expect(learner.page.get_by_role("alert")).to_contain_text("connection to the trainer was lost")
    with learner.page.expect_navigation():
        learner.button("Resume").click()
    learner.loaded()


def test_a_phone_behind_a_prefix_resumes_after_a_dead_kernel_and_a_restart(arrive):
    options = "--base-url", "/class/7b", "--token", "secret"
    with running_server(*options) as server:
        learner = arrive(width=360, url=f"http://{CLASS_HOST}:{server.port}/class/7b/?token=secret")
        learner.open("puzzle", "357/358").play("5")
        assert learner.page.evaluate("isSecureContext") is False
        before = learner.position("357/358")
        oldest = min(server.kernels(), key=lambda kernel: kernel.pid)
        until(lambda: len(server.kernels()) == 3)
        learner.reload()
        until(lambda: not oldest.is_running() and len(server.kernels()) == 3)
        for kernel in server.kernels():
            kernel.kill()
        resume(learner)
        assert learner.position("357/358") == before
        learner.win("357/358")
        learner.open("learn", "the-goal,2").play("7")
        learner.press("Continue")
    with running_server(*options, port=server.port):
        resume(learner)
        learner.sees("Step 3 of")
        learner.follow("Back")
        learner.sees("1 of 5 exercises")
        learner.open("analyse", "3/4").press("Copy link")
        learner.page.keyboard.press("Escape")
        learner.press("Edit the position")
        learner.page.get_by_label("Position").clear()
        learner.page.keyboard.press("ControlOrMeta+v")
        expect(learner.page.get_by_label("Position")).to_have_value(f"{learner.url}#analyse=3/4")
    learner.errors.clear()  # Jupyter's own complaints about the lost connection.


def test_the_app_and_a_lesson_work_under_jupyterlab_as_on_binder(arrive, tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[2] / "binder" / "jupyter_config.json", tmp_path)
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path))
    options = [
        "--no-browser",
        "--allow-root",
        "--IdentityProvider.token=",
        "--expose-app-in-browser",
    ]
    command = [*DDZ, "lab", "--folder", tmp_path, "--ServerApp.base_url=/user/x/", *options]
    with running(command, "Control-C") as lab:
        learner = arrive(url=f"{lab.url}user/x/voila/render/app.ipynb")
        learner.open("puzzle", "377/2").win("377/2")

        run_notebook(learner, f"{lab.url}user/x/lab/tree/03-singles-pairs-trios.ipynb")
        exercise = learner.page.locator(".ddz", has_text="What shape do these cards make?").first
        exercise.get_by_role("button", name="Pair").click()
        expect(exercise.get_by_role("status")).to_contain_text("This is the pair of aces.")
        learner.page.close()
        learner.errors.clear()  # JupyterLab's own.


def test_a_page_that_closes_without_a_goodbye_still_frees_its_kernel(arrive):
    with running_server() as server:
        learner = arrive(url=server.url).open()
        until(lambda: len(server.kernels()) == 3)
        learner.page.route("**/shutdown/*", lambda route: route.abort())
        learner.page.close()
        until(lambda: len(server.kernels()) == 2, seconds=15)
