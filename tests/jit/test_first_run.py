"""While another process compiles for the first time, this one interprets and does not wait."""

import importlib.util
import sys

import pytest

from twohearts._jit.first_run import FirstRun

SCRIPT = """
from twohearts._jit import core_kernel, inline, kernel

@core_kernel
def double(number):
    return 2 * number

@inline
def step(number):
    return number + 1

@kernel
def answer(number):
    return step(double(number))
"""
COMPILER = """
import pathlib, time
import kernels

while not pathlib.Path(__file__).with_name("go").exists():
    time.sleep(0.01)
kernels.answer(1)
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load the kernels as a new process would."""
    (tmp_path / "kernels.py").write_text(SCRIPT)
    (tmp_path / "compiler.py").write_text(COMPILER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))

    def load():
        spec = importlib.util.spec_from_file_location("kernels", tmp_path / "kernels.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "kernels", module)
        spec.loader.exec_module(module)
        return module

    yield load
    (tmp_path / "go").touch()


def test_a_kernel_is_interpreted_until_the_other_process_has_compiled_it(start, tmp_path):
    kernels, first_run = start(), FirstRun("compiler")
    assert first_run.without_waiting(kernels.answer)(20) == 41
    assert not kernels.answer.overloads and not kernels.step.overloads

    (tmp_path / "go").touch()
    first_run.wait_for(kernels.answer)
    assert first_run.without_waiting(kernels.answer) is kernels.answer
    assert kernels.answer(20) == 41
    assert kernels.answer.stats.cache_hits and not kernels.answer.stats.cache_misses


def test_a_kernel_on_disk_starts_no_process(start, monkeypatch):
    start().answer(1)
    monkeypatch.setattr("threading.Thread", None)
    kernels, first_run = start(), FirstRun("compiler")
    first_run.wait_for(kernels.answer)
    assert first_run.without_waiting(kernels.answer) is kernels.answer


@pytest.mark.parametrize("python", [sys.executable, "no-such-python"])
def test_when_the_other_process_fails_this_one_compiles(start, monkeypatch, python):
    monkeypatch.setattr("sys.executable", python)
    kernels, first_run = start(), FirstRun("no_such_module")
    first_run.wait_for(kernels.answer)
    assert first_run.without_waiting(kernels.answer)(20) == 41
    assert kernels.answer.stats.cache_misses
