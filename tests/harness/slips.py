"""Records with one mistyped card, and whether the reader names its line."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

from twohearts import Rules
from twohearts._game.deal import shuffled_hands
from twohearts._game.game import Game
from twohearts._game.names import seat_names
from twohearts._game.record import Record, RecordError, read_record, write_record

PRESETS = ("two-player", "two-player-no-trump", "classic")
LEFT_OUT = {"every line": (), "no holds": ("holds:",), "tricks alone": ("holds:", "score:")}

_CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
_SLIPS_A_GAME = 20


@dataclass
class Findings:
    still_legal: int = 0
    blamed: int = 0
    named: int = 0
    lost: int = 0
    lines_given: int = 0


def measure(rules: Rules, left_out: tuple[str, ...], slips: int, seed: int = 1) -> Findings:
    findings = Findings()
    for text, line in slipped_records(rules, left_out, slips, random.Random(seed)):
        try:
            read_record(text)
        except RecordError as error:
            given = {int(number) for number in re.findall(r"[Ll]ine ([0-9]+)", str(error))}
            findings.blamed += line == error.line
            findings.named += line != error.line and line in given
            findings.lost += line not in given
            findings.lines_given += len(given)
        else:
            findings.still_legal += 1
    return findings


def slipped_records(
    rules: Rules, left_out: tuple[str, ...], slips: int, rng: random.Random
) -> Iterator[tuple[str, int]]:
    """Records with one wrong card, and its line."""
    for done in range(0, slips, _SLIPS_A_GAME):
        lines = _random_record(rules, rng).splitlines(keepends=True)
        text = "".join(line for line in lines if not any(word in line for word in left_out))
        for card in rng.sample(list(_CARD.finditer(text)), min(_SLIPS_A_GAME, slips - done)):
            wrong = rng.choice([other for other in rules.deck if other != card[0]])
            before, after = text[: card.start()], text[card.end() :]
            yield before + wrong + after, before.count("\n") + 1


def _random_record(rules: Rules, rng: random.Random) -> str:
    game = Game(rules)
    while game.winner is None:
        deal = game.deal(shuffled_hands(rules, rng))
        for seat in deal.passers:
            deal.pass_cards(seat, rng.sample(deal.hands[seat], rules.pass_cards))
        while not deal.is_over:
            deal.play(rng.choice(deal.legal_cards()))
    return write_record(Record.of_game(seat_names(rules.players), game))
