"""A game's record as plain text: the deal, the bids and the plays. `docs/rules.md` has the form."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple

from ddz_trainer.game.deal import HAND_SIZE, KITTY_SIZE, Dealt, Game
from ddz_trainer.rules import DECK, Cards, RulesError
from ddz_trainer.rules.bidding import PLAYERS, Auction, Style
from ddz_trainer.text import (
    InputError,
    Later,
    Message,
    brief,
    commas,
    in_each_language,
    keys_for,
    say,
)

MOST_CHARACTERS = 10_000
_HANDS = [f"hand {player + 1}" for player in PLAYERS]
_SIZES = dict.fromkeys(_HANDS, HAND_SIZE) | {"kitty": KITTY_SIZE}
_TAGS = [*_SIZES, "seed", "redeals", "first bidder", "bidding", "bids", "landlord", "plays"]
_TAGGED = re.compile(
    rf"(?i)({'|'.join(tag.replace(' ', ' *') for tag in _TAGS)})(?:\s*[:=,;]\s*|\s+|$)(.*)"
)
_LABELS = keys_for("record.label.{}", [*_SIZES, "first bidder", "bids", "landlord", "plays"])


class RecordError(RulesError):
    """A game's record that cannot be read, or that breaks the rules."""


class _Line(NamedTuple):
    number: int
    text: str


def write_record(game: Game) -> str:
    lines = []
    if not game.dealt:
        is_plain = re.fullmatch(r"[\w-]+", game.seed, re.ASCII)
        lines += [f"Seed: {game.seed if is_plain else _quoted(game.seed)}"]
        lines += [f"Redeals: {game.redeals}"] if game.redeals else []
    lines += [f"{tag.capitalize()}: {cards}" for tag, cards in _piles(game).items()]
    lines += [f"First bidder: {game.bidder(0) + 1}"]
    lines += [f"Bidding: {Style.ROB}"] if game.auction.style is Style.ROB else []
    lines += [f"Bids: {game.auction}"] if game.auction.bids else []
    lines += [f"Landlord: {game.landlord + 1}"] if game.landlord is not None else []
    for first in range(0, len(game.plays), len(PLAYERS)):
        plays = (play.letters or str(play) for play in game.plays[first:][: len(PLAYERS)])
        lines.append(f"{first // len(PLAYERS) + 1}. {' '.join(plays)}")
    return "\n".join(lines)


def _quoted(seed: str) -> str:
    return json.dumps(seed).replace("#", r"\u0023")


def _piles(game: Game) -> dict[str, Cards]:
    return dict(zip(_SIZES, [*map(game.dealt_hand, PLAYERS), game.kitty], strict=True))


def read_record(text: str) -> Game:
    if len(text) > MOST_CHARACTERS:
        raise RecordError("record.too_long", limit=MOST_CHARACTERS)
    tags, rounds = _sorted_lines(text)
    game = _with_bids(_seeded(tags) if "seed" in tags else _dealt(tags), tags)
    for line in rounds:
        with _at(line):
            for word in _plays_in(line.text):
                game = _with_play(game, word)
    return game


@contextmanager
def _at(line: _Line) -> Iterator[None]:
    try:
        yield
    except InputError as cause:
        raise RecordError("record.at_line", line=line.number, cause=cause) from None


@cache
def _labelled_tags() -> dict[str, str]:
    return in_each_language(lambda: {say(_LABELS[tag]): tag for tag in _LABELS})


def _retagged(line: str) -> str:
    tag, colon, rest = line.partition(":")
    return f"{_labelled_tags().get(tag.replace(' ', ''), tag)}:{rest}" if colon else line


