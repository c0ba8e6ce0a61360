async def test_a_start_is_shown_as_it_is_typed(server):
    admin = server.admin()
    await admin.types("settings set", timezone="Berlin")
    morning, evening = await admin.actor.autocomplete(server.channel, "tournament create", "start", "tomorrow 8:30")
    assert morning["name"].endswith("08:30 Europe/Berlin")
    lobby = await admin.types("tournament create", start=evening["value"], repeat="weekly")
    assert "at 20:30 Berlin time" in lobby.text
    (moved,) = await admin.actor.autocomplete(server.channel, "tournament reschedule", "start", "tmr 1900")
    assert moved["name"].endswith("19:00 Europe/Berlin")
