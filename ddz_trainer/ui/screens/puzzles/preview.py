"""Cards at a glance, for a page that is not a table."""

from ddz_trainer.drawing import dress
from ddz_trainer.rules import Seat
from ddz_trainer.rules.questions import BestPlay, Posed, Question
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Node, el
from ddz_trainer.ui.table.felt import card_face, fan, spoken
from ddz_trainer.ui.table.scene import Faces, Scene

_MOST_SPREAD = 7


def spread(letters: str) -> Node:
    """An ornament: the last few of these cards, fanned as in a hand."""
    faces = dress(letters[-_MOST_SPREAD:])
    cards = (
        el("span", card_face(face), style=f"--turn:{place - (len(faces) - 1) / 2}")
        for place, face in enumerate(faces)
    )
    return el("div.spread-cards", cards, aria_hidden="true")


def hands_view(position: Posed) -> Node:
    """A line for each hand that is known and for the play to beat, with the learner's last."""
    if isinstance(position, BestPlay):
        position = position.view
    elif isinstance(position, Question):
        faces = dress(str(position.hand))
        return el("div.hands", _line(say("today.you"), faces), style=f"--longest:{len(faces)}")
    scene, turn = Scene.of(position), position.turn

    def name(seat: Seat) -> str:
        return say("table.partner") if seat.side is turn.side else scene.position.title(seat)

    others = [*position.seats[turn + 1 :], *position.seats[:turn]]
    lines = [(name(seat), scene.hands[seat]) for seat in others if position.knows(seat)]
    lines += [(say("hidden.table.unseen"), scene.unseen)] if position.is_hidden else []
    if position.last:
        held = [face for _, faces in lines for face in faces] + list(scene.hands[turn])
        lines.append((say("today.to_beat"), dress(position.last.play.letters, held)))
    lines.append((say("today.you"), scene.hands[turn]))
    longest = max(len(faces) for _, faces in lines)
    return el("div.hands", (_line(*each) for each in lines), style=f"--longest:{longest}")


def _line(name: str, faces: Faces) -> Node:
    return el("div", el("span", name), fan(faces, spoken(faces)))
