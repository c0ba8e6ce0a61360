"""What the monkey does next. Some steps aim to get a game going, and the others to get in its way."""

from discord import AppCommandOptionType

from tests.flows.monkey.guild import controls_on
from tests.flows.monkey.tables import MOVES, RESTARTS
from tests.flows.sim import HAND_PAUSE, STEP_PAUSE

MINUTE, HOUR, DAY = 60, 3_600, 86_400
MOST_MOVES_IN_A_HAND = 100
LONGEST_PAUSE, LONGEST_TURN_WITHOUT_A_CLOCK = 10 * MINUTE, 6 * MINUTE
DELAYS = [["poker pause"], ["poker pause", "poker resume"], ["poker sitout", "poker back"], ["poker table"]]
STEPS = {}  # With their weights.


def step(weight):
    def add(function):
        STEPS[function] = weight
        return function

    return add


async def wait(monkey, seconds):
    await monkey.do(f"{seconds} seconds pass", monkey.server.wait(seconds))


def _stays_in(control):
    return control.route == "throw" or control.fields["custom_id"].endswith((":check", ":call", ":bring_in"))


def _somebody_at(monkey, channel):
    """Mostly one who has business there."""
    involved = [member for table in monkey.tables if table.channel == channel for member in table.seated]
    on_turn = [table.on_turn for table in monkey.tables if table.channel == channel and table.on_turn]
    groups = [monkey.guild.members, monkey.guild.admins, involved, on_turn]
    return monkey.rng.choice(monkey.rng.choice([group for group in groups if group]))


@step(26)
async def play_a_few_turns(monkey):
    for _ in range(4):
        waiting = [table for table in monkey.tables if table.on_turn and not table.paused]
        if not waiting:
            await wait(monkey, HAND_PAUSE)
            return
        table = monkey.rng.choice(waiting)
        if monkey.chance(0.15):
            drawing = any(control.route == "draw" for control in table.controls)
            command = "draw" if drawing else monkey.rng.choice(["fold", "check", "call", "bet", "raise"])
            await _type(monkey, table.on_turn, monkey.server.handle(table.channel), command)
            continue
        moves = [control for control in table.controls if control.route in MOVES]
        if monkey.chance(0.5):
            moves = list(filter(_stays_in, moves)) or moves
        if moves:
            await monkey.follows_up(table.on_turn, await monkey.presses(table.on_turn, monkey.rng.choice(moves)))


@step(6)
async def host_a_game(monkey):
    """With few enough chips that somebody soon goes out."""
    rng, host = monkey.rng, monkey.rng.choice(monkey.guild.hosts)
    taken = {table.channel for table in monkey.tables}
    channel = rng.choice([each for each in monkey.guild.channels if each.id not in taken] or monkey.guild.channels)
    command, enter, begin = rng.choice([("poker open", "join", "deal"), ("tournament create", "register", "start")])
    declared = monkey.commands[command]["options"]
    options = monkey.make_up([option for option in declared if option["name"] == "game" or monkey.chance(0.12)])
    if monkey.chance(0.3):
        options |= {"game": "holdem", "betting": "no-limit"}  # Most games are limit, which has fewer buttons.
    if command == "poker open" and monkey.chance(0.3):
        game = rng.choice(["holdem", "omaha8", "pineapple", "crazy-pineapple", "short-deck", "dealers-choice"])
        options |= {"game": game, "betting": "pot-limit", "bomb_every": rng.choice([0, 1, 3])}
        options |= dict.fromkeys(("muck", "straddle", "run_twice"), True)
    if command == "poker open":
        options = {"stakes": "10/20", "buyin": rng.choice(["100", "200", "1k"])} | options
    else:
        quick = {"stack": rng.choice(["150", "300"]), "levels": "50/100, 100/200", "level_length": "2 hands"}
        options = quick | {"rebuys": rng.choice([0, 2]), "seats": rng.choice([3, 6])} | options
    lobby = await monkey.types(host, channel, command, **options)
    guests = [(member, enter) for member in rng.sample(monkey.guild.members, rng.randint(2, 5))]
    for member, route in [*guests, (host, begin)] if monkey.chance(0.85) else guests:
        for control in controls_on(lobby.message) if lobby and monkey.still_there(lobby.message) else ():
            if control.route == route:
                await monkey.presses(member, control)


