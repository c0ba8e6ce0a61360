FOLD_AHEAD = "Fold when it reaches me"


async def test_only_a_slow_game_offers_it(server):
    _, bob = await server.seats("Ann", "Bob")
    assert FOLD_AHEAD not in (await bob.types("cards")).labels


async def test_it_outlasts_a_street_a_draw_and_a_restart_but_not_the_hand(server):
    ann, *_ = await server.seats("Ann", "Bob", "Cy", game="draw", clock="12h")
    await server.plays("Call")
    await ann.clicks(await ann.types("cards"), FOLD_AHEAD)
    await server.restart()
    await server.plays("Call", "Check", "Stand pat", "Stand pat")
    await server.wait(1)
    await server.plays("Check", "Check")
    await server.wait(1)
    assert "You folded." in (await ann.types("cards")).text
    await server.next_hand()
    assert FOLD_AHEAD in (await ann.types("cards")).labels


async def test_leaving_folds_in_turn_and_join_takes_that_back(server):
    _, bob, cy = await server.seats("Ann", "Bob", "Cy", clock="12h")
    for player in (bob, cy):
        assert "You fold when it reaches you" in (await player.types("poker leave")).text
    await cy.clicks(server.table(), "Join")
    await server.plays("Call")
    await server.wait(1)
    await server.wait(5)
    assert server.on_turn() is cy and "You folded." in (await bob.types("cards")).text


async def test_a_kick_folds_nobody(server):
    ann, bob = await server.seats("Ann", "Bob", clock="12h")
    await ann.types("poker kick", player=bob)
    await server.plays("Call")
    await server.wait(5)
    assert server.on_turn() is bob


async def test_only_who_has_a_hand_to_play_is_told_to_play_it_out(server):
    ann, bob, _ = await server.seats("Ann", "Bob", "Cy")
    await server.plays("Fold")
    assert "play it out" not in (await ann.types("poker leave")).text.lower()
    assert "play it out" in (await bob.types("poker leave")).text
