import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"DATA_DIR": "a-file/data"}, "cannot be used"),
    ],
)
async def test_a_bad_set_up_ends_in_one_sentence(rig, environment, cause):
    (rig.folder / "a-file").touch()
    code, printed = await rig.command(**environment)
    assert code == 1 and cause in printed and printed.count("\n") == 1


async def test_a_second_process_and_a_newer_database_are_refused(rig):
    await rig.start()
    await rig.until(lambda: "permissions=309237697536" in rig.log)
    assert f"{rig.database}, which is new" in rig.log
    assert await rig.command() == (
        1,
        f"Another homegame is already running on {rig.database.parent}: stop that one first.\n",
    )
    await rig.stop()
    rig.query("PRAGMA user_version = 999")
    code, printed = await rig.command()
    assert code == 1 and "newer homegame" in printed.splitlines()[-1]


async def test_audit_and_backup_beside_a_running_bot_and_a_restore(rig):
    await rig.start()
    ann, _ = await rig.seats("Ann", "Bob", stakes="1/2")
    await rig.plays("Raise")
    code, printed = await rig.command("audit", "--json")
    assert code == 0
    assert json.loads(printed)["players"][0] == {
        "guild": rig.guild.id,
        "user": ann.id,
        "bankroll": 9900,
        "in_play": 100,
    }
    backup = Path((await rig.command("backup"))[1].split(" to ")[1].strip())
    await rig.plays("Fold")
    await rig.stop()

    # As docs/hosting.md has it.
    for file in rig.database.parent.glob("homegame.db*"):
        file.unlink()
    shutil.copy(backup, rig.database)
    await rig.start()
    await rig.until(lambda: "hand #1" in rig.table().text and rig.on_turn())
    await rig.plays("Call")
    assert "Pot: **4**" in rig.table().text


async def test_doctor_says_what_to_mend(rig):
    code, printed = await rig.command("doctor")
    assert code == 1 and "start the bot, which sends them" in printed and "no database yet" in printed
    await rig.start()
    await rig.seats("Ann", "Bob")
    code, printed = await rig.command("doctor")
    assert code == 0 and "FAIL" not in printed, printed

    for role in rig.guild.roles.values():
        role.permissions &= ~(1 << 15 | 1 << 3)
    (rig.folder / ".env").write_text("LOGLEVEL=debug\n")
    with closing(sqlite3.connect(rig.database)) as db, db:
        db.execute("UPDATE accounts SET balance = balance + 1 WHERE kind = 'house'")
    code, printed = await rig.command("doctor")
    assert code == 1 and all(cause in printed for cause in ("lacks Attach Files", "LOGLEVEL", "do not balance"))
    assert (await rig.command("audit"))[0] == 1
    with closing(sqlite3.connect(rig.database)) as db, db:
        db.execute("UPDATE accounts SET balance = balance - 1 WHERE kind = 'house'")
