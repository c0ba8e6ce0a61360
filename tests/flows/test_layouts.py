"""Nothing that shows cards or spends chips comes up where a move's button has just been.

Chat is anchored at the bottom, so a place is a row, counted from there, and a column.
"""

import pytest

MOVES = {"act", "all-in", "shove", "box", "draw", "throw", "ahead", "throw-ahead", "twice"}
COSTLY = {"show", "rebuy", "reenter", "straddle", "join"}


def places(shown, routes):
    return {
        (height, column)
        for height, row in enumerate(reversed(shown.rows))
        for column, control in enumerate(row)
        if control["custom_id"].split(":")[0] in routes
    }


class Watch:
    """Over a whole hand, since a clock can end it while a thumb is on its way to any move."""

    def __init__(self):
        self.moves, self.costly = set(), set()

    def look(self, shown):
        self.moves |= places(shown, MOVES)
        self.costly |= places(shown, COSTLY)


@pytest.mark.parametrize("ending", ["Fold", "Check"])
@pytest.mark.parametrize(
    "options",
    [
        {"game": "draw"},
        {"game": "stud", "clock": "off"},
        {"game": "holdem", "betting": "no-limit", "straddle": True},
        {"game": "holdem", "betting": "no-limit", "clock": "off"},
    ],
    ids=str,
)
async def test_through_a_hand_on_the_table_and_on_each_panel(server, options, ending):
    members = await server.seats("Ann", "Bob", "Cy", **options)
    messages = [server.table(), *[await member.types("cards") for member in members]]
    watches = [Watch() for _ in messages]
    while True:
        for watch, shown in zip(watches, messages, strict=True):
            watch.look(shown)
        if not server.on_turn():
            break
        wanted = (ending, "Call", "Bring in", "Stand pat")
        await server.plays(next(label for label in server.table().labels if label.startswith(wanted)))
    assert ending == "Check" or all("Show cards" in shown.labels for shown in messages)
    assert all(not watch.moves & watch.costly for watch in watches) and watches[0].moves


async def test_after_an_all_in_is_confirmed_and_lost(server):
    members = await server.seats("Ann", "Bob", game="holdem", betting="no-limit")
    prompts, watch = [], Watch()
    for member in members:
        prompts.append(await member.clicks(server.table(), "All in"))
        watch.look(prompts[-1])
        await member.clicks(prompts[-1], "Confirm")
    await server.check_down()
    for shown in prompts:
        watch.look(shown)
    assert any("Rebuy" in shown.labels for shown in prompts) and not watch.moves & watch.costly
