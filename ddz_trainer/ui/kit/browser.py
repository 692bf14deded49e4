"""What Python knows of the visitor's browser, and what it can ask of it."""

import re
import time
from collections.abc import Callable
from datetime import datetime, timedelta, timezone
from typing import Any
from urllib.parse import quote, unquote

from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.migrations import upgrade
from ddz_trainer.text.languages import LANGUAGES, first_known, in_force, speaking

_OPTIONS = ("lines", "at", "me", "level", "bidding", "game", "review", "hands", "back")
_LANGUAGE_KEY = "language"
_TRADITIONAL = re.compile("zh-(TW|HK|MO|Hant)", re.IGNORECASE)
_SECRET = re.compile(r"(?i)(?:token|_xsrf)=")
Command = dict[str, str]


class Browser:
    """Only the whole app takes its language from the visitor: a widget keeps the notebook's."""

    def __init__(self, token: str = "", is_app: bool = False) -> None:
        self._is_app, self._usual_language = is_app, in_force()
        self._token, self.has_met_page = token, False
        self.writes_big5, self._zone = False, timezone(timedelta())
        self.is_forgetful = False
        """Whether it clears the storage of a site that has not been visited for a week."""
        self.address = ""
        """The page's address up to the `#`, as this visitor reaches it, less their credentials."""
        self.link = ""
        """The address after the `#`, still encoded."""
        self.store = BrowserStore(lambda key, text: self._ask("store", key=key, text=text))
        self._commands: list[Command] = []
        self._pieces: dict[str, list[str]] = {}
        """Of long records, which come ahead of the message that they belong to."""
        self.on_link: Callable[[], None] = lambda: None

    def note(self, message: dict[Any, Any]) -> None:
        """Take in what the page reports. Anything of the wrong form is ignored."""
        match message:
            case {"type": "hello", "link": str(link), "stored": dict(stored), "fault": str(fault)}:
                self.address = _without_secrets(str(message.get("address", ""))[:500])
                self.store.records = {}
                self.is_forgetful = message.get("isForgetful") is True
                if isinstance(minutes := message.get("zone"), int) and abs(minutes) < 24 * 60:
                    self._zone = timezone(timedelta(minutes=minutes))
                if isinstance(tags := message.get("languages"), list):
                    self.writes_big5 = bool(_TRADITIONAL.match(str(next(iter(tags), ""))))
                    known = self._is_app and first_known(tags)
                    self._usual_language = known or self._usual_language
                self.note({"type": "stored", "stored": stored})
                self.note({"type": "fault", "fault": fault})
                upgrade(self.store)
                # In a notebook, a second view has no link of its own, and joins the first.
                if link or not self.has_met_page:
                    self.has_met_page = True
                    self.open(link or self.link)
            case {"type": "link", "link": str(link)}:
                self.open(link)
            case {"type": "piece", "key": str(key), "text": str(text)}:
                self._pieces.setdefault(key, []).append(text)
            case {"type": "stored", "stored": dict(stored)}:
                stored, self._pieces = stored | {k: "".join(p) for k, p in self._pieces.items()}, {}
                self.store.records |= {str(k): t for k, t in stored.items() if isinstance(t, str)}
            case {"type": "fault", "fault": "blocked" | "full" | "" as fault}:
                self.store.fault = fault

    def now(self) -> datetime:
        """By the visitor's own calendar."""
        return datetime.fromtimestamp(time.time(), self._zone)

    def open(self, link: str) -> None:
        self.link = link
        with speaking(self.language):
            self.on_link()

    @property
    def language(self) -> str:
        chosen = self.store.records.get(_LANGUAGE_KEY)
        return chosen if self._is_app and chosen in LANGUAGES else self._usual_language

    @property
    def next_language(self) -> str:
        return LANGUAGES[(LANGUAGES.index(self.language) + 1) % len(LANGUAGES)]

    def choose_language(self, code: str) -> None:
        self.store.write(_LANGUAGE_KEY, code)

    def _ask(self, what: str, **details: str) -> None:
        self._commands.append({"do": what, **details})

    def take_commands(self) -> list[Command]:
        """For the host to send to the page."""
        commands, self._commands = self._commands, []
        return commands

    def go(self, target: str) -> None:
        """Follow a link within the app."""
        self._ask("go", link=target)

    def relink(self, target: str) -> None:
        """Keep the address in step with the screen, so that a reload returns to it."""
        if target != self.link:
            self.link = target
            self._ask("relink", link=target)

    def download(self, filename: str, text: str) -> None:
        self._ask("download", filename=filename, text=text)

    def print(self, html: str) -> None:
        self._ask("print", html=html)

    @property
    def options(self) -> dict[str, str]:
        return read_link(self.link)[2]

    def url(self, target: str) -> str:
        """For someone else to open. They need the token, even if this visitor came by a cookie."""
        address = (
            f"{self.address.partition('?')[0]}?token={self._token}" if self._token else self.address
        )
        return f"{address}#{target}"

    def switch_theme(self) -> None:
        self._ask("theme")


def _without_secrets(address: str) -> str:
    """Jupyter's token would let anyone run code as this visitor. A redirect may have wrapped it."""
    page, _, query = address.partition("?")
    kept = (part for part in query.split("&") if not _SECRET.search(unquote(unquote(part))))
    return f"{re.sub('//[^/]*@', '//', page, count=1)}?{'&'.join(kept)}".removesuffix("?")


def link_to(screen: str, argument: object = "", **options: object) -> str:
    """Options that are empty or None are left out."""
    given = {screen: argument} | {name: each for name, each in options.items() if each is not None}
    parts = [f"{name}={quote(str(each), safe='/:,;')}" for name, each in given.items() if str(each)]
    return "&".join(parts) if str(argument) else screen


def read_link(link: str) -> tuple[str, str, dict[str, str]]:
    """The screen, its argument, and its options. Any other `&` belongs to the argument."""
    main, *rest = re.split(f"&({'|'.join(_OPTIONS)})=", link)
    screen, _, argument = main.partition("=")
    return (
        screen.lower(),
        unquote(argument),
        dict(zip(rest[::2], map(unquote, rest[1::2]), strict=True)),
    )
