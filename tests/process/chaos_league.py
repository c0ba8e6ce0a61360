"""The weekly tournament in the run of faults. In turn it ends by a deal, is cancelled by a vote, and is played out."""

import asyncio
import json
from collections import Counter
from datetime import date, datetime, timedelta

PLAYERS, POOL = 7, 7_000
TERMS = {"betting": "no-limit", "seats": 3, "buyin": "10", "stack": "100", "levels": "25/50", "clock": "12h"}
ENDINGS = ("deal", "cancel", "play")
MOST_VOTES = 3  # In one tournament.


class League:
    def __init__(self, rig, rng, ask):
        self.rig, self.rng, self._ask = rig, rng, ask
        self.entrants = rig.members(*(f"T{number}" for number in range(PLAYERS)))
        self.is_voting = False  # Its tables wait meanwhile, or an all-in would end nearly every vote on cancelling.
        self.slots = {}  # Each tournament's usual time.
        self.tables = {}  # Their ids, by tournament.
        self.votes = {}  # What each was about, by tournament and number.
        self.accepted = set()  # A tournament, a vote and a player, once the bot has said so.
        self.agreed = {}  # By tournament: the prizes that were shown, or None if it was to be cancelled.
        self.killed_in = Counter()

    @property
    def cancelled_tables(self):
        current = self._stored()["id"]
        cancelled = [number for number, prizes in self.agreed.items() if prizes is None and number != current]
        return [table for number in cancelled for table in self.tables[number]]

    def _stored(self):
        """There is always exactly one, from when the first is made, and each is a week after the one before."""
        found = [json.loads(state) for (state,) in self.rig.query("SELECT state FROM tournaments WHERE channel")]
        assert len(found) == 1 or not (found or self.slots)
        for state in found:
            slot = self.slots[state["id"]] = datetime.fromisoformat(state["terms"]["repeat"]["slot"])
            assert slot == self.slots[1] + timedelta(weeks=state["id"] - 1)
            self.tables[state["id"]] = list(state["table_hands"])
            if vote := state["vote"]:
                self.votes[state["id"], vote["number"]] = "deal" if state["deal"] else "cancel"
            else:
                self.agreed.pop(state["id"], None)
        return found[0] if found else None

    def check_after_a_kill(self):
        state = self._stored()
        if state and (vote := state["vote"]):
            self.killed_in["a vote on a deal" if state["deal"] else "a vote on cancelling"] += 1
            answered = {player for *which, player in self.accepted if which == [state["id"], vote["number"]]}
            assert answered <= set(vote["accepted"])
        elif state and state["status"] == "lobby":
            self.killed_in["a weekly lobby"] += 1

    def check(self):
        """Returns what was covered."""
        current = self._stored()["id"]
        endings = Counter()
        for number in range(1, current):
            paid = dict(self.rig.query(f"SELECT player, prize FROM finishes WHERE tournament = {number}"))
            shown = self.agreed.get(number, {})
            if shown is None:
                assert not paid
            else:
                assert len(paid) == PLAYERS and sum(paid.values()) == POOL
                assert all(paid[int(player)] == prize for player, prize in shown.items())
            endings["cancelled" if shown is None else "by a deal" if shown else "played out"] += 1
        return {"tournaments": endings, "votes": Counter(self.votes.values()), "kills during": self.killed_in}

    async def step(self):
        state = self._stored()
        self.is_voting = bool(state and state["vote"])
        if not state:
            start = f"{date.today() + timedelta(days=3)} 20:00 Europe/Berlin"
            options = TERMS | {"level_length": "1 hand", "start": start, "repeat": "weekly"}
            await self._ask(self.entrants[0].types("tournament create", **options))
        elif state["status"] == "lobby":
            await self._sign_up(state)
        elif state["vote"]:
            await self._vote(state, state["vote"])
        elif state["hands"] and not state["deal"] and state["votes"] < MOST_VOTES:
            await self._propose(state)
        await asyncio.sleep(0.1)

    async def _sign_up(self, state):
        entered = [self._member(player) for player in state["entries"]]
        absent = [each for each in self.entrants if each not in entered]
        if lobby := self._offering(f"start:{state['id']}"):
            await self._ask(absent[0].clicks(lobby, "Register") if absent else self.entrants[0].clicks(lobby, "Start"))

    async def _propose(self, state):
        ending, host = ENDINGS[(state["id"] - 1) % len(ENDINGS)], self.entrants[0]
        if ending == "deal":
            split = self.rng.choice(["icm", "chips", "even"])
            await self._ask(self.rng.choice(self.entrants).types("tournament deal", split=split))
        elif ending == "cancel" and not state["no_vote_until"]:
            if question := self._offering(f"cancel:{state['id']}:vote"):
                await self._ask(host.clicks(question, question.labels[0]))
            else:
                await self._ask(host.types("tournament cancel"))

    async def _vote(self, state, vote):
        number, awaited = state["id"], [each for each in vote["voters"] if each not in vote["accepted"]]
        player, ballot = self.rng.choice(awaited), self._offering(f"vote:{number}:{vote['number']}:yes")
        member = self._member(player)
        if not ballot:  # A kill can lose the notice.
            await self._ask(member.types("tournament status"))
        elif self.rng.random() < 0.05:
            self.agreed.pop(number, None)
            await self._ask(member.clicks(ballot, "Decline"))
        else:
            if awaited == [player]:
                self.agreed[number] = state["deal"] and state["deal"]["prizes"]
            if "Waiting for" in (await self._ask(member.clicks(ballot, "Accept"))).private:
                self.accepted.add((number, vote["number"], player))
        await asyncio.sleep(0.2)  # So that kills fall among the answers.

    def _member(self, player):
        ((user,),) = self.rig.query(f"SELECT user FROM players WHERE id = {player}")
        return self.rig.everyone[user]

    def _offering(self, route):
        channels = [each for each in self.rig.backend.channels.values() if each.guild_id]
        return next(filter(None, (self.rig.offering(route, channel) for channel in channels)), None)
