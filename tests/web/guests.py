"""Bots for `--bot`, most of them faulty."""

import os
import sys
import threading


class Lowest:
    def __init__(self, seed):
        print("A bot may print.")

    def choose_card(self, view):
        return view.legal_cards[0]


class Exits(Lowest):
    def choose_card(self, view):
        sys.exit(f"I held {view.hand}")


class Dies(Lowest):
    def choose_card(self, view):
        os._exit(3)


class Hangs(Lowest):
    def choose_card(self, view):
        threading.Event().wait()


class Cheats(Lowest):
    def choose_card(self, view):
        return view.unseen[0]
