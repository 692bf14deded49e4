"""A server on loopback for as long as a benchmark or a test needs it."""

import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

DDZ = (sys.executable, "-m", "ddz_trainer")


@dataclass
class Server:
    process: psutil.Popen
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8")

    @property
    def teachers_link(self) -> str:
        return next(word for word in self.output.split() if "#teach=" in word)

    def kernels(self) -> list[psutil.Process]:
        alive = []
        for child in self.process.children():
            with suppress(psutil.NoSuchProcess):
                # A killed process's first thread may end before its others, and until they
                # have ended too, its parent takes it for alive.
                if child.status() != psutil.STATUS_ZOMBIE or child.num_threads() > 1:
                    alive.append(child)
        return alive


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def running_server(
    *options: str | Path, port: int = 0, ddz: Sequence[str | Path] = DDZ
) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        data = () if "--data" in options else ("--data", folder)
        with running([*ddz, "serve", "--no-browser", *data, *options], "Ctrl-C", port) as server:
            yield server


@contextmanager
def running(command: Sequence[str | Path], ready: str, port: int = 0) -> Iterator[Server]:
    """Runs the command, in an empty folder, from when it prints `ready` to the end of the block."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as log:
        arguments = [*map(str, command), f"--port={port}"]
        process = psutil.Popen(arguments, cwd=folder, stdout=log, stderr=subprocess.STDOUT)
        server, deadline = Server(process, port, Path(log.name)), time.monotonic() + 90
        try:
            while ready not in server.output:
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{server.output}")
                time.sleep(0.1)
            yield server
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            process.wait(30)


@contextmanager
def file_server(folder: Path, port: int = 0) -> Iterator[str]:
    """Python's plain one, with no headers of its own. Gives its address."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_arguments: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), partial(Quiet, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
