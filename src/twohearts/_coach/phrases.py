"""Words that the exact and the sampled analysis share. Each states a fact of the view."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from twohearts._coach.results import Cause, Explanation
from twohearts._game.cards import QUEEN_OF_SPADES, SUIT_NAMES, Card
from twohearts._game.tricks import Play, winning_play
from twohearts._game.view import View


class Voice(NamedTuple):
    """What to call the player who chooses, and the other side."""

    player: str
    opponent: str

    @classmethod
    def of(cls, view: View, names: Sequence[str] | None = None) -> "Voice":
        """By name in a review; without names, as spoken to the player."""
        player = names[view.seat] if names else "you"
        if view.rules.players > 2:
            return cls(player, "another player")
        return cls(player, names[1 - view.seat] if names else "your opponent")


def listed(cards: Iterable[Card], joiner: str = "and") -> str:
    *others, last = (card.label for card in cards)
    return f"the {', '.join(others)} {joiner} {last}" if others else f"the {last}"


def amount(value: float, noun: str) -> str:
    """`1 point`, `2.5 points`; a very small amount is not rounded to nothing."""
    figure = f"{round(value, 1 if value >= 0.1 else 2):g}"
    return f"{figure} {noun}{'' if figure == '1' else 's'}"


def kind_of_choice(view: View, worse: Card, better: Card) -> Explanation:
    """How two cards differ in this very trick. The sentence is empty if there is little to say."""
    if not view.trick:
        return Explanation("lead", "")
    last = len(view.trick) == view.rules.players - 1
    worse_wins, better_wins = _is_winning(view, worse), _is_winning(view, better)
    if worse_wins and not better_wins:
        wins = "takes the trick and the lead" if last else "goes on top"
        return Explanation("duck", f"The {worse.label} {wins}, where the {better.label} ducks.")
    if better_wins and not worse_wins:
        wins = "takes the trick" if last else "goes on top"
        return Explanation("take", f"The {worse.label} ducks, where the {better.label} {wins}.")
    led = view.trick[0].card.suit
    cause: Cause = "follow" if worse_wins or led in (worse.suit, better.suit) else "discard"
    return Explanation(cause, "")


def pass_comment(
    view: View, passed: Sequence[Card], best: Sequence[Card], cost: float, voice: Voice
) -> str:
    instead = listed(card for card in best if card not in passed)
    given = listed(card for card in passed if card not in best)
    sentence = f"Passing {instead} in place of {given} is about {amount(cost, 'point')} better"
    if voids := [suit for suit in _emptied(view, best) if suit not in _emptied(view, passed)]:
        sentence += f", and rids {voice.player} of {' and '.join(voids)}"
    return f"{sentence}."


def pass_effect(view: View, cards: Sequence[Card], value: float) -> str:
    sentence = f"It did best of the passes tried, with an expected margin of about {value:+z.1f}."
    gone = ["the queen"] * (QUEEN_OF_SPADES in cards) + _emptied(view, cards)
    return f"{sentence} It rids you of {' and '.join(gone)}." if gone else sentence


def _emptied(view: View, passed: Sequence[Card]) -> list[str]:
    """The suits of which a pass leaves nothing."""
    suits = {card.suit for card in passed} - {card.suit for card in view.hand if card not in passed}
    return [f"all {SUIT_NAMES[suit]}s" for suit in sorted(suits)]


def _is_winning(view: View, card: Card) -> bool:
    return winning_play(view.rules, (*view.trick, Play(view.seat, card))).seat == view.seat
