"""A visitor with no browser, who speaks to the server as the page does."""

import asyncio
import json
import re
import uuid
from collections.abc import Iterator, Sequence
from typing import Any

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

from ddz_trainer.rules import Play
from ddz_trainer.ui.table.scene import faces_for

_PATIENCE = 180


class Learner:
    def __init__(self, url: str) -> None:
        self.url = url
        self.tree: list[Any] = []
        self._timers: list[Any] = []
        self._sent = self._done = 0
        self.stored: dict[str, str] = {}
        self.downloaded = ""
        self._socket: WebSocketClientConnection

    async def arrive(self, link: str, scripts: Sequence[str] = ()) -> None:
        await self.fetch_page(scripts)
        await self.connect(link)

    async def fetch_page(self, scripts: Sequence[str] = ()) -> None:
        """`scripts` are fetched as a browser with an empty cache would."""
        client = AsyncHTTPClient(force_instance=True)
        page = await client.fetch(self.url, request_timeout=_PATIENCE)
        for script in scripts:
            packed = {"Accept-Encoding": "gzip"}
            await client.fetch(
                script, headers=packed, decompress_response=False, request_timeout=_PATIENCE
            )
        client.close()
        found = dict(re.findall(r'"(kernelId|model_id)": "([\w-]+)"', page.body.decode()))
        self.kernel, self._widget = found["kernelId"], found["model_id"]
        self._xsrf = re.findall("_xsrf=([^;]+)", ";".join(page.headers.get_list("Set-Cookie")))[0]

    @property
    def channels(self) -> str:
        return f"{self.url.replace('http', 'ws', 1)}api/kernels/{self.kernel}/channels"

    async def connect(self, link: str) -> None:
        address = f"{self.channels}?session_id={uuid.uuid4()}"
        self._socket = await websocket_connect(
            HTTPRequest(address, connect_timeout=_PATIENCE, request_timeout=_PATIENCE)
        )
        self._sent = self._done = 0
        await self.tell(type="hello", link=link, stored=self.stored, fault="")

    async def send(self, kind: str, content: dict[str, object]) -> None:
        header = {"msg_id": str(uuid.uuid4()), "msg_type": kind, "session": "s", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        await self._socket.write_message(json.dumps(message | {"channel": "shell"}))

    async def tell(self, **message: object) -> None:
        """Send one of the page's messages, and wait for the drawing that answers it."""
        self._sent, is_drawn = self._sent + 1, False
        envelope = {"view": "learner", "number": self._sent, "done": self._done}
        data = {"method": "custom", "content": message | envelope}
        await self.send("comm_msg", {"comm_id": self._widget, "data": data})
        while True:
            text = await asyncio.wait_for(self._socket.read_message(), _PATIENCE)
            if text is None:
                raise ConnectionError("The server closed the connection.")
            content = json.loads(text)["content"]
            if is_drawn and content.get("execution_state") == "idle":
                return
            state = content.get("data", {}).get("state", {})
            self.tree = state.get("tree", self.tree)
            if reply := state.get("reply"):
                self._note(reply)
                is_drawn = reply["taken"] == self._sent

    def _note(self, reply: Any) -> None:
        self._timers = [attributes for _, attributes, _ in reply["timers"]]
        for command in reply["commands"]:
            self._done = command["number"]
            if command["do"] == "store":
                self.stored[command["key"]] = command["text"]
            elif command["do"] == "download":
                self.downloaded = command["text"]

    async def act(self, name: str, value: str = "") -> None:
        """`name` is a timer's, or a control's id without the number of its screen."""
        names = (each.get("data-action", "") for each in _attributes(self.tree))
        name = next((each for each in names if each.partition("/")[2] == name), name)
        await self.tell(type="action", name=name, value=value)

    async def join(self, nickname: str) -> None:
        for name, value in ("nickname", nickname), ("join", ""), ("go on", ""):
            await self.act(name, value)

    async def play(self, play: Play) -> None:
        held = tuple(each["data-card"] for each in _attributes(self.tree) if "data-card" in each)
        await self.act("select", "=" + " ".join(faces_for(play.cards, held)))
        await (self.act("pass") if play.is_pass else self.act("select", "!"))

    def timer(self, *names: str) -> tuple[str, float] | None:
        """The first, or the first that calls one of these."""
        found = (each for each in self._timers if not names or each["data-timer"] in names)
        return next(((each["data-action"], int(each["data-delay"]) / 1000) for each in found), None)

    async def leave(self) -> None:
        client = AsyncHTTPClient(force_instance=True)
        goodbye = f"{self.url}voila/api/shutdown/{self.kernel}"
        headers = {"Cookie": f"_xsrf={self._xsrf}", "X-XSRFToken": self._xsrf}
        await client.fetch(
            goodbye, method="POST", body="", headers=headers, request_timeout=_PATIENCE
        )
        client.close()
        self._socket.close()


def _attributes(tree: list[Any]) -> Iterator[dict[str, str]]:
    yield tree[1]
    for child in tree[2]:
        if not isinstance(child, str):
            yield from _attributes(child)
