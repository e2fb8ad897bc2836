"""Running the arena as a user does."""

import functools
import json
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from twohearts._arena import running
from twohearts._arena.referee import Referee
from twohearts._arena.sandbox import Chunk
from twohearts._cli.main import main

ROOT = Path(__file__).parents[2]
# The faulty bots meet their position in this seed's fifth deal.
EARLY_FAULT = ("--seed", 28)
# A shell's background job ignores Ctrl-C, and so would what the tests start from there.
_WITH_CTRL_C = """
import runpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
runpy.run_module("twohearts", run_name="__main__")
"""


def bot(name):
    return f"tests.arena.bots:{name}"


def arena(*arguments):
    return CliRunner().invoke(main, ["arena", *map(str, arguments)], catch_exceptions=False)


def result(*arguments, status=0):
    """The JSON of a seeded match."""
    run = arena("--seed", 1, "--json", *arguments)
    assert run.exit_code == status, run.stderr
    return json.loads(run.stdout)


def in_this_process():
    """Sound bots need no process of their own, which costs more than a short match."""

    def play_chunk(job, indices):
        referee = Referee(job.match, lambda call: None)
        return Chunk([referee.play_round(index) for index in indices], None, 0.0)

    return mock.patch.object(running, "play_chunk", play_chunk)


def quick_result(*arguments):
    with in_this_process():
        return result(*arguments, "--jobs", 1)


def faulty_match(name):
    limit = 0.5 if name in ("sleeps", "spins_natively") else 60
    return "random", bot(name), "--time-limit", limit, *EARLY_FAULT


@functools.cache
def local_fault(name):
    return result(*faulty_match(name), "--jobs", 1, status=1)


def start_arena(*arguments, cwd=ROOT):
    command = [sys.executable, "-P", "-c", _WITH_CTRL_C, "arena", "--seed", "1", "--json"]
    return subprocess.Popen(
        [*command, *map(str, arguments)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def entries(diary):
    lines = diary.read_text().split("\n")[:-1] if diary.exists() else []
    return [json.loads(line) for line in lines]


def wait_until(condition):
    """The suite's own timeout ends a wait in vain."""
    while not condition():
        time.sleep(0.02)
