"""The kit, with screens made for the purpose."""

from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.screen import Screen, Timer
from ddz_trainer.widgets.page import PageWidget
from tests.ui.driver import Driver


class Counter(Screen):
    def __init__(self, name="", life=None):
        self.name, self.life, self.taps, self.ticks = name, [] if life is None else life, 0, 0

    def open(self):
        self.life.append(f"open {self.name}")

    def close(self):
        self.life.append(f"close {self.name}")

    def add(self):
        self.taps += 1

    def tick(self):
        self.ticks += 1

    def timer(self):
        return Timer(1, self.tick, self.taps)

    def draw(self):
        return button("add", "Add", self.add)


class Holder(Screen):
    def __init__(self, *screens):
        self.screens, self.is_drawn = list(screens), True

    def draw(self):
        return self.is_drawn and [screen.view() for screen in self.screens]


def test_two_screens_may_use_one_id_and_one_label():
    first, second = Counter(), Counter()
    Driver(PageWidget(Holder(first, second))).tap("add")
    assert (first.taps, second.taps) == (1, 0)


def test_one_screen_may_not_use_an_id_twice():
    screen = Counter()
    screen.draw = lambda: [button("add", label, screen.add) for label in "ab"]
    assert PageWidget(screen).reply["failed"]


def test_a_late_tap_does_not_land_on_the_next_screen():
    holder = Holder(Counter())
    page = Driver(PageWidget(holder))
    late = page.full_id("add")
    holder.screens = [Counter()]
    page.page.redraw()
    page.send(type="action", name=late, value="")
    assert holder.screens[0].taps == 0


def test_a_screen_closes_before_the_next_opens_and_with_its_widget():
    life = []
    holder = Holder(Counter("a", life))
    widget = PageWidget(holder)
    holder.screens = [Counter("b", life)]
    widget.redraw()
    widget.redraw()
    widget.close()
    assert life == ["open a", "close a", "open b", "close b"]


def test_a_timer_runs_on_through_drawings_until_it_fires_or_its_subject_changes():
    counter = Counter()
    page = Driver(PageWidget(counter))
    first = page.timers()
    page.page.redraw()
    assert page.timers() == first
    page.tap("add")
    second = page.timers()
    for timer in first, second, second:
        page.send(type="action", name=timer["tick"], value="")
    assert counter.ticks == 1 and page.timers() not in (first, second, {})


def test_a_timer_needs_no_drawing_but_waits_under_a_cover():
    holder = Holder(Counter())
    holder.is_drawn = False
    page = Driver(PageWidget(holder))
    assert page.timers()
    holder.cover = Holder()
    page.page.redraw()
    assert not page.timers()


def test_a_failure_is_logged_and_shown_until_the_next_gesture(caplog):
    counter = Counter()
    counter.add = lambda: 1 / 0
    page = Driver(PageWidget(counter))
    page.post(type="action", name=page.full_id("add"), value="")
    assert page.page.reply["failed"] and "may not have worked" in page.text
    assert "ZeroDivisionError" in caplog.text
    page.fire("tick")
    assert page.text.strip() == "Add"
