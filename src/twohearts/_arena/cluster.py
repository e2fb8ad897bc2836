"""A Dask cluster as the place to play. Dask itself plays again whatever a lost worker had."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from typing import Any

from twohearts._arena.running import Executor
from twohearts._arena.sandbox import Chunk, Fault, Job, play_chunk, release

_CONNECT_SECONDS = 10
_FIRST_WORKER_SECONDS = 60


class ClusterError(Exception):
    """There is no cluster to play on."""


@contextlib.contextmanager
def dask_cluster(job: Job, address: str) -> Iterator[Executor]:
    with _connect(address) as client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise ClusterError(f"the Dask scheduler at {address} has no workers") from None

        def start(indices: range) -> Callable[[], Chunk]:
            try:
                future = client.submit(play_chunk, job, indices, priority=-indices.start)
            except Exception as error:  # noqa: BLE001 - Dask raises a bare Exception once closed
                lost = _failure(error)
                return lambda: lost
            return lambda: _result(future)

        try:
            yield Executor(start, lambda: _threads(client))
        finally:
            # The results matter more than tidying up a cluster that may be gone.
            with contextlib.suppress(Exception):
                client.run(release, job.token, on_error="ignore")


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise ClusterError(
            '--scheduler needs Dask: run pip install ".[cluster]" in the twohearts folder'
        ) from None
    # Dask logs a lost connection with a traceback, and the arena reports it in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    client: Any = distributed.Client
    try:
        _check_form(address)
        return client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise ClusterError(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _check_form(address: str) -> None:
    """Raises `ValueError`. Dask checks this only after starting its threads."""
    from distributed.comm.addressing import get_address_host_port, parse_address
    from distributed.comm.registry import get_backend

    scheme, _ = parse_address(address)
    get_backend(scheme)
    if scheme in ("tcp", "tls"):
        get_address_host_port(address)


def _threads(client: Any) -> int:
    try:
        return max(1, sum(client.nthreads().values()))
    except (AttributeError, OSError, RuntimeError):
        return 1  # The scheduler has gone, which the next result reports.


def _result(future: Any) -> Chunk:
    try:
        chunk: Chunk = future.result()
    except Exception as error:  # noqa: BLE001 - whatever it is, keep the results
        return _failure(error)
    return chunk


def _failure(error: BaseException) -> Chunk:
    return Chunk([], Fault(f"the cluster failed: {type(error).__name__}: {error}", None), 0.0)
