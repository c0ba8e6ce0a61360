import logging

import pytest

from tests.flows import checks
from tests.flows.sim import simulated


@pytest.fixture
async def server(tmp_path, monkeypatch, caplog):
    """After the test: all was answered, nothing leaked, misfitted or buzzed, no error was logged, books balance."""
    for name in ("bot", "cogs"):
        caplog.set_level(logging.DEBUG, name)
    async with simulated(tmp_path, monkeypatch) as server:
        server.errors_expected = 0
        await server.set_pictures(False)  # So that a test can read the seats. One about pictures turns them on.
        yield server
        await server.check()
    logged = caplog.get_records("call")
    assert len([record for record in logged if record.levelno >= logging.ERROR]) == server.errors_expected
    assert checks.cards_logged(logged) == []
