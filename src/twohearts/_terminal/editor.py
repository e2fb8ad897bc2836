"""Line editing, history and completion, for a person at a terminal."""

import os
from collections import deque
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.shortcuts import CompleteStyle


class Editor:
    """Its history is its own, and is never saved."""

    def __init__(self) -> None:
        # Only menus need the cursor's position, and a terminal that is asked may not answer.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        # A menu would push the table off a screen of 24 lines.
        self._session: PromptSession[str] = PromptSession(
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            reserve_space_for_menu=0,
            enable_suspend=True,
        )
        self._pasted: deque[str] = deque()

    def read(self, prompt: str, commands: Sequence[str], cards: Sequence[str]) -> str:
        """Several lines that were pasted at once are handed out one by one."""
        message, completer = FormattedText([("bold ansicyan", prompt)]), _Words(commands, cards)
        if self._pasted:
            return self._session.prompt(
                message, default=self._pasted.popleft(), accept_default=True
            )
        line, *others = self._session.prompt(message, completer=completer).splitlines() or [""]
        self._pasted += others
        return line


class _Words(Completer):
    """A command or a card at first, and then the other cards of a pass."""

    def __init__(self, commands: Sequence[str], cards: Sequence[str]) -> None:
        self._commands, self._cards = commands, cards

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        *before, begun = document.text_before_cursor.lower().lstrip().split(" ")
        if before and before[0] in self._commands:
            return
        words = [*self._cards, *(self._commands if not before else ())]
        for word in words:
            if word.startswith(begun) and word not in before:
                yield Completion(f"{word} ", -len(begun), display=word)
