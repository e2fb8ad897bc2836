"""Rules and seats as the pages show them."""

import dataclasses

from twohearts._game.rules import Rules
from twohearts._game.wording import describe_rules, rules_title
from twohearts._table import Seat


def rules_json(rules: Rules) -> dict[str, object]:
    return {
        "title": rules_title(rules),
        "sentences": describe_rules(rules),
        "settings": dataclasses.asdict(rules),
        "handSize": rules.hand_size,
    }


def seat_json(seat: Seat) -> dict[str, object]:
    return {"name": seat.name, "level": seat.level, "open": seat.is_open}
