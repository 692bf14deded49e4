"""The table, drawn: seats, their cards, and what each has played."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, groupby

from ddz_trainer.drawing import Face, dress
from ddz_trainer.narration import Sentence
from ddz_trainer.rules import AnyPosition, Cards, IllegalPlayError, Play, Seat, Shape
from ddz_trainer.rules.deal import cards_of
from ddz_trainer.text import say
from ddz_trainer.text.names import cards_name
from ddz_trainer.ui.kit.markup import Child, Node, el
from ddz_trainer.ui.table.scene import Faces, Scene, faces_for

_GROUP_GAP = 2
"""What a group's last card and the gap after it add to a row, in strips of a card."""


def card_face(face: Face) -> Node:
    return el("span.face", data_face=face)


def card(face: Face, lit: Collection[Face] = (), tag: str = "span", **more: object) -> Node:
    return el(f"{tag}.card.{'lit' * (face in lit)}", card_face(face), data_key=face, **more)


def laid_out(
    selector: str,
    faces: Faces,
    draw: Callable[[Face], Node],
    group_starts: Collection[Face] = (),
    is_sorted: bool = False,
) -> Node:
    """Overlapping cards, in rows that break only between ranks, or between the groups of a plan.

    The stylesheet makes them as large as fits, from how many lie across in one, two or three rows.
    """
    if faces and faces[0] in group_starts:
        starts = [place for place, face in enumerate(faces) if face in group_starts]
        runs = [faces[a:b] for a, b in zip(starts, [*starts[1:], len(faces)], strict=True)]
        pieces = [el("span.group", map(draw, run), data_order=n) for n, run in enumerate(runs, 1)]
        sizes, is_sorted = [len(run) + _GROUP_GAP for run in runs], False
    else:
        runs = [tuple(alike) for _, alike in groupby(faces, key=lambda face: face[0])]
        pieces = [el("span.rank", map(draw, run), data_key=run[0][0]) for run in runs]
        sizes = list(map(len, runs))
    style = ";".join(f"--across-{rows}:{across(sizes, rows)}" for rows in (1, 2, 3))
    return el(selector, pieces, style=style, data_sorted=is_sorted)


def across(sizes: Sequence[int], rows: int) -> int:
    """The shortest row that holds these pieces, whole and in order, in so many rows."""

    def fits(length: int) -> bool:
        used, room = 1, length
        for size in sizes:
            used, room = (used, room - size) if size <= room else (used + 1, length - size)
        return used <= rows

    return next(filter(fits, count(max(sizes, default=1))))


def fan(
    faces: Faces,
    label: str,
    lit: Collection[Face] = (),
    is_hand: bool = False,
    group_starts: Collection[Face] = (),
    is_sorted: bool = False,
) -> Node:
    """Cards to look at, which a screen reader hears as one picture."""
    selector, draw = f"div.cards.{'hand' * is_hand}", partial(card, lit=lit)
    cards = laid_out(selector, faces, draw, group_starts, is_hand or is_sorted)
    cards.attributes |= {"role": "img", "aria-label": label}
    return cards


def face_down(selector: str, count: int, label: str) -> Node:
    cards = (el("span.card", el("span.face.reverse")) for _ in range(count))
    return el(selector, cards, role="img", aria_label=label, style=f"--across-1:{max(count, 1)}")


def backs(count: int, owner: str) -> Node:
    return face_down("div.cards.hidden", count, say("game.hidden", seat=owner))


def card_row(cards: Cards, is_named: bool, taken: Faces = ()) -> Node:
    """Cards on show. A play has its body first and, if asked, its name underneath."""
    letters, caption = str(cards), ""
    with suppress(IllegalPlayError):
        play = Play.of(cards)
        letters, caption = play.letters, play.caption
    faces = dress(letters, taken)
    name = is_named and caption and el("span", caption)
    return el("div.example", fan(faces, spoken(faces)), name)


def spoken(faces: Faces) -> str:
    return cards_name(str(cards_of(faces))) if faces else say("table.no_cards")


def lit_faces(scene: Scene, sentence: Sentence, first: Faces = ()) -> Faces:
    """The cards of the scene that the sentence is about; of equals, those in `first`."""
    lit: Faces = ()
    for seat, cards in sentence.mentions:
        unlit = tuple(face for face in scene.held(seat) if face not in lit)
        lit += faces_for(cards, unlit, first)
    return lit


