import base64
import zlib

import pytest

from ddz_trainer.classroom.work import Work, link_text, work_of_link
from ddz_trainer.training.library import library
from ddz_trainer.training.puzzle import Puzzle

WORK = Work(("the-goal", "第一课"), (*library()[:5], Puzzle("357/358", title="<b>王 & 2</b>")))


def test_a_link_carries_the_work_whole():
    assert work_of_link(link_text(WORK)) == WORK


def test_a_link_that_is_cut_short_or_swollen_is_refused():
    text, swollen = link_text(WORK), zlib.compress(b" " * 10**7 + WORK.text().encode())
    for each in [
        *(text[:end] for end in range(len(text))),
        "王",
        base64.b64encode(swollen).decode(),
    ]:
        with pytest.raises(ValueError, match="cut short"):
            work_of_link(each)
