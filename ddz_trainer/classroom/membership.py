"""One browser's place in a class: a pupil's, the teacher's, or none yet."""

import math
import secrets

from ddz_trainer.classroom.mirror import Mirror
from ddz_trainer.classroom.roster import Pupil, Roster, is_secret, new_secret
from ddz_trainer.storage.store import StoreError
from ddz_trainer.text import InputError
from ddz_trainer.training.journal import Journal

_SECRET, _TEACHER, _GUEST = "class.1.secret", "class.1.teacher", "class.1.guest"
_PERSONAL = ("progress.", "puzzle.", "lesson.", "streak.", "backup.")
_FREE_TRIES, _LONGEST_WAIT = 2, 60


class Membership:
    def __init__(self, roster: Roster, journal: Journal, teachers_key: str) -> None:
        self.roster, self._journal, self._teachers_key = roster, journal, teachers_key
        self._mirror: Mirror | None = None
        self._synced: object = None
        self._wrong_tries, self._next_try = 0, 0.0
        self.error: InputError | None = None
        """Why the class's copy is behind, if it is."""

    def _is_key(self, key: str) -> bool:
        given = key.encode(errors="replace")
        return bool(key) and secrets.compare_digest(given, self._teachers_key.encode())

    @property
    def is_teacher(self) -> bool:
        return self._is_key(self._journal.store.read(_TEACHER))

    def admit_teacher(self, key: str) -> bool:
        if is_right := self._is_key(key):
            self._journal.store.write(_TEACHER, key)
        return is_right

    def forget_teacher(self) -> None:
        self._journal.store.write(_TEACHER, "")

    @property
    def _secret(self) -> str:
        return self._journal.store.read(_SECRET)

    @property
    def pupil(self) -> Pupil | None:
        """As of the last `sync`."""
        is_own = self._mirror is not None and self._mirror.pupil.secret == self._secret
        return self._mirror.pupil if self._mirror and is_own else None

    @property
    def must_choose(self) -> bool:
        """Whether to ask who this is before anything else."""
        is_known = self.pupil or self.is_teacher or self._journal.store.read(_GUEST)
        return not is_known and not isinstance(self.error, StoreError)

    def be_guest(self) -> None:
        self._journal.store.write(_GUEST, "1")

    def prepare(self) -> None:
        """The secret is stored before it is used, so that a join that is cut off counts once."""
        if not is_secret(self._secret):
            self._journal.store.write(_SECRET, new_secret())

    def join(self, nickname: str) -> None:
        self.prepare()
        self.roster.enrol(nickname, self._secret)
        self.sync()

    def come_back(self, code: str) -> None:
        now = self.roster.clock()
        if now < self._next_try:
            raise InputError("classroom.wait", count=math.ceil(self._next_try - now))
        self._wrong_tries += 1
        if self._wrong_tries > _FREE_TRIES:
            self._next_try = now + min(2 ** (self._wrong_tries - _FREE_TRIES), _LONGEST_WAIT)
        self._journal.store.write(_SECRET, self.roster.redeem(code).secret)
        self._wrong_tries, self._next_try = 0, 0.0
        self.sync()

    def leave(self) -> None:
        """Clear this browser for the next pupil, once the class has all that is in it."""
        self.sync()
        if self.error:
            raise self.error
        if self.pupil:
            store = self._journal.store
            # The secret goes first, so that another tab sends nothing more under it.
            for key in [_SECRET, _GUEST, *(k for each in _PERSONAL for k in store.under(each))]:
                store.write(key, "")
            self.sync()

    @property
    def _state(self) -> object:
        return self._secret, len(self._journal.progress.events)

    @property
    def is_behind(self) -> bool:
        return self._synced != self._state

    def sync(self) -> None:
        """Send what is new here, and take in what another device or the teacher has added."""
        self.error = None
        try:
            self._sync(self.roster.owner_of(self._secret))
        except InputError as error:
            self.error = error
        self._synced = self._state

    def _sync(self, pupil: Pupil | None) -> None:
        if pupil is None or self.is_teacher:
            self._mirror = None
            return
        mirror = self._mirror if self._mirror and self.pupil else Mirror(self.roster, pupil)
        self._mirror, journal = mirror, self._journal
        mirror.catch_up(pupil)
        journal.take_in(mirror.events.values())
        journal.record_nickname(pupil.nickname)
        if len(journal.progress.events) > len(mirror.events):
            mirror.add(journal.progress.events)
