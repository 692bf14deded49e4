"""What stands in for C's arrays and limits."""

import mmap
from array import array
from contextlib import suppress
from typing import Any

import cython

NONE = cython.declare(cython.int, -1)
WORD = cython.declare(cython.ulonglong, 0xFFFF_FFFF_FFFF_FFFF)
HUGE_PAGE_BYTES = 2**21


def zeros(code: Any, size: int) -> Any:
    one = array(code, [0])
    if size * one.itemsize < HUGE_PAGE_BYTES or not hasattr(mmap, "MADV_HUGEPAGE"):
        return one * size
    # Mapped memory is taken only once written, and huge pages speed up random reads of it.
    try:
        pages = mmap.mmap(-1, size * one.itemsize, flags=mmap.MAP_PRIVATE)
    except OSError:
        raise MemoryError from None
    with suppress(OSError):
        pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages).cast(code)
