"""DMs and pings of the real process, against a Discord on loopback."""


async def test_a_deal_makes_no_first_contact_only_a_ping_buzzes_and_a_kill_leaves_none_behind(rig):
    await rig.start()
    ann, bob = await rig.seats("Ann", "Bob", deal=False, clock="12h")
    await rig.until(lambda: ann.inbox and bob.inbox)
    rig.discord.first_contacts_left = 0
    (cy,) = rig.members("Cy")
    joined = await cy.clicks(rig.table(), "Join")
    await rig.until(lambda: "I couldn't DM you" in joined.private)
    await ann.clicks(rig.table(), "Deal")
    await rig.until(lambda: ann.dms and bob.dms and rig.query("SELECT ping FROM tables WHERE ping"))
    (ping,) = [each for each in rig.messages() if "[your turn]" in each.text]
    assert rig.discord.buzzes == [ping.text] and rig.discord.statuses[403] == 1
    await rig.stop()
    await rig.start()
    await rig.until(lambda: ping.id not in [each.id for each in rig.messages()])
