"""Screenshots of the real bot in simcord's page. It needs Chromium on the PATH.

python -m scripts.screenshots            makes the README's picture again
python -m scripts.screenshots FOLDER     every kind of table, at phone and desktop width
"""

import asyncio
import sys
import tempfile
from pathlib import Path

import pytest

from tests.browser import chromium_page
from tests.engine.felt import stacked
from tests.flows.sim import simulated

WIDTHS = {"phone": 400, "desktop": 760}
PICTURES_LOADED = "() => [...document.querySelectorAll('article img')].slice(-3).every(each => each.naturalWidth)"
NAMES = [
    "Ann",
    "Bartholomew the Magnificent III",
    "田中さん",
    "🎉🎉",
    "Zoë",
    "Дмитрий",
    "**x**",
    "محمد",
    "Ivy",
    "Jo",
]


async def readme(server):
    hands = ["7c 2d", "Ah Kh", "9s 9d", "Jc 4s", "Qs Js", "8h 7h"]
    server.dice.decks.append(stacked(hands, "x Kd 9h 5h"))
    await server.seats("Ann", "Bob", "Cy", "Dee", "Eli", "Fay")
    await server.plays("Raise", "Fold", "Call", "Call", "Fold", "Call", "Check", "Bet", "Raise")


async def waiting(server):
    await server.seats("Ann", "Bob", "Cy", deal=False)


async def all_in_ten_handed(server, game="holdem", betting="no-limit", steps=1):
    players = await server.seats(*NAMES, game=game, betting=betting, buyin="100", deal=False)
    for number, player in enumerate(players[1:4], start=1):
        await player.types("poker addchips", amount=str(60 * number))
    await players[0].clicks(server.table(), "Deal")
    await server.plays("Fold", "Fold")
    while player := server.on_turn():
        answer = await player.types("raise", to="max")
        if "make it" not in answer.text and "Confirm" not in answer.labels:
            answer = await player.types("call")
        if "Confirm" in answer.labels:
            await player.clicks(answer, "Confirm")
    for _ in range(steps):
        await server.wait(1)


async def omaha_side_pots(server):
    await all_in_ten_handed(server, "omaha8", "pot-limit", steps=3)


async def two_no_limit(server):
    ann, _ = await server.seats("Ann", "Bob", betting="no-limit")
    await server.plays("Call", "Check", "Bet")
    await ann.clicks(server.table(), "My cards")
    return ann


async def stud(server):
    players = await server.seats(*NAMES[:8], game="stud")
    await server.plays("Bring in", *["Call"] * 7, *["Check"] * 16, "Bet", "Raise", "Fold")
    return players[0]


async def stud_showdown(server):
    await server.seats(*NAMES[:7], game="stud8")
    await server.check_down()


async def draw(server):
    players = await server.seats(*NAMES[:6], game="draw")
    await server.plays(*["Call"] * 5, "Check", "Stand pat")
    menu = await players[2].clicks(server.table(), "Draw")
    await players[2].picks(menu, "2", "3", "4")
    await players[2].clicks(menu, "Throw")
    await players[3].picks(await players[3].clicks(server.table(), "Draw"), "3", "4")
    return players[3]


async def records(server):
    players = await server.seats(*NAMES[:4])
    for _ in range(9):
        await server.check_down()
        await server.next_hand()
    await players[0].types("standings")
    await players[0].types("stats")


async def tournament(server):
    players = server.members(*NAMES[:5])
    lobby = await players[0].types("tournament create", late=2, rebuys=3)
    for player in players:
        await player.clicks(lobby, "Register")
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    await players[0].types("tournament status")


async def self_check(server):
    """Some steps fail, because simcord ignores nonces and reopens no thread."""
    admin = server.admin()
    shown = await admin.types("selfcheck")
    for label in ("Change the picture", "It blinked"):
        shown = await admin.clicks(shown, label)
    await admin.clicks(shown, "Open the box")
    await admin.fills_in("hello")
    await server.wait(4)
    return admin


async def shoot(scene, targets):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with simulated(Path(folder), patch) as server:
            viewer = await scene(server) or server.members("Guest")[0]
            async with server.env.preview(server.channel, viewers=[viewer.actor], layout="channel") as preview:
                for path, width in targets.items():
                    async with chromium_page(preview.url, width, 2000) as page:
                        await page.wait_for_function(PICTURES_LOADED)
                        boxes = [
                            await each.bounding_box() for each in (await page.locator("article:visible").all())[-3:]
                        ]
                        height = boxes[-1]["y"] + boxes[-1]["height"] - boxes[0]["y"]
                        await page.screenshot(path=path, clip=boxes[0] | {"height": height + 8})
                    print(path)


async def main():
    if not sys.argv[1:]:
        await shoot(readme, {Path("docs/table.png"): WIDTHS["desktop"]})
        return
    scenes = (
        waiting,
        two_no_limit,
        all_in_ten_handed,
        omaha_side_pots,
        stud,
        stud_showdown,
        draw,
        records,
        tournament,
        self_check,
    )
    for scene in scenes:
        await shoot(
            scene,
            {Path(sys.argv[1], f"{scene.__name__}-{name}.png"): width for name, width in WIDTHS.items()},
        )


if __name__ == "__main__":
    asyncio.run(main())
