"""Totals turned into who pays whom. It is arithmetic only."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from ddz_trainer.scoresheet.sheet import Points, SheetError


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: Decimal


def read_point_value(text: str) -> Decimal | None:
    """A comma and a full stop are the same. No text is no value."""
    typed = unicodedata.normalize("NFKC", text[:40]).strip()
    if not typed:
        return None
    plain = typed.replace(",", ".").replace("。", ".")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", plain):
        raise SheetError(
            "score.value.ambiguous", text=typed, whole=plain.replace(".", ""), part=plain + "0"
        )
    if not re.fullmatch(r"(?=.*[1-9])\d{0,6}(\.\d{0,4})?", plain, re.ASCII):
        raise SheetError("score.value.unreadable", text=typed)
    return Decimal(plain)


def payments(totals: Points, point_value: Decimal) -> list[Payment]:
    """The fewest that settle it: with three players, one of the two sides is a single player."""
    return [
        Payment(payer, payee, min(-owed, due) * point_value)
        for payer, owed in enumerate(totals)
        for payee, due in enumerate(totals)
        if owed < 0 < due
    ]
