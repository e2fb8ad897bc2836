"""The arena on a real Dask cluster, on loopback."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from distributed import LocalCluster

from tests.arena.runs import (
    arena,
    bot,
    entries,
    faulty_match,
    local_fault,
    quick_result,
    result,
    wait_until,
)


def local_cluster():
    """Its worker is a thread here, since importing Dask again costs more than the matches."""
    return LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=50,
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster() as running:
        yield running


def test_a_worker_killed_midway_changes_nothing(cluster, diary):
    match, address = (bot("SlowDiarist"), "random", "--deals", 60), cluster.scheduler_address
    options = [
        "--no-nanny",
        "--nthreads",
        "1",
        "--host",
        "127.0.0.1",
        "--dashboard-address",
        "127.0.0.1:0",
    ]
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, *options]
    with (
        subprocess.Popen(command, stderr=subprocess.DEVNULL) as worker,
        ThreadPoolExecutor() as pool,
    ):
        try:
            wait_until(lambda: len(cluster.scheduler.workers) == 2)
            playing = pool.submit(result, *match, "--scheduler", address)
            children = psutil.Process(worker.pid).children
            wait_until(lambda: {e["pid"] for e in entries(diary)} & {c.pid for c in children()})
        finally:
            worker.kill()
        assert len(entries(diary)) < 120
    assert playing.result() == quick_result(bot("Lowest"), *match[1:]) | {"bots": list(match[:2])}


@pytest.mark.parametrize("name", ["cheats", "dies", "spins_natively"])
def test_faults_are_reported_as_on_one_machine_and_spare_the_cluster(cluster, name):
    children = set(psutil.Process().children())
    there = result(*faulty_match(name), "--scheduler", cluster.scheduler_address, status=1)
    assert there == local_fault(name) and there["deals"]
    assert cluster.scheduler.running and set(psutil.Process().children()) <= children


def test_results_and_records_are_the_same_under_a_nannys_hash_seed(cluster, tmp_path, monkeypatch):
    def run(hash_seed, *options):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        folder = tmp_path / hash_seed
        data = result(bot("FirstOfASet"), "random", "--deals", 5, "--records", folder, *options)
        return data, {path.name: path.read_text() for path in folder.iterdir()}

    data, records = run("6640", "--scheduler", cluster.scheduler_address)
    assert (data, records) == run("random", "--jobs", 1) and len(records) == 10


def test_losing_the_scheduler_keeps_the_results(diary):
    match = (bot("SlowDiarist"), "random", "--deals", 100_000, "--json")
    with ThreadPoolExecutor() as pool, local_cluster() as cluster:
        playing = pool.submit(arena, *match, "--scheduler", cluster.scheduler_address)
        wait_until(lambda: len(entries(diary)) > 20)
    run = playing.result()
    assert run.exit_code == 1 and "the cluster failed" in run.stderr
    assert json.loads(run.stdout)["deals"] > 0 and "Traceback" not in run.stderr


@pytest.mark.parametrize("address", ["pigeon://127.0.0.1:1", "tcp://127.0.0.1:port"])
def test_a_bad_address_is_named(address):
    run = arena("easy", "easy", "--scheduler", address)
    assert run.exit_code == 1 and f"cannot reach a Dask scheduler at {address}" in run.stderr


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = arena("easy", "easy", "--scheduler", "tcp://127.0.0.1:1")
    assert run.exit_code == 1 and 'pip install ".[cluster]"' in run.stderr
