import sys

import pytest

from tests.arena.runs import bot
from twohearts._bots.loading import load_factory


@pytest.fixture(autouse=True)
def _path_restored(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])


def test_a_module_in_the_current_folder_is_found(tmp_path, monkeypatch):
    (tmp_path / "nearby.py").write_text("class Bots:\n    make = staticmethod(lambda seed: seed)")
    monkeypatch.chdir(tmp_path)
    assert load_factory("nearby:Bots.make")(seed=5) == 5


def test_an_error_on_import_is_named(tmp_path, monkeypatch):
    (tmp_path / "unfinished.py").write_text("def make(")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=r"cannot import 'unfinished': SyntaxError.*line 1"):
        load_factory("unfinished:make")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("open-hand", "unknown bot"),
        (":make", "unknown bot"),
        ("bots/mine.py:make", "such as 'mine'"),
        (bot("absent"), "nothing called 'absent'"),
        (bot("NOT_A_BOT"), "not a class or a function"),
        (bot("needs_more"), "cannot be called with seed= alone.*depth"),
    ],
)
def test_a_bad_name_gives_the_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        load_factory(name)
