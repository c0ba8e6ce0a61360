"""The weekly tournament in the run of faults. In turn it ends by a deal, is stopped by a vote, and is played out."""

import asyncio
import json
import re
from collections import Counter
from datetime import date, timedelta

PLAYERS, POOL = 7, 7_000
TERMS = {"betting": "no-limit", "seats": 3, "buyin": "10", "stack": "100", "levels": "25/50", "clock": "12h"}
ENDINGS = ("deal", "stop", "play")


def _about(proposal):
    return proposal["motion"] if proposal["motion"] in ("start", "stop") else "deal"


def _prizes_on(ballot):
    """By name, in hundredths. None if everybody would be refunded."""
    shown = re.findall(r"^- (\w+) has .* gets \*\*([\d.]+)\*\*", ballot.text, re.MULTILINE)
    return {name: round(float(prize) * 100) for name, prize in shown} or None


class League:
    def __init__(self, rig, rng, ask):
        self.rig, self.rng, self._ask = rig, rng, ask
        self.entrants = rig.members(*(f"T{number}" for number in range(PLAYERS)))
        self.starts = set()
        self.votes = {}  # What each was about, by tournament and number.
        self.accepted = set()  # A tournament, a vote and a player, once the bot has said so.
        self.agreed = {}  # By tournament: what its last ballot showed.
        self.killed_in = Counter()

    def _stored(self):
        """There is always exactly one, once the first is made. Each is an extra night, so the usual one stays."""
        found = [json.loads(state) for (state,) in self.rig.query("SELECT state FROM tournaments WHERE channel")]
        assert len(found) == 1 or not (found or self.starts)
        for state in found:
            self.starts.add(state["terms"]["starts_at"])
            assert len(self.starts) == 1
            state["vote"] = state["proposal"] and state["proposal"]["vote"]
            if state["vote"]:
                self.votes[state["id"], state["vote"]["number"]] = _about(state["proposal"])
            else:
                self.agreed.pop(state["id"], None)
        return found[0] if found else None

    def check_after_a_kill(self):
        state = self._stored()
        if state and (vote := state["vote"]):
            self.killed_in[f"a vote to {_about(state['proposal'])}"] += 1
            answered = {player for *which, player in self.accepted if which == [state["id"], vote["number"]]}
            assert answered <= set(vote["accepted"])
        elif state and state["status"] == "lobby":
            self.killed_in["a weekly lobby"] += 1

    def check(self):
        """Returns what was covered."""
        current = self._stored()["id"]
        endings = Counter()
        for number in range(1, current):
            finishes = self.rig.query(f"SELECT player, prize FROM finishes WHERE tournament = {number}")
            paid = {self._member(player).name: prize for player, prize in finishes}
            shown = self.agreed.get(number, {})
            if shown is None:
                assert not paid
            else:
                assert len(paid) == PLAYERS and sum(paid.values()) == POOL
                assert shown.items() <= paid.items()
            endings["refunded" if shown is None else "split" if shown else "played out"] += 1
        return {"tournaments": endings, "votes": Counter(self.votes.values()), "kills during": self.killed_in}

    async def step(self):
        state = self._stored()
        if not state:
            start = f"{date.today() + timedelta(days=3)} 20:00 Europe/Berlin"
            options = TERMS | {"level_length": "1 hand", "start": start, "repeat": "weekly"}
            await self._ask(self.entrants[0].types("tournament create", **options))
        elif state["vote"]:
            await self._vote(state, state["vote"])
        elif state["status"] == "lobby":
            await self._sign_up(state)
        elif any(state["table_hands"].values()) and not state["proposal"] and not state["vote_wait"]:
            await self._propose(state)
        await asyncio.sleep(0.1)

    async def _sign_up(self, state):
        entered = [self._member(player) for player in state["entrants"]]
        absent = [each for each in self.entrants if each not in entered]
        if lobby := self._offering(f"start:{state['id']}"):
            await self._ask(absent[0].clicks(lobby, "Register") if absent else self.entrants[0].clicks(lobby, "Start"))

    async def _propose(self, state):
        ending, host = ENDINGS[(state["id"] - 1) % len(ENDINGS)], self.entrants[0]
        if ending == "deal":
            split = self.rng.choice(["icm", "chips", "even"])
            await self._ask(self.rng.choice(self.entrants).types("tournament deal", split=split))
        elif ending == "stop":
            if question := self._offering(f"cancel:{state['id']}:vote"):
                await self._ask(host.clicks(question, question.labels[0]))
            else:
                await self._ask(host.types("tournament cancel"))

    async def _vote(self, state, vote):
        """Nobody declines to start, since the next vote would be ten minutes away."""
        number, awaited = state["id"], [each for each in vote["voters"] if each not in vote["accepted"]]
        player, ballot = self.rng.choice(awaited), self._offering(f"vote:{number}:{vote['number']}:yes")
        member, has_begun = self._member(player), state["status"] == "running"
        if not ballot:  # Discord's errors can lose the notice.
            await self._ask(member.types("tournament status"))
        elif has_begun and self.rng.random() < 0.05:
            self.agreed.pop(number, None)
            await self._ask(member.clicks(ballot, "Decline"))
        else:
            if has_begun and awaited == [player]:
                self.agreed[number] = _prizes_on(ballot)
            if "Waiting for" in (await self._ask(member.clicks(ballot, "Accept"))).private:
                self.accepted.add((number, vote["number"], player))
        await asyncio.sleep(0.2)  # So that kills fall among the answers.

    def _member(self, player):
        ((user,),) = self.rig.query(f"SELECT user FROM players WHERE id = {player}")
        return self.rig.everyone[user]

    def _offering(self, route):
        channels = [each for each in self.rig.backend.channels.values() if each.guild_id]
        return next(filter(None, (self.rig.offering(route, channel) for channel in channels)), None)
