"""The stored version 1 sample, and a way to compare games."""

from pathlib import Path

SAMPLE_PATH = Path(__file__).parents[1] / "data" / "record-v1.txt"
SAMPLE = SAMPLE_PATH.read_text(encoding="utf-8")
FINISHED = SAMPLE[: SAMPLE.index("\nhand 3")]


def without(text, *words):
    return "".join(line for line in text.splitlines(True) if not any(w in line for w in words))


def contents(record):
    deals = [(d.number, d.totals, d.dealt, d.passes, d.plays) for d in record.game.deals]
    return record.names, record.game.rules, deals
