"""The command line with a seeded shuffle. Run: python -m tests.seeded_demo SEED WITH_SAMPLES demo [OPTION...]"""

import random
import sys
from functools import partial
from unittest.mock import AsyncMock

from bot import cli, serving
from bot.demo import run

if __name__ == "__main__":
    seed, with_samples = sys.argv[1:3]
    del sys.argv[1:3]
    serving.Homegame = partial(serving.Homegame, rng=random.Random(int(seed)))
    if with_samples != "True":
        run.play_samples = AsyncMock()
    sys.exit(cli.main())
