"""Cash games and a tournament, played at random while the bot is killed and Discord and the disk fail."""

import asyncio
import random
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from bot.storage import hands
from bot.storage.database import snapshot
from tests.flows.checks import cards_in
from tests.process.rig import UPDATE

CASH_GAMES = ({"betting": "no-limit", "buyin": "200"}, {"game": "triple-draw"}, {"game": "stud8", "buyin": "100"})
MOVES = {"Fold": "fold", "Check": "check", "Call": "call", "Bring": "bring_in", "Stand": "draw"}
RAISES = {"Bet": "bet", "Raise": "raise", "Complete": "complete"}


class Chaos:
    def __init__(self, rig, seed):
        self.rig, self.rng = rig, random.Random(seed)
        self.answered = defaultdict(list)  # By hand: who was shown to have done what.
        self.seated = {}  # By cash table's channel. Its caption names nobody once a hand is on show.
        self.faults = Counter()
        self.turns_shown = Counter()
        rig.discord.on_call = self._note_turns

    def _note_turns(self, method, path, body):
        for table, turn in re.findall(r"'act:(\d+):(\d+):", str(body)):
            self.turns_shown[int(table)] = max(self.turns_shown[int(table)], int(turn))

    async def run(self, kills):
        rig = self.rig
        await rig.start()
        for number, options in enumerate(CASH_GAMES):
            channel, names = rig.new_channel(), [f"C{number}{seat}" for seat in range(3)]
            self.seated[channel.id] = await rig.seats(*names, at=channel, clock="12h", **options)
        self.entrants = rig.members(*(f"T{number}" for number in range(7)))
        for member in rig.everyone.values():
            await member.types("preferences", ping="never")
        playing = asyncio.create_task(self._play_everywhere())
        for _ in range(kills):
            await asyncio.sleep(self.rng.uniform(0.2, 1.0))
            await self._another_fault()
            await asyncio.sleep(self.rng.uniform(0, 0.5))
            await rig.stop()
            self.faults["SIGKILL"] += 1
            rig.discord.failures.clear()
            await rig.chips()
            for table in rig.stored_tables():
                assert table["turn"] >= self.turns_shown[table["id"]]
            await rig.start()
        # Nothing has stalled: every cash table, and the tournament, plays on.
        before = {table["id"]: table["turn"] for table in rig.stored_tables() if table["kind"] == "cash"}
        await rig.until(lambda: all(t["turn"] > before.get(t["id"], -1) for t in rig.stored_tables()), patience=90)
        done = rig.query("SELECT count(*) FROM finishes")
        await rig.until(lambda: rig.query("SELECT count(*) FROM finishes") != done or playing.done(), patience=300)
        assert not playing.done(), playing.exception()
        playing.cancel()
        await rig.stop()
        return await self._check()

    async def _another_fault(self):
        fault = self.rng.choice(["none", "5xx", "429", "dropped gateway", "locked database", "deleted table"])
        self.faults[fault] += 1
        rig = self.rig
        if fault in ("5xx", "429"):
            rig.discord.failures += [429] * 2 if fault == "429" else self.rng.choices([500, 502, 503], k=3)
        elif fault == "dropped gateway":
            await rig.discord.gateway.drop()
        elif fault == "locked database":
            with closing(sqlite3.connect(rig.database, isolation_level=None)) as db:
                db.execute("BEGIN IMMEDIATE")
                await asyncio.sleep(self.rng.uniform(0.2, 1.5))
        elif fault == "deleted table" and (tables := list(filter(None, map(rig.table, self._channels())))):
            table = self.rng.choice(tables)
            rig.backend.delete_message(table.message.channel_id, table.id)

    def _channels(self):
        return [channel for channel in self.rig.backend.channels.values() if channel.guild_id]

    async def _play_everywhere(self):
        busy = {}
        while True:
            for channel in self._channels():
                if channel.id in busy and busy[channel.id].done():
                    busy.pop(channel.id).result()
                if channel.id not in busy and self.rig.discord.gateway.connected:
                    step = self._host() if channel is self.rig.channel else self._play(channel)
                    busy[channel.id] = asyncio.create_task(step)
            await asyncio.sleep(0.02)

    async def _ask(self, asked):
        """Stop waiting for an answer when the bot is gone."""
        discord = self.rig.discord
        await discord.until(lambda: asked.kind or not discord.gateway.connected or asked.overdue)
        return asked

    async def _host(self):
        lobby = next((each for each in self.rig.messages()[::-1] if "Hosted by" in each.text), None)
        host = self.entrants[0]
        if not lobby or not re.search("sign up|under way", lobby.text):
            options = {
                "betting": "no-limit",
                "seats": 3,
                "buyin": "10",
                "stack": "100",
                "levels": "25/50",
                "clock": "12h",
            }
            await self._ask(host.types("tournament create", level_length="1 hand", **options))
        elif "Start" in lobby.labels:
            absent = [each for each in self.entrants if each.name not in lobby.text.split("Players")[1].split("\n")[0]]
            await self._ask(absent[0].clicks(lobby, "Register") if absent else host.clicks(lobby, "Start"))

    async def _play(self, channel):
        rig, table = self.rig, self.rig.table(channel)
        if not table:
            return
        if player := rig.on_turn(channel):
            label = self.rng.choice([each for each in table.labels if each.split()[0] in MOVES | RAISES])
            hand = int(re.search(r"hand #(\d+)", table.text)[1])
            clicks = [player.clicks(table, label) for _ in range(self.rng.choice([1, 1, 1, 2]))]
            if UPDATE in [(await self._ask(click)).kind for click in clicks]:
                self.answered[hand].append((player.id, (MOVES | RAISES)[label.split()[0]]))
        elif "Deal" in table.labels:
            label = "Rebuy" if "Rebuy" in table.labels else "Deal"
            await self._ask(self.rng.choice(self.seated[channel.id]).clicks(table, label))

    async def _check(self):
        rig = self.rig
        chips = await rig.chips()
        assert sum(map(sum, chips.values())) == 10_000 * len(chips)
        assert rig.query("SELECT tournament FROM finishes GROUP BY 1 HAVING sum(prize) != 7000 OR count(*) != 7") == []
        assert " ERROR bot" not in rig.log and " ERROR cogs" not in rig.log and not cards_in(rig.log)
        users = dict(rig.query("SELECT id, user FROM players"))
        first_dms = {}
        for member in rig.everyone.values():
            for dm in member.dms[::-1]:
                first_dms[member.id, int(re.search(r"Hand #(\d+)", dm.text)[1])] = dm.cards
        numbers = [number for (number,) in rig.query("SELECT number FROM hands")]
        live = [table["hand"]["number"] for table in rig.stored_tables() if table["hand"]]
        assert sorted(numbers + live) == list(range(1, len(numbers + live) + 1))  # None was voided or dealt twice.
        async with snapshot(rig.database) as db:
            for number in numbers:
                hand = await hands.find(db, rig.guild.id, number)
                done = iter((users[hand.players[event.player]], event.kind) for event in hand.record.events)
                assert all(move in done for move in self.answered[number])
                for index, player in enumerate(hand.players):
                    dealt = {card for event in hand.record.events if event.player == index for card in event.cards}
                    assert set(first_dms.get((users[player], number), ())) <= dealt
        tournaments = rig.query("SELECT count(DISTINCT tournament) FROM finishes")[0][0]
        return {"hands": len(numbers), "moves": sum(map(len, self.answered.values())), "tournaments": tournaments}
