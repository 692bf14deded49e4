"""Why the operating system refused something."""

import errno

from ddz_trainer.text import Message, keys_for

_NAMES = "ENOENT EACCES EISDIR ENOTDIR EEXIST ENOSPC EROFS EPIPE EADDRNOTAVAIL"
_COMMON = keys_for("files.system.{}", _NAMES.split())


def refusal(error: OSError) -> object:
    """Python has the system's reasons only in English, so the common ones are in the catalogue."""
    name = errno.errorcode.get(error.errno or 0, "")
    return Message(_COMMON[name]) if name in _COMMON else error.strerror or error
