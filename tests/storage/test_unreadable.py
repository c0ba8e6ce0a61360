import asyncio
import json
import re
import tomllib
import zlib

import pytest

from bot import doctor
from bot.cli import main
from bot.engine.refusal import Refusal
from bot.services.accounts import privacy
from bot.services.accounts.audit import full_audit
from bot.services.common.servers import SETTINGS_FORM, ServerSettings
from bot.services.records import histories
from bot.settings import Settings
from bot.storage import documents, schema, set_aside
from bot.storage.database import Database
from bot.storage.forms import FORMAT, NewerData
from tests.services.club import GUILD, club_in, member
from tests.storage.files import query, released_database, zero_page


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    return released_database(tmp_path)


def errors(caplog):
    return [record.message for record in caplog.records if record.levelname == "ERROR"]


def edited(old, new):
    return lambda packed: zlib.compress(re.sub(old, new, zlib.decompress(packed)))


@pytest.mark.parametrize(
    "stored",
    [
        b"{",
        b"\xff",
        b'{"game": "snap"}',
        b'{"bankroll": -5}',
        b'{"bankroll": 100000000000000000000}',
        b'{"clock": -1}',
        b'{"cap": 1000}',
        b'{"stakes": {"low": 0, "high": 0}}',
        b'{"topup_to": 1}',
    ],
)
async def test_invalid_settings_are_set_aside_and_only_that_server_gets_the_defaults(tmp_path, caplog, stored):
    schema.prepare(path := tmp_path / "homegame.db")
    query(path, """INSERT INTO servers VALUES (1, CAST(? AS TEXT), 0), (2, '{"cap": 7}', 0)""", stored)
    async with club_in(tmp_path) as club:
        await club.restart()
        assert club.context.servers[1] == ServerSettings() and club.context.servers[2].cap == 7
    assert query(path, "SELECT kind, guild, content FROM set_aside") == [("settings", 1, stored)]
    assert len(errors(caplog)) == 1


@pytest.mark.parametrize(
    ("stored", "kept", "lost"),
    [
        ({"cap": 7, "game": "snap", "channels": [5]}, {"cap": 7, "channels": (5,)}, ["game"]),
        ({"topup_below": 10**6, "topup_to": 10**7, "cap": -1}, {"topup_below": 10**6, "topup_to": 10**7}, ["cap"]),
        ({"timezone": "Nowhere/Town", "host_role": "x", "muck": True}, {"muck": True}, ["timezone", "host_role"]),
        ([], {}, list(vars(ServerSettings()))),
    ],
)
def test_each_setting_that_can_be_read_is_kept(stored, kept, lost):
    assert SETTINGS_FORM.salvage(json.dumps(stored)) == (ServerSettings(**kept), lost)


async def test_newer_settings_stop_the_start_and_nothing_is_set_aside(tmp_path):
    async with club_in(tmp_path) as club:
        rows = [(1, "{", 0), (2, json.dumps({"version": FORMAT + 1}), 0)]
        query(club.path, "INSERT INTO servers VALUES (?, ?, ?), (?, ?, ?)", *rows[0], *rows[1])
        with pytest.raises(NewerData):
            await club.context.servers.load()
        assert query(club.path, "SELECT * FROM servers") == rows


async def test_two_settings_changed_at_once_both_hold(tmp_path):
    async with club_in(tmp_path) as club:
        servers, admin = club.context.servers, member(0, admin=True)
        await asyncio.gather(servers.change(admin, {"cap": 7}), servers.change(admin, {"clock": 90}))
        assert servers[GUILD] == ServerSettings(cap=7, clock=90)
        await club.restart()
        assert club.context.servers[GUILD] == ServerSettings(cap=7, clock=90)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda packed: b"",
        lambda packed: packed[:-9],
        lambda packed: zlib.compress(b"{"),
        edited(rb'"variant":\["[^"]*"', b'"variant":["snap"'),
        edited(rb'"variant":\[.*?\]', b'"variant":["razz","no-limit"]'),
        edited(rb'"players":\[', b'"players":[1,'),
    ],
    ids=["empty", "cut short", "not JSON", "unknown game", "a betting that the game lacks", "a player too many"],
)
async def test_a_damaged_hand_is_named_kept_and_stops_nothing(path, caplog, spoil):
    ((packed,),) = query(path, "SELECT record FROM hands WHERE number = 1")
    query(path, "UPDATE hands SET record = ? WHERE number = 1", spoil(packed))
    async with club_in(path.parent) as club:
        unnoticed = await full_audit(path)
        with pytest.raises(Refusal, match="hand #1 is damaged"):
            await histories.look_up(club.context, member(0), 1)
        data, phhs = await privacy.export(club.context, member(0))
    assert json.loads(data)["damaged_hands"] == [1] and "hand 1 is damaged" in phhs
    played = query(path, "SELECT CAST(number AS TEXT) FROM results WHERE player = 1 AND number > 1")
    assert list(tomllib.loads(phhs)) == [number for (number,) in played] != []
    assert query(path, "SELECT content FROM set_aside") == [(spoil(packed),)] and len(errors(caplog)) == 1
    assert unnoticed == await full_audit(path) and unnoticed.faults == []
    assert [(item.kind, item.number) for item in unnoticed.unreadable] == [("hand", 1)]


async def test_a_document_that_is_not_utf8_is_set_aside_byte_for_byte(path):
    schema.prepare(path)
    for shelf in ("tables", "tournaments"):
        query(path, f"UPDATE {shelf} SET state = CAST(x'7bff00' AS TEXT)")
    db = await Database.open(path)
    async with db.transaction() as tx:
        for stored in [*await documents.tables(tx), *await documents.tournaments(tx)]:
            await set_aside.add(tx, "table", stored.guild, stored.id, stored.state, "it is not JSON", 0)
    await db.close()
    assert query(path, "SELECT DISTINCT content FROM set_aside") == [(b"{\xff\x00",)]


def test_doctor_fails_until_the_host_acknowledges_and_audit_names_it_throughout(path, capsys):
    def findings():
        return asyncio.run(doctor._database(Settings.read()))

    schema.prepare(path)
    query(path, "UPDATE hands SET record = 'junk' WHERE number = 2")
    assert [fine for fine, _ in findings()] == [True, False] and "hand 2" in findings()[1][1]
    assert main(["audit"]) == 0 and "hand 2 could not be read" in capsys.readouterr().out
    assert main(["audit", "--acknowledge", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["unreadable"] == [
        {"kind": "hand", "guild": GUILD, "number": 2, "why": "it does not decompress", "acknowledged": True}
    ]
    assert [fine for fine, _ in findings()] == [True, True]
    query(path, "UPDATE servers SET settings = '['")
    assert [fine for fine, _ in findings()] == [True, True, False]


def test_audit_reads_a_released_database_and_leaves_it_as_it_was(path, capsys):
    before = path.read_bytes()
    assert main(["audit", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == ["ok", "players"] and len(report["players"]) == 7
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


def test_audit_gives_damage_as_a_fault_in_its_json(path, capsys):
    zero_page(path, 5)
    assert main(["audit", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert not report["ok"] and "is damaged" in report["faults"][0]
