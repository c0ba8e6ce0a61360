"""The monkey's hands: it types a command, presses a control or fills in a box, and notes what came of it."""

import random
from collections import deque

from discord import ComponentType, InteractionType

from tests.flows.monkey import typing_in
from tests.flows.monkey.books import Books
from tests.flows.monkey.coverage import Coverage, commands_of
from tests.flows.monkey.fairness import Referee, Request
from tests.flows.monkey.guild import Guild, controls_on, fields_in
from tests.screen import Shown

CARELESS = 0.12  # The share of values that are nonsense.
REMEMBERED = 300


class Monkey:
    def __init__(self, server, seed):
        self.server, self.rng = server, random.Random(seed)
        self.guild = Guild(server)
        self.commands = commands_of(server.env.bot)
        self.coverage = Coverage(server.env.bot)
        self.diary = []  # Everything that it did, and the answer.
        self.tables = []  # As they were after the last action.
        self.logged = []  # During the last action.
        self.refusals = 0
        self.pressed = deque(maxlen=REMEMBERED)  # To be pressed again when they are stale.
        self.open_boxes = deque(maxlen=REMEMBERED)
        self._box_just_opened = False
        self.tried_by_all = set()  # Message ids, each with a route.
        self.after_each_action = None
        self.proofreader = None  # If the languages are made up.
        self.request = None  # If the last action was one.
        self.referee = Referee(Books(server.truth, server.guild.id))
        self._seen = {}  # The words that came with a control, by its message and route. A stale screen keeps them.

    def chance(self, share):
        return self.rng.random() < share

    async def do(self, what, action, name=None, by=None, pressed="", seen=""):
        """Every action goes through here, so that the invariants are checked after each."""
        self.diary.append(what)
        self._box_just_opened, self.request = False, None
        refusals, known_as = self.refusals, by and self._player(by)  # They may be about to be forgotten.
        answer = await action
        if name:
            accepted, channel = self.refusals == refusals, by.result._interaction.channel_id
            player, route = known_as or self._player(by), pressed.split(":") if pressed else []
            self.request = Request(player, by in self.guild.admins, channel, route, seen, accepted)
            self.coverage.tried[name] += 1
            self.coverage.accepted[name] += accepted
            self.diary[-1] += f" -> {answer.text if answer else None!r}"
        await self.after_each_action(self)
        return answer

    def _player(self, member):
        return self.server.truth.player(self.server.guild.id, member.id)

    async def types(self, member, channel, command, /, **given):
        """Required options that are not given are made up."""
        if command not in member.actor.available_commands(channel):
            return None
        declared = self.commands[command].get("options", [])
        options = self.make_up([option for option in declared if option.get("required")]) | given
        what = f"{member.name} in #{channel.name}: /{command} {options!r:.300}"
        return await self.do(what, member.types(command, at=channel, **options), f"/{command}", member)

    def make_up(self, options):
        return {
            option["name"]: typing_in.value_for(option, self.rng, self.guild, self.chance(CARELESS))
            for option in options
        }

    async def takes_suggestions(self, member, channel, command, options):
        if command not in member.actor.available_commands(channel):
            return
        for option in self.commands[command].get("options", []):
            if option.get("autocomplete") and (name := option["name"]) in options:
                begun = str(options[name])[: self.rng.randrange(6)]
                offered = await member.actor.autocomplete(channel, command, name, begun)
                if offered and self.chance(0.7):
                    options[name] = self.rng.choice(offered)["value"]

    async def presses(self, member, control):
        message, fields = control
        data = {"custom_id": fields["custom_id"], "component_type": fields["type"]}
        if not control.is_button:
            data |= self._picks(fields)
        self.pressed.append((member, control))
        what = f"{member.name} presses {fields.get('label', data.get('values'))} ({fields['custom_id']})"
        click = member.sends_raw(InteractionType.component.value, data, message.channel_id, message)
        key, shown = (message.id, fields["custom_id"]), Shown(self.server, message)
        if control in controls_on(message) or key not in self._seen:
            self._seen[key] = " ".join([shown.text, *shown.labels])
        answer = await self.do(what, click, control.route, member, fields["custom_id"], self._seen[key])
        if member.result.modal:
            self.open_boxes.append((member, message, member.result.modal))
            self._box_just_opened = True
        return answer

    def _picks(self, menu):
        if menu["type"] == ComponentType.user_select.value:
            return self.server.picked_user(self.rng.choice(self.guild.members))
        if menu["type"] == ComponentType.role_select.value:
            return {"values": [str(self.rng.choice(self.guild.roles).id)]}
        values = [option["value"] for option in menu["options"]]
        return {
            "values": self.rng.sample(values, self.rng.randint(menu.get("min_values", 1), menu.get("max_values", 1)))
        }

    async def fills_in(self, member, message, modal):
        boxes, route = [], modal["custom_id"].partition(":")[0]
        good = typing_in.IN_A_BOX.get(route, typing_in.IN_ANY_OTHER_BOX)
        for box in fields_in(modal["components"]):
            typed = self.rng.choice(typing_in.BAD if self.chance(CARELESS) else good)
            boxes.append({"type": box["type"], "custom_id": box["custom_id"], "value": typing_in.text(box, typed)})
        data = {"custom_id": modal["custom_id"], "components": [{"type": 18, "component": box} for box in boxes]}
        what = f"{member.name} fills in {[box['value'] for box in boxes]} ({modal['custom_id']})"
        sent = member.sends_raw(InteractionType.modal_submit.value, data, message.channel_id, message)
        return await self.do(what, sent, route, member)

    async def follows_up(self, member, answer):
        """Mostly goes on with a box, a menu or a question that has just come up. What is left goes stale."""
        for likelihood in (0.95, 0.9, 0.7, 0.5):
            if not self.chance(likelihood):
                return
            if self._box_just_opened:
                answer = await self.fills_in(*self.open_boxes[-1])
            elif answer and answer.private and (controls := controls_on(answer.message)):
                answer = await self.presses(member, self.least_tried(controls, lambda control: control.route))

    def least_tried(self, things, name):
        """Any of them, but more likely one that has seldom been accepted."""
        accepted, tried = self.coverage.accepted, self.coverage.tried
        weights = [1 / (1 + 4 * accepted[name(each)] + tried[name(each)] / 4) for each in things]
        return self.rng.choices(things, weights)[0]

    def still_there(self, message):
        return message.id in self.server.backend.messages.get(message.channel_id, {})
