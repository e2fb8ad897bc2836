"""Evidence with three to six players, from the playouts that the engine values cards by."""

from twohearts._bots.classic.analysis import best_pass, compare_passes, events_after
from twohearts._coach.evidence import Pass, PassVerdict
from twohearts._coach.reasons import SMALLEST_SHARE, comparing
from twohearts._coach.results import Event, Reason
from twohearts._game.cards import Card
from twohearts._game.view import View


def why_worse(view: View, worse: Card, better: Card, gap: float) -> Reason:
    """The event that accounts for half the gap or more, if one does."""
    rules, bad, good = view.rules, events_after(view, worse), events_after(view, better)
    shot_at = -rules.moon_points / (rules.players - 1)
    # Each event: its rough worth, and its chance after each of the two cards.
    events: dict[Event, tuple[float, float, float]] = {
        "queen": (-rules.queen_points, bad.takes_queen, good.takes_queen),
        "jack": (rules.jack_bonus, bad.takes_jack, good.takes_jack),
        "moon-missed": (rules.moon_points, bad.shoots_moon, good.shoots_moon),
        "moon-allowed": (shot_at, bad.other_shoots_moon, good.other_shoots_moon),
    }
    losses = {event: worth * (after - before) for event, (worth, before, after) in events.items()}
    event = max(losses, key=losses.__getitem__)
    _, before, after = events[event]
    if losses[event] >= gap / 2 and abs(after - before) >= SMALLEST_SHARE:
        return {**comparing(event, worse, better), "chances": [before, after]}
    return {**comparing("on-average", worse, better), "amount": gap}


def judge_pass(view: View, cards: Pass | None) -> PassVerdict:
    best = best_pass(view)
    return PassVerdict(best, *compare_passes(view, best, cards or best))
