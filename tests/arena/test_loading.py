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
    ("typed", "positional", "named"),
    [
        ("()", (), {}),
        ("(3, -0.5, 1e-3, True, none, '7', 007)", (3, -0.5, 0.001, True, None, "7", "007"), {}),
        (r"( path = C:\new runs\it's.zip , )", (), {"path": r"C:\new runs\it's.zip"}),
        ('("a, b (2).zip", lr=runs/lr=3)', ("a, b (2).zip",), {"lr": "runs/lr=3"}),
    ],
)
def test_arguments_as_people_type_them(typed, positional, named):
    assert load_factory(bot(f"echo{typed}"))(seed=5) == (positional, named | {"seed": 5})


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("open-hand", "unknown bot"),
        (":make", "unknown bot"),
        ("bots/mine.py:make", "such as 'mine'"),
        (bot("absent"), "nothing called 'absent'"),
        (bot("NOT_A_BOT"), "not a class or a function"),
        (bot("needs_more"), "cannot be called with seed= alone.*depth"),
        (bot("needs_more(width=2)"), "cannot be called with these arguments"),
        (bot("needs_more(2)"), "name each argument"),
        (bot("echo(a=1"), "end with"),
        (bot("echo(path=a,b.zip)"), "'b.zip'; put quotes"),
        (bot("echo(path=)"), "cannot read"),
        (bot("echo(a=1, a=2)"), "given twice"),
        (bot("echo(seed=1)"), "--seed"),
    ],
)
def test_a_bad_name_gives_the_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        load_factory(name)
