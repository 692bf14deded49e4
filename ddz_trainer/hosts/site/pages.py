"""The site's own files: its page, its manifest and its service worker, round the app's assets."""

import base64
import hashlib
import json
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

from jinja2 import Environment

from ddz_trainer.hosts.site.early import early_screens
from ddz_trainer.text import keys_for, say
from ddz_trainer.text.languages import LANGUAGES, in_force, speaking
from ddz_trainer.ui import assets

STATIC = Path(__file__).parent / "static"
_STAGES = "downloading starting download start stopped old file no_script retry"
_WORDS = keys_for("site.loading.{}", _STAGES.split())
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
_ICON_SIZES = (192, 512)


def _static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


class Pages:
    """`files` has the whole site, by path. `downloads` is what the worker needs, by name."""

    def __init__(self, downloads: dict[str, bytes], lock: dict[str, object]) -> None:
        self.files: dict[str, bytes] = {}
        start = {
            "files": {name: self._download(name, data) for name, data in downloads.items()},
            "total": sum(map(len, downloads.values())),
            "lock": lock | {"packages": {}},
        }
        page = self._page(start)
        version = hashlib.sha256(page.encode()).hexdigest()[:16]
        checks = {url: _integrity(data) for url, data in self.files.items()}
        constants = f'const VERSION = "{version}";\nconst FILES = {json.dumps(checks)};\n'
        self.files["index.html"] = page.replace("%VERSION%", version).encode()
        self.files["service-worker.js"] = (constants + _static("service-worker.js")).encode()

    def _asset(self, name: str, data: bytes) -> str:
        path, digest = PurePosixPath(name), hashlib.sha256(data).hexdigest()[:12]
        url = f"assets/{path.stem}.{digest}{path.suffix or '.bin'}"
        self.files[url] = data
        return url

    def _download(self, name: str, data: bytes) -> dict[str, object]:
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return {"url": self._asset(name, data), "size": len(data), "type": kind}

    def _page(self, start: dict[str, object]) -> str:
        names = {size: f"icon-{size}.png" for size in _ICON_SIZES}
        icons = {size: self._asset(n, (STATIC / n).read_bytes()) for size, n in names.items()}
        worker = self._asset("worker.js", _static("worker.js").encode())
        pages = Environment(autoescape=True)
        pages.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
        screens = early_screens(datetime.now(UTC).date())
        return pages.from_string(_static("index.html.j2")).render(
            language=in_force(),
            version="%VERSION%",
            icon=icons[_ICON_SIZES[0]],
            manifest=self._asset("manifest.json", _manifest(icons)),
            style=assets.STYLE,
            words={code: _words(code) for code in LANGUAGES},
            loading_script=_static("loading.js"),
            script=assets.SCRIPT + _static("early.js") + _static("host.js"),
            worker=worker,
            start=start,
            site={"setup": assets.setup(True), "faces": assets.FACES, "screens": screens},
        )


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _manifest(icons: dict[int, str]) -> bytes:
    """Its addresses start from `assets/`, where it lies."""
    pictures = [
        {"src": f"../{url}", "sizes": f"{size}x{size}", "type": "image/png"}
        for size, url in icons.items()
    ]
    names = {
        "name": say("app.name"),
        "short_name": say("app.mark"),
        "lang": say("app.language.tag"),
    }
    looks = {"display": "standalone", "background_color": "#f6f4ee", "theme_color": "#14603f"}
    return json.dumps(
        names | looks | {"start_url": "../", "scope": "../", "icons": pictures}
    ).encode()


def _words(code: str) -> dict[str, str]:
    with speaking(code):
        return {"title": say("app.name")} | {name: say(_WORDS[name]) for name in _WORDS}
