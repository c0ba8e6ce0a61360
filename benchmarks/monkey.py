"""The long run of the monkey. Run: python -m benchmarks.monkey [FIRST_SEED] [SEEDS] [ACTIONS]"""

import asyncio
import sys
import tempfile
import traceback
from pathlib import Path

from tests.flows.monkey.run import monkey_in, play


async def main(first_seed=1, seeds=10, actions=3_000):
    total, failed = None, []
    for seed in range(first_seed, first_seed + seeds):
        with tempfile.TemporaryDirectory() as folder:
            try:
                async with monkey_in(Path(folder), seed) as monkey:
                    await play(monkey, actions)
            except Exception:
                traceback.print_exc(limit=-3, file=sys.stdout)
                failed.append(seed)
                continue
        print(f"Seed {seed}: every check held. {dict(monkey.coverage.events)}", flush=True)
        if total:
            total.add(monkey.coverage)
        else:
            total = monkey.coverage
    print(total, f"Seeds that failed: {failed}", sep="\n")
    return bool(failed or total.never_accepted)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(int, sys.argv[1:]))))
