"""Drives a widget by the messages that a page would send, with no browser."""


class Driver:
    def __init__(self, page, link="", stored=None):
        self.page, self.commands = page, []
        page.send = lambda message: self.commands.extend(message["commands"])
        self.send(type="hello", link=link, stored=stored or {}, fault="")

    def send(self, **message):
        seen = len(self.commands)
        self.page.receive({"id": "test", **message})
        assert "Something went wrong" not in self.text
        for command in self.commands[seen:]:
            if command["do"] == "go":
                self.go(command["link"])

    def go(self, link):
        self.send(type="link", link=link)

    def act(self, name, value=""):
        assert name in self.actions(), (name, self.actions())
        self.send(type="action", name=name, value=value)
        self.settle()

    def settle(self, most=400):
        """Fire the timers that the game is waiting on."""
        for _ in range(most):
            timers = [
                name for name in self.actions("timer") if not name.startswith(("replay", "watch"))
            ]
            if not timers:
                return
            self.send(type="action", name=timers[0], value="")
        raise AssertionError("the timers never stop")

    def play(self, cards):
        self.act("Type cards", str(cards))
        self.act("submit cards")

    def nodes(self, tree=None):
        tree = tree or self.page.drawing["tree"]
        yield tree
        for child in tree[2]:
            if not isinstance(child, str):
                yield from self.nodes(child)

    def actions(self, gesture=None):
        found = (node[1] for node in self.nodes() if "data-action" in node[1])
        return [each["data-action"] for each in found if gesture in (None, each["data-on"])]

    def text_of(self, tree):
        return " ".join(c if isinstance(c, str) else self.text_of(c) for c in tree[2])

    @property
    def text(self):
        return self.text_of(self.page.drawing["tree"])

    @property
    def status(self):
        return self.text_of(next(node for node in self.nodes() if node[1].get("role") == "status"))

    @property
    def stored(self):
        return {c["key"]: c["text"] for c in self.commands if c["do"] == "store"}
