"""The health check, the metrics and the log."""

import logging
import threading

from prometheus_client.parser import text_string_to_metric_families

from tests.harness.loopback import Person
from twohearts._arena.guest import GuestError
from twohearts._store import StoreError, server_settings
from twohearts._web.monitoring import health
from twohearts._web.monitoring.logbook import SafeFormatter

TOKEN = "a token for the tests"


def scrape(server):
    text = server.http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    return {(each.name, *each.labels.values()): each.value for each in samples}


def logged(message, *values, error=None, name="twohearts.test"):
    fault = error and (type(error), error, error.__traceback__)
    return SafeFormatter().format(logging.LogRecord(name, 40, "", 0, message, values, fault))


def test_health_answers_under_any_name_and_fails_with_the_store(server, monkeypatch):
    def fail(_):
        raise StoreError("The database is gone.")

    def probe():
        return server.http.get("/healthz", headers={"Host": "balancer.internal"}).status_code

    assert probe() == 200
    monkeypatch.setattr(server_settings, "public_origin", fail)
    assert probe() == 503
    back = threading.Event()
    monkeypatch.setattr(server_settings, "public_origin", lambda _: back.wait(60))
    monkeypatch.setattr(health, "_PATIENCE_SECONDS", 0.01)
    assert {probe() for _ in range(5)} == {503}
    assert Person(server).get("games")  # The probes have not used up the threads that read.
    back.set()


def test_metrics_need_the_token_and_count_what_happens(server, host, monkeypatch):
    monkeypatch.setattr(server.site, "metrics_token", TOKEN)
    for headers in ({"Cookie": host.cookie}, {"Authorization": "Bearer é".encode()}):
        assert server.http.get("/metrics", headers=headers).status_code == 403
    before = scrape(server)
    Person(server).create("here")
    Person(server).request("GET", "nothing")
    after = scrape(server)
    for series in (("twohearts_changes_total",), ("twohearts_responses_total", "4xx")):
        assert after[series] == before[series] + 1
    assert after["twohearts_store_up",] == 1 and after.keys() == before.keys()


def test_a_fault_is_logged_by_its_place_and_not_its_words():
    try:
        try:
            {}["QS"]
        except KeyError as error:
            raise ExceptionGroup("holds 2C", [ValueError("password hunter2")]) from error
    except ExceptionGroup as error:
        entry = logged("It failed: %s", error, error=error)
    assert all(word in entry for word in ("KeyError", "ValueError", "test_monitoring.py"))
    assert not any(word in entry for word in ("QS", "2C", "hunter2"))
    guest = GuestError("it raised KeyError", "  File \"bot.py\", line 3, in choose\nKeyError: 'QS'")
    assert "bot.py" in (entry := logged("A computer failed", error=guest)) and "QS" not in entry
    entry = logged("Exception in callback play('QS')\nfuture: <Task 'QS'>", name="asyncio")
    assert entry.endswith("asyncio: Exception in callback play")


def test_an_entry_is_one_line_without_a_secret():
    entry = logged("Met %s at %s", "x\n2026 INFO Stopped\r\x1b[2J\u2028\x85", f"/join/{'ab' * 12}")
    assert entry.isprintable() and entry.endswith("/join/[secret]")
