"""Writing a record."""

from collections.abc import Iterator, Sequence

from twohearts._game.deal import Deal
from twohearts._game.record.model import VERSION, Record, spaced
from twohearts._game.record.players import written_name
from twohearts._game.rules import Rules, Setting, nearest_preset


def write_record(record: Record) -> str:
    """The text of every deal given. An unfinished one shows the cards still held."""
    names = [written_name(name) for name in record.names]
    lines = [
        f"twohearts record {VERSION}",
        f"rules: {written_rules(record.game.rules)}",
        f"players: {', '.join(names)}",
    ]
    for index, deal in enumerate(record.game.deals):
        lines += ["", f"hand {deal.number + 1}"]
        if index == 0 and (deal.number or any(deal.totals)):
            lines.append(f"totals before: {spaced(deal.totals)}")
        lines += _hand_lines(deal, names)
    return "\n".join(lines) + "\n"


def written_rules(rules: Rules) -> str:
    """The nearest preset and what differs from it: `two-player, target=50`."""
    preset, changes = nearest_preset(rules)
    return ", ".join([preset, *(f"{name}={_typed(value)}" for name, value in changes.items())])


def _hand_lines(deal: Deal, names: Sequence[str]) -> Iterator[str]:
    for name, cards in zip(names, deal.dealt, strict=True):
        yield f"{name} holds: {spaced(cards)}"
    for name, cards in zip(names, deal.passes, strict=True):
        if cards:
            yield f"{name} passes: {spaced(cards)}"
    for plays in (*(trick.plays for trick in deal.tricks), deal.trick):
        if plays:
            yield f"{names[plays[0].seat]} leads: {spaced(play.card for play in plays)}"
    if deal.is_over:
        yield f"score: {spaced(deal.scores())}"


def _typed(value: Setting) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
