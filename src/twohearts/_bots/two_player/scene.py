"""A point in a hand as one seat sees it, in a form that kernels can play forward."""

from typing import NamedTuple

from twohearts._jit import inline, kernel
from twohearts._solver.position import (
    DECK,
    FIRST_TRICK,
    LOWEST_CLUB_OPENS,
    NO_CARD,
    finish_trick,
    legal_cards,
    opening_state,
)


class Scene(NamedTuple):
    mine: int
    unplayed: int
    """Both hands and the dead cards."""
    denied: int
    """The cards that the play so far shows this seat not to hold."""
    led: int
    state: int
    my_turn: bool
    my_points: int
    their_points: int


@inline
def opening_scene(rules: int, mine: int, theirs: int, my_lead: bool) -> Scene:
    return Scene(mine, DECK, 0, NO_CARD, opening_state(rules, mine, theirs), my_lead, 0, 0)


@inline
def table_card(scene: Scene) -> int:
    """The card led, as a mask."""
    return 0 if scene.led == NO_CARD else 1 << scene.led


@inline
def after_trick(rules: int, scene: Scene, theirs: int, led: int, reply: int) -> Scene:
    """The scene once this trick is over, whether or not its lead has been made yet."""
    rest = ~(1 << led | 1 << reply)
    mine, unplayed, denied = scene.mine & rest, scene.unplayed & rest, scene.denied
    kept, cost, state = finish_trick(rules, mine, theirs & rest, scene.state, led, reply)
    if kept == (scene.my_turn == (scene.led == NO_CARD)):
        my_points = scene.my_points + cost
        return Scene(mine, unplayed, denied, NO_CARD, state, True, my_points, scene.their_points)
    their_points = scene.their_points + cost
    return Scene(mine, unplayed, denied, NO_CARD, state, False, scene.my_points, their_points)


@kernel
def advance(rules: int, scene: Scene, theirs: int, card: int) -> Scene:
    """The scene after a card. Of `theirs`, all that is used is whether it is only spades."""
    mine, unplayed, denied, led, state, my_turn, my_points, their_points = scene
    others = unplayed & ~(mine | denied) if my_turn else 0
    while others:
        # A card is denied if holding it would have made this play illegal.
        other = others & -others
        others ^= other
        if not legal_cards(rules, mine | other, led, state) >> card & 1:
            denied |= other
    if led != NO_CARD:
        scene = Scene(mine, unplayed, denied, led, state, my_turn, my_points, their_points)
        return after_trick(rules, scene, theirs, led, card)
    if state & FIRST_TRICK and rules & LOWEST_CLUB_OPENS:
        denied |= (1 << card) - 1
    mine, unplayed = mine & ~(1 << card), unplayed ^ 1 << card
    return Scene(mine, unplayed, denied, card, state, not my_turn, my_points, their_points)
