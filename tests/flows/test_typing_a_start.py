async def test_a_start_is_shown_as_it_is_typed(server):
    admin = server.admin()
    await admin.types("settings set", timezone="Berlin")
    morning, evening = await admin.actor.autocomplete(server.channel, "tournament create", "start", "tomorrow 8:30")
    assert morning["name"].endswith("08:30 Europe/Berlin")
    lobby = await admin.types("tournament create", start=evening["value"], repeat="weekly")
    assert "at 20:30 Berlin time" in lobby.text
    (moved,) = await admin.actor.autocomplete(server.channel, "tournament reschedule", "start", "tmr 1900")
    assert moved["name"].endswith("19:00 Europe/Berlin")


async def test_20h30m_is_a_time_of_day_and_24h_is_asked_about(server):
    admin = server.admin()
    await admin.types("settings set", timezone="UTC")
    await server.wait(10 * 60 * 60)
    assert "could be" in (await admin.types("tournament create", start="24h")).text
    assert "at 20:30" in (await admin.types("tournament create", start="20h30m", repeat="weekly")).text
