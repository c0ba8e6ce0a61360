"""The demo's sample evenings, as the commands show them."""

from bot.demo.samples import play_samples


async def test_the_samples_fill_the_records_are_called_samples_and_leave_nothing_open(server):
    people = server.members("Ann", "Bob", "Cy", "Dee")
    await play_samples(server.settings.database, server.guild.id, [(each.id, each.name) for each in people])
    assert server.truth.rows("SELECT id FROM tables UNION ALL SELECT id FROM tournaments") == []
    await server.restart()
    await server.set_pictures(True)
    for board in ("cash", "tournaments", "bankrolls"):
        shown = (await people[0].types("standings", board=board)).text
        assert all(each.name in shown for each in people)
        assert "Sample" in shown or board == "bankrolls"  # Which belongs to no season.
    assert [points > 0 for (points,) in server.truth.rows("SELECT points FROM finishes")] == [True] * 4
    assert server.truth.rows("SELECT count(*) FROM hands")[0][0] > 30
    for each in people:
        stats = await each.types("stats")
        assert stats.files and "Five Card Draw" in stats.text and "1 played" in stats.text
        assert f"{each.name} is dealt" in (await each.types("hand")).text
