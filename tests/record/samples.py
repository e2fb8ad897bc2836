"""The stored samples, awkward names, and a way to compare games."""

from pathlib import Path

SAMPLE_PATH = Path(__file__).parents[1] / "data" / "record-v1.txt"
SAMPLE = SAMPLE_PATH.read_text(encoding="utf-8")
FINISHED = SAMPLE[: SAMPLE.index("\nhand 3")]
SAMPLE_2 = SAMPLE_PATH.with_name("record-v2.txt").read_text(encoding="utf-8")
TYPED = SAMPLE_PATH.with_name("typed-records")

AWKWARD_NAMES = [
    *("hand 1", "hand 1 # x", "score", "score: 1 2", "# x", "rules", "players: A, B", "2C", "1."),
    *("South", "South leads", "leads", "holds: 2C", '"South"', "“South”", "“", '"', '""', "'"),
    *("O'Neil", "O’Neil", "A, B", "A and B", "A; B", "---", "> South", "- South", "1. South"),
    *(
        "❤️",
        "❤",
        "👨‍👩‍👧",
        "\u200b",
        "\u200bSouth",
        "Ｓouth",
        "İ",
        "ß",
        "\u0301",
        "=",
        "[red]",
        "\\",
    ),
    *("twohearts record 2", "totals before", '"' * 24, "小明", "שרה", 'a" leads: 2C #'),
    *(
        "South resigns",
        "resigns",
        "stand-in",
        "stand-in played: 2C",
        "round 2",
        "and C",
        "Notes",
        "A|B",
    ),
]


def without(text, *words):
    return "".join(line for line in text.splitlines(True) if not any(w in line for w in words))


def contents(record):
    deals = [(d.number, d.totals, d.dealt, d.passes, d.plays) for d in record.game.deals]
    told = record.stand_ins, record.resignations, record.ended_early
    return record.players, record.game.rules, deals, told
