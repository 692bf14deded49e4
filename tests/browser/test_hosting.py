"""A puzzle solved through a real hub, through a real proxy, and in other browsers."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.serving import free_port, running, running_server
from ddz_trainer.storage.shipped import NOTEBOOKS
from tests.browser.visitor import CLASS_HOST
from tests.hosts.test_serving import get, until

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def program(name):
    return shutil.which(name) or pytest.skip(f"no {name} here")


@contextmanager
def started(*command, **options):
    process = subprocess.Popen([*map(str, command)], **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)


def answers(url):
    try:
        return get(url)
    except OSError:
        return None


def test_through_jupyterhub(arrive, tmp_path, monkeypatch):
    shutil.copy(NOTEBOOKS / "app.ipynb", tmp_path)
    scripts = Path(sys.executable).parent
    monkeypatch.setenv("PATH", f"{scripts}{os.pathsep}{os.environ['PATH']}")
    templates = NOTEBOOKS.parent / "ddz_trainer" / "hosts" / "voila" / "jupyter"
    settings = {
        "JupyterHub.ip": "127.0.0.1",
        "JupyterHub.hub_port": free_port(),
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "Authenticator.allow_all": True,
        "ConfigurableHTTPProxy.command": program("configurable-http-proxy"),
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "SimpleLocalProcessSpawner.home_dir_template": tmp_path,
        "Spawner.args": "--allow-root",
        "Spawner.http_timeout": 120,
        "Spawner.environment": f"JUPYTER_PATH={templates}",  # A wheel installs them for Jupyter.
    }
    command = [scripts / "jupyterhub", *(f"--{name}={value}" for name, value in settings.items())]
    with running(command, "JupyterHub is now running") as hub:
        learner = arrive(url=f"{hub.url}hub/user-redirect/voila/render/app.ipynb?template=ddz")
        learner.page.goto(learner.url)
        learner.page.get_by_label("Username").fill("learner")
        learner.page.get_by_role("button", name="Sign in").click()
        learner.loaded().open("puzzle", "357/358")
        with learner.page.expect_response("**/api/kernels/*") as check:
            learner.play("5")
        assert check.value.ok
        learner.reload().win("357/358")
        expect(learner.page.get_by_role("alert")).to_have_count(0)
        learner.page.goto("about:blank")
    learner.errors.clear()  # The hub's own pages'.


def test_through_nginx_with_a_base_url_as_the_docs_set_it_up(arrive, tmp_path):
    nginx, port = program("nginx"), free_port()
    location = HOSTING.read_text(encoding="utf-8").split("```nginx")[1].split("```")[0]
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    with running_server("--base-url", "/ddz/", "--token", "secret") as server:
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ {folders}"
            f" access_log off; server {{ listen 127.0.0.1:{port};"
            f" {location.replace('8866', str(server.port))} }} }}"
        )
        with started(nginx, "-e", tmp_path / "log", "-c", tmp_path / "nginx.conf"):
            until(lambda: answers(f"http://127.0.0.1:{port}/"))
            learner = arrive(url=f"http://{CLASS_HOST}:{port}/ddz?token=secret")
            learner.open("puzzle", "357/358").play("5")
            learner.reload().win("357/358")
            learner.page.goto("about:blank")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.localDomains", CLASS_HOST)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver, CLASS_HOST


@contextmanager
def webkit():
    commands, port = (program("Xvfb"), program("WebKitWebDriver")), free_port()
    with started(commands[0], "-displayfd", 1, stdout=subprocess.PIPE) as screen, screen.stdout:
        environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
        with started(commands[1], f"--port={port}", env=environment):
            until(lambda: answers(f"http://127.0.0.1:{port}/status"))
            options = webdriver.WebKitGTKOptions()
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
                yield driver, "127.0.0.1"


def solve_a_puzzle(driver, url):
    patiently = WebDriverWait(driver, 60, 0.1, [WebDriverException]).until

    def see(text):
        script = "return document.querySelector('.ddz[data-live]').innerText.replace(/\\s+/g, ' ')"
        patiently(lambda _: text in driver.execute_script(script))

    def tap(selector):
        patiently(lambda _: driver.find_element("css selector", selector).click() or True)

    def play(cards):
        patiently(lambda _: driver.find_element("css selector", "[data-action$='/play']"))
        ActionChains(driver).send_keys(Keys.ESCAPE + cards).perform()
        tap("[data-action$='/play']")

    driver.get(f"{url}#puzzle=3344K/5A")
    tap("[data-card^='K']")
    see("Single king")
    assert driver.execute_script("return isSecureContext") is (CLASS_HOST not in url)
    play("33")
    see("wins")
    driver.refresh()
    see("wins")
    play("44")
    see("Solved")
    driver.get(f"{url}#puzzles=progress")
    driver.refresh()
    see("1 Puzzles solved")


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_in_another_browser_a_puzzle_is_reloaded_and_solved(browser):
    with browser() as (driver, host), running_server("--token", "secret") as server:
        solve_a_puzzle(driver, f"http://{host}:{server.port}/?token=secret")
