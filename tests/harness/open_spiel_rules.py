"""Playing one hand in step with OpenSpiel's Hearts, under any options that both have."""

import functools
import itertools
import random
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

import pyspiel

from twohearts import Card, Deal, Rules
from twohearts._game.record import Record, write_record

OPTIONS: Final = (
    "pass_cards",
    "no_pts_on_first_trick",
    "can_lead_any_club",
    "jd_bonus",
    "avoid_all_tricks_bonus",
    "qs_breaks_hearts",
    "must_break_hearts",
    "can_lead_hearts_instead_of_qs",
)
COMBINATIONS: Final = tuple(
    dict(zip(OPTIONS, values, strict=True))
    for values in itertools.product((False, True), repeat=len(OPTIONS))
)
_BEST_RETURN = 26


class DisagreementError(Exception):
    """The engines differ. The message has the record of the hand."""


class Tally(NamedTuple):
    moves: int
    moons: int


def rules_for(options: Mapping[str, bool]) -> Rules:
    breaks = "heart-or-queen" if options["qs_breaks_hearts"] else "heart"
    return Rules.preset(
        "classic",
        pass_cards=3 if options["pass_cards"] else 0,
        first_trick_points=not options["no_pts_on_first_trick"],
        opening="any-club" if options["can_lead_any_club"] else "lowest-club",
        jack_bonus=10 if options["jd_bonus"] else 0,
        no_tricks_bonus=5 if options["avoid_all_tricks_bonus"] else 0,
        breaks_hearts=breaks if options["must_break_hearts"] else "not-needed",
        heart_instead_of_queen=options["can_lead_hearts_instead_of_qs"],
    )


def compare_hand(deal: Deal, options: Mapping[str, bool], rng: random.Random) -> int:
    """Play a fresh deal out in both engines. Returns the number of moves compared."""
    state = _game(**options).new_initial_state()
    state.apply_action(deal.rules.pass_offset(deal.number))
    for card in itertools.chain.from_iterable(zip(*deal.hands, strict=True)):
        state.apply_action(_action(card))
    dealt = state.move_number()

    def agree(what: str, ours: object, theirs: object) -> None:
        if ours != theirs:
            record = write_record(Record.of_deal(deal))
            raise DisagreementError(f"{what}: {ours} here, {theirs} in OpenSpiel\n\n{record}")

    def move(seat: int, legal: list[Card]) -> Card:
        # OpenSpiel accepts an illegal action in silence, so its list is what must be compared.
        agree("the seat to move", seat, state.current_player())
        agree("the legal actions", sorted(map(_action, legal)), sorted(state.legal_actions()))
        card = rng.choice(legal)
        state.apply_action(_action(card))
        return card

    for seat in deal.passers:
        kept = list(deal.hands[seat])
        for _ in range(deal.rules.pass_cards):
            kept.remove(move(seat, kept))
        deal.pass_cards(seat, [card for card in deal.hands[seat] if card not in kept])
    while deal.turn is not None:
        deal.play(move(deal.turn, deal.legal_cards()))
    agree("the hand being over", True, state.is_terminal())
    agree("the scores", list(deal.scores()), [_BEST_RETURN - got for got in state.returns()])
    return int(state.move_number() - dealt)


def compare(hands: int, seed: int) -> Tally:
    """Compare hands under each combination of options in turn."""
    rng, moves, moons = random.Random(seed), 0, 0
    for options in itertools.islice(itertools.cycle(COMBINATIONS), hands):
        deal = Deal.shuffled(rules_for(options), rng, number=rng.randrange(4))
        moves += compare_hand(deal, options, rng)
        moons += deal.rules.moon_points in deal.view(0).points
    return Tally(moves, moons)


@functools.cache
def _game(**options: bool) -> Any:
    return pyspiel.load_game("hearts", options)


def _action(card: Card) -> int:
    return card.rank * 4 + card.suit
