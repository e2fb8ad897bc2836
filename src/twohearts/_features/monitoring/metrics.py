"""One server's figures for Prometheus. They are gathered when it asks, so a move pays for none."""

from collections.abc import Iterator
from typing import Final

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    Metric,
    SummaryMetricFamily,
)
from prometheus_client.registry import Collector

from twohearts._server import logbook
from twohearts._server.door import Door
from twohearts._server.guard import Responses
from twohearts._server.live.rooms import Rooms
from twohearts._server.services import Services
from twohearts._store import Store

CONTENT_TYPE: Final = "text/plain; version=0.0.4; charset=utf-8"


def exposition(services: Services, bytes_used: int | None) -> bytes:
    """`bytes_used` is None if the store does not answer."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_SiteCollector(services, bytes_used))
    return generate_latest(registry)


class _SiteCollector(Collector):
    def __init__(self, services: Services, bytes_used: int | None) -> None:
        self._services, self._bytes_used = services, bytes_used

    def collect(self) -> Iterator[Metric]:
        services, rooms = self._services, list(self._services[Rooms])
        at_sockets, commits = services[Door].at_sockets, services[Store].commits
        gauges = [
            ("store_up", "Whether the store answers.", self._bytes_used is not None),
            ("store_bytes", "The size of the database.", self._bytes_used),
            ("sockets", "Open WebSockets.", len(at_sockets)),
            ("players", "Players with a socket open.", len({each.key for each in at_sockets})),
            ("tables", "Tables with a page open.", sum(bool(room.clients) for room in rooms)),
            ("tables_in_memory", "Tables in memory.", len(rooms)),
            (
                "computers_moving",
                "Tables that wait for a computer.",
                sum(room.computers.are_moving for room in rooms),
            ),
        ]
        for name, meaning, value in gauges:
            if value is not None:
                yield GaugeMetricFamily(f"twohearts_{name}", meaning, value)
        yield CounterMetricFamily(
            "twohearts_changes", "Moves and other changes saved at tables.", commits.changes
        )
        yield SummaryMetricFamily(
            "twohearts_commit_seconds", "Saving a group of changes.", commits.count, commits.seconds
        )
        yield CounterMetricFamily("twohearts_faults", "Errors logged.", logbook.FAULTS.count)
        responses = CounterMetricFamily("twohearts_responses", "HTTP answers.", labels=["status"])
        for hundreds in range(2, 6):
            responses.add_metric([f"{hundreds}xx"], services[Responses][hundreds])
        yield responses
