"""Entering a position by picking cards from a deck."""

from collections.abc import Iterable
from functools import partial

from ddz_trainer.drawing import Face, dress, face_name
from ddz_trainer.rules import LETTERS, SHAPES, Seat, Shape, Variation
from ddz_trainer.rules.seats import SEATS
from ddz_trainer.text import say
from ddz_trainer.text.names import capitalised, rank_index, rank_name, shape_name
from ddz_trainer.training.draft import TABLE, UNSEEN, PositionDraft
from ddz_trainer.ui.kit.controls import button, check_field, choice_field
from ddz_trainer.ui.kit.markup import Child, Node, el, flag, quiet, row, tight
from ddz_trainer.ui.table.felt import card, card_face, laid_out

_PILES = {TABLE: "analyse.to_beat", UNSEEN: "hidden.table.unseen"}


def deck_view(draft: PositionDraft) -> Node:
    picks = (_pick(draft, letter) for letter in LETTERS)
    return el("div.deck", picks, role="group", aria_label=say("analyse.deck"))


def options_view(draft: PositionDraft, asks_seat: bool) -> Node:
    """Folded under a line that says how they stand."""
    seats = say("analyse.duel" if draft.seat_count == 2 else "analyse.three_seats")
    turn = say("analyse.plays", seat=draft.turn.title(draft.seat_count))
    fields = _seats(draft, asks_seat or draft.is_hidden), _first_count(draft), _variations(draft)
    summary = el("summary", seats, " · ", turn)
    return el("details.setup", summary, tight(fields), data_key="setup")


def _seats(draft: PositionDraft, asks_seat: bool) -> Node:
    def seat_field(id: str, label: str, among: Iterable[Seat]) -> Node:
        options, seat = {seat.name: seat.title(count) for seat in among}, getattr(draft, id)
        chosen = (draft.turn if seat is None else seat).name
        return choice_field(id, label, options, chosen, lambda to: draft.change(**{id: Seat[to]}))

    def set_count(text: str) -> None:
        draft.change(seat_count=int(text))

    count, counts = draft.seat_count, {"2": say("analyse.duel"), "3": say("analyse.three_seats")}
    owners = (seat for seat in SEATS[:count] if seat != draft.turn)
    return row(
        choice_field("seats", say("analyse.seats"), counts, str(count), set_count),
        seat_field("turn", say("analyse.turn"), SEATS[:count]),
        asks_seat and seat_field("me", say("help_me.me"), SEATS[:count]),
        bool(draft.piles[TABLE]) and seat_field("owner", say("analyse.owner"), owners),
        check_field(
            "hide", say("hidden.table.hide"), draft.is_hidden, lambda on: draft.change(is_hidden=on)
        ),
    )


def piles_view(draft: PositionDraft) -> Node:
    trays, taken = [], list[Face]()
    for pile in draft.in_use:
        title = say(_PILES[pile]) if pile in _PILES else Seat(pile).title(draft.seat_count)
        faces = dress(str(draft.piles[pile]), taken)
        taken += faces
        cards = laid_out("div.cards", faces, partial(_card, draft, pile, title))
        choose, is_chosen = partial(setattr, draft, "target", pile), flag(pile == draft.target)
        label = (
            el("span", title),
            bool(faces) and el("span.count", str(len(faces)), aria_hidden="true"),
        )
        tab = button(f"pile {pile}", label, choose, "plain", aria_pressed=is_chosen)
        trays.append(el("div.tray", tab, el("div", cards), data_key=pile))
    return el("div.trays", trays)


def _first_count(draft: PositionDraft) -> Child:
    """The other hidden hand has the rest of the unseen cards."""
    first, unseen = draft.others[0], len(draft.piles[UNSEEN])
    if not draft.is_hidden or draft.seat_count == 2 or unseen < 2:
        return None
    label = say("hidden.table.count", seat=first.title(draft.seat_count))
    options, chosen = (
        {str(count): str(count) for count in range(1, unseen)},
        str(draft.counts[first]),
    )
    return row(
        choice_field("count", label, options, chosen, lambda to: draft.change(first_count=int(to)))
    )


def _card(draft: PositionDraft, pile: int, title: str, face: Face) -> Node:
    label, rank = say("analyse.remove", card=face_name(face), pile=title), LETTERS.index(face[0])
    held = card(face, (), "button", type="button", aria_label=label)
    return held.on("click", f"remove {face} {pile}", lambda _: draft.remove(pile, rank))


def _pick(draft: PositionDraft, letter: str) -> Node:
    rank, label = LETTERS.index(letter), say("analyse.add", card=rank_name(letter))
    left = el("span.left", (el("i") for _ in range(draft.spare(rank))))
    content = card_face(letter) if letter in "BR" else el("b", rank_index(letter)), left
    pick = partial(el, "button.pick", content, type="button", aria_label=label)
    if not draft.can_add(rank):
        return pick(aria_disabled="true")
    return pick().on("click", f"add {letter}", lambda _: draft.add(rank))


def _variations(draft: PositionDraft) -> Node:
    banned, distinct = draft.variation.banned, draft.variation.distinct_kickers

    def ban(shape: Shape, is_on: bool) -> None:
        draft.change(variation=Variation(banned | {shape} if is_on else banned - {shape}, distinct))

    def tell_apart(is_on: bool) -> None:
        draft.change(variation=Variation(banned, is_on))

    bans = (
        check_field(shape, capitalised(shape_name(shape)), shape in banned, partial(ban, shape))
        for shape in SHAPES[1:]
    )
    kickers = check_field("distinct", say("analyse.distinct"), distinct, tell_apart)
    choices = tight(kickers, quiet(say("analyse.bans")), el("div.checks", bans))
    return el("details", el("summary", say("analyse.variations")), choices)
