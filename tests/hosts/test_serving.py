import asyncio
import json
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from urllib.error import HTTPError

import psutil
import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.learner import Learner
from benchmarks.serving import DDZ, running_server
from ddz_trainer.hosts.lab import own_notebooks
from ddz_trainer.hosts.voila import launch
from tests.cli.test_commands import ddz


def get(url, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(url, headers=headers), timeout=120) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as error:
        with error:
            return error.code, error.read().decode()


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@pytest.fixture(scope="module")
def server():
    with running_server("--max-learners", "2") as running:
        yield running


def test_it_listens_on_loopback_only_unless_asked(server):
    listening = [c.laddr for c in server.process.net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", server.port)]


def test_a_full_class_turns_the_next_away_until_someone_leaves(server):
    async def story():
        first, second, third = (Learner(server.url) for _ in range(3))
        await asyncio.gather(first.arrive("puzzle=357/358"), second.arrive(""))
        status, page = await asyncio.to_thread(get, f"{server.url}?template=lab&theme=dark")
        assert status == 503 and "The class is full" in page
        await first.act("hint")
        assert "would lose" in json.dumps(first.tree)
        await second.leave()
        await third.arrive("")
        await asyncio.gather(first.leave(), third.leave())

    asyncio.run(story())
    until(lambda: len(server.kernels()) == 2)  # The preheated ones.


def test_a_visitor_cannot_run_code(server, tmp_path):
    async def story():
        learner = Learner(server.url)
        await learner.arrive("")
        code = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
        await learner.send("execute_request", {"code": code, "silent": False})
        await learner.tell(type="link", link="learn")
        await learner.leave()

    asyncio.run(story())
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "path",
    [
        *(
            "app.ipynb",
            "voila/files/app.ipynb",
            "voila/render/tour.ipynb",
            "voila/tree",
            "api/kernels",
        ),
        *(
            "api/contents",
            "voila/api/contents",
            "voila/static/..%2Fconf.json",
            "api/kernels/0-0-0-0-0",
        ),
        *("voila/templates/ddz/index.html.j2", "voila/labextensions/none", "login"),
        *("voila/api/themes/none", "voila/static/none", "api/kernels/0-0-0-0-0/channels"),
    ],
)
def test_a_visitor_cannot_list_or_fetch_files_or_see_a_traceback(server, path):
    status, page = get(server.url + path)
    assert status in (403, 404)
    assert "Traceback" not in page + server.output and sys.prefix not in page


@pytest.mark.parametrize("path", ["", "voila/static/voila.js", "api/kernels/0-0-0-0-0"])
@pytest.mark.parametrize("host", ["other.test", "localhost.other.test:80", "192.0.2.1"])
def test_with_no_token_another_host_name_is_refused(server, host, path):
    status, page = get(server.url + path, Host=host)
    assert status == 403 and "--token" in page


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9000", "127.0.0.1:80", "[::1]:8866"])
def test_this_machines_own_names_are_served(server, host):
    assert get(f"{server.url}voila/static/voila.js", Host=host)[0] == 200


def test_a_connection_under_another_host_name_is_refused_too(server):
    async def story():
        learner = Learner(server.url)
        await learner.fetch_page()
        headers = {"Host": "other.test", "Origin": "http://other.test"}
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(HTTPRequest(learner.channels, headers=headers))
        await learner.connect("")
        await learner.leave()

    asyncio.run(story())


def test_a_page_from_before_a_restart_is_told_so_and_the_terminal_is_not(server):
    before = server.output
    for path in "api/kernels/0-0-0-0-0", "api/kernels/0-0-0-0-0/channels":
        assert get(server.url + path)[0] == 404
    assert server.output == before and "Kernel does not exist" not in before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_under_nohup_it_outlives_its_terminal_and_heeds_no_other_settings(tmp_path, monkeypatch):
    ran = tmp_path / "ran"
    script = f"open({str(ran)!r}, 'w').close()"
    settings = {
        "voila.json": json.dumps({"Voila": {"token": "", "base_url": "/other/"}}),
        "labconfig/page_config.json": json.dumps({"disabledExtensions": {"anywidget": True}}),
        **dict.fromkeys(["voila.py", "jupyter_config.py", "startup.py"], script),
        **{f"profile_default/{name}.py": script for name in ("ipython_config", "startup/a")},
    }
    for name, text in settings.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    for name in "JUPYTER_CONFIG_DIR", "JUPYTER_CONFIG_PATH", "IPYTHONDIR":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PYTHONSTARTUP", str(tmp_path / "startup.py"))
    monkeypatch.setenv("JUPYTER_TOKEN", "other")
    in_that_folder = ("sh", "-c", 'cd "$0" && exec nohup "$@"', tmp_path, DDZ[0], "-P", *DDZ[1:])
    with running_server("--token", "secret", ddz=in_that_folder) as server:
        server.process.send_signal(signal.SIGHUP)
        assert [get(server.url + query)[0] for query in ("", "?token=other")] == [403, 403]
        status, page = get(f"{server.url}?token=secret", Host="school.test")
        assert status == 200 and '"name": "anywidget"' in page and not ran.exists()
        assert server.process.poll() is None


