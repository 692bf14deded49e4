"""How strictly cattrs reads a record."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, get_args, get_origin

import cattrs
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory
from cattrs.errors import ForbiddenExtraKeysError

__all__ = ["ForbiddenExtraKeysError", "converter"]

converter = cattrs.Converter(detailed_validation=False, forbid_extra_keys=True)
_COLLECTIONS: tuple[object, ...] = (list, tuple, dict)


def _checked(value: Any, *kinds: type) -> Any:
    """Left to itself, cattrs would make a number of "7", and a list of "abc"."""
    if type(value) not in kinds or (type(value) is float and not math.isfinite(value)):
        raise TypeError(value)
    return value


def _plain(kinds: tuple[type, ...], value: object, kind: type) -> object:
    return kind(_checked(value, *kinds))


def _collection(value: Any, kind: Any) -> object:
    container, item = get_origin(kind), get_args(kind)[get_origin(kind) is dict]
    if container is dict:
        return {k: converter.structure(v, item) for k, v in _checked(value, dict).items()}
    return container(converter.structure(each, item) for each in _checked(value, list))


def _named_tuple(kind: Any) -> Callable[[Any, Any], object]:
    """Some are stored by the names of their fields, and some in order."""
    by_name = namedtuple_dict_structure_factory(kind, converter, False, True)  # No extra keys.

    def read(value: Any, _: Any) -> object:
        is_list = isinstance(_checked(value, list, dict), list)
        return by_name(dict(zip(kind._fields, value, strict=True)) if is_list else value, kind)

    return read


for _kinds in (str,), (int,), (bool,), (float, int):
    converter.register_structure_hook(_kinds[0], partial(_plain, _kinds))
converter.register_structure_hook_func(lambda kind: get_origin(kind) in _COLLECTIONS, _collection)
converter.register_structure_hook_factory(is_namedtuple, _named_tuple)
