"""What people call themselves, in a class or in a table of results."""

import unicodedata

from ddz_trainer.text import InputError

MOST_LETTERS = 24


def checked_nickname(text: str) -> str:
    """Without the characters that cannot be seen, or that turn other text round."""
    seen = (
        c for c in text[:1000] if c.isspace() or c == "\u200d" or unicodedata.category(c)[0] != "C"
    )
    nickname = " ".join("".join(seen).split())
    if not nickname.strip("\u200d "):
        raise InputError("classroom.no_nickname")
    if len(nickname) > MOST_LETTERS:
        raise InputError("classroom.long_nickname", limit=MOST_LETTERS)
    return nickname
