"""The entries of a game's log, and the line of text that each is stored as."""

from dataclasses import dataclass

from twohearts._game.cards import Card, read_cards
from twohearts._game.deal import Deal


@dataclass(frozen=True)
class Dealt:
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Pass:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True)
class Finish:
    """Have this seat's remaining cards played, once they can no longer change the score."""

    seat: int


@dataclass(frozen=True)
class Undo:
    """Take back this seat's last move of the hand, and whatever followed it."""

    seat: int


@dataclass(frozen=True)
class Resign:
    seat: int


Move = Dealt | Pass | Play | Finish | Undo | Resign

_SEAT_ONLY: dict[str, type[Finish | Undo | Resign]] = {
    "finish": Finish,
    "undo": Undo,
    "resign": Resign,
}


def write_move(move: Move) -> str:
    match move:
        case Dealt(hands):
            return "deal " + " / ".join(" ".join(hand) for hand in hands)
        case Pass(seat, cards):
            return f"pass {seat} {' '.join(cards)}"
        case Play(seat, card):
            return f"play {seat} {card}"
        case _:
            word = next(word for word, kind in _SEAT_ONLY.items() if isinstance(move, kind))
            return f"{word} {move.seat}"


def read_move(line: str) -> Move:
    match line.split(maxsplit=2):
        case ["deal", *_]:
            return Dealt(tuple(map(read_cards, line.removeprefix("deal").split("/"))))
        case ["pass", seat, cards]:
            return Pass(int(seat), read_cards(cards))
        case ["play", seat, card]:
            return Play(int(seat), Card(card))
        case [word, seat] if word in _SEAT_ONLY:
            return _SEAT_ONLY[word](int(seat))
    raise ValueError(f"{line!r} is not a move")


def moves_of(deal: Deal) -> list[Move]:
    """The log that leads to a deal: the deal itself, the passes, then the plays."""
    passes = (Pass(seat, cards) for seat, cards in enumerate(deal.passes) if cards)
    return [Dealt(deal.dealt), *passes, *(Play(*play) for play in deal.plays)]