@step(30)
async def type_any_command(monkey):
    """One that has never been accepted is tried again, by an admin and by somebody else."""
    command = monkey.least_tried(list(monkey.commands), lambda name: f"/{name}")
    for attempt in range(3):
        busy = [monkey.server.handle(table.channel) for table in monkey.tables]
        channel = monkey.rng.choice(busy if busy and monkey.chance(0.8) else monkey.guild.channels)
        member = monkey.guild.admins[0] if attempt == 1 else _somebody_at(monkey, channel.id)
        await _type(monkey, member, channel, command)
        if monkey.coverage.accepted[f"/{command}"]:
            return


async def _type(monkey, member, channel, command):
    declared = monkey.commands[command].get("options", [])
    options = monkey.make_up([option for option in declared if monkey.chance(min(0.5, 2 / len(declared)))])
    for option in declared:
        if option["type"] == AppCommandOptionType.user.value and option["required"]:
            options[option["name"]] = _somebody_at(monkey, channel.id).actor
    await monkey.takes_suggestions(member, channel, command, options)
    await monkey.follows_up(member, await monkey.types(member, channel, command, **options))


@step(22)
async def press_any_control(monkey):
    by_route = {}
    for channel in monkey.guild.channels:
        for control in monkey.guild.controls(channel.id):
            by_route.setdefault(control.route, []).append(control)
    if by_route:
        control = monkey.rng.choice(by_route[monkey.least_tried(list(by_route), str)][:4])
        member = _somebody_at(monkey, control.message.channel_id)
        if not control.message.visible_to(member.id):
            (member,) = monkey.guild.who_can_see(control.message)
        await monkey.follows_up(member, await monkey.presses(member, control))


async def try_what_is_new(monkey):
    """A control whose route has never been accepted may be there for a moment, and for one member: all try it."""
    for channel in monkey.guild.channels:
        for control in monkey.guild.controls(channel.id):
            key = control.message.id, control.route
            if monkey.coverage.accepted[control.route] or key in monkey.tried_by_all:
                continue
            monkey.tried_by_all.add(key)
            tables = [table for table in monkey.tables if table.channel == channel.id]
            likely = [member for table in tables for member in (table.on_turn, *table.seated) if member]
            for member in dict.fromkeys([*likely, *monkey.guild.members]):
                if monkey.coverage.accepted[control.route] or not monkey.still_there(control.message):
                    break
                if control.message.visible_to(member.id):
                    await monkey.follows_up(member, await monkey.presses(member, control))


@step(6)
async def press_something_stale(monkey):
    if monkey.pressed:
        member, control = monkey.rng.choice(list(monkey.pressed)[-monkey.rng.choice([1, 10, 300]) :])
        if monkey.still_there(control.message):
            await monkey.presses(member, control)


@step(1)
async def send_a_stale_box(monkey):
    if monkey.open_boxes:
        member, message, modal = monkey.rng.choice(monkey.open_boxes)
        if monkey.still_there(message):
            await monkey.fills_in(member, message, modal)


@step(6)
async def let_time_pass(monkey):
    waits = {STEP_PAUSE: 20, HAND_PAUSE: 40, 70: 25, 16 * MINUTE: 4, 2 * HOUR: 1, 8 * DAY: 0.3}
    (seconds,) = monkey.rng.choices(list(waits), list(waits.values()))
    if seconds > 16 * MINUTE:
        await monkey.do(f"the bot is down for {seconds} seconds", monkey.server.restart(down_for=seconds))
    await wait(monkey, min(seconds, 16 * MINUTE))


@step(1)
async def restart(monkey):
    seconds = monkey.rng.choice([0, 5, 10 * MINUTE])
    monkey.coverage.events["restarts"] += 1
    await monkey.do(f"the bot is down for {seconds} seconds", monkey.server.restart(down_for=seconds))


@step(3)
async def jump_the_system_clock(monkey):
    seconds = monkey.rng.choice([-1, 1]) * monkey.rng.choice([30, HOUR, 2 * DAY])
    monkey.coverage.events["jumps forward" if seconds > 0 else "jumps back"] += 1
    await monkey.do(f"the system clock jumps {seconds} seconds", monkey.server.jump_system_clock(seconds))


