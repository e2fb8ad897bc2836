"""The solver's speed beside the C baseline, and the node count of a fixed set of positions.

Both solve the same fresh deals after the opening lead, on one core, through their Python fronts.
"""

import argparse
import gc
import random
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from benchmarks.baseline import baseline
from twohearts import Deal, Rules, solve
from twohearts._bots import two_player
from twohearts._solver.search import NODES
from twohearts._solver.tablebase_cache import TABLEBASES
from twohearts._solver.workspace import workspace_for

_FIXED_DEALS = 100


def opened_deals(count: int, seed: int) -> list[Deal]:
    rng = random.Random(seed)
    deals = [Deal.shuffled(Rules(), rng) for _ in range(count)]
    for deal in deals:
        deal.play(deal.legal_cards()[0])
    return deals


def baseline_call(deal: Deal) -> Callable[[], Mapping[str, int]]:
    leader, led = deal.trick[0]
    legal: list[str] = [*deal.legal_cards()]
    return partial(baseline.solve, deal.hands[1 - leader], deal.hands[leader], legal=legal, led=led)


def timed(calls: Sequence[Callable[[], object]]) -> tuple[float, list[object]]:
    """Microseconds of CPU a call, and the answers."""
    gc.collect()
    gc.disable()
    started = time.thread_time()
    answers = [call() for call in calls]
    seconds = time.thread_time() - started
    gc.enable()
    return 1e6 * seconds / len(calls), answers


def fixed_node_count() -> int:
    workspace_for(Rules(target=1))  # A change of rules empties this thread's memo.
    nodes = 0
    for deal in opened_deals(_FIXED_DEALS, seed=0):
        memo, _ = workspace_for(deal.rules)
        solve(deal)
        nodes += memo.words[NODES]
    return nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    options = parser.parse_args()

    nodes_alone = fixed_node_count()
    two_player.warm_up()
    if TABLEBASES.table is None:
        raise SystemExit("the endgame table could not be built")
    nodes = fixed_node_count()
    print(f"Nodes for {_FIXED_DEALS} fixed deals: {nodes:,} ({nodes_alone:,} with no table)")

    deals = opened_deals(options.deals, options.seed)
    baseline.library()
    theirs, expected = timed([baseline_call(deal) for deal in deals])
    ours, answers = timed([partial(solve, deal) for deal in deals])
    if answers != expected:
        raise SystemExit(f"the solvers disagree (seed {options.seed})")
    print(f"{options.deals:,} deals, seed {options.seed}: the same margins from both")
    print(f"baseline {theirs:.1f} µs, solve {ours:.1f} µs: {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    main()
