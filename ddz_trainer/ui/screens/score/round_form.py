"""Entering or correcting one round."""

from collections.abc import Callable, Sequence
from functools import partial

from ddz_trainer.rules import Side
from ddz_trainer.scoresheet.draft import LIMITS, RoundDraft
from ddz_trainer.text import InputError, commas, keys_for, say
from ddz_trainer.ui.kit.controls import button, check_field
from ddz_trainer.ui.kit.markup import Child, Node, el, flag, tight

_FIELDS = keys_for("score.form.{}", ("landlord", "winner", *LIMITS))
_WINNERS = keys_for("score.form.won.{}", Side)
Enter = Callable[[str, object], None]


def draft_view(draft: RoundDraft, names: Sequence[str], enter: Enter) -> Child:
    def check(field: str, label: str) -> Node:
        return check_field(field, label, getattr(draft, field), partial(enter, field))

    is_counter = draft.winner is Side.PEASANTS
    checks = tight(
        check("rocket", say("score.form.rocket")),
        check("spring", say("score.form.counter_spring" if is_counter else "score.form.spring")),
        check("by_robbing", say("score.form.by_robbing")),
    )
    return [
        _choice(draft, enter, "landlord", dict(enumerate(names))),
        _choice(draft, enter, "winner", {side: say(_WINNERS[side]) for side in Side}),
        _stepper(draft, enter, "robs" if draft.by_robbing else "base"),
        _stepper(draft, enter, "bombs"),
        checks,
        el("div.note", _working(draft, names), role="status"),
    ]


def _choice(
    draft: RoundDraft, enter: Enter, field: str, options: dict[int, str] | dict[Side, str]
) -> Node:
    label, buttons = say(_FIELDS[field]), []
    for value, text in options.items():
        choose, is_chosen = partial(enter, field, value), getattr(draft, field) == value
        buttons.append(button(f"{field} {value}", text, choose, aria_pressed=flag(is_chosen)))
    return tight(el("b", label), el("div.row.options", buttons), role="group", aria_label=label)


def _stepper(draft: RoundDraft, enter: Enter, field: str) -> Node:
    def step(sign: str, change: int, spoken: str) -> Node:
        action, is_possible = partial(enter, field, value + change), value + change in LIMITS[field]
        return button(f"{field} {change:+}", sign, action, "", is_possible, aria_label=spoken)

    value, label = getattr(draft, field), say(_FIELDS[field])
    less = step("−", -1, say("score.form.less", what=label))
    more = step("+", 1, say("score.form.more", what=label))
    return el("div.stepper", el("b", label), less, el("span", str(value)), more, data_key=field)


def _working(draft: RoundDraft, names: Sequence[str]) -> Child:
    try:
        stake = el("p", el("b", say("game.stake", working=draft.score().working)))
    except InputError as error:
        return el("p", str(error))
    if draft.landlord is None or draft.winner is None:
        return stake
    shares = zip(names, draft.round().points, strict=True)
    return [stake, el("p", commas(say("score.share", name=n, points=p) for n, p in shares))]
