"""The monkey at `/help`: it fills in set-up cards at random, and opens what comes of them."""

from tests.flows.monkey.guild import Control, controls_on
from tests.flows.monkey.rare import new_channel, opened, press, reaches
from tests.flows.monkey.steps import step
from tests.flows.monkey.tables import on_turn


@step(4)
async def fill_in_a_card(monkey):
    rng, member = monkey.rng, monkey.rng.choice(monkey.guild.hosts)
    help = await monkey.types(member, rng.choice(monkey.guild.channels), "help")
    if not (ways := [each for each in controls_on(help.message) if each.route == "set-up"]):
        return
    card = await monkey.presses(member, rng.choice(ways))
    for _ in range(rng.randrange(10)):
        if controls := [each for each in controls_on(card.message) if each.route != "set-up-open"]:
            await monkey.presses(member, rng.choice(controls))
            await _fills_in_any_box(monkey, member)
    await press(monkey, card, (member, "set-up-open"), (member, "set-up-open"))  # The second is for a Confirm.


@reaches(*(f"set-up{part}" for part in ("", "-pick", "-typed", "-page", "-option", "-set", "-open")))
async def a_tournament_by_its_card(monkey, admin):
    help = await monkey.types(admin, new_channel(monkey), "help")
    card = await monkey.presses(admin, controls_on(help.message)[1])
    await _picks_something_else(monkey, admin, card)
    routes = "set-up-set", "set-up-set", "set-up-page", "set-up-option", "set-up-open"
    await press(monkey, card, *((admin, route) for route in routes))


@reaches("server", "server-zone", "server-city", "server-game", "server-language", "rules")
async def the_servers_card_and_the_rules(monkey, admin):
    channel = new_channel(monkey)
    card = await monkey.presses(admin, controls_on((await monkey.types(admin, channel, "help")).message)[-1])
    await _picks_something_else(monkey, admin, card)
    await press(monkey, card, (admin, "server-zone"), (admin, "server-game"), (admin, "server-language"))
    await monkey.types(admin, channel, "settings set", game="holdem", language="en")
    await press(monkey, await monkey.types(admin, channel, "rules"), (admin, "rules"))


@reaches("play-again")
async def a_night_played_again(monkey, admin):
    channel, guest = new_channel(monkey), monkey.rng.choice(monkey.guild.members)
    await press(monkey, await opened(monkey, admin, channel, game="holdem"), (guest, "join"), (admin, "deal"))
    await monkey.types(on_turn(monkey, channel) or admin, channel, "fold")
    await monkey.types(admin, channel, "poker close")
    for summary in monkey.server.messages(channel)[-1:]:
        await press(monkey, summary, (admin, "play-again"))


async def _picks_something_else(monkey, member, card):
    for message, menu in controls_on(card.message):
        if last := [each for each in menu.get("options", ()) if each["value"] == "-other"]:
            await monkey.presses(member, Control(message, menu | {"options": last}))
            await _fills_in_any_box(monkey, member)


async def _fills_in_any_box(monkey, member):
    if member.result.modal:
        await monkey.fills_in(*monkey.open_boxes[-1])
