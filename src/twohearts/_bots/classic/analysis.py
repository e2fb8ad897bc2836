"""Estimates of what each play or pass is worth, for hints and reviews with three to six players.

They follow from the view and the seed alone. Importing this module loads Numba.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from twohearts._bots.classic.kernels.sampler import Records
from twohearts._bots.classic.simulation import Simulation, errors_against, margins, moon_by_another
from twohearts._bots.protocol import chance_for
from twohearts._game.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, mask_of, read_cards
from twohearts._game.rules import deck_mask
from twohearts._game.view import View

DEALS = 160


@dataclass(frozen=True, slots=True)
class Estimate:
    """What came of one choice on sampled deals. All but the first two are shares, from 0 to 1."""

    margin: float
    """The others' mean score for the whole hand, less this seat's."""
    error: float
    """The standard error of the gap between this margin and the best one; 0 for the best."""
    takes_trick: float
    """This seat takes the trick in progress; after a pass, this is 0."""
    takes_queen: float
    """This seat ends the hand with the Q♠, which it may have taken already."""
    takes_jack: float
    """The same for the J♦; 0 when that carries no bonus."""
    shoots_moon: float
    other_shoots_moon: float


def card_estimates(view: View, seed: int, deals: int = DEALS) -> dict[Card, Estimate]:
    """An estimate for each legal card, in the order of `view.legal_cards`."""
    if not view.legal_cards:
        raise ValueError(f"it is not seat {view.seat}'s turn to play")
    stand_in = stand_ins(view)
    tried = sorted(set(stand_in.values()))
    estimates = _estimates(view, [card.bit for card in tried], seed, deals)
    return {card: estimates[tried.index(stand_in[card])] for card in view.legal_cards}


def pass_estimates(
    view: View, candidates: Iterable[str | Iterable[str]], seed: int, deals: int = DEALS
) -> list[Estimate]:
    """An estimate for each of these passes, in the order given."""
    if view.seat not in view.passers:
        raise ValueError(f"seat {view.seat} has no pass to make")
    moves = [mask_of(read_cards(cards)) for cards in candidates]
    count = view.rules.pass_cards
    if any(move.bit_count() != count or move & ~mask_of(view.hand) for move in moves):
        raise ValueError(f"a pass is {count} of the seat's own cards")
    return _estimates(view, moves, seed, deals) if moves else []


def stand_ins(view: View) -> dict[Card, Card]:
    """For each legal card, the lowest one that is its equal in play, which may be itself."""
    gone = mask_of(card for cards in view.taken for card in cards) | ~deck_mask(view.rules)
    unique = QUEEN_OF_SPADES.bit | (JACK_OF_DIAMONDS.bit if view.rules.jack_bonus else 0)
    equal = {card: card for card in view.legal_cards}
    for lower, card in itertools.pairwise(view.legal_cards):
        between = card.bit - (lower.bit << 1)
        if lower.suit == card.suit and not between & ~gone and not (lower.bit | card.bit) & unique:
            equal[card] = equal[lower]
    return equal


def _estimates(view: View, moves: Sequence[int], seed: int, deals: int) -> list[Estimate]:
    if view.rules.players == 2:
        raise ValueError("estimates are for three to six players; two-player hands are solved")
    if deals < 2:
        raise ValueError(f"an estimate needs at least 2 deals, not {deals}")
    outcomes = Simulation(view, chance_for(seed, view), reading=True).outcomes(moves, deals)
    values = margins(view, outcomes)
    means = values.mean(axis=0)
    errors = errors_against(values, int(means.argmax()))
    return [
        _summary(view, outcomes[:, column], float(means[column]), float(errors[column]))
        for column in range(len(moves))
    ]


def _summary(view: View, outcomes: Records, margin: float, error: float) -> Estimate:
    def share(role: str) -> float:
        return float((outcomes[role] == view.seat).mean())

    return Estimate(
        margin=margin,
        error=error,
        takes_trick=0.0 if view.passers else share("trick_taker"),
        takes_queen=share("queen_taker"),
        takes_jack=share("jack_taker"),
        shoots_moon=share("shooter"),
        other_shoots_moon=float(moon_by_another(view, outcomes).mean()),
    )
