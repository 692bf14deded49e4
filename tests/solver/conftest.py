import importlib.util
from pathlib import Path

import pytest

from ddz_trainer.solver import search


@pytest.fixture(scope="session", params=["compiled", "interpreted"])
def engine(request):
    if request.param == "compiled":
        if not search.is_compiled():
            pytest.skip("the search is not compiled here")
        return search
    source = Path(search.__file__).with_name("search.py")
    spec = importlib.util.spec_from_file_location("interpreted_search", source)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert not module.is_compiled()
    return module
