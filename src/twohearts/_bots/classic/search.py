"""The two levels that race their choices against each other on sampled deals."""

import itertools
import random
from collections.abc import Callable, Collection, Mapping
from typing import Final, NamedTuple

import numpy as np

from twohearts._bots.classic.analysis import stand_ins
from twohearts._bots.classic.guards import sound_cards, sparing_queen
from twohearts._bots.classic.kernels.playouts import OUTCOME
from twohearts._bots.classic.kernels.sampler import Records
from twohearts._bots.classic.outlook import Outlook
from twohearts._bots.classic.simulation import (
    Numbers,
    Simulation,
    errors_against,
    margins,
    moon_by_another,
)
from twohearts._bots.classic.standings import game_values, win_chances
from twohearts._bots.protocol import chance_for
from twohearts._game.cards import HEARTS, RANKS, SUIT_MASKS, Card, cards_of, mask_of
from twohearts._game.deal import Deal
from twohearts._game.rules import Rules
from twohearts._game.view import View


class Style(NamedTuple):
    reading: bool
    """Whether deals are weighed by how well they explain the others' plays and passes."""
    values: Callable[[View, Records], Numbers]
    rounds: tuple[tuple[int, int], ...]
    """For each round of a race: the most choices that enter it, and on how many fresh deals."""


STYLES: Final[Mapping[str, Style]] = {
    "hard": Style(reading=False, values=margins, rounds=((6, 40),)),
    "expert": Style(
        reading=True,
        values=game_values,
        rounds=((40, 48), (16, 80), (8, 160), (4, 320), (3, 400)),
    ),
}

# What a unit of the network's rating adds to a choice's total over all deals, in points.
_PRIOR = 25.0
# A choice leaves the race when it is this many standard errors behind.
_HOPELESS = 2.5
_SPARE_PASS_CARDS = 4
_DEALS_TO_RULE_OUT = 200


class SearchBot:
    def __init__(self, style: Style, seed: int) -> None:
        self._style, self._seed = style, seed

    def choose_card(self, view: View) -> Card:
        chance, outlook = chance_for(self._seed, view), Outlook(view)
        sound, equal = sound_cards(outlook), stand_ins(view)
        # Any of several equal cards may be the one played, so that it tells the others less.
        shuffled = chance.sample(view.legal_cards, len(view.legal_cards))
        cards = {equal[card]: card for card in sorted(shuffled, key=sound.__contains__)}.values()
        if len(cards) == 1:
            return next(iter(cards))
        simulation = Simulation(view, chance, reading=self._style.reading)
        ratings = simulation.ratings()
        priors = {card.bit: ratings[card] for card in cards}
        safe = [card.bit for card in sound]
        results = self._race(view, simulation, priors, safe)
        best, fallback = next(iter(results)), next(move for move in results if move in safe)
        if best != fallback and not self._has_cause(
            outlook, best, results[best], results[fallback]
        ):
            best = fallback
        return cards_of(best)[0]

    def choose_pass(self, view: View) -> list[Card]:
        simulation = Simulation(view, chance_for(self._seed, view), reading=False)
        priors = _likely_passes(view, simulation.ratings())
        return list(cards_of(next(iter(self._race(view, simulation, priors, priors)))))

    def _race(
        self, view: View, simulation: Simulation, priors: Mapping[int, float], safe: Collection[int]
    ) -> dict[int, Records]:
        """The moves that last, best first, with their outcomes. One of `safe` always lasts."""
        moves = np.array(sorted(priors, key=lambda move: -priors[move]))
        outcomes = np.zeros((0, len(moves)), OUTCOME)
        hopeful = np.ones(len(moves), dtype=np.bool_)
        for most, deals in self._style.rounds:
            hopeful[most:] = False
            hopeful[next(place for place, move in enumerate(moves) if move in safe)] = True
            moves, outcomes = moves[hopeful], outcomes[:, hopeful]
            if len(moves) == 1:
                break
            outcomes = np.concatenate([outcomes, simulation.outcomes(moves.tolist(), deals)])
            values = self._style.values(view, outcomes)
            means = values.mean(axis=0) + [_PRIOR * priors[move] / len(values) for move in moves]
            order = np.argsort(-means, kind="stable")
            hopeful = (means + _HOPELESS * errors_against(values, order[0]) >= means.max())[order]
            moves, outcomes = moves[order], outcomes[:, order]
        return dict(zip(moves.tolist(), outcomes.T, strict=True))

    def _has_cause(self, outlook: Outlook, move: int, bold: Records, sound: Records) -> bool:
        """Whether a card that the guards forbid is clearly better, and for a reason they allow."""
        view, both = outlook.view, np.stack([bold, sound], axis=1)
        values = self._style.values(view, both)
        if (values[:, 0] - values[:, 1]).mean() <= _HOPELESS * errors_against(values, 0)[1]:
            return False
        own_moon = (bold["shooter"] == view.seat).mean()
        other_moon, other_moon_if_sound = moon_by_another(view, both).mean(axis=0)
        wins, wins_if_sound = win_chances(view, both).mean(axis=0)
        may_end = max(view.totals) + view.rules.moon_points >= view.rules.target
        spares_queen = move & mask_of(sparing_queen(outlook, view.legal_cards))
        return bool(
            own_moon >= 0.5
            or other_moon_if_sound - other_moon >= 0.25
            or (spares_queen and other_moon == 0 and len(bold) >= _DEALS_TO_RULE_OUT)
            or (self._style.values is game_values and may_end and wins - wins_if_sound >= 0.1)
        )


def _likely_passes(view: View, ratings: Mapping[Card, float]) -> dict[int, float]:
    """Passes worth a trial, each with its rating."""
    count = view.rules.pass_cards
    ranked = sorted(ratings, key=lambda card: -ratings[card])
    by_rating = itertools.combinations(ranked[: count + _SPARE_PASS_CARDS], count)
    passes = {mask_of(cards): sum(ratings[card] for card in cards) for cards in by_rating}
    # Cards are rated one by one, which misses plans: emptying a suit, or keeping only winners.
    plans = [
        sorted(ranked, key=lambda card: not card.bit & suit)
        for suit in SUIT_MASKS
        if (mask_of(view.hand) & suit).bit_count() <= count
    ]
    plans.append(sorted(ranked, key=_worth_to_a_shooter))
    fair = sorted(passes.values())[-count - 1]
    return passes | {
        move: max(passes.get(move, fair), fair)
        for move in (mask_of(plan[:count]) for plan in plans)
    }


def _worth_to_a_shooter(card: Card) -> int:
    """A heart below the jack is the likeliest thing to spoil a moon."""
    return card.rank - 6 * (card.suit == HEARTS and card.rank < RANKS.index("J"))


def warm_up() -> None:
    deal = Deal.shuffled(Rules.preset("classic", pass_cards=0), random.Random(0))
    view = deal.view(deal.turn or 0)
    simulation = Simulation(view, random.Random(0), reading=True)
    simulation.ratings()
    simulation.outcomes([view.legal_cards[0].bit], 1)
