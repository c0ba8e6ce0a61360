"""A seeded tournament of every size, with restarts at random. Run: python -m benchmarks.tournaments"""

import asyncio
import tempfile
from pathlib import Path

from tests.services.club import club_in
from tests.services.tournament_run import run_tournament


async def main():
    for field in range(2, 101):
        with tempfile.TemporaryDirectory() as folder:
            async with club_in(Path(folder), seed=1000 + field) as club:
                view = await run_tournament(club, field)
        print(f"{field} players, {view.terms.format}: every check held", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
