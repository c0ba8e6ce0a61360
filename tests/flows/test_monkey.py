"""A short run of the monkey. The long one is benchmarks/monkey.py."""

from contextlib import suppress

import discord
import pytest

from bot.engine.hand import Hand
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.game.table import dealing, hosting
from bot.game.tournament import endings, exits, proposals
from bot.services.running.timer import TableTimer
from bot.ui.message import Message
from bot.ui.render import welcome
from bot.words import _
from tests.flows.monkey.books import Books
from tests.flows.monkey.coverage import OPTIONS
from tests.flows.monkey.fairness import Referee
from tests.flows.monkey.foreign import SERVERS
from tests.flows.monkey.rare import arrange_everything, arrange_what_is_rare, press
from tests.flows.monkey.run import monkey_in, play
from tests.flows.monkey.steps import STEPS, delete_a_channel, finish_every_hand, stall_at, wait
from tests.flows.test_host_powers import dealt, with_one_out
from tests.locale.made_up import made_up

DEPTH = {
    "hands": 10,
    "showdowns": 5,
    "tournaments won": 1,
    "restarts": 1,
    "stalls": 1,
    "channels deleted": 1,
    "jumps forward": 1,
    "jumps back": 1,
    **dict.fromkeys(OPTIONS, 1),
}
MOST_ACTIONS = 4_000


def lacking(coverage):
    shallow = [name for name, least in DEPTH.items() if coverage.events[name] < least]
    return coverage.never_tried + coverage.never_dealt + shallow


async def test_every_command_and_button_is_used_and_every_check_holds(tmp_path):
    """It goes on until it has covered everything, so that a change to the bot needs no luckier seed."""
    async with monkey_in(tmp_path, seed=1, made_up=True) as monkey:
        await arrange_everything(monkey)
        await play(monkey, MOST_ACTIONS, until=lambda coverage: not lacking(coverage))
    print(monkey.coverage)
    assert lacking(monkey.coverage) == []
    assert monkey.proofreader.faults == {}
    assert len(monkey.coverage.never_accepted) < len(monkey.coverage.everything) / 4


@pytest.mark.parametrize(
    ("words", "found"),
    [
        (lambda: "Hello", "'hello' is unmarked"),
        (lambda: _("Nothing was done.") * 200, "over 2000 characters"),
        (lambda: made_up(SERVERS).sentences[None, "Nothing was done."][0], "another reader's language"),
    ],
)
async def test_the_proofreader_finds_a_planted_fault(tmp_path, monkeypatch, words, found):
    monkeypatch.setattr(welcome, "help_message", lambda _is_admin: Message(words()))
    async with monkey_in(tmp_path, seed=3, made_up=True) as monkey:
        with suppress(AssertionError):  # Discord refuses the long one.
            await monkey.types(monkey.guild.members[0], monkey.server.channel, "help")
    (fault,) = monkey.proofreader.faults
    assert found in fault


async def test_a_seed_replays_exactly(tmp_path_factory, monkeypatch):
    monkeypatch.setitem(STEPS, arrange_what_is_rare, 0)  # That one step is hundreds of actions.

    async def run():
        async with monkey_in(tmp_path_factory.mktemp("monkey"), seed=2) as monkey:
            await play(monkey, 80)
            return monkey.diary, monkey.server.truth.rows("SELECT state FROM tables")

    assert await run() == await run()


def _refuses(*_):
    raise Refusal("No.")


async def _says_nothing(*_, **__):
    pass


@pytest.mark.parametrize(
    ("owner", "name", "fault", "found"),
    [
        (Record, "seen_by", lambda record, viewer: record, "shows .* to everybody"),
        (Hand, "play", lambda *_: 1 / 0, "ZeroDivisionError"),
        (Hand, "play", _refuses, "does not end"),
        (discord.InteractionResponse, "send_message", _says_nothing, "responded=False"),
    ],
    ids=["a leak", "an error", "a stuck hand", "no answer"],
)
async def test_the_monkey_finds_a_planted_fault(tmp_path, monkeypatch, owner, name, fault, found):
    with pytest.raises(AssertionError, match=found):
        async with monkey_in(tmp_path, seed=3) as monkey:
            await monkey.server.seats("Pat", "Sam", clock="off")
            await takes_over(monkey)
            monkeypatch.setattr(owner, name, fault)
            await monkey.types(monkey.guild.members[0], monkey.server.channel, "help")
            await finish_every_hand(monkey)


async def takes_over(monkey):
    """A game that was set up without the monkey. The referee has seen nobody ask for it."""
    monkey.referee = Referee(Books(monkey.server.truth, monkey.server.guild.id))
    await wait(monkey, 0)


@pytest.mark.parametrize(
    ("rule", "command", "found"),
    [(exits, "remove", "one member removed another"), (proposals, "cancel", "ended without everybody's consent")],
)
async def test_the_monkey_finds_a_host_who_decides_alone(tmp_path, monkeypatch, rule, command, found):
    monkeypatch.setattr(rule, "chips_are_at_stake", lambda tournament: False)
    with pytest.raises(AssertionError, match=found):
        async with monkey_in(tmp_path, seed=3) as monkey:
            _, (host, rival) = await dealt(monkey.server, 2)
            await takes_over(monkey)
            await monkey.types(rival, monkey.server.channel, "cards")
            options = {"player": rival.actor} if command == "remove" else {}
            question = await monkey.types(host, monkey.server.channel, f"tournament {command}", **options)
            await press(monkey, question, (host, command))


async def test_the_monkey_finds_a_hand_that_is_voided_with_its_channel(tmp_path, monkeypatch):
    monkeypatch.setattr(dealing, "settle_as_it_stands", dealing.clear)
    with pytest.raises(AssertionError, match="hand 1 was dealt and never settled"):
        async with monkey_in(tmp_path, seed=3) as monkey:
            await monkey.server.seats("Pat", "Sam", at=monkey.guild.text_channels[1])
            await takes_over(monkey)
            await delete_a_channel(monkey)


async def test_the_monkey_finds_a_refund_to_somebody_who_is_out(tmp_path, monkeypatch):
    monkeypatch.setattr(endings, "stopping_refunds", lambda tournament: True)
    with pytest.raises(AssertionError, match="a buy-in that had been lost was refunded"):
        async with monkey_in(tmp_path, seed=3) as monkey:
            admin = monkey.guild.admins[0]
            await with_one_out(monkey.server)
            await takes_over(monkey)
            await press(
                monkey, await monkey.types(admin, monkey.server.channel, "tournament cancel"), (admin, "cancel")
            )


async def test_the_monkey_finds_a_planted_stall(tmp_path, monkeypatch):
    monkeypatch.setattr(TableTimer, "_spent_earlier", 0)
    monkeypatch.setattr(hosting, "pause", lambda table, step: setattr(table, "paused", "host"))
    with pytest.raises(AssertionError, match="holds up table"):
        async with monkey_in(tmp_path, seed=3) as monkey:
            _, waiting = await monkey.server.seats("Pat", "Sam", clock="10m")
            await takes_over(monkey)
            await stall_at(monkey, monkey.tables[0], waiting)