def test_a_taken_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = ddz("serve", "--no-browser", "--port", taken.getsockname()[1], timeout=90)
    assert run.returncode == 2 and "already in use" in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_token_keeps_strangers_out_and_ctrl_c_leaves_no_process():
    with running_server("--token", "secret", ddz=DDZ) as server:
        assert [get(server.url + query)[0] for query in ("", "?token=guess", "?token=secret")] == [
            403,
            403,
            200,
        ]
        children = server.process.children(recursive=True)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert children and psutil.wait_procs(children, timeout=10)[1] == []
        assert "Traceback" not in server.output


def test_a_host_for_a_class_gets_a_lasting_token_and_a_qr_code(tmp_path, capsys):
    def site(host, no_token=False):
        return launch.site(host, 8866, None, no_token, "ddz", 40, tmp_path)

    assert site("0.0.0.0").token == site("0.0.0.0").token != ""
    assert site("127.0.0.1").token == site("0.0.0.0", no_token=True).token == ""
    launch.announce(site("0.0.0.0"))
    printed = capsys.readouterr().out
    assert re.search(r"http://(?!0\.0\.0\.0)[\d.]+:8866/ddz/\?token=\w{24}\n", printed)
    assert "█" in printed


def test_a_users_own_notebooks_are_never_overwritten(tmp_path):
    (tmp_path / "tour.ipynb").write_text("mine")
    own_notebooks(tmp_path)
    assert (tmp_path / "tour.ipynb").read_text() == "mine" and (tmp_path / "app.ipynb").exists()


def test_the_lab_opens_copies_even_in_a_checkout(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert own_notebooks(None) == tmp_path / "ddz-notebooks"
    assert (tmp_path / "ddz-notebooks" / "01-the-goal.ipynb").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize(("limit", "room"), [("-Sn", "40"), ("-n", "8")])
def test_the_limit_on_open_files_is_raised_or_else_the_class_is_smaller(limit, room):
    code = "from ddz_trainer.hosts.voila.launch import room_for; print(room_for(40))"
    code += "; files = [open('/dev/null') for _ in range(15 * room_for(40))]"
    command = ["bash", "-c", f'ulimit {limit} 256; exec "$@"', "-", sys.executable, "-c", code]
    assert subprocess.check_output(command, text=True).strip() == room


@pytest.mark.skipif(sys.platform == "win32", reason="its kernels have only ports")
def test_kernels_are_reached_by_files_and_not_by_ports(server):
    until(server.kernels)
    asyncio.run(visit(server.url))
    ports = (each for kernel in server.kernels() for each in kernel.net_connections("tcp"))
    assert not any(each.status == "ESTABLISHED" for each in ports)


async def visit(url):
    learner = Learner(url)
    await learner.arrive("")
    await learner.leave()


def test_a_visitor_gets_in_though_the_kernels_that_were_starting_die(server):
    until(lambda: len(server.kernels()) == 2)

    async def story():
        arrivals = asyncio.gather(visit(server.url), visit(server.url))
        while not (starting := server.kernels()):
            await asyncio.sleep(0.02)
        starting[0].kill()
        await arrivals

    for kernel in server.kernels():
        kernel.kill()
    until(lambda: not server.kernels())
    asyncio.run(story())


def test_a_connection_to_a_kernel_that_has_just_died_is_refused_and_not_left_waiting(server):
    async def story():
        learner = Learner(server.url)
        await learner.fetch_page()
        kernel_of(learner, server).kill()
        with pytest.raises(HTTPClientError, match="404"):
            await learner.connect("")

    asyncio.run(story())
    assert "Traceback" not in server.output


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_visitor_whose_first_connection_breaks_off_is_counted_once_on_the_next(server):
    async def story():
        learner = Learner(server.url)
        await learner.fetch_page()
        (kernel := kernel_of(learner, server)).suspend()
        with pytest.raises(HTTPClientError, match="Timeout"):
            await websocket_connect(HTTPRequest(learner.channels, request_timeout=1))
        await asyncio.sleep(0.5)
        kernel.resume()
        await learner.connect("")
        model = json.loads(get(f"{server.url}api/kernels/{learner.kernel}")[1])
        await learner.leave()
        assert model["connections"] == 1

    asyncio.run(story())
    assert "Traceback" not in server.output


def kernel_of(learner, server):
    return next(each for each in server.kernels() if learner.kernel in each.cmdline()[-1])


def test_the_base_url_needs_no_last_slash_and_any_address_means_both_kinds():
    with running_server("--base-url", "/ddz/", "--host", "::", "--token", "secret") as server:
        assert get(f"{server.url}ddz?token=secret")[0] == 200
