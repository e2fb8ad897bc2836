"""Each thread's own search memory."""

import threading

import numpy as np

from twohearts._game.rules import Rules
from twohearts._solver.position import encode_rules
from twohearts._solver.search import MARGIN_BYTES, MEMO_WORDS


class Workspace:
    """What a kernel needs to search under one set of rules. Hold it while the kernel runs."""

    def __init__(self, rules: Rules) -> None:
        self.settings = rules
        self.rules = encode_rules(rules)
        self._words = np.zeros(MEMO_WORDS, np.int64)
        self.memo = self._words.ctypes.data
        self.margins = self._words.view(np.int8)[:MARGIN_BYTES].data


class _Current(threading.local):
    workspace: Workspace | None = None


_current = _Current()


def workspace_for(rules: Rules) -> Workspace:
    workspace = _current.workspace
    if workspace is None or (workspace.settings is not rules and workspace.settings != rules):
        workspace = _current.workspace = Workspace(rules)
    return workspace
