"""Bots for the arena's tests, most of them faulty. The arena imports this file by name."""

import ctypes
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path


class Lowest:
    def __init__(self, seed):
        self.seed = seed

    def choose_card(self, view):
        return min(view.legal_cards, key=lambda card: card.rank)

    def choose_pass(self, view):
        return view.hand[-view.rules.pass_cards :]


class Chatty(Lowest):
    def choose_pass(self, view):
        print("thinking")
        os.write(1, b"natively\n")
        return super().choose_pass(view)


class Diarist(Lowest):
    """Writes down each hand that it is shown."""

    def __init__(self, seed):
        super().__init__(seed)
        self.shown = 0

    def observe(self, view):
        self.shown += 1
        entry = {"seed": self.seed, "shown": self.shown, "pid": os.getpid()}
        entry |= {name: getattr(view, name) for name in ("seat", "number", "totals", "scores")}
        entry["dealt"] = sorted(
            {card for seat, card in view.plays if seat == view.seat} - {*view.received}
            | {*view.passed}
        )
        with Path(os.environ["DIARY"]).open("a") as diary:
            diary.write(json.dumps(entry) + "\n")


class SlowDiarist(Diarist):
    def observe(self, view):
        super().observe(view)
        time.sleep(0.01)


class FirstOfASet(Lowest):
    def choose_card(self, view):
        return next(iter(set(view.legal_cards)))


class Loaded(Lowest):
    """Plays the card at the index that its file holds."""

    def __init__(self, path, seed):
        super().__init__(seed)
        self.index = int(Path(path).read_text())

    def choose_card(self, view):
        return view.legal_cards[self.index]


class SpinsWithAnEngine(Lowest):
    def choose_card(self, view):
        engine = subprocess.Popen(["sleep", "1000"])
        Path(os.environ["DIARY"]).write_text(f"{os.getpid()}\n{engine.pid}\n")
        _spin(view)


def _faulty(misdeed):
    """A bot that is sound until it must follow to the second trick holding every ace."""

    class Faulty(Lowest):
        def choose_card(self, view):
            aces = sum(card.rank == 12 for card in view.hand)
            if len(view.tricks) == 1 and view.trick and aces == 4:
                return misdeed(view)
            return super().choose_card(view)

    return Faulty


def _raise(view):
    raise RuntimeError("out of \x1b[31mideas")


def _spin(view):
    """The regular expression engine never lets go of the GIL."""
    re.fullmatch("(a+)+b", "a" * 100)


raises = _faulty(_raise)
exits = _faulty(lambda view: sys.exit(0))
dies = _faulty(lambda view: os._exit(7))
killed = _faulty(lambda view: os.kill(os.getpid(), signal.SIGTERM))
crashes = _faulty(lambda view: ctypes.string_at(0))
sleeps = _faulty(lambda view: time.sleep(1000))
spins_natively = _faulty(_spin)
cheats = _faulty(lambda view: view.unseen[0])
answers_nothing = _faulty(lambda view: None)


class PassesTooFew(Lowest):
    def choose_pass(self, view):
        return view.hand[:1]


class FailsToObserve(Lowest):
    def observe(self, view):
        if view.number == 2:
            raise KeyError("memory")


class Unflushed(Lowest):
    """Keeps a file open, and leaves it to Python to write it out at the end."""

    file = None

    def observe(self, view):
        Unflushed.file = Unflushed.file or Path(os.environ["DIARY"]).open("w")  # noqa: SIM115
        Unflushed.file.write("{}\n")


def needs_more(seed, depth):
    return Lowest(seed + depth)


def echo(*positional, **named):
    return positional, named


NOT_A_BOT = 3


class Publisher(Lowest):
    """Says how it plays, so it is never asked for a card."""

    def __init__(self, seed, total=1.0):
        self.total = total

    def card_chances(self, view):
        return {Lowest.choose_card(self, view): self.total}

    def choose_card(self, view):
        raise AssertionError("asked for a card")


class FirstHeld(Lowest):
    def choose_card(self, view):
        return view.hand[0]
