import pytest

from ddz_trainer.solver import search
from ddz_trainer.solver.engine import search as interpreted


@pytest.fixture(scope="session", params=["compiled", "interpreted"])
def engine(request):
    if request.param == "interpreted":
        assert not interpreted.is_compiled()
        return interpreted
    if not search.is_compiled():
        pytest.skip("the search is not compiled here")
    return search
