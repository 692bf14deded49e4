"""What a seat has seen of a game: the cards that are still out, and the plays round by round."""

from ddz_trainer.drawing.figure import Chip
from ddz_trainer.rules import LETTERS, SEATS, Cards, Move, Seat
from ddz_trainer.rules.deal import cards_of
from ddz_trainer.rules.questions import bids_by_seat
from ddz_trainer.rules.view import History
from ddz_trainer.text import say
from ddz_trainer.text.names import capitalised, rank_index, rank_name
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.table.coach_panel import chip_view
from ddz_trainer.ui.table.felt import unseen_view
from ddz_trainer.ui.table.scene import Scene

MOST_UNSEEN_SHOWN = 14


def counter_view(unseen: Cards) -> Node:
    cells = []
    for rank, letter in enumerate(LETTERS):
        count = unseen.count(rank)
        seen = (
            el("b", rank_index(letter), aria_hidden="true"),
            el("span", str(count), aria_hidden="true"),
        )
        heard = say("game.unseen_count", rank=capitalised(rank_name(letter)), count=count)
        cells.append(el(f"li.{'' if count else 'gone'}", seen, el("span.unseen", heard)))
    return el("ul.counter", cells, aria_label=say("game.unseen"))


def known_view(scene: Scene) -> Node:
    """The unseen cards, or a count of them while they are many."""
    if len(scene.unseen) <= MOST_UNSEEN_SHOWN:
        return unseen_view(scene.unseen)
    label = el("span", say("questions.others"), aria_hidden="true")
    return el("div.counted", label, counter_view(cards_of(scene.unseen)))


def rounds_view(past: History, own: Seat) -> Node:
    """A column for each seat, which scrolls and keeps to the latest plays."""
    bids = bids_by_seat(past.auction) if past.auction else {}

    def name(seat: Seat) -> str:
        if seat.side is not own.side:
            return seat.title(len(SEATS))
        return say("today.you" if seat == own else "table.partner")

    def made(move: Move) -> Child:
        seat, play = move
        chip = Chip(play.letters, play.caption, seat, seat.side is own.side)
        return el("span.quiet", say("table.passed")) if play.is_pass else chip_view(chip)

    moves = past.moves
    rounds = [
        el("tr", (el("td", made(move)) for move in moves[first:][: len(SEATS)]))
        for first in range(0, len(moves), len(SEATS))
    ]
    said = bool(bids) and el("tr", (el("td.quiet", bids.get(seat, "")) for seat in SEATS))
    head = el("thead", el("tr", (el("th", name(seat), scope="col") for seat in SEATS)))
    table = el("table.past", head, el("tbody", said, rounds))
    scroller = el("div.scroller", table, tabindex=0, role="group", aria_label=say("table.log"))
    return el("div.past-plays", scroller, data_key="past")
