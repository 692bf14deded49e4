"""A finished challenge as text for a link: `CODE-NICKNAME-DEAL-DEAL-...-CHECK`.

A deal is one number, whose digits say which of the legal moves each seat made. It has no points in
it. The check only finds accidents, since anyone can work it out: replaying finds the rest.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ddz_trainer.challenge.code import DIGITS, Challenge, digest
from ddz_trainer.challenge.computer import is_genuine
from ddz_trainer.challenge.lines import after, steps
from ddz_trainer.rules.game import Game
from ddz_trainer.text import InputError
from ddz_trainer.text.nicknames import checked_nickname

MOST_CHARACTERS = 800
_CODE_PARTS, _CHECK = 3, 6


class Result(NamedTuple):
    challenge: Challenge
    nickname: str
    games: Sequence[Game]

    def text(self) -> str:
        numbers = [int.from_bytes(self.nickname.encode()), *map(_number_of, self.games)]
        return sealed("-".join([self.challenge.code, *map(_written, numbers)]))


def sealed(body: str) -> str:
    return f"{body}-{digest(body)[:_CHECK]}"


def read_result(text: str) -> Result:
    """Raises an `InputError` with the cause, unless every deal replays to its end."""
    if len(text) > MOST_CHARACTERS:
        raise InputError("challenge.bad.long")
    text = text.rstrip(" .,;:!?)。，！？）")  # A chat may take a sentence's end into the link.
    if not re.fullmatch("[0-9a-z-]*", text):
        raise InputError("challenge.bad.damaged")
    parts = text.split("-")
    if len(parts) <= _CODE_PARTS:
        raise InputError("challenge.bad.short")
    challenge, rest = Challenge.parse("-".join(parts[:_CODE_PARTS])), parts[_CODE_PARTS:]
    wanted = len(challenge.picks) + 2
    if len(rest) < wanted or len(rest[wanted - 1]) < _CHECK:
        raise InputError("challenge.bad.short")
    if len(rest) > wanted or not all(rest) or sealed(text.rpartition("-")[0]) != text:
        raise InputError("challenge.bad.damaged")
    name, *numbers = (int(each, len(DIGITS)) for each in rest[:-1])
    deals = enumerate(zip(challenge.seeds, numbers, strict=True), start=1)
    return Result(challenge, _nickname(name), [_game(place, *each) for place, each in deals])


def _nickname(number: int) -> str:
    try:
        return checked_nickname(number.to_bytes((number.bit_length() + 7) // 8).decode())
    except ValueError:
        raise InputError("challenge.bad.nickname") from None


def _options(game: Game) -> list[str]:
    legal = game.auction.legal_bids() if game.landlord is None else game.position.legal_plays()
    return sorted(map(str, legal))


def _number_of(game: Game) -> int:
    """The first move is the lowest digit, and a 1 above the last marks the end."""
    number = 1
    for before, move in reversed([*steps(game)]):
        options = _options(before)
        number = number * len(options) + options.index(move)
    return number


def _game(place: int, seed: str, number: int) -> Game:
    game = Game(seed)
    while number and not game.is_over:
        options = _options(game)
        number, chosen = divmod(number, len(options))
        game = after(game, options[chosen])
    if not is_genuine(game):
        raise InputError("challenge.bad.computer", number=place)
    if number != 1:
        raise InputError("challenge.bad.ending", number=place)
    return game


def _written(number: int) -> str:
    higher, digit = divmod(number, len(DIGITS))
    return (_written(higher) if higher else "") + DIGITS[digit]
