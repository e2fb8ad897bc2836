"""How well the record reader finds one mistyped card.

Whole games are written out, and one card at a time is replaced by another of the deck. A slip is
lost if the error neither blames nor names its line.

    python -m benchmarks.slips [SLIPS]
"""

import sys

from tests.harness.slips import LEFT_OUT, PRESETS, measure
from twohearts import Rules


def main(slips: int = 1000) -> None:
    print(f"{'':34}  still legal  blamed  named  lost  lines an error")
    for preset in PRESETS:
        for kind, left_out in LEFT_OUT.items():
            found = measure(Rules.preset(preset), left_out, slips)
            mean = found.lines_given / (slips - found.still_legal)
            counts = f"{found.still_legal:13}{found.blamed:8}{found.named:7}{found.lost:6}"
            print(f"{preset:21}{kind:13}{counts}{mean:16.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
