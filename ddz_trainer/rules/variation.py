"""House rules that a position carries. Each one only ever takes plays away."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from ddz_trainer.rules.cards import Cards
from ddz_trainer.rules.errors import IllegalPlayError, PositionError
from ddz_trainer.rules.plays import Play, plays_in
from ddz_trainer.rules.shapes import SHAPES, Shape
from ddz_trainer.text import Later, brief, commas, listed, say
from ddz_trainer.text.names import shape_name

_WITH_SINGLES = (Shape.AIRPLANE_SINGLES, Shape.FOUR_SINGLES)
_CHINESE = {
    name: shape
    for shape, names in {
        Shape.SINGLE: "单张 单牌",
        Shape.PAIR: "对子",
        Shape.TRIO: "三张 三不带 三条",
        Shape.TRIO_SINGLE: "三带一 3带1",
        Shape.TRIO_PAIR: "三带二 三带一对 三带对 3带2",
        Shape.STRAIGHT: "顺子 单顺",
        Shape.PAIR_STRAIGHT: "连对 双顺",
        Shape.AIRPLANE: "飞机 三顺 飞机不带",
        Shape.AIRPLANE_SINGLES: "飞机带单 飞机带单张",
        Shape.AIRPLANE_PAIRS: "飞机带对 飞机带对子",
        Shape.FOUR_SINGLES: "四带二 四带二单 四带两单 4带2",
        Shape.FOUR_PAIRS: "四带两对 四带二对",
        Shape.BOMB: "炸弹",
        Shape.ROCKET: "王炸 火箭",
    }.items()
    for name in names.split()
}
_SIMPLIFIED = str.maketrans("單張對帶條順連雙飛機彈兩", "单张对带条顺连双飞机弹两")


@dataclass(frozen=True, slots=True)
class Variation:
    banned: frozenset[Shape] = frozenset()
    distinct_kickers: bool = False

    def __post_init__(self) -> None:
        if Shape.SINGLE in self.banned:
            raise PositionError("rules.position.single_banned")

    @classmethod
    def parse(cls, ban: str | None = None, kickers: str | None = None) -> Variation:
        """From the values of the options `ban=` and `kickers=`."""
        if kickers is not None and kickers.lower() != "distinct":
            raise PositionError("rules.position.kickers", name=brief(kickers))
        names = [] if ban is None else re.split(r"[,;、]|(?<=[^ -~])\s+(?=\S)", ban.strip())
        return cls(frozenset(map(_shape_called, names)), kickers is not None)

    def fault(self, play: Play) -> IllegalPlayError | None:
        """Why this variation forbids the play, if it does."""
        if self.banned and play.shape in self.banned:
            return IllegalPlayError("rules.turn.banned", shape=shape_name(play.shape))
        if self.distinct_kickers and play.shape in _WITH_SINGLES and play.kickers.ranks(at_least=2):
            return IllegalPlayError("rules.turn.same_kickers")
        return None

    def plays_in(self, hand: Cards) -> tuple[Play, ...]:
        """The plays of the hand that are allowed."""
        if self.banned or self.distinct_kickers:
            return _allowed_plays(self, hand)
        return plays_in(hand)

    def notes(self) -> list[str]:
        """A sentence for each way in which it departs from the standard rules."""
        names = [str(shape_name(shape)) for shape in SHAPES if shape in self.banned]
        notes = [say("cards.diagram.banned", shapes=listed(names))] if names else []
        return [*notes, say("cards.diagram.distinct")] if self.distinct_kickers else notes

    def __str__(self) -> str:
        banned = ",".join(shape for shape in SHAPES if shape in self.banned)
        options = [f"ban={banned}"] if banned else []
        return " ".join([*options, "kickers=distinct"] if self.distinct_kickers else options)


STANDARD = Variation()


@lru_cache(maxsize=1024)
def _allowed_plays(variation: Variation, hand: Cards) -> tuple[Play, ...]:
    return tuple(play for play in plays_in(hand) if not variation.fault(play))


def _shape_called(name: str) -> Shape:
    spelled = re.sub(r"\s*\+\s*", "+", name.strip().lower()).replace("_", "-")
    if (chinese := spelled.translate(_SIMPLIFIED).strip("。")) in _CHINESE:
        return _CHINESE[chinese]
    if spelled not in SHAPES:
        raise PositionError(
            "rules.position.unknown_shape", name=brief(name), shapes=Later(commas, SHAPES[1:])
        )
    return Shape(spelled)
