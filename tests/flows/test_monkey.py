"""A short run of the monkey. The long one is benchmarks/monkey.py."""

import discord
import pytest

from bot.engine.hand import Hand
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.game.table import hosting
from bot.game.table.state import Table
from bot.services.running.timer import TableTimer
from tests.flows.monkey.coverage import OPTIONS
from tests.flows.monkey.guild import controls_on
from tests.flows.monkey.rare import arrange_everything, arrange_what_is_rare
from tests.flows.monkey.run import monkey_in, play
from tests.flows.monkey.steps import STEPS, finish_every_hand, stall_at
from tests.flows.test_host_powers import dealt

DEPTH = {
    "hands": 10,
    "showdowns": 5,
    "tournaments won": 1,
    "restarts": 1,
    "stalls": 1,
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
    async with monkey_in(tmp_path, seed=1) as monkey:
        await arrange_everything(monkey)
        await play(monkey, MOST_ACTIONS, until=lambda coverage: not lacking(coverage))
    print(monkey.coverage)
    assert lacking(monkey.coverage) == []
    assert len(monkey.coverage.never_accepted) < len(monkey.coverage.everything) / 4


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
            monkeypatch.setattr(owner, name, fault)
            await monkey.types(monkey.guild.members[0], monkey.server.channel, "help")
            await finish_every_hand(monkey)


@pytest.mark.parametrize(("command", "found"), [("remove", "removed a rival"), ("cancel", "others' consent")])
async def test_the_monkey_finds_a_planted_gain(tmp_path, monkeypatch, command, found):
    monkeypatch.setattr(hosting, "_is_entered", lambda *_: False)
    with pytest.raises(AssertionError, match=found):
        async with monkey_in(tmp_path, seed=3) as monkey:
            _, (host, rival, _) = await dealt(monkey.server, 3)
            options = {"player": rival.actor} if command == "remove" else {}
            question = await monkey.types(host, monkey.server.channel, f"tournament {command}", **options)
            await monkey.presses(host, controls_on(question.message)[0])


async def test_the_monkey_finds_a_planted_stall(tmp_path, monkeypatch):
    monkeypatch.setattr(TableTimer, "_spent_earlier", 0)
    monkeypatch.setattr(
        Table, "set_paused", lambda table, cause: (table.touch(), setattr(table.state, "paused", cause))
    )
    with pytest.raises(AssertionError, match="holds up table"):
        async with monkey_in(tmp_path, seed=3) as monkey:
            _, waiting = await monkey.server.seats("Pat", "Sam", clock="10m")
            await monkey.types(waiting, monkey.server.channel, "help")
            await stall_at(monkey, monkey.tables[0], waiting)
