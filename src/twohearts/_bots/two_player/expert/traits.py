"""What an opponent might go by in choosing a card: a set of yes-or-no traits for each legal one.

A habit's trait is a different trait when leading, following and discarding. The traits of
calculation say how much worse than the best a card is: averaged over the deals that the opponent
cannot tell apart, and in the deal as it really is.
"""

from typing import Final

from twohearts._bots.two_player.deals import Ints
from twohearts._bots.two_player.expert.averages import (
    AVERAGE_LOSSES,
    GRADE_BITS,
    WORK_SHIFT,
    Setting,
    average_grades,
)
from twohearts._bots.two_player.scene import Scene, table_card
from twohearts._jit import highest_bit, inline, kernel, lowest_bit, popcount
from twohearts._solver.position import (
    HEARTS,
    MOON,
    NO_CARD,
    QUEEN_BIT,
    SPADES,
    TRUMPS,
    distinct_cards,
    final_margin,
    legal_cards,
    suit_of,
)
from twohearts._solver.search import card_value

SITUATIONS: Final = ("lead", "follow", "discard")
HABITS: Final = (
    *("lowest", "highest", "low", "high", "bottom of suit", "top of suit"),
    *("heart", "spade", "queen", "shortest suit", "longest suit"),
    *("wins", "highest loser", "lowest winner", "wins points", "wins queen"),
)
TRUE_LOSSES: Final = (0, 3, 10)
TRAITS: Final = (
    *(f"{situation} {habit}" for situation in SITUATIONS for habit in HABITS),
    *(f"average loss over {loss:g}" for loss in AVERAGE_LOSSES),
    *(f"true loss over {loss:g}" for loss in TRUE_LOSSES),
)
_HABIT_COUNT: Final = len(HABITS)
FIRST_AVERAGE_LOSS: Final = len(SITUATIONS) * _HABIT_COUNT
FIRST_TRUE_LOSS: Final = FIRST_AVERAGE_LOSS + len(AVERAGE_LOSSES)

HAND_SIZE: Final = 13
_TWOS: Final = 0x01010101


@kernel
def fill_traits(setting: Setting, scene: Scene, theirs: int, traits: Ints) -> int:
    """Fill in the trait set of each card that this hand may play, in turn. Return the work done."""
    rules, led, state = setting.rules, scene.led, scene.state
    legal = legal_cards(rules, theirs, led, state)
    distinct = legal & distinct_cards(theirs, scene.mine | table_card(scene))
    cards, margin, best = legal, 0, -MOON
    for option in range(popcount(legal)):
        if distinct & cards & -cards and distinct & distinct - 1:
            card = lowest_bit(cards)
            value = card_value(rules, setting.memo, theirs, scene.mine, state, led, card)
            margin = final_margin(rules, value, scene.my_points - scene.their_points)
        traits[option], best = margin, max(best, margin)
        cards &= cards - 1

    grades = average_grades(setting, scene, theirs) if setting.averages else 0
    habits = _habit_masks(rules, theirs, legal, led)
    first = _HABIT_COUNT * (0 if led == NO_CARD else 1 if theirs & suit_of(led) else 2)
    for option in range(popcount(legal)):
        card, found = lowest_bit(legal), 0
        legal &= legal - 1
        for index in range(_HABIT_COUNT):
            found |= (habits[index] >> card & 1) << index
        average_grade, true_grade = grades >> GRADE_BITS * option & (1 << GRADE_BITS) - 1, 0
        for loss in TRUE_LOSSES:
            true_grade += best - traits[option] > loss
        found = found << first | (1 << average_grade) - 1 << FIRST_AVERAGE_LOSS
        traits[option] = found | (1 << true_grade) - 1 << FIRST_TRUE_LOSS
    return (popcount(distinct) + (grades >> WORK_SHIFT)) * (3 if led == NO_CARD else 1)


@inline
def _of_extreme_rank(cards: int, highest: bool) -> int:
    ranks = (cards | cards >> 8 | cards >> 16 | cards >> 24) & 0x7F
    return cards & _TWOS << (highest_bit(ranks) if highest else lowest_bit(ranks)) if cards else 0


@inline
def _habit_masks(rules: int, hand: int, legal: int, led: int) -> tuple[int, ...]:
    """The cards that have each trait of HABITS."""
    bottoms = tops = shortest = longest = 0
    for suit in range(4):
        cards = legal & 0x7F << 8 * suit
        if cards:
            bottoms |= cards & -cards
            tops |= 1 << highest_bit(cards)
            if not shortest or popcount(cards) < popcount(shortest):
                shortest = cards
            if popcount(cards) > popcount(longest):
                longest = cards
    winners = costly = queen_taken = 0
    if led != NO_CARD:
        ruffs = HEARTS if rules & TRUMPS and not hand & suit_of(led) else 0
        winners = legal & (suit_of(led) & -(2 << led) | ruffs)
        queen_taken = winners if 1 << led == QUEEN_BIT else winners & QUEEN_BIT
        costly = winners & HEARTS
    return (
        _of_extreme_rank(legal, False),
        _of_extreme_rank(legal, True),
        0x07070707,
        0x60606060,
        bottoms,
        tops,
        HEARTS,
        SPADES,
        QUEEN_BIT,
        shortest,
        longest,
        winners,
        _of_extreme_rank(legal & ~winners, True),
        winners & -winners,
        costly,
        queen_taken,
    )
