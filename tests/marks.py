import pytest

from ddz_trainer.solver import is_compiled

needs_compiled = pytest.mark.skipif(not is_compiled(), reason="the search is not compiled here")
