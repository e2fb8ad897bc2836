"""A game with its seats. It takes one move at a time: check, save, and only then show."""

import dataclasses
import hashlib
import random
import secrets
from collections.abc import Callable, Collection, Sequence

from twohearts._bots.levels import make_bot
from twohearts._bots.protocol import Bot
from twohearts._game.deal import Deal, IllegalMove, shuffled_hands
from twohearts._game.game import Game
from twohearts._game.rules import Rules
from twohearts._game.view import View
from twohearts._table.computer import Computer
from twohearts._table.moves import Dealt, Finish, Move, Pass, Play, Resign, Undo
from twohearts._table.progress import Progress, nothing_left_to_play_for
from twohearts._table.setup import Seat, Setup, kind_of, new_id
from twohearts._table.store import SavedGame, StaleMove, Store

BotMaker = Callable[[str, int], Bot]
"""Makes the bot for a level and a seed."""

STAND_IN_LEVEL = "hard"


class Table:
    """A refused move raises `IllegalMove`, a failed save `StoreError`; neither changes the game."""

    def __init__(self, store: Store, saved: SavedGame) -> None:
        self._store = store
        self.setup, self.seats, self._progress, self.helped, self.rematch = saved
        self._computers: dict[int, Computer] = {}

    @classmethod
    def create(
        cls, store: Store, rules: Rules, seats: Sequence[Seat], *, seed: int | None = None
    ) -> "Table":
        """A new game, dealt at once unless a seat is open. A seed makes it repeatable."""
        kind = kind_of(seats)
        setup = Setup(
            id=new_id(),
            kind=kind,
            rules=rules,
            bot_seed=secrets.randbits(62) if seed is None else _derived_seed("bots", seed),
            deal_seed=seed,
            invitation=secrets.token_hex(12) if kind == "link" else None,
        )
        return cls.from_setup(store, setup, seats)

    @classmethod
    def from_setup(
        cls, store: Store, setup: Setup, seats: Sequence[Seat], moves: Sequence[Move] = ()
    ) -> "Table":
        """A new game that begins with these moves, or else with a fresh deal."""
        if len(seats) != setup.rules.players:
            raise ValueError(f"These rules need {setup.rules.players} seats, not {len(seats)}")
        table = cls(store, SavedGame(setup, tuple(seats), Progress(setup)))
        with store.database.transaction():
            store.create(setup, seats)
            if moves:
                table._commit(moves)
            elif not table.is_waiting and setup.kind != "record":
                table.next_hand()
        return table

    @classmethod
    def load(cls, store: Store, game: str) -> "Table | None":
        saved = store.load(game)
        return cls(store, saved) if saved else None

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def game(self) -> Game:
        """The game as it stands. Each move replaces it, so do not keep it across one."""
        return self._progress.game

    @property
    def deal(self) -> Deal:
        return self._progress.deal

    @property
    def version(self) -> int:
        return self._progress.version

    @property
    def is_waiting(self) -> bool:
        return any(seat.is_open for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return self._progress.is_over

    @property
    def winner(self) -> int | None:
        return self._progress.winner

    @property
    def resigned(self) -> int | None:
        return self._progress.resigned

    @property
    def allows_help(self) -> bool:
        """Hints and undo are for one person against the computer."""
        return self.setup.kind in ("computer", "practice")

    @property
    def seats_to_move(self) -> tuple[int, ...]:
        if self.is_waiting or self.is_over:
            return ()
        return self.deal.passers if self.deal.turn is None else (self.deal.turn,)

    @property
    def is_computers_turn(self) -> bool:
        return any(self.seats[seat].is_computer for seat in self.seats_to_move)

    @property
    def open_game(self) -> Game:
        """The game without a hand whose cards are still secret: what may be exported."""
        game = self.game.copy()
        if self.setup.kind != "record":
            game.deals = game.finished_deals
        return game

    def seats_of(self, players: Collection[str]) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.player in players)

    def view(self, seat: int) -> View:
        return self.deal.view(seat)

    def can_undo(self, seat: int) -> bool:
        return self.allows_help and bool(self.seats_to_move) and self._progress.has_moved(seat)

    def can_finish(self, view: View) -> bool:
        """Whether to offer a `Finish` to the seat with this view."""
        asked = view.seat in self._progress.finishing
        return not self.is_over and not asked and nothing_left_to_play_for(view)

    def submit(
        self, move: Pass | Play | Finish | Undo | Resign, version: int | None = None
    ) -> None:
        """Make a move. `version`, if given, is the state that it answers."""
        # Everybody passes at once, so one seat's pass does not outdate another's.
        oldest = self._progress.passing_since if isinstance(move, Pass) else self.version
        if version is not None and not oldest <= version <= self.version:
            raise StaleMove
        if isinstance(move, Undo):
            self._require_help_allowed()
        self._commit([move])

    def next_hand(self, version: int | None = None) -> None:
        if version not in (None, self.version):
            raise StaleMove
        if self.is_waiting:
            raise IllegalMove("The cards are dealt once every seat is taken")
        self._commit([self._shuffle()])

    def note_help(self) -> None:
        """Mark the game as played with help, before giving any."""
        self._require_help_allowed()
        if not self.helped:
            self._store.mark_helped(self.id)
            self.helped = True

    def computer_turn(self, bots: BotMaker = make_bot) -> Callable[[], Pass | Play] | None:
        """The thinking that a computer has to do now, if any. Submit the move that it returns."""
        number = next((seat for seat in self.seats_to_move if self.seats[seat].is_computer), None)
        if number is None:
            return None
        if number not in self._computers:
            level, seed = self.seats[number].level or STAND_IN_LEVEL, self.setup.bot_seed + number
            self._computers[number] = Computer(number, lambda: bots(level, seed))
        return self._computers[number].turn(self.game.deals)

    def change_seat(self, number: int, seat: Seat) -> None:
        """Seat, rename or stand in for a person. Filling the last seat deals."""
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        with self._store.database.transaction():
            self._store.save_seat(self.id, number, seat)
            progress = self._progress
            if self.is_waiting and not self.is_over and not any(s.is_open for s in seats):
                progress = self._saved([self._shuffle()])
        self.seats, self._progress = seats, progress

    def start_rematch(self, rules: Rules) -> None:
        """Make the next game for the same players; `rematch` is then its id."""
        seats = [dataclasses.replace(seat, stand_in=False) for seat in self.seats]
        with self._store.database.transaction():
            rematch = Table.create(self._store, rules, seats).id
            self._store.link_rematch(self.id, rematch)
        self.rematch = rematch

    def refresh(self) -> None:
        """Catch up with the store, where another process may have moved."""
        if saved := self._store.load(self.id):
            _, self.seats, self._progress, self.helped, self.rematch = saved

    def _commit(self, moves: Sequence[Move]) -> None:
        try:
            self._progress = self._saved(moves)
        except StaleMove:
            self.refresh()
            raise
        self.helped |= any(isinstance(move, Undo) for move in moves)

    def _saved(self, moves: Sequence[Move]) -> Progress:
        """Check moves on a copy and save them. Returns the copy."""
        after = self._progress.copy()
        for move in moves:
            after.apply(move)
        log = [*moves, *self._play_out(after)]
        with self._store.database.transaction():
            self._store.append(self.id, log, after)
            if any(isinstance(move, Undo) for move in moves):
                self._store.mark_helped(self.id)
        return after

    def _play_out(self, progress: Progress) -> list[Play]:
        """Play for the seats that asked to finish, and for computers, who need not think now."""
        plays = []
        while progress.finishing and not progress.is_over:
            seat = progress.deal.turn
            if seat is None or not (seat in progress.finishing or self.seats[seat].is_computer):
                break
            plays.append(Play(seat, progress.deal.legal_cards()[0]))
            progress.apply(plays[-1])
        return plays

    def _shuffle(self) -> Dealt:
        seed = self.setup.deal_seed
        if seed is None:
            return Dealt(shuffled_hands(self.rules, secrets.SystemRandom()))
        rng = random.Random(_derived_seed(f"hand {self.game.next_number}", seed))
        return Dealt(shuffled_hands(self.rules, rng))

    def _require_help_allowed(self) -> None:
        if not self.allows_help:
            raise IllegalMove("There are no hints and no undo against a person")


def _derived_seed(purpose: str, seed: int) -> int:
    """One-way, so that a bot's seed does not give the deals away."""
    return int.from_bytes(hashlib.sha256(f"{purpose} {seed}".encode()).digest()[:7])
