"""The one table, at which puzzles, analysis, replays, games and reviews are all shown."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from ddz_trainer.coach.explanation import Explanation
from ddz_trainer.drawing.figure import Chip
from ddz_trainer.rules import PASS, AnyPosition, Cards, Play, Position, Seat
from ddz_trainer.solver import Solver
from ddz_trainer.storage.browser import BrowserStore
from ddz_trainer.storage.store import Store
from ddz_trainer.text import Message, say
from ddz_trainer.ui.kit.controls import button
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.kit.screen import Screen
from ddz_trainer.ui.kit.thinking import Thinking
from ddz_trainer.ui.table import suits
from ddz_trainer.ui.table.coach_panel import Said, chip_view, coach_panel
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.felt import felt, narrated, seat_title
from ddz_trainer.ui.table.hand import Hand
from ddz_trainer.ui.table.reference import RulesAside
from ddz_trainer.ui.table.scene import Faces, Scene
from ddz_trainer.ui.table.selection import verdict_on
from ddz_trainer.ui.table.stage import Heading, aside, celebration, stage

_LINES_IN_VIEW = 4


class CardTable(Screen):
    """A line of play at one of its steps. A subclass says what playing does, and fills the stage:

    - `heading`, which whoever holds the table may set, gives the title and the way back;
    - `task()` is the line on the felt, which gives way to `speaker`;
    - `actions()` are at most three buttons, and `menu()` has all the rest;
    - `sheet()` is what the coach says: `panel()`, which shows `speaker`, or else `said()`.
      With the mood `idle`, that takes no room on a phone.
    """

    has_hand = True
    """Whether cards can be selected."""
    is_learner = True
    """Whether the nearest seat is called "you"."""
    enters_others = False
    """Whether the viewer makes the other seats' plays too, by selecting their cards."""

    def __init__(self, solver: Solver, store: Store | None = None) -> None:
        self._store = store or BrowserStore()
        self.solver, self.thinking = solver, Thinking(solver)
        self.heading: Callable[[], Heading] = lambda: Heading(say("puzzles.linked"))
        self.scenes, self.plays, self.step = list[Scene](), list[Play](), 0
        self.hand = Hand(lambda: self.shown.held(self._picker))
        self.hand.on_enter, self.hand.on_select = self._play_selected, self.notice_selection
        self.coaching: Coaching | None = None
        self.refusal: Message | None = None
        """Why what was offered could not be played."""
        self.judged = 0
        """How many plays have been judged here."""

    def lay(
        self, start: Scene, plays: Sequence[Play], layouts: Sequence[Position | None] = ()
    ) -> None:
        """Show the end of this line. Cards already played keep their suits.

        `layouts` has, for each play, the one that hidden hands are turned up as.
        """
        if self.scenes[:1] != [start]:
            self.scenes, self.plays = [start], []
        while self.plays != list(plays[: len(self.plays)]):
            del self.plays[-1], self.scenes[-1]
        earlier = suits.recall(self._store, start.position)
        for play in plays[len(self.plays) :]:
            before = " ".join(earlier[len(self.plays) :][:1]).split()
            scene = self.scenes[-1].laid_out(layouts[len(self.plays)] if layouts else None)
            self.scenes.append(scene.after(play, self.hand.chosen or before))
            self.plays.append(play)
        if self.hand.chosen and plays:
            laid = (b.played[a.position.turn] or () for a, b in pairwise(self.scenes))
            suits.note(self._store, start.position, [" ".join(faces) for faces in laid])
        self.step, self.refusal = len(plays), None

    @property
    def scene(self) -> Scene:
        return self.scenes[self.step]

    @property
    def position(self) -> AnyPosition:
        return self.scene.position

    @property
    def seat(self) -> Seat:
        """The one that is drawn nearest."""
        return self.position.seat

    @property
    def speaker(self) -> Coaching | None:
        return None if self.refusal else self.coaching

    @property
    def shown(self) -> Scene:
        return self.speaker.arranged(self.scene) if self.speaker else self.scene

    @property
    def lit(self) -> Faces:
        return self.speaker.lit if self.speaker else ()

    def play(self, offer: Play | str) -> None:
        raise NotImplementedError

    def go(self, step: int) -> None:
        self.step, self.coaching, self.refusal = step, None, None
        self.thinking.drop()

    @property
    def verdict(self) -> Explanation | None:
        """On the play last judged, once the coach has finished with it."""
        return self.coaching.explanation if self.coaching and not self.is_explaining() else None

    def is_explaining(self) -> bool:
        return self.thinking.is_busy or bool(self.coaching and self.coaching.thinking.is_running)

    def said(self) -> Said:
        """What the coach's panel says while there is no explanation."""
        raise NotImplementedError

    @property
    def _picker(self) -> Seat:
        is_live = self.enters_others and not self.position.winner
        return self.position.turn if is_live else self.seat

    @property
    def can_play(self) -> bool:
        return not self.position.winner and self.position.turn == self._picker

    def _play_selected(self) -> None:
        if self.can_play:
            self.play(self.hand.offer)

    def notice_selection(self) -> None:
        """What was wrong with the last selection is not true of this one."""
        self.refusal = None
        if self.coaching and self.coaching.explanation.verdict == "illegal":
            self.coaching = None

    def task(self) -> Child:
        return None

    def actions(self) -> Child:
        return self.play_buttons()

    def menu(self) -> Child:
        return None

    def sheet(self) -> Child:
        return self.panel(self.thinking.view())

    def is_won(self) -> bool:
        """Whether to celebrate."""
        return False

    def draw(self) -> Child:
        sort = el("button.button.sort", icon("arrow-left-right"), say("table.sort"), type="button")
        rules = item("rules", say("reference.open"), self._show_rules, "book-open")
        top = self.heading().view(self.menu(), self.has_hand and sort, rules)
        task = None if self.speaker else self.task()
        cards = self.felt(), self.is_won() and celebration()
        return stage(cards, [self.sheet(), self.log()], self.actions(), top=top, task=task)

    def _show_rules(self) -> None:
        self.cover = RulesAside(self.uncover)

    def felt(self, hides_others: bool = False, top: Child = None) -> Child:
        scene, lit, picker = self.shown, self.lit, self._picker
        label = say("table.their_cards", seat=scene.position.title(picker)) * (picker != self.seat)
        hand = self.has_hand and self.hand.view(lit, scene.group_starts, label)
        shown = scene, self.seat, hand, lit, self.is_learner
        return felt(*shown, hides_others=hides_others, top=top, hand_of=picker)

    def play_buttons(self) -> list[Node]:
        """Pass, if there is a play to beat, and Play; or Pass alone, if nothing beats it."""
        position, can_play, cards = self.position, self.can_play, self.hand.cards()
        is_due, make = position.turn == self._picker, partial(self.play, PASS)
        if is_due and not cards and list(position.legal_plays()) == [PASS]:
            return [button("pass", say("table.pass"), make, "primary", can_play)]
        passing = button("pass", say("table.pass"), make, enabled=can_play)
        playing = play_button(cards, position if is_due else None, self._play_selected, can_play)
        return [passing, playing] if is_due and position.last else [playing]

    def steppers(self) -> list[Node]:
        def stepper(id: str, picture: str, label: str, to: int) -> Node:
            is_there, go = 0 <= to <= len(self.plays), partial(self.go, to)
            return button(id, icon(picture), go, "step", is_there, aria_label=label)

        return [
            stepper("back", "chevron-left", say("table.replay.back"), self.step - 1),
            stepper("next", "chevron-right", say("table.replay.next"), self.step + 1),
        ]

    def log(self) -> Node:
        """The plays so far. A screen reader reads them out as they come."""

        def line(step: int, play: Play) -> Node:
            at = self.scenes[step].position
            who = seat_title(at, at.turn, self.seat if self.is_learner else None)
            is_ours = at.turn.side is self.seat.side
            chip = Chip(play.letters, play.caption, at.turn, is_ours)
            made = play.caption if play.is_pass else chip_view(chip)
            seen = (el("span", each, aria_hidden="true") for each in (who, made))
            selector = f"div.{'lead' * (not at.last)}.{'ours' * is_ours}"
            return el(selector, el("p.unseen", narrated(at, play)), seen, data_key=f"{step} {play}")

        lines, title = map(line, range(self.step), self.plays), say("table.log")
        log = el("div.log", lines, role="log", aria_label=title)
        log = el("div.scroller", log, tabindex=0 if self.step > _LINES_IN_VIEW else None)
        keys = self.has_hand and not self.step and el("p.keys.quiet", say("table.keys"))
        return aside(self.step > 0 and el("h2", title), log, keys, data_key="log")

    def panel(self, *below: Child, is_lit: bool = True) -> Child:
        if self.speaker:
            return self.speaker.panel(below, is_lit)
        said = Said(str(self.refusal), mood="illegal") if self.refusal else self.said()
        return coach_panel(said, below)


def play_button(
    cards: Cards, position: AnyPosition | None, play: Callable[[], object], enabled: bool = True
) -> Node:
    """It names the selected cards, or says what is wrong with them. A tap then gives the rule."""
    words, is_legal = verdict_on(cards, position)
    label = el("span", say("table.play")), " ", el("small", words, aria_live="polite")
    style = f"primary.make.{'faulty' * (bool(cards) and not is_legal)}"
    return button("play", label, play, style, enabled)
