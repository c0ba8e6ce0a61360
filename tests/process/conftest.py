import re
import sys

import pytest

from tests.flows.checks import cards_in
from tests.process.loopback import TOKEN
from tests.process.rig import rig_in

collect_ignore_glob = ["*"] if sys.platform == "win32" else []  # They use Unix signals.


@pytest.fixture
async def rig(tmp_path):
    """Without the limit on a channel, which would only make a test wait."""
    async with rig_in(tmp_path, channel_limits=False) as rig:
        rig.forks = True  # The demo and the benchmarks start from cold.
        yield rig
        assert rig.discord.deprecated == []
        if rig.process:
            await rig.chips()
            # discord.py logs each failure to connect with its traceback.
            ours = re.sub(r"ERROR discord.shard: Attempting a reconnect.*\nTraceback", "", rig.log)
            assert "Traceback" not in ours and TOKEN not in rig.log and not cards_in(rig.log)
