"""Entering or correcting one round, and the base and doubling that it is scored by."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.rules import Side
from ddz_trainer.rules.scoring import DOUBLES
from ddz_trainer.scoresheet.draft import LIMITS, RoundDraft
from ddz_trainer.scoresheet.sheet import Sheet, Stakes
from ddz_trainer.text import InputError, commas, keys_for, say
from ddz_trainer.ui.kit.controls import button, check_field, choice_field, text_field
from ddz_trainer.ui.kit.icons import icon
from ddz_trainer.ui.kit.markup import Child, Node, el, flag, quiet, row, tight
from ddz_trainer.ui.kit.parts import fold

_FIELDS = keys_for("score.form.{}", ("landlord", "winner", *LIMITS))
_WINNERS = keys_for("score.form.won.{}", Side)
_DOUBLES = keys_for("score.form.double.{}", DOUBLES)
Enter = Callable[[str, object], None]


def draft_view(draft: RoundDraft, sheet: Sheet, enter: Enter) -> Child:
    def check(field: str, label: str) -> Node:
        return check_field(field, label, getattr(draft, field), partial(enter, field))

    names, is_counter = sheet.names, draft.winner is Side.PEASANTS
    checks = el(
        "div",
        check("rocket", say("score.form.rocket")),
        check("spring", say("score.form.counter_spring" if is_counter else "score.form.spring")),
        check("by_robbing", say("score.form.by_robbing")),
    )
    return [
        _choice(draft, enter, "landlord", dict(enumerate(names))),
        _choice(draft, enter, "winner", {side: say(_WINNERS[side]) for side in Side}),
        _stepper(draft, enter, "robs" if draft.by_robbing else "base"),
        _stepper(draft, enter, "bombs"),
        (sheet.stakes.has_doubling or max(draft.doubles) > 1) and _doubles(draft, names, enter),
        checks,
    ]


def _choice(
    draft: RoundDraft, enter: Enter, field: str, options: dict[int, str] | dict[Side, str]
) -> Node:
    label, buttons = say(_FIELDS[field]), []
    for value, text in options.items():
        choose, is_chosen = partial(enter, field, value), getattr(draft, field) == value
        buttons.append(button(f"{field} {value}", text, choose, aria_pressed=flag(is_chosen)))
    return tight(el("b", label), el("div.switches", buttons), role="group", aria_label=label)


def _doubles(draft: RoundDraft, names: Sequence[str], enter: Enter) -> Node:
    def choose(player: int, times: str) -> None:
        enter("doubles", [*draft.doubles[:player], int(times), *draft.doubles[player + 1 :]])

    label = say("score.form.doubled")
    options = {str(times): say(_DOUBLES[times]) for times in DOUBLES}
    fields = (
        choice_field(f"double {n}", name, options, str(draft.doubles[n]), partial(choose, n))
        for n, name in enumerate(names)
    )
    return tight(el("b", label), row(fields), role="group", aria_label=label)


def _stepper(draft: RoundDraft, enter: Enter, field: str) -> Node:
    def step(sign: Node, change: int, spoken: str) -> Node:
        action, is_possible = partial(enter, field, value + change), value + change in LIMITS[field]
        return button(f"{field} {change:+}", sign, action, "round", is_possible, aria_label=spoken)

    value, is_bid = getattr(draft, field), field == "base" and draft.unit > 1
    label = say("score.form.bid") if is_bid else say(_FIELDS[field])
    less = step(icon("minus"), -1, say("score.form.less", what=label))
    more = step(icon("plus"), 1, say("score.form.more", what=label))
    return el("div.stepper", el("b", label), less, el("span", str(value)), more, data_key=field)


def working_view(draft: RoundDraft, names: Sequence[str]) -> Child:
    try:
        stake = el("p", el("b", say("game.stake", working=draft.score().working)))
    except InputError as error:
        return el("p", str(error))
    if draft.landlord is None or draft.winner is None:
        return stake
    shares = zip(names, draft.round().points, strict=True)
    return [stake, el("p", commas(say("score.share", name=n, points=p) for n, p in shares))]


class StakesForm:
    """It holds only what has been edited, so the rest follows a change on another device."""

    def __init__(self) -> None:
        self._unit: str | None = None
        self._has_doubling: bool | None = None

    def _shown(self, saved: Stakes) -> tuple[str, bool]:
        return (
            str(saved.unit) if self._unit is None else self._unit,
            saved.has_doubling if self._has_doubling is None else self._has_doubling,
        )

    def read(self, saved: Stakes) -> Stakes:
        return Stakes.read(*self._shown(saved))

    def view(self, saved: Stakes, apply: Child = None) -> Node:
        unit, has_doubling = self._shown(saved)
        set_unit, set_doubling = (partial(setattr, self, n) for n in ("_unit", "_has_doubling"))
        fields = tight(
            text_field("unit", say("score.stakes.unit"), unit, set_unit, inputmode="numeric"),
            check_field("doubling", say("score.stakes.doubling"), has_doubling, set_doubling),
            quiet(say("score.stakes.about")),
            apply,
        )
        return fold(say("score.stakes.title"), fields)
