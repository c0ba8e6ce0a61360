"""Cash games and a weekly tournament, played at random while the bot is killed and Discord and the disk fail."""

import asyncio
import random
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from itertools import cycle

from bot.engine.games import GAMES
from bot.storage import hands
from bot.storage.database import snapshot
from tests.flows.checks import cards_in
from tests.process.chaos_league import League
from tests.process.rig import UPDATE

EXTRAS = {"muck": True, "run_twice": True}
CASH_GAMES = (
    {"betting": "no-limit", "buyin": "20", "straddle": True, "bomb_every": 4, **EXTRAS},
    {"game": "dealers-choice", "buyin": "10", **EXTRAS},
    {"game": "dealers-choice", "buyin": "30"},
)
MOVES = {"Fold": "fold", "Check": "check", "Call": "call", "Bring": "bring_in", "Stand": "draw"}
RAISES = {"Bet": "bet", "Raise": "raise", "Complete": "complete"}
MOST_MOVES_AWAITED = 20  # Between two kills.


class Chaos:
    def __init__(self, rig, seed):
        self.rig, self.rng = rig, random.Random(seed)
        self.answered = defaultdict(list)  # By hand: who was shown to have done what.
        self.seated = {}  # By cash table's channel. Its caption names nobody once a hand is on show.
        self.games = cycle(self.rng.sample(list(GAMES), len(GAMES)))
        self.league = League(rig, self.rng, self._ask)
        self.faults = Counter()
        self.run_twice_answers = Counter()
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
            self.seated[channel.id] = await rig.seats(*names, at=channel, stakes="1/2", clock="12h", **options)
        for member in rig.everyone.values():
            await member.types("preferences", ping="never")
        playing = asyncio.create_task(self._play_everywhere())
        for _ in range(kills):
            await self._let_them_play(playing)
            await self._another_fault()
            await asyncio.sleep(self.rng.uniform(0, 0.5))
            await rig.stop()
            self.faults["SIGKILL"] += 1
            rig.discord.failures.clear()
            assert not playing.done(), playing.exception()
            await rig.chips()
            self.league.check_after_a_kill()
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

    @property
    def moves(self):
        return sum(map(len, self.answered.values()))

    async def _let_them_play(self, playing):
        """By moves as well as by time, so that a busy machine covers as much."""
        enough = self.moves + self.rng.randint(1, MOST_MOVES_AWAITED)
        await self.rig.until(lambda: self.moves >= enough or playing.done(), patience=90)
        await asyncio.sleep(self.rng.uniform(0, 0.5))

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
                    step = self.league.step() if channel is self.rig.channel else self._play(channel)
                    busy[channel.id] = asyncio.create_task(step)
            await asyncio.sleep(0.02)

    async def _ask(self, asked):
        """Stop waiting for an answer when the bot is gone."""
        discord = self.rig.discord
        await discord.until(lambda: asked.kind or not discord.gateway.connected or asked.overdue)
        return asked

    async def _play(self, channel):
        rig, table, seated = self.rig, self.rig.table(channel), self.seated.get(channel.id)
        if not table:
            return
        player = rig.on_turn(channel)
        if "Straddle" in table.labels and self.rng.random() < 0.5:
            await self._ask(self.rng.choice(seated).clicks(table, "Straddle"))
        elif "Accept" in table.labels:
            label = "Accept" if self.rng.random() < 0.9 else "Decline"
            if (await self._ask(self.rng.choice(seated).clicks(table, label))).kind == UPDATE:
                self.run_twice_answers[label] += 1
        elif player and "** to pick" in table.text:
            await self._pick(player, table)
        elif player and "Throw" in table.labels:
            first_card = table.route("Throw").replace("draw", "throw") + ":0"  # As the private menu would send it.
            await self._ask(player.presses(table, first_card))
        elif player:
            await self._move(player, table)
        elif "Deal" in table.labels:
            label = "Rebuy" if "Rebuy" in table.labels else "Deal"
            await self._ask(self.rng.choice(seated).clicks(table, label))

    async def _pick(self, player, table):
        menu = table.rows[0][0]["custom_id"]
        if menu.startswith("pick-game"):
            await self._ask(player.picks(table, menu, next(self.games)))
        elif menu.startswith("wild") and self.rng.random() < 0.5:
            await self._ask(player.picks(table, menu, str(self.rng.randrange(13))))
        else:
            await self._ask(player.clicks(table, self.rng.choice([x for x in table.labels if x.startswith("Deal ")])))

    async def _move(self, player, table):
        label = self.rng.choice([each for each in table.labels if each.split()[0] in MOVES | RAISES])
        hand = int(re.search(r"hand #(\d+)", table.text)[1])
        clicks = [player.clicks(table, label) for _ in range(self.rng.choice([1, 1, 1, 2]))]
        if UPDATE in [(await self._ask(click)).kind for click in clicks]:
            self.answered[hand].append((player.id, (MOVES | RAISES)[label.split()[0]]))

    async def _check(self):
        rig = self.rig
        chips = await rig.chips()
        assert sum(map(sum, chips.values())) == 10_000 * len(chips)
        assert " ERROR bot" not in rig.log and " ERROR cogs" not in rig.log and not cards_in(rig.log)
        users = dict(rig.query("SELECT id, user FROM players"))
        first_dms = {}
        for member in rig.everyone.values():
            for dm in member.dms[::-1]:
                first_dms[member.id, int(re.search(r"Hand #(\d+)", dm.text)[1])] = dm.cards
        numbers = [number for (number,) in rig.query("SELECT number FROM hands")]
        live = [table["hand"]["number"] for table in rig.stored_tables() if table["hand"]]
        ((dealt,),) = rig.query("SELECT hands_dealt FROM servers")
        assert sorted([*numbers, *live]) == list(range(1, dealt + 1))  # None was voided, and none was dealt twice.
        games, options = Counter(), Counter()
        async with snapshot(rig.database) as db:
            for number in numbers:
                hand = await hands.find(db, rig.guild.id, number)
                games[hand.record.game.key] += 1
                options.update(_options_in(hand.record))
                done = iter((users[hand.players[event.player]], event.kind) for event in hand.record.events)
                assert all(move in done for move in self.answered[number])
                for index, player in enumerate(hand.players):
                    held = {card for event in hand.record.events if event.player == index for card in event.cards}
                    assert set(first_dms.get((users[player], number), ())) <= held
        return {
            "faults": self.faults,
            "hands": len(numbers),
            "moves": self.moves,
            "games": games,
            "hands with": options,
            "answers on running it twice": self.run_twice_answers,
            **self.league.check(),
        }


def _options_in(record):
    used = {
        "wild cards": record.game.wild,
        "a straddle": record.setup.straddler is not None,
        "a bomb pot": record.setup.bomb,
        "two boards": record.second_board is not None,
        "a muck": any(record.mucked(index) for index in range(len(record.holdings))),
    }
    return [name for name, is_used in used.items() if is_used]
