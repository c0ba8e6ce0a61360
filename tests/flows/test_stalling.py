"""Whatever one person does, the others can finish the hand in bounded time."""

from bot.game.durations import DAY, MINUTE


async def test_pausing_and_resuming_gives_no_fresh_clock(server):
    ann, _bob = await server.seats("Ann", "Bob")
    deadline = server.table().text.splitlines()[-1]
    await server.wait(40)
    await ann.types("poker pause")
    await ann.types("poker resume")
    assert server.table().text.splitlines()[-1] == deadline
    await server.wait(19)
    assert server.on_turn() is ann
    await server.wait(1)
    assert "Ann folds" in server.table().text


async def test_a_second_pause_in_one_hand_waits_for_its_end(server):
    ann, bob = await server.seats("Ann", "Bob")
    await ann.types("poker pause")
    await bob.types("poker resume")
    assert "when this one ends" in (await ann.types("poker pause")).text
    assert "pausing after this hand" in server.table().text
    await server.restart()
    await server.plays("Fold")
    await server.wait(MINUTE)
    assert "hand #1" in server.table().text and "Paused" in server.table().text
    await bob.types("poker resume")
    await server.next_hand()
    assert (await ann.types("poker pause")).text.startswith("Paused.")


async def test_choosing_ahead_and_taking_it_back_gives_no_fresh_clock(server):
    _ann, bob = await server.seats("Ann", "Bob")
    panel = await bob.types("cards")
    route = panel.route("Call any")
    await server.plays("Call")
    for _ in range(3):
        await server.wait(20)
        await bob.clicks_stale(panel, route)
        await bob.clicks_stale(panel, route)
    assert "Bob checks" in server.table().text


async def test_deleting_the_table_gives_a_fresh_clock_only_once(server):
    await server.seats("Ann", "Bob")
    for _ in range(2):
        await server.wait(50)
        server.backend.delete_message(server.channel.id, server.table().id)
        await server.wait(0)
    await server.wait(10)
    assert "Ann folds" in server.table().text


async def test_with_the_clock_off_anybody_seated_may_call_it_after_five_minutes(server):
    ann, bob = await server.seats("Ann", "Bob", clock="off")
    await ann.types("preferences", ping="never")
    for _ in range(5):
        assert "Call the clock" not in server.table().labels
        await ann.types("poker sitout")
        await ann.types("poker back")
        await server.wait(MINUTE)
    (watcher,) = server.members("Cy")
    assert "not seated" in (await watcher.clicks(server.table(), "Call the clock")).text
    assert "your own turn" in (await ann.clicks(server.table(), "Call the clock")).text
    route = server.table().route("Call the clock")
    await bob.clicks(server.table(), "Call the clock")
    await server.wait(0)
    ping = server.messages()[-1]
    assert "you have a minute" in ping.text and list(ping.message.ping_user_ids) == [ann.id]
    assert "60 s clock runs out" in server.table().text and "Call the clock" not in server.table().labels
    await server.wait(59)
    assert "already" in (await bob.clicks_stale(server.table(), route)).text
    assert server.on_turn() is ann
    await server.wait(1)
    assert "Ann folds" in server.table().text


async def test_a_called_clock_is_for_one_turn(server):
    _ann, bob = await server.seats("Ann", "Bob", clock="off")
    await server.wait(5 * MINUTE)
    await bob.clicks(server.table(), "Call the clock")
    await server.plays("Call")
    await server.wait(4 * MINUTE)
    assert server.on_turn() is bob and "runs out" not in server.table().text


async def test_staying_away_for_a_day_loses_the_hand(server):
    ann, bob = await server.seats("Ann", "Bob", clock="off")
    await server.plays("Raise", "Raise")
    await server.wait(5 * MINUTE)
    for _ in range(2):
        await ann.types("poker sitout")
        await ann.types("poker back")
        await server.wait(DAY / 2)
    assert "table is closed" in server.table().text
    assert [await ann.chips(), await bob.chips()] == [(9_980, 0), (10_020, 0)]


async def test_a_pause_that_nobody_ends_does_not_void_the_hand(server):
    ann, bob = await server.seats("Ann", "Bob")
    await server.plays("Raise", "Raise")
    await ann.types("poker pause")
    await server.wait(DAY + MINUTE)
    assert [await ann.chips(), await bob.chips()] == [(9_980, 0), (10_020, 0)]


async def test_a_kicked_host_stops_being_host_at_once(server):
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy")
    await server.admin().types("poker kick", player=ann)
    for command, options in (("pause", {}), ("close", {}), ("kick", {"player": cy})):
        assert "have been kicked" in (await ann.types(f"poker {command}", **options)).text
    assert (await bob.types("poker pause")).text.startswith("Paused.")


async def test_a_kick_lasts_until_the_host_lets_them_back(server):
    ann, bob, _ = await server.seats("Ann", "Bob", "Cy")
    kicked = await ann.types("poker kick", player=bob)
    await ann.types("poker pause")
    assert "kicked" in (await bob.clicks(server.table(), "Resume")).text and "Paused" in server.table().text
    await ann.types("poker resume")
    await server.plays("Fold", "Fold")
    await server.restart()
    assert "You were kicked" in (await bob.clicks(server.table(), "Join")).text and (await bob.chips())[1] == 0
    await ann.clicks(kicked, "Let back")
    assert "You have a seat" in (await bob.clicks(server.table(), "Join")).text


async def test_the_time_bank_holds_two_and_gets_one_back_in_ten_hands(server):
    ann, _ = await server.seats("Ann", "Bob")
    used_in = []
    for hand in range(1, 13):
        if server.on_turn() is not ann:
            await server.plays("Raise")
        if "Time bank" in server.table().labels:
            await server.plays("Time bank")
            used_in.append(hand)
        await server.plays("Fold")
        await server.next_hand()
    assert used_in == [1, 2, 11]
