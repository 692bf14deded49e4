"""Drives a widget by the messages that a page would send, with no browser."""

import base64
import secrets
from itertools import islice

from ddz_trainer.rules.notation import read_letters


class Driver:
    def __init__(self, page, link="", stored=None, **hello):
        self.page, self.commands, self.view, self.sent = page, [], secrets.token_hex(4), 0
        self.send(type="hello", link=link, stored=stored or {}, fault="", **hello)

    def post(self, **message):
        """Gives the commands that come back."""
        self.sent += 1
        done = self.commands[-1]["number"] if self.commands else 0
        self.page.receive({"view": self.view, "number": self.sent, "done": done, **message})
        self.commands += self.page.reply["commands"]
        return self.page.reply["commands"]

    def send(self, **message):
        commands = self.post(**message)
        assert not self.page.reply["failed"]
        for command in commands:
            if command["do"] == "go":
                self.go(command["link"])

    def upload(self, name, data):
        self.act("upload", f"{name}/{len(data)}/0/{base64.b64encode(data).decode()}")

    def go(self, link):
        self.send(type="link", link=link)

    def tap(self, id, value=""):
        """The first control that has this id on its own screen."""
        assert id in self.actions(), (id, self.actions())
        self.send(type="action", name=self.full_id(id), value=value)

    def full_id(self, id):
        return self.controls()[self.actions().index(id)]["data-action"]

    def act(self, id, value=""):
        self.tap(id, value)
        self.settle()

    def timers(self):
        """By the name of what each will call."""
        return {each["data-timer"]: each["data-action"] for _, each, _ in self.page.reply["timers"]}

    def fire(self, timer):
        self.send(type="action", name=self.timers()[timer], value="")

    def settle(self, most=400):
        """Fire the timers that the game is waiting on."""
        for _ in range(most):
            timers = self.page.reply["timers"]
            waiting = [
                each["data-timer"]
                for _, each, _ in timers
                if each["data-timer"] not in ("run_on", "look") and int(each["data-delay"]) < 5000
            ]
            if not waiting:
                return
            self.fire(waiting[0])
        raise AssertionError("the timers never stop")

    def select(self, cards):
        free, faces = [node[1]["data-card"] for node in self.nodes() if "data-card" in node[1]], []
        for letter in read_letters(cards) if cards else "":
            faces.append(next(face for face in free if face[0] == letter and face not in faces))
        self.act("select", "=" + " ".join(faces))

    def play(self, cards):
        """After a mistake, that takes choosing to play on."""
        if "play on" in self.actions():
            self.act("play on")
        if str(cards) == "pass":
            return self.act("pass")
        self.select(str(cards))
        return self.act("select", "!")

    def nodes(self, tree=None):
        tree = tree or self.page.tree
        yield tree
        for child in tree[2]:
            if not isinstance(child, str):
                yield from self.nodes(child)

    def controls(self):
        return [node[1] for node in self.nodes() if "data-on" in node[1]]

    def actions(self):
        return [each["data-action"].partition("/")[2] for each in self.controls()]

    def links(self):
        """Each link's target by its name."""
        anchors = (node for node in self.nodes() if "href" in node[1])
        return {
            node[1].get("aria-label", self.text_of(node).strip()): node[1]["href"][1:]
            for node in anchors
        }

    def target(self, words):
        """Of the first link whose name starts so."""
        return next(target for name, target in self.links().items() if name.startswith(words))

    @property
    def link(self):
        return [each["link"] for each in self.commands if "link" in each][-1]

    @property
    def hand(self):
        hands = (node for node in self.nodes() if "ddz-hand" in node[1].get("class", "").split())
        cards = (node for hand in islice(hands, 1) for node in self.nodes(hand))
        return [each["data-face"] for _, each, _ in cards if "data-face" in each]

    def text_of(self, tree):
        return " ".join(c if isinstance(c, str) else self.text_of(c) for c in tree[2])

    @property
    def text(self):
        return self.text_of(self.page.tree)

    @property
    def status(self):
        return self.text_of(next(node for node in self.nodes() if node[1].get("role") == "status"))

    @property
    def stored(self):
        return {c["key"]: c["text"] for c in self.commands if c["do"] == "store"}
