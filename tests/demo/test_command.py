import asyncio
import os
import re
import signal
import socket
import sys

import aiohttp
import pytest

from bot.cli import main
from tests.demo.tabs import Tab


async def start(folder, *options):
    host = {"TMPDIR": str(folder), "DISCORD_TOKEN": "the.hosts.own", "DATA_DIR": str(folder / "real")}
    command = sys.executable, "-m", "bot", "demo", "--no-browser", *options
    environment = os.environ | host | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment, stdout=-1, stderr=-1)


@pytest.mark.skipif(sys.platform == "win32", reason="It uses Unix signals")
async def test_it_opens_ready_to_deal_and_leaves_nothing_behind(tmp_path):
    demo = await start(tmp_path, "--game", "draw", "--betting", "pot-limit")
    async with aiohttp.ClientSession() as browser:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", (await demo.stdout.readline()).decode())[0]
            page = await browser.ws_connect(f"{address}socket")
            tab = Tab(page, await page.receive_json())
            await tab.sees("Pot-limit Five Card Draw")
            await tab.types("standings")
            await tab.sees("Sample evenings")
            await tab.presses("Deal")
            await tab.sees("Your cards:")
            assert [each.name.startswith("homegame-demo-") for each in tmp_path.iterdir()] == [True]
        finally:
            demo.send_signal(signal.SIGINT)
            _, errors = await demo.communicate()
    assert (demo.returncode, errors.decode(), list(tmp_path.iterdir())) == (0, "", [])


async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        demo = await start(tmp_path, "--port", str(port))
        _, errors = await demo.communicate()
    assert errors.decode().strip() == f"Port {port} is in use: give another, or leave it out to get a free one."
    assert (demo.returncode, list(tmp_path.iterdir())) == (1, [])


def test_betting_that_the_game_does_not_have_is_refused(capsys):
    assert main(["demo", "--game", "stud", "--betting", "no-limit"]) == 1
    assert capsys.readouterr().err == "Seven Card Stud is played limit, not no-limit.\n"