@step(1)
async def delete_a_channel(monkey):
    """A thread or a channel in which there is a table, but not the server's usual one."""
    server, text_channels = monkey.server, monkey.guild.text_channels
    if not (in_use := [table.channel for table in monkey.tables if table.channel != server.channel.id]):
        return
    lost = server.handle(monkey.rng.choice(in_use))
    for place, channel in enumerate(text_channels):
        if channel.id == lost.id:
            text_channels[place] = server.guild.create_text_channel(channel.name)
    monkey.coverage.events["channels deleted"] += 1
    await monkey.do(f"#{lost.name} is deleted", server.delete_channel(lost))


@step(2)
async def lift_the_bans(monkey):
    """Or fewer and fewer would play."""
    for (user,) in monkey.server.truth.rows("SELECT user FROM bans"):
        member = monkey.server.everyone[user]
        await monkey.types(monkey.guild.admins[0], monkey.server.channel, "moderate unban", player=member.actor)


@step(1)
async def chat(monkey):
    member, channel = monkey.rng.choice(monkey.guild.members), monkey.rng.choice(monkey.guild.text_channels)
    await monkey.do(f"{member.name} chats in #{channel.name}", member.actor.send(channel, "nice hand"))


@step(2)
async def stall(monkey):
    """The player on turn does anything but move. Another presses only what the table offers, and the turn must end."""
    admins = monkey.guild.admins
    for table in monkey.tables:
        staller = table.on_turn
        others = [member for member in table.seated if member is not staller]
        if staller and staller not in admins and others and table.clock < HOUR:
            await stall_at(monkey, table, others[0])
            return


async def stall_at(monkey, table, waiting):
    staller, channel = table.on_turn, monkey.server.handle(table.channel)
    allowed = 2 * table.clock or LONGEST_TURN_WITHOUT_A_CLOCK
    interval = max(allowed // 4, 30)

    def as_it_stands():
        waiting_on_them = (each for each in monkey.tables if each.on_turn is staller)
        return next((each for each in waiting_on_them if (each.id, each.turn) == (table.id, table.turn)), None)

    monkey.coverage.events["stalls"] += 1
    for _ in range(3 + (allowed + LONGEST_PAUSE) // interval):
        for command in monkey.rng.choice(DELAYS):
            await monkey.types(staller, channel, command)
        for member, route in [(staller, "bank"), (waiting, "resume"), (waiting, "back"), (waiting, "clock")]:
            for control in now.controls if (now := as_it_stands()) else ():
                if control.route == route:
                    await monkey.presses(member, control)
        await wait(monkey, interval)
        if not as_it_stands():
            return
    raise AssertionError(f"{staller.name} holds up table {table.id}")


@step(0.5)
async def finish_every_hand(monkey):
    """Each hand in play must come to its end by the table's own buttons, with nobody raising."""
    for number in [table.hand for table in monkey.tables if table.hand]:
        await finish_hand(monkey, number)


async def finish_hand(monkey, number):
    for _ in range(MOST_MOVES_IN_A_HAND):
        table = next((table for table in monkey.tables if table.hand == number), None)
        if table is None:
            return
        await _move_on(monkey, table)
    raise AssertionError(f"hand {number} does not end")


async def _move_on(monkey, table):
    if table.paused:
        control = next(control for control in table.controls if control.route in RESTARTS)
        await monkey.presses(monkey.rng.choice([*table.seated, *monkey.guild.admins]), control)
        await wait(monkey, STEP_PAUSE)  # Or a member who has been refused as too fast would stay so.
    elif table.on_turn and (passive := list(filter(_stays_in, table.controls))):
        refusals = monkey.refusals
        answer = await monkey.presses(table.on_turn, passive[0])
        for control in controls_on(answer.message) if answer else ():
            if control.fields["custom_id"].endswith(":sure"):
                await monkey.presses(table.on_turn, control)
        if monkey.refusals > refusals:
            await wait(monkey, STEP_PAUSE)
    elif table.on_turn:
        control = monkey.rng.choice([control for control in table.controls if control.route in MOVES])
        await monkey.follows_up(table.on_turn, await monkey.presses(table.on_turn, control))
    else:
        await wait(monkey, STEP_PAUSE)
