"""The long run of kills and faults. Run: python -m benchmarks.faults [KILLS] [SEED]

Each run has a folder and a port of its own, so several can go side by side.
"""

import argparse
import asyncio
import tempfile
from collections import Counter
from pathlib import Path

from bot.engine.games import GAMES
from tests.process.chaos import Chaos
from tests.process.rig import rig_in


async def main(kills, seed):
    with tempfile.TemporaryDirectory() as folder:
        async with rig_in(Path(folder), latency=0.02) as rig:
            try:
                covered = await Chaos(rig, seed).run(kills)
            except BaseException:
                print(rig.log[-5_000:])
                raise
    print(f"Every check held, through {kills} kills with seed {seed}.")
    for what, found in covered.items():
        if isinstance(found, Counter):
            found = ", ".join(f"{name} {count}" for name, count in sorted(found.items())) or "none"
        print(f"{what.capitalize()}: {found}")
    print(f"Games never dealt: {', '.join(game for game in GAMES if not covered['games'][game]) or 'none'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=500)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    asyncio.run(main(**vars(parser.parse_args())))
