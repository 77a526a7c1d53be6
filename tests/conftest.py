import pytest

from praatlike import Interpreter


@pytest.fixture
def praat(tmp_path):
    """A seeded interpreter that works in an empty folder."""
    return Interpreter(folder=tmp_path, seed=1)
