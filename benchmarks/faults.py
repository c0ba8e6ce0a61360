"""The long run of kills and faults. Run: python -m benchmarks.faults [KILLS] [SEED]"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.process.chaos import Chaos
from tests.process.rig import rig_in


async def main(kills=200, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        async with rig_in(Path(folder), latency=0.02) as rig:
            chaos = Chaos(rig, seed)
            try:
                played = await chaos.run(kills)
            except BaseException:
                print(rig.log[-5_000:])
                raise
    print(f"Every check held. Played: {played}. Faults: {dict(chaos.faults)}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
