"""While one thread compiles for the first time, the others interpret and do not wait."""

import importlib.util
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from twohearts._jit.interpreting import compiling_after, without_waiting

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


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load the script as a new process would."""
    (tmp_path / "first_run.py").write_text(SCRIPT)
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path / "cache"))

    def load():
        spec = importlib.util.spec_from_file_location("first_run", tmp_path / "first_run.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "first_run", module)
        spec.loader.exec_module(module)
        return module

    return load


def on_another_thread(kernel):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(without_waiting, kernel).result()


def test_only_other_threads_interpret_and_only_during_a_first_compile(start):
    script = start()
    with compiling_after(script.double, 1):
        assert on_another_thread(script.answer)(20) == 41
        assert not script.answer.overloads and not script.step.overloads
        assert without_waiting(script.answer) is script.answer
    assert on_another_thread(script.answer) is script.answer

    script = start()
    with compiling_after(script.double, 1):
        assert on_another_thread(script.answer) is script.answer