def _sorted_lines(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    """Those with tags, and those with plays. A title, a comment or a date is passed over."""
    tags, rounds = dict[str, _Line](), list[_Line]()
    for number, whole in enumerate(unicodedata.normalize("NFKC", text).splitlines(), start=1):
        line = _Line(number, _retagged(whole.partition("#")[0].strip().lstrip("\ufeff")))
        with _at(line):
            if found := _TAGGED.fullmatch(line.text):
                squeezed = found[1].lower().replace(" ", "")
                tag = next(tag for tag in _TAGS if tag.replace(" ", "") == squeezed)
                if tag == "plays":
                    rounds.append(_Line(number, found[2]))
                elif tags.setdefault(tag, _Line(number, found[2])).number != number:
                    raise InputError("record.twice", tag=found[1], line=tags[tag].number)
            elif found := re.match(r"([^\W\d][^:]*):", line.text):
                if meant := difflib.get_close_matches(found[1].lower(), _TAGS, 1, cutoff=0.75):
                    raise InputError("record.tag", tag=brief(found[1]), meant=meant[0].capitalize())
            elif tags and line.text:
                rounds.append(line)
    return tags, rounds


def _player(tags: dict[str, _Line], tag: str) -> int | None:
    if tag not in tags:
        return None
    with _at(tags[tag]):
        if found := re.fullmatch(r"(?i)(?:hand)? *([123])", tags[tag].text):
            return int(found[1]) - 1
        raise InputError("record.player", text=brief(tags[tag].text))


def _written_piles(tags: dict[str, _Line]) -> dict[str, Cards]:
    """The landlord's hand may be written with the kitty in it."""
    piles: dict[str, Cards] = {}
    for tag in sorted(_SIZES.keys() & tags.keys(), key=lambda tag: (tag != "kitty", tag)):
        with _at(tags[tag]):
            cards, kitty = Cards.parse(tags[tag].text), piles.get("kitty")
            if kitty and len(cards) == HAND_SIZE + KITTY_SIZE and kitty in cards:
                cards -= kitty
            if len(cards) != _SIZES[tag]:
                key = "record.kitty_size" if tag == "kitty" else "record.hand_size"
                raise InputError(key, count=len(cards))
            try:
                sum(piles.values(), cards)
            except RulesError as cause:
                raise InputError("record.with_others", cause=cause) from None
            piles[tag] = cards
    return piles


def _dealt(tags: dict[str, _Line]) -> Game:
    piles = _written_piles(tags)
    missing = [tag for tag in _SIZES if tag not in piles]
    if len(missing) > 1:
        labels = [Message(_LABELS[tag]) for tag in missing]
        raise RecordError("record.no_deal", missing=Later(commas, labels))
    *hands, kitty = (piles.get(tag) or DECK - sum(piles.values(), Cards()) for tag in _SIZES)
    first, landlord = _player(tags, "first bidder"), _player(tags, "landlord")
    if first is None and landlord is not None:
        first = (landlord - (_auction(tags).landlord or 0)) % len(PLAYERS)
    return Game("", dealt=Dealt(tuple(hands), kitty, first or 0))


def _seeded(tags: dict[str, _Line]) -> Game:
    seed, redeals = tags["seed"].text, tags.get("redeals", _Line(0, "0"))
    with suppress(ValueError):
        seed = json.loads(seed) if seed.startswith('"') else seed
    with _at(redeals):
        if not re.fullmatch("[0-9]{1,6}", redeals.text):
            raise InputError("record.number", text=brief(redeals.text))
    game = Game(seed, redeals=int(redeals.text))
    written = [*_written_piles(tags).items(), ("first bidder", _player(tags, "first bidder"))]
    true = _piles(game) | {"first bidder": game.bidder(0)}
    for tag, value in written:
        if value not in (None, true[tag]):
            with _at(tags[tag]):
                raise InputError("record.not_of_seed", seed=brief(seed))
    return game


def _auction(tags: dict[str, _Line]) -> Auction:
    """With only a landlord named, the bid is taken to have been the lowest."""
    style = None
    if line := tags.get("bidding"):
        with _at(line):
            if line.text.lower() not in tuple(Style):
                raise InputError("cli.choice", text=brief(line.text), choices=Later(commas, Style))
        style = Style(line.text.lower())
    if line := tags.get("bids"):
        with _at(line):
            return Auction.parse(re.sub("[;/]", " ", line.text), style)
    lowest = "call pass pass" if style is Style.ROB else "1 pass pass"
    return Auction.parse(lowest if "landlord" in tags else "", style)


def _with_bids(game: Game, tags: dict[str, _Line]) -> Game:
    game = Game(game.seed, _auction(tags), game.redeals, dealt=game.dealt)
    if _player(tags, "landlord") not in (None, game.landlord):
        with _at(tags["landlord"]):
            if game.landlord is None:
                raise InputError("record.bids_unfinished")
            raise InputError("record.other_landlord", player=game.landlord + 1)
    return game


def _plays_in(text: str) -> list[str]:
    """Spaces part the plays, unless the line has commas or the like to do that."""
    text = re.sub(r"^\d+[.):](\s|$)", "", text)
    words = re.split("[,;/|\t、]", text) if re.search("[,;/|\t、]", text) else text.split()
    return [word.strip() for word in words if word.strip()]


def _with_play(game: Game, word: str) -> Game:
    if game.landlord is None:
        raise InputError("record.no_landlord")
    if game.turn is None:
        raise InputError("record.after_end", play=brief(word))
    try:
        return game.play("pass" if word.lower() in ("p", "-") else word)
    except RulesError as cause:
        held = game.position.hand
        fields = {"player": game.turn + 1, "play": brief(word), "held": held}
        raise InputError("record.illegal", cause=cause, **fields) from None
