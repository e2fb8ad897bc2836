"""How long `expert`'s first card takes on a machine that has compiled nothing yet."""

import os
import subprocess
import sys
import tempfile
import time

# As at a table: everything is warmed up on one thread while another asks for the card.
_FIRST_CARD = """
import os, random, threading
from twohearts import Deal, Rules, make_bot
from twohearts._bots.levels import warm_up_for

threading.Thread(target=warm_up_for, args=[2], daemon=True).start()
deal = Deal.shuffled(Rules(), random.Random(1))
deal.play(deal.legal_cards()[0])
assert len(deal.legal_cards()) > 1
make_bot("expert", 0).choose_card(deal.view(deal.turn))
os._exit(0)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty = os.environ | {"NUMBA_CACHE_DIR": folder, "TWOHEARTS_CACHE_DIR": folder}
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", _FIRST_CARD], env=empty, check=True)
        print(f"The first card took {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
