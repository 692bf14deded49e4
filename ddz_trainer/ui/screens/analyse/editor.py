"""Entering a position, by picking cards from a deck or by typing."""

from collections.abc import Callable
from functools import partial

from ddz_trainer.drawing import face_name
from ddz_trainer.drawing.faces import dress
from ddz_trainer.rules import DECK, LETTERS, MAX_HAND, SHAPES, Cards, Position, RulesError, Seat
from ddz_trainer.rules.variation import Variation
from ddz_trainer.text import say
from ddz_trainer.text.names import capitalised, rank_name, shape_name
from ddz_trainer.ui.kit.markup import (
    Node,
    button,
    check_field,
    choice_field,
    el,
    flag,
    form,
    problem,
    text_field,
)
from ddz_trainer.ui.table.felt import card_face

_TABLE = 3
"""The pile for the play to beat, after the three hands."""


class PositionEditor:
    """The text is what counts. Picking rewrites it, and text that reads sets the piles."""

    def __init__(self, accept: Callable[[Position], object]) -> None:
        self._accept = accept
        self.text = self.error = ""
        self._clear()

    def _clear(self) -> None:
        self._piles = [Cards()] * 4
        self._seat_count, self._turn, self._owner = 2, Seat.L, Seat.P1
        self._variation, self._target = Variation(), 0
        self.text = self.error = ""

    def type(self, text: str) -> None:
        self.text, self.error = text, ""
        try:
            position = Position.parse(text)
        except RulesError:
            return
        on_table = position.last.play.cards if position.last else Cards()
        self._piles = [*(*position.hands, Cards())[:3], on_table]
        self._seat_count, self._turn = len(position.hands), position.turn
        self._owner = position.last.seat if position.last else self._owner
        self._variation = position.variation
        self._tidy()

    def submit(self) -> None:
        try:
            position = Position.parse(self.text)
        except RulesError as error:
            self.error = str(error)
            return
        self.text = str(position)
        self._accept(position)

    def _set(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self, f"_{name}", value)
        self._tidy()
        parts = ["/".join(map(str, self._piles[: self._seat_count]))]
        if self._piles[_TABLE]:
            parts += [f"turn={self._turn.name}", f"last={self._owner.name}:{self._piles[_TABLE]}"]
        elif self._turn:
            parts.append(f"turn={self._turn.name}")
        self.text, self.error = " ".join([*parts, str(self._variation)]).strip(), ""

    def _tidy(self) -> None:
        """Keep the choices possible for the number of seats."""
        if self._seat_count == 2:
            self._piles[Seat.P2] = Cards()
            self._target = 0 if self._target == Seat.P2 else self._target
        self._turn = Seat(min(self._turn, self._seat_count - 1))
        if self._owner == self._turn or self._owner >= self._seat_count:
            self._owner = Seat((self._turn - 1) % self._seat_count)

    def _move(self, pile: int, rank: int, is_added: bool) -> None:
        card = Cards.of([rank])
        self._piles[pile] = self._piles[pile] + card if is_added else self._piles[pile] - card
        self._set()

    def view(self) -> Node:
        field = text_field(
            say("analyse.position"), self.text, self.type, placeholder=say("analyse.example")
        )
        submit = el("button.button.primary", say("analyse.submit"), type="submit")
        return el(
            "section.panel.stack",
            form("row.ends", "analyse", self.submit, field, submit),
            el("div", problem(self.error)),
            el("p.quiet", say("analyse.how")),
            self._settings_view(),
            self._piles_view(),
            self._deck_view(),
            self._variation_view(),
            el("div.row", button(say("analyse.clear"), self._clear, "small")),
        )

    def _settings_view(self) -> Node:
        count = self._seat_count
        seats = {seat.name: seat.title(count) for seat in list(Seat)[:count]}
        counts = {"2": say("analyse.duel"), "3": say("analyse.three_seats")}
        owners = {name: title for name, title in seats.items() if name != self._turn.name}
        return el(
            "div.row",
            choice_field(
                say("analyse.seats"), counts, str(count), lambda n: self._set(seat_count=int(n))
            ),
            choice_field(
                say("analyse.turn"), seats, self._turn.name, lambda s: self._set(turn=Seat[s])
            ),
            bool(self._piles[_TABLE])
            and choice_field(
                say("analyse.owner"), owners, self._owner.name, lambda s: self._set(owner=Seat[s])
            ),
        )

    def _piles_view(self) -> Node:
        trays: list[Node] = []
        taken: list[str] = []
        for pile in (*range(self._seat_count), _TABLE):
            title = say("analyse.to_beat") if pile == _TABLE else Seat(pile).title(self._seat_count)
            faces = dress(str(self._piles[pile]), taken)
            taken += faces
            cards = (
                el(
                    "button.card",
                    card_face(face),
                    type="button",
                    aria_label=say("analyse.remove", card=face_name(face), pile=title),
                ).on("click", f"remove {face} {pile}", partial(self._remove, pile, face))
                for face in faces
            )
            choose = partial(setattr, self, "_target", pile)
            tab = button(title, choose, "small", aria_pressed=flag(pile == self._target))
            trays.append(el("div.tray", tab, el("div.cards", cards), data_key=pile))
        return el("div.stack.tight", trays)

    def _remove(self, pile: int, face: str, _value: str) -> None:
        self._move(pile, LETTERS.index(face[0]), is_added=False)

    def _deck_view(self) -> Node:
        spare = DECK - sum(self._piles, Cards())
        has_room = len(self._piles[self._target]) < MAX_HAND
        picks = []
        for rank, letter in enumerate(LETTERS):
            is_free = has_room and spare.count(rank) > 0
            pick = el(
                "button.pick",
                card_face(dress(letter)[0]),
                say("analyse.left", count=spare.count(rank)),
                type="button",
                aria_label=say("analyse.add", card=rank_name(letter)),
                aria_disabled=None if is_free else "true",
            )
            add = partial(self._add, rank)
            picks.append(pick.on("click", f"add {letter}", add) if is_free else pick)
        return el("div.deck", picks, role="group", aria_label=say("analyse.deck"))

    def _add(self, rank: int, _value: str) -> None:
        self._move(self._target, rank, is_added=True)

    def _variation_view(self) -> Node:
        banned, distinct = self._variation.banned, self._variation.distinct_kickers

        def vary(shape: str, is_banned: bool) -> None:
            shapes = frozenset(s for s in SHAPES if (is_banned if s == shape else s in banned))
            self._set(variation=Variation(shapes, distinct))

        bans = (
            check_field(capitalised(shape_name(shape)), shape in banned, partial(vary, shape))
            for shape in SHAPES[1:]
        )
        kickers = check_field(
            say("analyse.distinct"), distinct, lambda on: self._set(variation=Variation(banned, on))
        )
        return el(
            "details",
            el("summary", say("analyse.variations")),
            el(
                "div.stack.tight",
                kickers,
                el("p.quiet", say("analyse.bans")),
                el("div.checks", bans),
            ),
        )
