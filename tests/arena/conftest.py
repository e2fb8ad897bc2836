import pytest

from tests.arena.runs import ROOT, in_this_process


@pytest.fixture(autouse=True)
def _where_the_bots_are(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def no_processes():
    with in_this_process():
        yield


@pytest.fixture
def diary(tmp_path, monkeypatch):
    """The file that a `Diarist` writes to."""
    monkeypatch.setenv("DIARY", str(tmp_path / "diary"))
    return tmp_path / "diary"
