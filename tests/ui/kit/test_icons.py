from pathlib import Path

import ddz_trainer
from ddz_trainer.ui import assets
from ddz_trainer.ui.kit.icons import NAMES


def test_the_page_has_a_picture_of_each_icon_in_use_and_of_no_other():
    paths = Path(ddz_trainer.__file__).parent.glob("ui/**/*.py")
    source = "".join(each.read_text(encoding="utf-8") for each in paths if each.stem != "icons")
    assert [name for name in NAMES if f'"{name}"' not in source] == []
    assert assets.STYLE.count("{ --icon: url(") == len(NAMES)
