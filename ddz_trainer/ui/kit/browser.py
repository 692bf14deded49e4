"""What Python knows of the visitor's browser, and what it can ask of it."""

from collections.abc import Callable
from urllib.parse import quote, unquote

Command = dict[str, str]


class Browser:
    def __init__(self) -> None:
        self.address = ""
        """The page's address up to the `#`, as this visitor reaches it."""
        self.link = ""
        """The address after the `#`, still encoded."""
        self.stored: dict[str, str] = {}
        """This app's part of localStorage."""
        self.storage_fault = ""
        """`blocked` or `full`, once the browser has refused to store something."""
        self.commands: list[Command] = []
        self.on_link: Callable[[], None] = lambda: None

    def go(self, target: str) -> None:
        """Follow a link within the app."""
        self.commands.append({"do": "go", "link": target})

    def relink(self, target: str) -> None:
        """Keep the address in step with the screen, so that a reload returns to it."""
        if target != self.link:
            self.link = target
            self.commands.append({"do": "relink", "link": target})

    def store(self, key: str, text: str) -> None:
        if self.stored.get(key) != text:
            self.stored[key] = text
            self.commands.append({"do": "store", "key": key, "text": text})

    def download(self, filename: str, text: str) -> None:
        self.commands.append({"do": "download", "filename": filename, "text": text})

    def copy_link(self, target: str) -> None:
        self.commands.append({"do": "copy", "link": target})

    def switch_theme(self) -> None:
        self.commands.append({"do": "theme"})


def link_to(screen: str, argument: object = "") -> str:
    return f"{screen}={quote(str(argument), safe='/:,')}" if str(argument) else screen


def read_link(link: str) -> tuple[str, str]:
    screen, _, argument = link.partition("=")
    return screen.lower(), unquote(argument)
