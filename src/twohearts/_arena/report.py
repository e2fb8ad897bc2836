"""A match's outcome, as data and as text."""

import dataclasses
from typing import Any

from twohearts._arena import statistics
from twohearts._arena.match import Match
from twohearts._arena.running import Outcome
from twohearts._arena.sandbox import Fault
from twohearts._game.record import Record, write_record
from twohearts._game.record.writer import written_rules


def as_data(match: Match, outcome: Outcome) -> dict[str, Any]:
    """What `--json` prints. With no finished round, every estimate is None."""
    rules, rounds = match.rules, outcome.rounds
    data: dict[str, Any] = {"deals": len(rounds), "margin": None, "ci95": None, "scores": None}
    if rounds:
        margin = statistics.margin(rules, rounds)
        scores = list(statistics.mean_scores(rules, rounds))
        data |= {"margin": margin.mean, "ci95": [margin.low, margin.high], "scores": scores}
    if match.whole_games:
        data |= {"games": len(rounds) * rules.players, "won": None, "won_ci95": None}
        if rounds:
            won = statistics.share_won(rules, rounds)
            data |= {"won": won.mean, "won_ci95": [won.low, won.high]}
    return data | {
        "hands": sum(played.hands for played in rounds),
        "bots": list(match.bots),
        "seed": match.seed,
        "rules": dataclasses.asdict(rules),
        "interrupted": outcome.interrupted,
        "fault": outcome.fault and _fault_data(match, outcome.fault),
    }


def as_text(match: Match, data: dict[str, Any]) -> str:
    (a, b), others = match.bots, match.rules.players - 1
    rules = written_rules(match.rules)
    unit = "game" if match.whole_games else "deal"
    count = f"{data['deals']:,}" + (f" of {match.rounds:,}" if data["deals"] < match.rounds else "")
    lines = [
        f"{a} against {b if others == 1 else f'{others} of {b}'} ({rules}), seed {match.seed}",
        f"{count} {unit}{'s' * (match.rounds != 1)}, each played from every seat",
    ]
    if not data["deals"]:
        return "\n".join(lines)
    low, high = data["ci95"]
    lines += [
        f"Points a hand: {a} {data['scores'][0]:.2f}, {b} {data['scores'][1]:.2f}",
        f"Margin for {a}: {data['margin']:+.2f} (95% interval {low:+.2f} to {high:+.2f})",
    ]
    par = 0.0
    if match.whole_games:
        (low, high), par = data["won_ci95"], 1 / match.rules.players
        lines.append(f"Won by {a}: {data['won']:.1%} (95% interval {low:.1%} to {high:.1%})")
    if low <= par <= high:
        return "\n".join([*lines, "Too close to call."])
    return "\n".join([*lines, f"{a if low > par else b} is stronger."])


def _fault_data(match: Match, fault: Fault) -> dict[str, Any]:
    call = fault.call
    data = {"bot": None, "deal": None, "seat": None, "message": fault.problem, "record": None}
    if call is None:
        return data
    bot = match.bots[call.side]
    if call.round is None:
        return data | {"bot": bot, "message": f"cannot load {bot}: {fault.problem}"}
    seed = match.bot_seed(call.round, call.seat)
    scene = f"in deal {call.round + 1}, {bot} (seat {call.seat}, seed={seed}), in {call.method},"
    return {
        "bot": bot,
        "deal": call.round + 1,
        "seat": call.seat,
        "message": f"{scene} {fault.problem}",
        "record": write_record(Record.of_deal(call.replay(match))),
    }
