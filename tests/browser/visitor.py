"""A person at the page, who knows it only by its roles and names."""

import math
import re
import shutil
import time
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Error, expect

from ddz_trainer import Play, Position, solve
from ddz_trainer.text.names import capitalised, rank_name

expect.set_options(timeout=20_000)
# Phones in a class see a plain-HTTP origin that is not localhost, with fewer browser features.
CLASS_HOST = "classroom.test"


def launch(playwright):
    """Chromium, or None if there is none."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = next(found, playwright.chromium.executable_path)
    if not Path(path).exists():
        return None
    rules = f"--host-resolver-rules=MAP {CLASS_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    try:
        return playwright.chromium.launch(executable_path=path, args=[rules])
    except Error:
        return None


class Visitor:
    def __init__(self, page, url):
        self.page, self.url, self.errors = page, url, []
        self._last_tap = 0, 0, 0
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.status = page.locator(".ddz").get_by_role("status")
        self.hand = page.get_by_role("group", name="Your hand")

    def open(self, screen="", argument=""):
        link = f"{screen}={quote(argument, safe='')}" if argument else screen
        self.page.goto(f"{self.url}#{link}", timeout=60_000)
        return self.loaded()

    def reload(self):
        self.page.reload()
        return self.loaded()

    def loaded(self):
        self.page.wait_for_selector(".ddz[data-live] h1", timeout=60_000)
        self.wait()
        return self

    def wait(self):
        """Until Python has answered, the coach has its plan, and the other seats have played."""
        self.page.wait_for_timeout(50)
        busy = ".ddz[data-waiting], [data-timer=advance], [data-timer=write_recap]"
        busy += ", [data-timer=show_plan]"
        busy += ", :is(.ddz-wins, .ddz-loses) progress"
        self.page.wait_for_function("busy => !document.querySelector(busy)", arg=busy, polling=40)

    def button(self, name):
        """Play goes on to name what is selected."""
        name = re.compile(f"^{name}( [^a-z]|$)") if name in ("Play", "出牌") else name
        return self.page.locator(".ddz").get_by_role("button", name=name, exact=True)

    def unhurried(self, control):
        """A tap straight after another in the same place would be taken for a double tap."""
        control.scroll_into_view_if_needed()
        box, (x, y, when) = control.bounding_box(), self._last_tap
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) if box else (x, y)
        if math.dist(middle, (x, y)) < 20:
            self.page.wait_for_timeout(max(0, 550 - 1000 * (time.monotonic() - when)))
        self._last_tap = (*middle, time.monotonic())
        return control

    def open_menu_for(self, name):
        """If that is where the control is."""
        for menu in self.page.locator(".ddz-menu").all():
            is_there = menu.get_by_text(name, exact=isinstance(name, str)).count()
            if is_there and not menu.locator(".ddz-menu-items").is_visible():
                self.unhurried(menu.get_by_role("button").first).click()

    def tick(self, name):
        self.open_menu_for(name)
        self.unhurried(self.page.get_by_label(name)).click()
        self.wait()

    def press(self, name):
        if not self.button(name).count():
            self.open_menu_for(name)
        self.unhurried(self.button(name).first).click()
        self.wait()

    def follow(self, name):
        link = self.page.get_by_role("link", name=name, exact=isinstance(name, str)).first
        if not link.count():
            self.open_menu_for(name)
        self.unhurried(link).click()
        self.wait()

    def card(self, letter, pressed=False):
        name = re.compile(f"^{capitalised(str(rank_name(letter)))}( of|$)")
        return self.hand.get_by_role("button", name=name, pressed=pressed).first

    def select(self, letters):
        for letter in letters:
            self.card(letter).click()

    def play(self, play):
        if str(play) != "pass":
            self.select(str(play))
        self.press("Pass" if str(play) == "pass" else "Play")

    def reach(self, name):
        """Tab to the control whose name starts so, and press it."""
        is_there = """name => (({ ariaLabel, textContent, tagName }) => /^(A|BUTTON)$/.test(tagName)
          && (ariaLabel ?? textContent).startsWith(name))(document.activeElement)"""
        for _ in range(60):
            if self.page.evaluate(is_there, name):
                self.page.keyboard.press("Enter")
                return self.wait()
            self.page.keyboard.press("Tab")
        raise AssertionError(f"{name} cannot be reached")

    def type(self, keys):
        """Ranks, and then Enter."""
        self.page.keyboard.press("Escape")
        self.page.keyboard.type("p" if str(keys) == "pass" else str(keys))
        self.page.keyboard.press("Enter")
        self.wait()

    def position(self, start):
        """The position now, worked out from what the page has announced."""
        position = Position.parse(str(start))
        for line in self.page.get_by_role("log").locator("p").all_text_contents():
            named = {f" plays {play.name:the}.": play for play in position.legal_plays()}
            said = line.removeprefix(position.title(position.turn))
            position = position.after(Play.parse("pass") if said == " passes." else named[said])
        return position

    def win(self, start, make=None):
        while not (position := self.position(start)).winner:
            (make or self.play)(solve(position).winning[0])
            expect(self.status).to_contain_text("wins")
        expect(self.status).to_contain_text("Solved")

    def sees(self, text):
        expect(self.page.locator(".ddz")).to_contain_text(text)

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def upload(self, label, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.get_by_label(label).set_input_files(file)
        self.page.wait_for_timeout(200)
        self.wait()

    def download(self, name):
        self.open_menu_for(name)
        with self.page.expect_download() as download:
            self.button(name).click()
        return Path(download.value.path()).read_bytes()

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
