"""The pupils of a class, in a store that all their visits share.

    pupil/ID        JSON of a `Pupil`
    log/ID/NUMBER   a piece of their progress log, numbered by the events before it
    file/ID/FILE    the name of a file that was handed in for them, and when
    handed/ID/FILE  its log
    class           the class's own id
    tries           the times of the latest wrong codes

A browser proves whose it is by a long secret. The short code is only for fetching that secret.
"""

import hashlib
import json
import re
import secrets
import time
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ddz_trainer.storage.records import read_record
from ddz_trainer.storage.store import Store
from ddz_trainer.text import InputError, say
from ddz_trainer.text.nicknames import checked_nickname

MOST_PUPILS = 200
# No letters that look alike. With 20 tries a minute, one guess comes off in about 400 years.
_CODE_LETTERS, _CODE_LENGTH = "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 8
_MOST_TRIES, _TRY_SECONDS = 20, 60


class Pupil(NamedTuple):
    id: str
    nickname: str
    code: str
    secret: str
    joined: float
    records: int = 0

    @property
    def written_code(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"


def new_secret() -> str:
    return secrets.token_hex(16)


def is_secret(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{32}", text))


class Roster:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store, self.clock = store, clock

    def class_id(self) -> str:
        """A class whose data is deleted starts again as another."""
        if not (id := self.store.read("class")):
            with self.store.together():
                id = self.store.read("class") or new_secret()
                self.store.write("class", id)
        return id

    def pupils(self) -> list[Pupil]:
        found = filter(None, (read_record(Pupil, e) for e in self.store.under("pupil/").values()))
        return sorted(found, key=lambda pupil: (pupil.nickname.casefold(), pupil.joined))

    def find(self, id: str) -> Pupil | None:
        return read_record(Pupil, self.store.read(f"pupil/{id}")) if id else None

    def owner_of(self, secret: str) -> Pupil | None:
        return self.find(_id_of(secret)) if is_secret(secret) else None

    def keep(self, pupil: Pupil) -> Pupil:
        self.store.write(f"pupil/{pupil.id}", json.dumps(pupil))
        return pupil

    def enrol(self, nickname: str, secret: str) -> Pupil:
        """With a secret that is known already, it is the same pupil again."""
        nickname = checked_nickname(nickname)
        with self.store.together():
            if known := self.owner_of(secret):
                return known
            if len(self.pupils()) >= MOST_PUPILS:
                raise InputError("classroom.full", limit=MOST_PUPILS)
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            return self.keep(Pupil(_id_of(secret), nickname, code, secret, self.clock()))

    def redeem(self, typed: str) -> Pupil:
        """Wrong tries are counted for the whole class, so a fresh page does not get more."""
        code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()
        with self.store.together():
            now, earlier = self.clock(), read_record(list[float], self.store.read("tries")) or []
            tries = [each for each in earlier if 0 <= now - each < _TRY_SECONDS]
            if len(tries) >= _MOST_TRIES:
                raise InputError("classroom.wait", count=int(tries[0] + _TRY_SECONDS - now) + 1)
            for pupil in self.pupils():
                if secrets.compare_digest(pupil.code.encode(), code.encode()):
                    return pupil
            self.store.write("tries", json.dumps([*tries, now]))
        raise InputError("classroom.wrong_code")

    def rename(self, id: str, nickname: str) -> None:
        with self.store.together():
            if pupil := self.find(id):
                self.keep(pupil._replace(nickname=checked_nickname(nickname)))

    def remove(self, id: str) -> None:
        self._delete(f"pupil/{id}", f"log/{id}/", f"file/{id}/", f"handed/{id}/")

    def delete_all(self) -> None:
        self._delete("")

    def _delete(self, *prefixes: str) -> None:
        with self.store.together():
            for key in [key for prefix in prefixes for key in self.store.under(prefix)]:
                self.store.write(key, "")


def _id_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def told_apart(pupils: list[Pupil]) -> dict[str, str]:
    """A name for each id. Of those who share a nickname, the later ones get numbers."""
    names, met = {}, Counter[str]()
    for pupil in pupils:
        met[key := pupil.nickname.casefold()] += 1
        numbered = say("classroom.namesake", nickname=pupil.nickname, number=met[key])
        names[pupil.id] = numbered if met[key] > 1 else pupil.nickname
    return names
