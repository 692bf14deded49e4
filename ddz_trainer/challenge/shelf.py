"""What a browser keeps of challenges, besides the learner's own moves.

challenge.1.met.CODE            when it was first opened
challenge.1.result.CODE.DIGEST  JSON of a friend's result, once it has been checked
challenge.1.nickname            for the learner's own results
challenge-cache.1.day           the code of the latest day's challenge
challenge-cache.1.SEED          level 6's line, once the learner has finished the deal
"""

import json
import time
from collections import Counter
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ddz_trainer.challenge.code import Challenge, digest
from ddz_trainer.challenge.computer import CHAMPION, advanced
from ddz_trainer.challenge.lines import attempts, first_attempt, line_of, points_of, replayed
from ddz_trainer.challenge.results import Result
from ddz_trainer.challenge.table import Row, ranked
from ddz_trainer.rules.game import Game
from ddz_trainer.storage.records import read_record
from ddz_trainer.text import InputError, say
from ddz_trainer.text.nicknames import checked_nickname
from ddz_trainer.training.journal import Journal

MOST_FRIENDS = 100
OWN, CHAMPIONS = "own", "champion"
"""The ids of those two rows."""
_MET, _RESULT, _NICKNAME = "challenge.1.met.", "challenge.1.result.", "challenge.1.nickname"
_CACHE = "challenge-cache.1."


class _Friend(NamedTuple):
    time: float
    nickname: str
    points: tuple[int, ...]
    is_own: bool = False
    """The learner made this link, which may well come back to them."""


class Shelf:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._store = journal, journal.store
        self._champions: dict[str, Game] = {}

    def meet(self, challenge: Challenge) -> None:
        if not self._store.read(_MET + challenge.code):
            self._store.write(_MET + challenge.code, str(time.time()))

    def met(self) -> list[Challenge]:
        """The latest first."""
        found = []
        for key, text in self._store.under(_MET).items():
            with suppress(InputError):
                when = read_record(float, text) or 0
                found.append((when, Challenge.parse(key.removeprefix(_MET))))
        return [challenge for _, challenge in sorted(found, reverse=True)]

    def of_day(self, day: date) -> Challenge | None:
        with suppress(InputError):
            challenge = Challenge.parse(self._store.read(f"{_CACHE}day"))
            return challenge if challenge.day == day else None
        return None

    def keep_as_days(self, challenge: Challenge) -> None:
        self._store.write(f"{_CACHE}day", challenge.code)

    def champions_game(self, seed: str) -> Game | None:
        """Level 6's from the learner's seat, if it has been worked out."""
        if not self.is_over(seed):
            return None
        if seed not in self._champions:
            stored = replayed(seed, self._store.read(_CACHE + seed).split())
            self._champions[seed] = stored or Game(seed)
        return self._champions[seed] if self._champions[seed].is_over else None

    def is_over(self, seed: str) -> bool:
        return first_attempt(self._journal.progress, seed).is_over

    def is_waiting(self, seed: str) -> bool:
        """Level 6 plays a deal only after the learner has, so nothing of its line can leak."""
        return self.is_over(seed) and not self.champions_game(seed)

    def play_champion(self, seed: str, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self.is_waiting(seed) and time.monotonic() < deadline:
            game = self._champions[seed] = advanced(self._champions[seed])
            if game.is_over:
                self._store.write(_CACHE + seed, " ".join(line_of(game)))

    @property
    def nickname(self) -> str:
        return self._store.read(_NICKNAME) or self._journal.progress.nickname

    def signed(self, challenge: Challenge, nickname: str) -> Result:
        """The learner's result, once they have finished."""
        games = attempts(self._journal.progress, challenge)
        result = Result(challenge, checked_nickname(nickname), games)
        self._store.write(_NICKNAME, result.nickname)
        self._keep(result, is_own=True)
        return result

    def take(self, result: Result) -> bool:
        """False if it is in the table already."""
        if self._store.read(_key(result)):
            return False
        if len(self.friends(result.challenge)) >= MOST_FRIENDS:
            raise InputError("challenge.bad.many", limit=MOST_FRIENDS)
        self._keep(result, is_own=False)
        return True

    def _keep(self, result: Result, is_own: bool) -> None:
        points = tuple(points_of(game) or 0 for game in result.games)
        friend = _Friend(time.time(), result.nickname, points, is_own)
        self._store.write(_key(result), json.dumps(friend))

    def friends(self, challenge: Challenge) -> list[Row]:
        """In the order in which they came. Of namesakes, the later ones get numbers."""
        records = self._store.under(f"{_RESULT}{challenge.code}.")
        found = ((read_record(_Friend, text), key) for key, text in records.items())
        rows, met = [], Counter[str]()
        for friend, key in sorted((each, key) for each, key in found if each):
            if not friend.is_own and len(friend.points) == len(challenge.picks):
                met[name := friend.nickname.casefold()] += 1
                numbered = say("classroom.namesake", nickname=friend.nickname, number=met[name])
                rows.append(Row(key, numbered if met[name] > 1 else friend.nickname, friend.points))
        return rows

    def forget_friends(self, challenge: Challenge) -> None:
        for row in self.friends(challenge):
            self._store.write(row.id, "")

    def table(self, challenge: Challenge) -> list[Row]:
        """With nobody's points for a deal that the learner has yet to finish."""
        own = tuple(map(points_of, attempts(self._journal.progress, challenge)))
        champions = (self.champions_game(seed) for seed in challenge.seeds)
        best = tuple(points_of(game) if game else None for game in champions)
        rows = [
            Row(OWN, say("game.player.0"), own),
            Row(CHAMPIONS, say("challenge.level", level=CHAMPION), best),
        ]
        for row in self.friends(challenge):
            pairs = zip(own, row.points, strict=True)
            rows.append(row._replace(points=tuple(None if a is None else b for a, b in pairs)))
        return ranked(rows, rows[0].done)


def _key(result: Result) -> str:
    facts = result.nickname.casefold(), *map(line_of, result.games)
    return f"{_RESULT}{result.challenge.code}.{digest(json.dumps(facts))[:12]}"
