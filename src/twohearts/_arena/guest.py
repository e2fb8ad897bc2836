"""Somebody's own bot at a table, in a process of its own: its hang or its exit ends only that.

Like the arena, this guards against accidents and not against malice.
"""

import contextlib
import faulthandler
import pickle
import signal
import time
import traceback
from collections.abc import Sequence
from typing import Any, Self

from twohearts._arena import processes
from twohearts._bots.loading import LoadingError, load_factory
from twohearts._bots.protocol import show_finished_hand
from twohearts._game.cards import Card, read_cards
from twohearts._game.view import View


class GuestError(Exception):
    def __init__(self, summary: str, detail: str = "", cause: str = "") -> None:
        super().__init__(f"{summary}\n{detail}".strip())
        self.summary = summary
        """Names no card."""
        self.cause = cause or summary
        """For the bot's author: what it raised and where, with no traceback."""


class GuestBot:
    def __init__(self, seconds: float) -> None:
        """`seconds` is how long it may take over each call."""
        self._seconds, self._child = seconds, processes.Child(__name__)

    def become(self, name: str, seed: int) -> Self:
        """The bot is made at its first call."""
        self._child.send((name, seed, self._seconds))
        return self

    def make(self) -> None:
        self._call("make", None)

    def choose_card(self, view: View) -> str:
        return Card(self._call("choose_card", view))

    def choose_pass(self, view: View) -> Sequence[str]:
        return read_cards(self._call("choose_pass", view))

    def observe(self, view: View) -> None:
        self._call("observe", view)

    def close(self) -> None:
        self._child.kill()

    def _call(self, method: str, view: View | None) -> Any:
        started = time.monotonic()
        self._child.send((method, view))
        try:
            failure, answer = self._child.receive()
        except EOFError:
            if time.monotonic() - started >= self._seconds:
                raise GuestError(f"it gave no answer in {self._seconds:g} seconds") from None
            raise GuestError("it ended its process") from None
        if failure:
            raise GuestError(f"it raised {failure}", *answer)
        return answer


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = processes.private_streams()
    bot: Any = None
    with contextlib.suppress(EOFError, OSError):  # The server has gone.
        name, seed, seconds = pickle.load(requests)
        while True:
            method, view = pickle.load(requests)
            # A C thread, so it ends a bot that hangs in native code, or that outlives the server.
            faulthandler.dump_traceback_later(seconds, exit=True)
            reply: tuple[str | None, object]
            try:
                bot = bot or load_factory(name)(seed=seed)
                reply = None, _answer(bot, method, view)
            except LoadingError as error:
                reply = type(error).__name__, (str(error), str(error))
            except BaseException as error:  # noqa: BLE001 - a bot may raise anything, or call exit()
                reply = (
                    type(error).__name__,
                    (traceback.format_exc(), f"it {processes.describe(error)}"),
                )
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(reply, replies)
            replies.flush()
    faulthandler.dump_traceback_later(processes.EXIT_SECONDS, exit=True)


def _answer(bot: Any, method: str, view: View) -> object:
    if method == "choose_card":
        return str(Card(bot.choose_card(view)))
    if method == "choose_pass":
        return list(map(str, read_cards(bot.choose_pass(view))))
    if method == "observe":
        show_finished_hand(bot, view)
    return None
