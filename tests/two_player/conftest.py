import pytest

from twohearts import Rules
from twohearts._solver import fetch_table


@pytest.fixture(autouse=True)
def _endgame_table():
    """It changes no answer, but without it these tests take minutes."""
    fetch_table(Rules())
