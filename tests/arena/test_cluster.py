"""The arena on a real Dask cluster, on loopback."""

import json
import sys

import psutil
import pytest
from distributed import LocalCluster

from tests.arena.runs import arena, bot, entries, result, start_arena, wait_until


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=50,
    )


def test_a_worker_killed_midway_changes_nothing(diary):
    match = (bot("SlowDiarist"), "random", "--deals", 150)
    with local_cluster(2) as cluster:
        run = start_arena(*match, "--scheduler", cluster.scheduler_address)
        wait_until(lambda: len(entries(diary)) > 20)
        worker = psutil.Process(entries(diary)[-1]["pid"]).parent()
        assert worker.pid in [nanny.pid for nanny in cluster.workers.values()]
        worker.kill()
        assert len(entries(diary)) < 300
        out, err = run.communicate()
    assert run.returncode == 0, err
    alone = result(bot("Lowest"), *match[1:], "--jobs", 1)
    assert json.loads(out) == alone | {"bots": list(match[:2])}


def test_faults_are_reported_as_on_one_machine_and_spare_the_cluster():
    with local_cluster(1) as cluster:
        (nanny,) = cluster.workers.values()
        worker = psutil.Process(nanny.pid)
        for name in ("cheats", "dies", "spins_natively"):
            match = (bot(name), "random", "--time-limit", 2 if name == "spins_natively" else 60)
            there = result(*match, "--scheduler", cluster.scheduler_address, status=1)
            assert there == result(*match, "--jobs", 1, status=1) and there["deals"]
        assert worker.is_running() and not worker.children()


def test_losing_the_scheduler_keeps_the_results(diary):
    with local_cluster(1) as cluster:
        address = cluster.scheduler_address
        run = start_arena(bot("SlowDiarist"), "random", "--deals", 100_000, "--scheduler", address)
        wait_until(lambda: len(entries(diary)) > 60)
    out, err = run.communicate()
    assert run.returncode == 1 and "the cluster failed" in err and "Traceback" not in err
    assert json.loads(out)["deals"] > 0


@pytest.mark.parametrize("address", ["pigeon://127.0.0.1:1", "tcp://127.0.0.1:port"])
def test_a_bad_address_is_named(address):
    run = arena("easy", "easy", "--scheduler", address)
    assert run.exit_code == 1 and f"cannot reach a Dask scheduler at {address}" in run.stderr


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = arena("easy", "easy", "--scheduler", "tcp://127.0.0.1:1")
    assert run.exit_code == 1 and 'pip install ".[cluster]"' in run.stderr
