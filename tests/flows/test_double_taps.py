"""The second tap of a double tap does nothing, wherever it lands."""

import pytest

from bot.settings import Settings

WAIT = Settings.model_fields["double_tap_seconds"].default


@pytest.fixture
def guarded(server):
    """Call it once the scene is set."""

    async def turn_on():
        server.settings.double_tap_seconds = WAIT
        await server.restart()

    return turn_on


async def test_a_second_tap_does_not_check_the_next_street_but_a_later_one_does(server, guarded):
    ann, bob = await server.seats("Ann", "Bob", game="holdem")
    await guarded()
    await server.plays("Call", "Check")  # Bob's press follows Ann's at once, and counts.
    await server.wait(0.3)
    await bob.clicks(server.table(), "Check")
    assert server.on_turn() is bob
    await server.wait(WAIT - 0.3)  # The ignored tap has not made the wait longer.
    await bob.clicks(server.table(), "Check")
    assert server.on_turn() is ann


async def test_a_second_tap_shows_no_folded_hand(server, guarded):
    ann, _ = await server.seats("Ann", "Bob")
    await guarded()
    await ann.clicks(server.table(), "Fold")
    before = server.said()
    await ann.clicks(server.table(), "Show cards")
    assert server.said() == before


async def test_a_typed_command_is_not_held_up(server, guarded):
    ann, bob = await server.seats("Ann", "Bob", game="holdem")
    await guarded()
    await server.plays("Call", "Check")
    await bob.types("check")
    assert server.on_turn() is ann


@pytest.mark.parametrize(("first", "second"), [("My cards", "Fold"), ("All in", "Confirm")])
async def test_a_second_tap_does_nothing_on_the_message_that_the_first_brought_up(server, guarded, first, second):
    ann, _ = await server.seats("Ann", "Bob", game="holdem", betting="no-limit")
    await guarded()
    private = await ann.clicks(server.table(), first)
    await ann.clicks(private, second)
    assert server.on_turn() is ann
    await server.wait(WAIT)
    await ann.clicks(private, second)
    assert server.on_turn() is not ann


async def test_a_press_that_left_the_message_as_it_was_holds_nothing_up(server, guarded):
    ann, bob = await server.seats("Ann", "Bob")
    await guarded()
    await ann.clicks(server.table(), "My cards")
    await ann.clicks(server.table(), "Call")
    assert server.on_turn() is bob


async def test_a_quick_pick_counts_and_the_tap_after_it_throws_nothing(server, guarded):
    _, bob = await server.seats("Ann", "Bob", game="draw")
    await guarded()
    await server.plays("Call", "Check")
    await server.wait(WAIT)
    menu = await bob.clicks(server.table(), "Draw")
    await bob.picks(menu, "0")
    await bob.clicks(menu, "Throw")
    assert server.on_turn() is bob
