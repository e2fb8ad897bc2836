"""Where blocking work runs."""

from concurrent.futures import Executor, ThreadPoolExecutor


class Executors:
    """On threads. An app that can have none is given another kind."""

    def make(self, name: str, threads: int) -> Executor:
        return ThreadPoolExecutor(threads, name)
