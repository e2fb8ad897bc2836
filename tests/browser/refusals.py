"""Every "no" that a server gives a browser, so that a page cannot swallow one unseen."""

import json
from fnmatch import fnmatchcase
from urllib.parse import urlsplit


class Refusals:
    """Each reads like `409 PUT /api/pads/1f/names`, or for a socket `dismissed banned`."""

    def __init__(self):
        self._seen, self._expected = [], []

    def expect(self, *patterns):
        """As in a shell, `*` stands for anything."""
        self._expected += patterns

    @property
    def listeners(self):
        """For the events of a browser's profile."""
        return {
            "response": self._note_answer,
            "page": lambda page: page.on("websocket", self._watch_socket),
        }

    @property
    def unexpected(self):
        return [
            refusal
            for refusal in self._seen
            if not any(fnmatchcase(refusal, pattern) for pattern in self._expected)
        ]

    def _note_answer(self, response):
        if response.status >= 400:
            path = urlsplit(response.url).path
            self._seen.append(f"{response.status} {response.request.method} {path}")

    def _watch_socket(self, socket):
        socket.on("framereceived", self._note_message)

    def _note_message(self, text):
        message = json.loads(text)
        # Two who both ask for the next hand race, and the later is told that it is stale.
        if message["type"] == "refused" and message["code"] != "stale":
            self._seen.append(f"{message['code']} {message.get('cause', message['reason'])}")
