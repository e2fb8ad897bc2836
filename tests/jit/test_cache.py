"""The disk cache never gives back machine code that today's source would not compile to."""

import ast
import importlib.util
import multiprocessing
import os
import sys
import threading
from pathlib import Path

import pytest
from numba.core.compiler_lock import global_compiler_lock

import twohearts
from twohearts._jit import kernel, sources

PACKAGE = Path(twohearts.__file__).parent
SCRIPT = """
from twohearts._jit import kernel
from twohearts.constants import STEP

@kernel
def step(number):
    return number + STEP
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load a kernel as a new process would, with a constant from another file of the package.

    Returns its answer for 1, and whether its code came from the disk.
    """
    script, package = tmp_path / "script.py", tmp_path / "package"
    script.write_text(SCRIPT)
    package.mkdir()
    monkeypatch.setattr(sources, "_PACKAGE", package)
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path / "cache"))

    def load(name, file):
        spec = importlib.util.spec_from_file_location(name, file)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, name, module)
        exec(compile(file.read_text(), file, "exec"), vars(module))
        return module

    def run(step):
        (package / "constants.py").write_text(f"STEP = {step}")
        sources._read.cache_clear()
        load("twohearts.constants", package / "constants.py")
        compiled = load("script", script).step
        return compiled(1), bool(compiled.stats.cache_hits)

    yield run
    sources._read.cache_clear()


def test_code_is_kept_until_a_file_that_it_imports_changes(start):
    assert [start(1), start(1), start(2), start(2)] == [
        (2, False),
        (2, True),
        (3, False),
        (3, True),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:200] + bytes(4096) + data[4296:],
        lambda data: data[:-900] + bytes([data[-900] ^ 1]) + data[-899:],
        lambda data: data[: len(data) // 2],
        lambda data: b"",
    ],
    ids=["4 kB of zeros", "one bit", "cut short", "emptied"],
)
def test_damaged_code_is_compiled_again(start, tmp_path, damage):
    start(1)
    (file,) = tmp_path.rglob("*.nbc")
    file.write_bytes(damage(file.read_bytes()))
    assert [start(1), start(1)] == [(2, False), (2, True)]


def test_a_failed_write_leaves_no_old_code_that_passes_for_new(start, tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError("No space left on device")

    start(1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        assert start(2) == (3, False)
    assert start(2) == (3, False)
    assert [file.suffix for file in (tmp_path / "cache").glob("*/*")] == [".nbc"]


@pytest.mark.parametrize(
    ("start_file", "needed"),
    [
        ("_solver/retrograde.py", "_solver/search.py"),
        ("_solver/search.py", "_game/cards.py"),
        ("_solver/search.py", "_jit/bits.py"),
        ("batch/_kernels.py", "_game/cards.py"),
    ],
)
def test_a_stamp_covers_what_is_imported_in_turn(start_file, needed):
    assert PACKAGE / needed in sources.source_files([PACKAGE / start_file])


def test_every_import_in_the_package_is_one_that_the_stamps_follow():
    for file in PACKAGE.rglob("*.py"):
        followed = sources.source_files([file])
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, file
                if node.module.startswith("twohearts"):
                    module = PACKAGE.joinpath(*node.module.split(".")[1:])
                    assert any(module in (f.with_suffix(""), *f.parents[:2]) for f in followed), (
                        file
                    )


def double(number):
    return 2 * number


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_compile_can_compile(tmp_path, monkeypatch):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    compiling = threading.Event()

    def compile_slowly():
        with global_compiler_lock:
            compiling.set()
            threading.Event().wait(0.5)

    threading.Thread(target=compile_slowly).start()
    compiling.wait()
    fork = multiprocessing.get_context("fork")
    child = fork.Process(target=lambda: os._exit(kernel(double)(21)))
    child.start()
    child.join(120)
    child.kill()
    assert child.exitcode == 42
