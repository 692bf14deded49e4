"""Help with a game in another app: stay in one seat, be told each play, and enter the replies."""

from functools import partial

from ddz_trainer.rules import AnyPosition, Play, RulesError, Seat
from ddz_trainer.solver import Solver
from ddz_trainer.text import Message, keys_for, listed, say, sentences
from ddz_trainer.text.names import seat_name
from ddz_trainer.training.help_mode import DUTIES, Advice, HelpedGame
from ddz_trainer.training.variations import read_line, written
from ddz_trainer.ui.kit.browser import Browser, link_to
from ddz_trainer.ui.kit.controls import button, link
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, quiet, row
from ddz_trainer.ui.kit.menu import item
from ddz_trainer.ui.screens.analyse.entry import WithEntry
from ddz_trainer.ui.table.card_table import CardTable
from ddz_trainer.ui.table.coach_panel import Said
from ddz_trainer.ui.table.coaching import Coaching
from ddz_trainer.ui.table.detour import WithDetours
from ddz_trainer.ui.table.play_lists import short_name
from ddz_trainer.ui.table.scene import Scene
from ddz_trainer.ui.table.stage import Heading

_DUTIES = keys_for("help_me.partner.{}.{}", ("now", "next"), DUTIES)
_MOST_OFFERED = 8


class HelpScreen(WithEntry):
    title = Message("help_me.title")
    submit = Message("help_me.start")
    about = Message("help_me.about")
    asks_seat = True

    def __init__(self, browser: Browser, solver: Solver, text: str) -> None:
        self._solver = solver
        super().__init__(browser, text)

    def sit(self, position: AnyPosition, options: dict[str, str]) -> None:
        def heading() -> Heading:
            others = (s for s in position.seats if s != helped.seat and not position.is_hidden)
            labels = {s.name: say("help_me.sit", seat=seat_name(s.name, count)) for s in others}
            return self.heading(
                item(f"me {name}", label, partial(move, name), "refresh-cw")
                for name, label in labels.items()
            )

        def move(name: str) -> None:
            self.sit(position, {"me": name, "at": written(helped.plays)})

        count = len(position.seats)
        named = {seat.name: seat for seat in position.seats}.get(options.get("me", ""))
        me = next(seat for seat in (named, self._draft.me, position.turn) if seat is not None)
        helped = HelpedGame(position, me)
        self._draft.show(position, helped.seat)
        for step, play in enumerate(read_line(position, options.get("at", ""))):
            if step == len(helped.plays):
                helped.enter(play)
        self.table = _HelpTable(helped, self._solver, self._browser)
        self.table.heading = heading


class _HelpTable(CardTable, WithDetours):
    enters_others = True

    def __init__(self, helped: HelpedGame, solver: Solver, browser: Browser) -> None:
        super().__init__(solver, browser.store)
        self._helped, self._browser = helped, browser
        self._show()

    @property
    def seat(self) -> Seat:
        return self._helped.seat

    def _show(self) -> None:
        def job() -> None:
            self._advice = helped.advice(self.solver)
            if self._advice.play:
                self.hand.select(self._advice.play.cards)

        helped, start = self._helped, self._helped.positions[0]
        self.lay(Scene.of(start), helped.plays)
        self.renew()  # Or the second tap of a double tap would make the next advised play too.
        self.hand.clear()
        self._advice: Advice | None = None
        self.coaching = None
        self._browser.relink(link_to("help", start, me=self.seat.name, at=written(helped.plays)))
        self.thinking.start(job)

    def play(self, offer: Play | str) -> None:
        try:
            self._helped.enter(Play.parse(str(offer)))
        except RulesError as error:
            self.refusal = error if offer else Message("table.select_first")
        else:
            self._show()

    def _undo(self) -> None:
        self._helped.undo()
        self._show()

    def _explain(self, play: Play) -> None:
        def job() -> None:
            self.coaching, self.refusal = Coaching.on(play, self.scene, self), None

        self.thinking.start(job)

    def said(self) -> Said:
        position, advice = self.position, self._advice
        if position.winner is self.seat.side:
            return Said(say("help_me.won"), mood="wins")
        if position.winner:
            return Said(say("table.lost"), mood="loses")
        lost = say("hidden.table.helper_none" if position.is_hidden else "help_me.lost")
        outlook = advice and (_outlook(advice, position) if advice.wins else lost)
        if position.turn != self.seat:
            question = say(
                "help_me.what_next", seat=seat_name(position.turn.name, len(position.hands))
            )
            return Said(question, outlook)
        if advice is None or advice.play is None:
            return Said(say("table.checking"))
        play = advice.play
        if advice.wins:
            return Said(
                say("help_me.pass" if play.is_pass else "help_me.play", play=play.name),
                outlook,
                "wins",
            )
        hope = say("help_me.try_pass" if play.is_pass else "help_me.try", play=play.name)
        return Said(lost, hope, "loses")

    def is_won(self) -> bool:
        return self.position.winner is self.seat.side

    def actions(self) -> Child:
        label = say("table.take_back")
        undo = button(
            "undo", icon("undo-2"), self._undo, "step", bool(self.plays), aria_label=label
        )
        if self.position.winner:
            return [undo, link(say("help_me.another"), "help", "button.primary")]
        return [undo, self.play_buttons()]

    def sheet(self) -> Child:
        position, advised = self.position, self._advice.play if self._advice else None
        why = None
        if advised and not self.speaker:
            why = row(button("why", say("help_me.why"), partial(self._explain, advised), "small"))
        # Few plays are quicker to tap by name. Of many, the cards themselves are.
        plays = [p for p in position.legal_plays() if position.turn != self.seat and not p.is_pass]
        theirs = 0 < len(plays) <= _MOST_OFFERED and el("div.row.plays", map(self._chip, plays))
        how = len(plays) > _MOST_OFFERED and quiet(say("help_me.how"))
        return self.panel(self.thinking.view(), why, theirs, how)

    def _chip(self, play: Play) -> Node:
        enter = partial(self.play, play)
        return button(
            f"{self.step} {play}", short_name(play), enter, "small", aria_label=play.caption
        )


def _outlook(advice: Advice, position: AnyPosition) -> str:
    """Of a win, with what the partner must do for it."""
    if not advice.needs_partner:
        return say("help_me.winning")
    if position.is_hidden:
        return say("hidden.table.helper_team")
    outlook = say("help_me.winning_together")
    if not advice.duty:
        return outlook
    duty, cards = advice.duty
    named = listed((format(play.name, "the") for play in cards), "or") if cards else ""
    return sentences([outlook, say(_DUTIES["next" if advice.play else "now", duty], plays=named)])
