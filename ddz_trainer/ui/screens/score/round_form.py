"""Entering or correcting one round."""

from collections.abc import Sequence
from functools import partial

from ddz_trainer.rules import Side
from ddz_trainer.rules.scoring import HIGHEST_BASE, MOST_BOMBS, MOST_ROBS, Score
from ddz_trainer.scoresheet.sheet import Round, SheetError
from ddz_trainer.text import say
from ddz_trainer.ui.kit.markup import Child, Node, button, check_field, el, flag


class RoundForm:
    """`replacing` is the id of the round that is being corrected."""

    def __init__(self, earlier: Round | None, replacing: int | None, by_robbing: bool) -> None:
        score = earlier.score if earlier else Score(winner=Side.LANDLORD)
        self.replacing = replacing
        self.landlord = earlier.landlord if earlier else None
        self.winner = score.winner if earlier else None
        self.by_robbing = score.robs > 0 or (by_robbing and score.base == 1)
        self.base, self.robs, self.bombs = score.base, score.robs, score.bombs
        self.rocket, self.spring = score.rocket, score.spring

    def _score(self) -> Score:
        return Score(
            winner=self.winner or Side.LANDLORD,
            base=1 if self.by_robbing else self.base,
            robs=self.robs if self.by_robbing else 0,
            bombs=self.bombs,
            rocket=self.rocket,
            spring=self.spring,
        )

    def round(self) -> Round:
        """Raises `ValueError` if it is unfinished or impossible."""
        if self.landlord is None:
            raise SheetError("score.no_landlord")
        if self.winner is None:
            raise SheetError("score.no_winner")
        return Round(self.landlord, self._score())

    def view(self, names: Sequence[str]) -> Child:
        winners = {side: say(f"score.form.won.{side}") for side in Side}
        spring = say(
            "score.form.counter_spring" if self.winner is Side.PEASANTS else "score.form.spring"
        )
        return [
            self._choice("landlord", dict(enumerate(names))),
            self._choice("winner", winners),
            self._stepper("robs", 0, MOST_ROBS)
            if self.by_robbing
            else self._stepper("base", 1, HIGHEST_BASE),
            self._stepper("bombs", 0, MOST_BOMBS),
            el(
                "div.stack.tight",
                check_field(
                    say("score.form.rocket"), self.rocket, partial(setattr, self, "rocket")
                ),
                check_field(spring, self.spring, partial(setattr, self, "spring")),
                check_field(
                    say("score.form.by_robbing"),
                    self.by_robbing,
                    partial(setattr, self, "by_robbing"),
                ),
            ),
            el("div.note", self._working(names), role="status"),
        ]

    def _choice(self, field: str, options: dict[int, str] | dict[Side, str]) -> Node:
        label = say(f"score.form.{field}")
        buttons = (
            button(
                text,
                partial(setattr, self, field, value),
                name=f"{field} {value}",
                aria_pressed=flag(getattr(self, field) == value),
            )
            for value, text in options.items()
        )
        return el(
            "div.stack.tight",
            el("b", label),
            el("div.row.options", buttons),
            role="group",
            aria_label=label,
        )

    def _stepper(self, field: str, least: int, most: int) -> Node:
        def step(change: int) -> None:
            setattr(self, field, min(max(getattr(self, field) + change, least), most))

        value, label = getattr(self, field), say(f"score.form.{field}")
        less, more = (say(f"score.form.{way}", what=label) for way in ("less", "more"))
        return el(
            "div.stepper",
            el("b", label),
            button("−", partial(step, -1), name=less, enabled=value > least, aria_label=less),
            el("span", str(value)),
            button("+", partial(step, 1), name=more, enabled=value < most, aria_label=more),
            data_key=field,
        )

    def _working(self, names: Sequence[str]) -> Child:
        try:
            stake = el("p", el("b", say("game.stake", working=self._score().working)))
        except ValueError as error:
            return el("p", str(error))
        if self.landlord is None or self.winner is None:
            return stake
        shares = zip(names, self.round().points, strict=True)
        return [
            stake,
            el(
                "p",
                ", ".join(say("score.share", name=name, points=points) for name, points in shares),
            ),
        ]
