"""Starting the program: from the source, and from a wheel."""

import contextlib
import os
import queue
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

from twohearts._cli.main import main
from twohearts._server import ports
from twohearts._store import server_settings

ROOT = Path(__file__).parents[2]


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "twohearts", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in imported and not imported & {"numpy", "numba", "starlette", "rich"}


def test_the_server_moves_on_from_a_default_port_that_is_taken(taken_port, monkeypatch):
    monkeypatch.setattr(ports, "DEFAULT_PORT", taken_port)
    with contextlib.closing(ports.listen(None, share=False)) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1" and port != taken_port


@pytest.mark.parametrize("is_stored", [True, False])
def test_a_server_with_a_public_address_does_not_move(
    tmp_path, open_store, taken_port, monkeypatch, is_stored
):
    monkeypatch.setattr(ports, "DEFAULT_PORT", taken_port)
    monkeypatch.setattr("twohearts._server.logbook.open_log", lambda: sys.exit(0))
    arguments, public = ["serve", "--data-dir", str(tmp_path)], "https://hearts.example"
    assert CliRunner().invoke(main, arguments).exit_code == 0
    if is_stored:
        open_store(tmp_path).write(server_settings.set_public_origin, public)
    else:
        arguments += ["--public-url", public]
    run = CliRunner().invoke(main, arguments)
    assert run.exit_code and f"has port {taken_port}, so {public}" in run.stderr
    assert CliRunner().invoke(main, [*arguments, "--port", "0"]).exit_code == 0


@pytest.mark.parametrize("share", [False, True])
def test_on_macos_a_port_is_tried_at_both_addresses(monkeypatch, share):
    tried = []
    monkeypatch.setattr(ports.sys, "platform", "darwin")
    monkeypatch.setattr(ports, "_bound", lambda host, port: tried.append(host) or mock.Mock())
    ports.listen(8028, share=share)
    assert sorted(tried) == ["0.0.0.0", "127.0.0.1"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--port {taken}", "Cannot listen on port"),
        ("--port 0 --limit speed=3", "unknown limit"),
        ("--port 0 --public-url hearts.example", "give an address like"),
        ("--port 0 --bot nowhere:Bot", "cannot import 'nowhere'"),
        ("--port 0 --database postgresql:///games", "not both"),
        ("--port 0", "twohearts.db is damaged"),
    ],
)
def test_a_mistake_ends_in_a_message(tmp_path, taken_port, options, cause):
    (tmp_path / "twohearts.db").write_text("Not a database, " * 100)
    arguments = ["serve", "--data-dir", str(tmp_path), *options.format(taken=taken_port).split()]
    run = CliRunner().invoke(main, arguments)
    assert isinstance(run.exception, SystemExit) and run.exit_code and cause in run.stderr


@pytest.mark.parametrize(
    ("is_terminal", "options", "is_printed"),
    [(True, [], True), (False, [], False), (False, ["--print-key"], True)],
)
def test_the_key_is_printed_only_to_a_terminal_or_on_request(
    tmp_path, monkeypatch, capsys, is_terminal, options, is_printed
):
    opened = queue.Queue()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setattr("webbrowser.open", opened.put)
    for stubbed in (
        "twohearts._server.serving.run",
        "twohearts._server.logbook.open_log",
        "os._exit",
    ):
        monkeypatch.setattr(stubbed, lambda *_: None)
    main(["serve", "--port", "0", "--data-dir", str(tmp_path), *options], standalone_mode=False)
    address, key = opened.get(timeout=60).split("#key=")
    printed = capsys.readouterr().out
    assert printed.startswith(f"twohearts is ready at {address}") and (key in printed) == is_printed


def test_a_short_token_and_a_key_without_a_database_are_refused(tmp_path):
    folder = ["--data-dir", str(tmp_path)]
    run = CliRunner().invoke(main, ["serve", *folder], env={"TWOHEARTS_METRICS_TOKEN": "abc"})
    assert run.exit_code and "at least 16 characters" in run.stderr
    run = CliRunner().invoke(main, ["key", *folder])
    assert run.exit_code and "no database" in run.stderr and not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_wheel_holds_every_file_and_plays(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {name for name in wheel.namelist() if name.startswith("twohearts/")}
    files = (path for path in (ROOT / "src").rglob("*") if "__pycache__" not in path.parts)
    assert packed == {path.relative_to(ROOT / "src").as_posix() for path in files if path.is_file()}
    run = subprocess.run(
        [sys.executable, "-m", "twohearts", "arena", "medium", "easy", "--deals", "2"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "Margin for medium" in run.stdout
