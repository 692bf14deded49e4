"""A challenge, and the code that names it in a link: `NAME-LEVELPICKS-CHECK`.

The code spells out each deal's seed, so it means the same cards however deals come to be chosen.
"""

import hashlib
import re
from datetime import date
from typing import NamedTuple

from ddz_trainer.text import InputError

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
# Level 6 is the one to beat, and too slow to replay for a whole class.
OPPONENTS = range(1, 6)
USUAL_LEVEL, USUAL_DEALS, MOST_DEALS = 4, 5, 10
_CODE = re.compile(rf"([0-9a-z]{{6,8}})-([1-5])((?:[0-9a-z]{{2}}){{1,{MOST_DEALS}}})-[0-9a-f]{{3}}")


class Challenge(NamedTuple):
    name: str
    """A date, or random letters."""
    level: int
    picks: tuple[str, ...]
    """Two characters for each deal."""

    @classmethod
    def parse(cls, code: str) -> "Challenge":
        if found := _CODE.fullmatch(code):
            challenge = cls(found[1], int(found[2]), tuple(re.findall("..", found[3])))
            if challenge.code == code and len({*challenge.picks}) == len(challenge.picks):
                return challenge
        raise InputError("challenge.bad.code")

    @property
    def code(self) -> str:
        body = f"{self.name}-{self.level}{''.join(self.picks)}"
        return f"{body}-{digest(body)[:3]}"

    @property
    def seeds(self) -> list[str]:
        """The level is in each, so that a deal cannot be tried out against other opponents."""
        return [f"challenge-{self.name}-{self.level}{pick}" for pick in self.picks]

    @property
    def day(self) -> date | None:
        try:
            return date.fromisoformat(self.name) if self.name.isdecimal() else None
        except ValueError:
            return None


def is_challenges(seed: str) -> bool:
    return bool(re.fullmatch("challenge-[0-9a-z]{6,8}-[1-5][0-9a-z]{2}", seed))


def level_of(seed: str) -> int:
    return int(seed[-3])


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