def felt(
    scene: Scene,
    viewer: Seat,
    hand: Child = None,
    lit: Collection[Face] = (),
    is_learner: bool = True,
    *,
    hides_others: bool = False,
    top: Child = None,
    hand_of: Seat | None = None,
) -> Node:
    """`hand` stands in for the cards that can be selected: the viewer's, or those of `hand_of`.

    `hides_others` turns the other hands face down.
    """
    position, hand_of = scene.position, viewer if hand_of is None else hand_of
    if position.is_hidden and not top:
        top = unseen_view(scene.unseen, lit, not position.knows(hand_of) and hand)
    # Play passes to the right, so the seat after the viewer sits on the right.
    others = [*position.seats[viewer + 1 :], *position.seats[:viewer]][::-1]
    names = [seat_title(position, seat, viewer if is_learner else None) for seat in position.seats]

    def parts(seat: Seat) -> tuple[Node, Child, Node]:
        in_turn, faces = seat == position.turn and not position.winner, scene.hands[seat]
        cards: Child = seat == hand_of and hand
        if not position.knows(seat) or (hides_others and seat != viewer):
            cards = backs(position.counts[seat], names[seat])
        elif not cards:
            label = say("table.holds", seat=names[seat], cards=spoken(faces))
            cards = fan(faces, label, lit, seat == viewer, scene.group_starts, is_sorted=True)
        plate = name_plate(names[seat], position.counts[seat], in_turn, seat.side)
        return plate, cards, _played(scene, seat, lit, seat != viewer)

    notes = [el("p.rules-note", note) for note in position.notes()]
    return seats_view([top, notes], list(map(parts, others)), parts(viewer))


def seats_view(
    top: Child, others: Sequence[tuple[Node, Child, Node]], own: tuple[Node, Child, Node]
) -> Node:
    """Each seat is its plate, its cards, and what it has played or said."""
    seats = (el("div.seat", plate, el("div.held", cards), said) for plate, cards, said in others)
    far = el("div.far", top, el("div.others", seats))
    return el("div.felt.seats", far, el("div.seat.own", reversed(own)))


def unseen_view(faces: Faces, lit: Collection[Face] = (), hand: Child = None) -> Node:
    label = say("hidden.table.unseen_cards", cards=spoken(faces))
    cards = hand or fan(faces, label, lit, is_sorted=True)
    return el("div.unseen-cards", el("span", say("hidden.table.unseen")), cards)


def name_plate(title: str, count: int, in_turn: bool, figure: str = "") -> Node:
    """`figure` is the side, once that is known."""
    return el(
        f"p.plate.{figure}.{'in-turn' * in_turn}",
        el("b", title),
        " ",
        el(f"span.count.{'last' * (count == 1)}", str(count), aria_hidden="true"),
        el("span.unseen", say("table.card_count", count=count), in_turn and say("table.in_turn")),
    )


def seat_title(position: AnyPosition, seat: Seat, learner: Seat | None) -> str:
    if learner is None or seat.side is not learner.side:
        return position.title(seat)
    you = "table.you.landlord" if seat is Seat.L else "table.you.peasants"
    return say(you if seat == learner else "table.partner")


def bubble(words: str) -> Node:
    """A pass or a bid, at its seat."""
    return el("div.played", words and el("span.passed", words, data_key=words))


def _played(scene: Scene, seat: Seat, lit: Collection[Face], is_other: bool) -> Node:
    faces, position = scene.played[seat], scene.position
    if not faces:
        # An earlier pass would read as the answer that is still to be given.
        is_stale = seat == position.turn and position.last is not None
        return bubble("" if faces is None or is_stale else say("table.passed"))
    play, last = Play.of(cards_of(faces)), position.last
    stands = last is None or last.seat == seat
    if last is None:  # The trick is over, and its winner leads.
        stands = seat == position.turn
    cards = fan(faces, say("table.played", seat=position.title(seat), play=play.name), lit)
    tag = ""
    if not position.counts[seat]:
        tag = say("table.went_out")
    elif stands and play.is_bomb:
        tag = say("table.rocket" if play.shape is Shape.ROCKET else "table.bomb")
    elif stands and position.counts[seat] == 1:
        tag = say("table.last_card")
    elif stands and last and is_other:
        tag = say("table.to_beat")
    selector = f"div.played.{'' if stands else 'beaten'}.{'bomb' * (stands and play.is_bomb)}"
    return el(selector, cards, tag and el("span.tag", tag), data_key="".join(faces))


def narrated(position: AnyPosition, play: Play) -> str:
    seat = position.title(position.turn)
    return say("table.passes" if play.is_pass else "table.plays", seat=seat, play=play.name)
