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
        yield rig
        if rig.process:
            await rig.chips()
            assert "Traceback" not in rig.log and TOKEN not in rig.log and not cards_in(rig.log)
