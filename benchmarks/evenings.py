"""The long run of the simulator, and its speed beside the monkey's.

Run: python -m benchmarks.evenings [FIRST_SEED] [EVENINGS] [MONKEY_ACTIONS]
"""

import asyncio
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tests.flows.monkey.run import monkey_in, play
from tests.game.simulator.evening import name_of, play_evening
from tests.game.simulator.requests import EVERY_REQUEST


def simulate(seeds):
    """Returns the steps in a second of processor time, and whether a seed failed or a request was never accepted."""
    steps, hands, accepted, failed, began = 0, 0, Counter(), [], time.process_time()
    for seed in seeds:
        try:
            evening = play_evening(seed)
        except Exception:
            traceback.print_exc(limit=-2, file=sys.stdout)
            failed.append(seed)
            continue
        steps, hands = steps + evening.steps, hands + len(evening.hands)
        accepted.update(evening.accepted)
    speed = steps / (time.process_time() - began)
    names = sorted({name_of(request.rule) for request in EVERY_REQUEST})
    for name in names:
        print(f"{accepted[name]:>10,} {name}")
    print(f"{len(seeds):,} evenings, {hands:,} hands, {steps:,} steps, of which {accepted.total():,} were accepted.")
    print(f"Seeds that failed: {failed}", flush=True)
    return speed, bool(failed) or not all(accepted[name] for name in names)


async def monkeys_speed(actions):
    with tempfile.TemporaryDirectory() as folder:
        async with monkey_in(Path(folder), seed=1) as monkey:
            began = time.process_time()
            await play(monkey, actions)
            return len(monkey.diary) / (time.process_time() - began)


def main(first_seed=0, evenings=10_000, monkey_actions=1_000):
    speed, failed = simulate(range(first_seed, first_seed + evenings))
    if monkey_actions:
        monkeys = asyncio.run(monkeys_speed(monkey_actions))
        print(f"Steps a second: {speed:,.0f}, which is {speed / monkeys:.0f} times the monkey's {monkeys:,.0f}.")
    return failed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
