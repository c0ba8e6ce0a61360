"""From a click to the updated table, against a bare bot's, in one run. Run: python -m benchmarks.click"""

import asyncio
import json
import random
import statistics
import tempfile
from pathlib import Path

from tests.process.rig import UPDATE, rig_in

CLICKS = 1_000
REST_SECONDS = 0.02  # So that one click's DMs are not charged to the next.


def checking_down(labels):
    return "Check" if "Check" in labels else "Call"


def varied(rng):
    """Its pictures repeat less, so more of each must be drawn."""

    def choose(labels):
        others = [label for label in labels if label.startswith(("Fold", "Bet", "Raise"))]
        return rng.choice(others) if others and rng.random() < 0.3 else checking_down(labels)

    return choose


async def measure(choose):
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        async with (
            rig_in(Path(one), channel_limits=False, LOG_LEVEL="INFO") as ours,
            rig_in(Path(other), channel_limits=False) as bare,
        ):
            await ours.start()
            await ours.seats(*(f"Player {number}" for number in range(6)), buyin="9000")

            async def our_click():
                await ours.until(ours.on_turn)
                await asyncio.sleep(REST_SECONDS)
                return await ours.plays(choose(ours.table().labels))

            size = statistics.median([(await our_click()).upload for _ in range(60)])
            table = ours.table().message
            Path(other, "ready-made.json").write_text(json.dumps({"text": table.content, "bytes": int(size)}))
            bot = bare.backend.bot_user.id
            bare.backend.create_message(bare.channel.id, bot, table.content, components=table.components)
            (player,) = bare.members("Ann")
            await bare.start("benchmarks.bare_bot")

            ours_took, bare_took = [], []
            for _ in range(CLICKS):
                asked = await our_click()
                if asked.kind == UPDATE:
                    ours_took.append(asked.seconds)
                await asyncio.sleep(REST_SECONDS)
                bare_took.append((await player.clicks(bare.table(), "My cards")).seconds)
    mine, theirs = (statistics.median(took) * 1000 for took in (ours_took, bare_took))
    print(f"{len(ours_took)} of {CLICKS} clicks were answered by the edit itself; the picture is {size / 1000:.0f} KB")
    print(f"median: homegame {mine:.1f} ms, bare bot {theirs:.1f} ms: {mine / theirs:.2f} times")


if __name__ == "__main__":
    for name, choose in (("Checking and calling", checking_down), ("Varied play", varied(random.Random(1)))):
        print(name)
        asyncio.run(measure(choose))
