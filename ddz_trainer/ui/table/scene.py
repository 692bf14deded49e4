"""A position as it lies on the table: cards with suits, and each seat's latest play or pass."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from ddz_trainer.drawing import Face, dress
from ddz_trainer.rules import Cards, Play, Position, Seat

Faces = tuple[Face, ...]


def faces_for(cards: Cards, among: Faces, preferred: Collection[Face] = ()) -> Faces:
    """Faces from `among` for as many of the cards as it has."""
    wanted, chosen = list(str(cards)), set()
    for face in sorted(among, key=lambda face: face not in preferred):
        if face[0] in wanted:
            wanted.remove(face[0])
            chosen.add(face)
    return tuple(face for face in among if face in chosen)


def _faces_of(play: Play, among: Faces, preferred: Collection[Face] = ()) -> Faces:
    body = faces_for(play.body, among, preferred)
    spare = tuple(face for face in among if face not in body)
    return body + faces_for(play.kickers, spare, preferred)


@dataclass(frozen=True)
class Scene:
    position: Position
    hands: tuple[Faces, ...]
    played: tuple[Faces | None, ...]
    """By seat: no faces for a pass, and None if it has not acted in this trick."""
    group_starts: frozenset[Face] = frozenset()
    """The first card of each group, in a hand that is sorted by a plan."""

    @classmethod
    def of(cls, position: Position) -> Scene:
        hands: list[Faces] = []
        for hand in position.hands:
            hands.append(dress(str(hand), taken=sum(hands, ())))
        played: list[Faces | None] = [None] * len(hands)
        if position.last:
            seat, play = position.last
            played[seat] = dress(play.letters, taken=sum(hands, ()))
            while (seat := seat.next(len(hands))) != position.turn:
                played[seat] = ()
        return cls(position, tuple(hands), tuple(played))

    def after(self, play: Play, preferred: Collection[Face] = ()) -> Scene:
        seat, hands = self.position.turn, list(self.hands)
        played = [faces if self.position.last else None for faces in self.played]
        faces, following = _faces_of(play, self.held(seat), preferred), self.position.after(play)
        played[seat] = faces
        hands = [tuple(face for face in hand if face not in faces) for hand in hands]
        scene = Scene(following, tuple(hands), tuple(played))
        return scene.laid_out(following) if following.is_hidden else scene

    def held(self, seat: Seat) -> Faces:
        """For a hidden hand, all the unseen cards."""
        return sum(self.hands[1:], ()) if seat and self.position.is_hidden else self.hands[seat]

    def laid_out(self, layout: Position | None) -> Scene:
        """With the unseen cards shared between the peasants as they are in that position."""
        if layout is None:
            return self
        unseen, hands = sum(self.hands[1:], ()), [self.hands[Seat.L]]
        for hand in layout.hands[1:]:
            hands.append(faces_for(hand, tuple(face for face in unseen if face not in hands[-1])))
        return Scene(layout, tuple(hands), self.played)

    def regrouped(self, seat: Seat, groups: Iterable[Play]) -> Scene:
        """With the seat's hand laid out in these groups, which must make up all of it."""
        hands, laid = list(self.hands), list[Faces]()
        for group in groups:
            laid.append(_faces_of(group, hands[seat]))
            hands[seat] = tuple(face for face in hands[seat] if face not in laid[-1])
        hands[seat] = sum(laid, ())
        return replace(self, hands=tuple(hands), group_starts=frozenset(each[0] for each in laid))

    def along(self, plays: Iterable[Play]) -> list[Scene]:
        """This scene, and the one after each play."""
        scenes = [self]
        for play in plays:
            scenes.append(scenes[-1].after(play))
        return scenes
