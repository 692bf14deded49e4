"""A position's hands and options, found in text as people write and share it."""

import re
from typing import NamedTuple

from ddz_trainer.rules.errors import PositionError, UnreadableError
from ddz_trainer.rules.notation import read_letters, words_of
from ddz_trainer.text import brief

_OPTIONS = ("turn", "last", "ban", "kickers", "unseen")
# In order of preference: one that is used leaves the later ones to separate cards.
_DIVIDERS = ("/", r"\|", r"(?i)(?<![a-z])vs?\b\.?|vs|对战|對戰", r"\]\s*,?\s*\[", "\n", ";")
_PEASANT = "(?:peasant|farmer|[农農]民)"
_ROLES = {
    "ban": "ban(?:ned)?(?= *:)|禁手|禁出|禁用|禁止",
    "P1": rf"{_PEASANT} ?(?:[1a](?= *:)|[一甲])|p1|地主下家|landlord.down",
    "P2": rf"{_PEASANT} ?(?:[2b](?= *:)|二(?= *:)|乙)|p2|地主上家|[顶頂]家|[门門]板|landlord.up",
    "next": "下家",
    "previous": "上家",
    "L": "landlord|lord|地主|l(?= *:)",
    "peasant": f"{_PEASANT}s?",
    "other": "them|their|opponent|enemy|computer|second|player ?2(?= *:)"
    "|[对對][手方]|[敌敵][方人]|电脑|電腦|[后後]手方?",
    "mover": "me|mine|my|your?|first|player(?: ?1(?= *:))?|我方?|自己|己方|玩家|先手方?|先出",
}
# A label in letters must be a whole word; Chinese has no spaces to tell by.
_START, _END = r"(?:(?<![a-z])|(?=[^ -~]))", r"(?:(?![a-z])|(?<=[^ -~]))"
_ANY_ROLE = "|".join(f"(?P<{role}>{words})" for role, words in _ROLES.items())
_LABEL = re.compile(f"(?i){_START}(?:{_ANY_ROLE})(?:'s)?(?: hand| cards)?{_END}(?:的?手?牌)?")
_SEAT_OF = {"L": 0, "P1": 1, "next": 1, "P2": 2, "previous": 2}


class _Labelled(NamedTuple):
    roles: set[str]
    text: str


def hands_and_options(text: str) -> tuple[list[str], dict[str, str]]:
    """The text of each hand in order of play, and each option's value by its name."""
    hands, *rest = re.split(r"(?<![A-Za-z])([A-Za-z]+)\s*=", text)
    given = list(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    before, entries = _labelled(hands)
    given += [("ban", entry.text) for entry in entries if "ban" in entry.roles]
    entries = [entry for entry in entries if "ban" not in entry.roles]
    options: dict[str, str] = {}
    for name, value in given:
        if name not in _OPTIONS:
            raise PositionError("rules.position.unknown_option", name=brief(name))
        if name in options:
            raise PositionError("rules.position.repeated_option", name=name)
        options[name] = value.strip().strip("+,;&| ")  # Some links spell a space as `+`.
    if options.get("ban", "").lower() in ("无", "無", "none"):
        del options["ban"]
    if not entries:
        return _divided(before), options
    _refuse_cards(before)
    seated = _seated(entries)
    movers = [seat for seat, entry in enumerate(seated) if "mover" in entry.roles]
    if movers and "last" not in options:
        options.setdefault("turn", ("L", "P1", "P2")[movers[0]])
    return [entry.text for entry in seated], options


def _divided(text: str) -> list[str]:
    for divider in _DIVIDERS:
        parts = re.split(divider, text.strip())
        parts = parts if divider == "/" else [part for part in parts if words_of(part)]
        if len(parts) > 1:
            # Otherwise two positions, one on each line, would read as one.
            inner = parts[1:-1] if divider == "/" else parts
            if any("\n" in part.strip() for part in inner):
                raise PositionError("rules.position.several")
            return parts
    return [text] if words_of(text) else []


def _labelled(text: str) -> tuple[str, list[_Labelled]]:
    """Labels with no cards between them, as in "me (landlord)", are all of one hand."""
    found = list(_LABEL.finditer(text))
    entries, roles = list[_Labelled](), set[str]()
    for label, end in zip(found, [*(each.start() for each in found[1:]), len(text)], strict=False):
        roles.add(label.lastgroup or "")
        cards = re.sub(
            r"(?i)[:/|【】]|\bvs\b|对战|\(\d+ ?(?:张|張|cards)\)", " ", text[label.end() : end]
        )
        if words_of(cards) or ":" in text[label.end() : end] or end == len(text):
            entries.append(_Labelled(roles, cards))
            roles = set()
    return text[: found[0].start()] if found else text, entries


def _refuse_cards(title: str) -> None:
    """A title above the labels is passed over, but cards there would be lost."""
    try:
        read_letters(title.replace("/", " "))
    except UnreadableError:
        return
    raise PositionError("rules.position.unlabelled", text=brief(title))


def _seated(entries: list[_Labelled]) -> list[_Labelled]:
    count = len(entries)
    if count not in (2, 3):
        raise PositionError("rules.position.seats", count=count)
    seats = [{min(_SEAT_OF[r], count - 1) for r in e.roles if r in _SEAT_OF} for e in entries]
    if count == 3 and not any("L" in entry.roles for entry in entries):
        raise PositionError("rules.position.which_landlord")
    if count == 2 and not any(seats):
        # In a duel without a landlord, whoever is to play takes that seat, unless called a peasant.
        entries = sorted(entries, key=lambda e: ("peasant" in e.roles, "mover" not in e.roles))
        if entries[0].roles == entries[1].roles:
            raise PositionError("rules.position.which_order")
        return entries
    unseated = [entry for entry, seat in zip(entries, seats, strict=True) if not seat]
    free = sorted(set(range(count)).difference(*seats))
    # "The next player" may be counted from the landlord or from the writer, if those differ.
    is_relative = any(entry.roles & {"next", "previous"} for entry in entries)
    is_unclear = (
        count == 3 and (is_relative or len(free) > 1) and any("mover" in e.roles for e in unseated)
    )
    if is_unclear or len(free) != len(unseated) or max(map(len, seats)) > 1:
        raise PositionError("rules.position.which_order")
    places = [seat.pop() if seat else free.pop(0) for seat in seats]
    return [entries[places.index(place)] for place in range(count)]
