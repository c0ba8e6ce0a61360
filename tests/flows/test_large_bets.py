import pytest

DEEP = {"betting": "no-limit", "stakes": "5/10", "buyin": "2000"}


async def in_the_box(player, shown, amount):
    await player.clicks(shown, "Amount…")
    return await player.fills_in(amount)


async def facing_a_shove(server):
    ann, bob = await server.seats("Ann", "Bob", **DEEP)
    await ann.clicks(await ann.clicks(server.table(), "All in"), "Confirm")
    return ann, bob


@pytest.mark.parametrize("way", ["command", "table's box", "panel's box"])
async def test_a_large_raise_is_confirmed(server, way):
    ann, bob = await server.seats("Ann", "Bob", **DEEP)
    if way == "command":
        question = await ann.types("raise", to="1500")
    else:
        question = await in_the_box(ann, server.table() if way == "table's box" else await ann.types("cards"), "1500")
    assert question.private and "**Raise to 1,500?** That leaves you 500." in question.text
    assert server.on_turn() is ann
    await ann.clicks(question, "Confirm")
    assert server.on_turn() is bob and "your stack 500" in question.text


@pytest.mark.parametrize("way", ["command", "table", "panel"])
async def test_a_large_call_is_confirmed(server, way):
    _, bob = await facing_a_shove(server)
    if way == "command":
        question = await bob.types("call")
    else:
        question = await bob.clicks(server.table() if way == "table" else await bob.types("cards"), "Call 1,990")
    assert "**Call 1,990?** That puts you all in." in question.text and "cards.png" in question.files
    await bob.clicks(question, "Never mind")
    assert server.on_turn() is bob
    await bob.clicks(question, "Call 1,990")
    await bob.clicks(question, "Confirm")
    assert "dealing the rest" in question.text


async def test_a_size_button_is_confirmed_in_pot_limit(server):
    ann, _ = await server.seats("Ann", "Bob", betting="pot-limit", stakes="5/10", buyin="1000")
    await server.plays("Pot 30", "Pot 90", "Pot 270")
    assert "Raise to 810?" in (await server.on_turn().clicks(server.table(), "Pot 810")).text
    assert server.on_turn() is not ann


@pytest.mark.parametrize(
    ("buyin", "to", "asked"),
    [("2005", "1005", False), ("2005", "1006", True), ("300", "205", False), ("300", "206", True)],
)
async def test_large_is_over_half_a_stack_and_over_twenty_big_blinds(server, buyin, to, asked):
    ann, _ = await server.seats("Ann", "Bob", **DEEP | {"buyin": buyin})
    assert ("Confirm" in (await ann.types("raise", to=to)).labels) == asked
    assert (server.on_turn() is ann) == asked


async def test_an_impossible_raise_is_refused_and_not_asked_about(server):
    ann, _ = await server.seats("Ann", "Bob", **DEEP)
    assert not (await ann.types("raise", to="5000")).labels


async def test_a_question_goes_with_its_turn_and_its_confirm_does_nothing_later(server):
    ann, _ = await server.seats("Ann", "Bob", **DEEP)
    question = await ann.types("raise", to="2000")
    confirm = question.route("Confirm")
    await server.plays("Call 5", "Raise to 20")
    assert "Confirm" not in question.labels and "10 to call" in question.text
    assert "nothing was done" in (await ann.clicks_stale(question, confirm)).text
    assert server.on_turn() is ann


@pytest.mark.parametrize(("to", "stops"), [("1000", False), ("1100", True)])
async def test_call_any_stops_at_a_large_call(server, to, stops):
    ann, bob, _ = await server.seats("Ann", "Bob", "Cy", **DEEP)
    panel = await bob.types("cards")
    await bob.clicks(panel, "Call any")
    if "Confirm" in (answer := await ann.types("raise", to=to)).labels:
        await ann.clicks(answer, "Confirm")
    await server.wait(2)
    assert (server.on_turn() is bob) == stops == ("Your turn" in panel.text)


async def test_a_large_call_cannot_be_chosen_ahead(server):
    ann, _, cy = await server.seats("Ann", "Bob", "Cy", **DEEP)
    panel = await cy.types("cards")
    call_any = panel.route("Call any")
    await ann.clicks(await ann.types("raise", to="all in"), "Confirm")
    assert panel.labels == ["Check/fold", "Refresh"] and "waits for your turn" in panel.text
    assert "nothing was done" in (await cy.clicks_stale(panel, call_any)).text
