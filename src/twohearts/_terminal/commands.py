"""What a player can type: a move, or one of the commands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.table import Table as Grid

from twohearts import _coach
from twohearts._game.card_words import typed_cards
from twohearts._game.cards import Card
from twohearts._game.deal import IllegalMove
from twohearts._game.errors import InvalidInput
from twohearts._game.record import write_record
from twohearts._game.typed_text import shown
from twohearts._game.wording import describe_rules, queen_switch_would_allow, rules_title
from twohearts._table import Table
from twohearts._table.commands import Finish, Pass, Play, Resign, TakeHelp, Undo
from twohearts._terminal import reports
from twohearts._terminal.background import wait_for
from twohearts._terminal.review import show_hand_review
from twohearts._terminal.saved_game import SavedGame
from twohearts._terminal.screen import Screen, labels

_QUEEN_SWITCH = (
    "Some play that the Q♠ can go on any trick. That is the queen_any_time switch: "
    "start your next game with --set queen_any_time=yes"
)


class CommandHandler:
    """Obeys one person at the table. A refused line raises `IllegalMove` with the reason."""

    def __init__(self, screen: Screen, game: SavedGame, seat: int) -> None:
        self._screen, self._game, self._seat = screen, game, seat

    @property
    def _table(self) -> Table:
        return self._game.table

    def obey(self, line: str) -> None:
        typed = " ".join(line.lower().split())
        if command := _COMMANDS.get(_SHORT_FORMS.get(typed, typed)):
            command.run(self)
        elif self._table.deal.is_over:
            raise IllegalMove("This hand is over. Press Enter for the next, or type help")
        elif self._table.deal.passers:
            self._game.submit(Pass(self._seat, _cards_in(typed.removeprefix("pass "))))
        else:
            self._play(_cards_in(typed.removeprefix("play ")))

    def _play(self, cards: tuple[Card, ...]) -> None:
        if len(cards) != 1:
            raise IllegalMove("Play one card at a time")
        view = self._table.view(self._seat)
        if queen_switch_would_allow(view, cards[0]):
            raise IllegalMove(f"{view.refusal(cards[0])}. {_QUEEN_SWITCH}")
        self._game.submit(Play(self._seat, cards[0]))

    def hint(self) -> None:
        view = self._table.view(self._seat)
        if view.is_over:
            raise IllegalMove("This hand is over")
        self._game.submit(TakeHelp(self._seat))
        hint = wait_for(self._screen, lambda: _coach.hint(view), "Looking")
        kind = "Hint (an estimate)" if hint.estimate else "Hint"
        verb = "pass" if view.passers else "play"
        self._screen.say(f"{kind}: {verb} {labels(hint.cards)}. {hint.reason}", "green")

    def undo(self) -> None:
        self._game.submit(Undo(self._seat))
        self._screen.say("Your last move is taken back.")

    def last_trick(self) -> None:
        table = self._table
        if not (tricks := table.deal.tricks):
            raise IllegalMove("No trick has been taken in this hand yet")
        self._screen.say(reports.trick_report(table.rules, len(tricks), tricks[-1], table.names))

    def score(self) -> None:
        self._screen.show(
            reports.score_sheet(self._table.record().game, self._table.names, self._screen.width)
        )

    def rules(self) -> None:
        self._screen.say(rules_title(self._table.rules), "bold")
        sentences = ["Follow suit if you can. Whoever takes a trick leads the next."]
        points = Grid.grid(padding=(0, 1))
        for sentence in describe_rules(self._table.rules) + sentences:
            points.add_row("•", sentence)
        self._screen.show(points)

    def unseen(self) -> None:
        if self._table.deal.is_over:
            raise IllegalMove("This hand is over")
        self._game.submit(TakeHelp(self._seat))
        for line in reports.unseen_report(self._table.view(self._seat)):
            self._screen.say(line)

    def finish(self) -> None:
        self._game.submit(Finish(self._seat))

    def review(self) -> None:
        deals, names = self._table.finished_deals, self._table.names
        if not deals:
            raise IllegalMove("No hand is finished yet")
        grade = partial(_coach.review_hand, deals[-1], names, self._table.stand_ins[len(deals) - 1])
        review = wait_for(self._screen, grade, "Grading")
        show_hand_review(self._screen, review, names, deals[-1])

    def record(self) -> None:
        self._screen.say(write_record(self._table.record()))

    def resign(self) -> None:
        if self._screen.ask("Give up the whole game? (yes/no)").lower() in ("y", "yes"):
            self._game.submit(Resign(self._seat))
        else:
            self._screen.say("The game goes on.")

    def help(self) -> None:
        self._screen.say("Type a card to play it: qs, 10h or Q♠. Enter alone shows the table.")
        commands = Grid.grid(padding=(0, 2))
        commands.add_column(style="bold cyan", no_wrap=True)
        for word, command in _COMMANDS.items():
            commands.add_row(word, command.meaning)
        self._screen.show(commands)

    def quit(self) -> None:
        raise EOFError


class Command(NamedTuple):
    run: Callable[[CommandHandler], None]
    meaning: str


_COMMANDS = {
    "hint": Command(CommandHandler.hint, "the best move, and why (counts as help)"),
    "undo": Command(CommandHandler.undo, "take back your last move (counts as help)"),
    "unseen": Command(CommandHandler.unseen, "the cards that you have not seen (counts as help)"),
    "last": Command(CommandHandler.last_trick, "the last trick"),
    "score": Command(CommandHandler.score, "the score sheet"),
    "rules": Command(CommandHandler.rules, "the rules in force"),
    "finish": Command(CommandHandler.finish, "play out a hand that has no points left"),
    "review": Command(CommandHandler.review, "grade the last finished hand"),
    "record": Command(CommandHandler.record, "print the finished hands as a record"),
    "resign": Command(CommandHandler.resign, "give up the game"),
    "help": Command(CommandHandler.help, "this list"),
    "quit": Command(CommandHandler.quit, "leave; the game is saved"),
}
_SHORT_FORMS = {
    "?": "help",
    "h": "hint",
    "u": "undo",
    "exit": "quit",
    "q": "quit",
    "last trick": "last",
    "scores": "score",
}


def _cards_in(typed: str) -> tuple[Card, ...]:
    try:
        if cards := typed_cards(typed):
            return cards
    except InvalidInput:
        pass
    raise IllegalMove(
        f"{shown(typed)} is not a card or a command. Type a card like qs or 10h, or help"
    )
