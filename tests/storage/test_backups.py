import os
import random
import zlib
from datetime import UTC, date, datetime, timedelta

import pytest

from bot.cli import main
from bot.engine.refusal import Refusal
from bot.storage import backups, schema, set_aside
from bot.storage.database import Database
from bot.storage.integrity import Damaged
from tests.storage.files import PAGE, query, released_database, zero_page

DAYS = [date(2026, 1, 1) + timedelta(number) for number in range(10)]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    return tmp_path / "homegame.db"


@pytest.fixture
def week(path):
    """Seven daily backups."""
    schema.prepare(path)
    return {backups.back_up_daily(path, day) for day in DAYS[:7]}


@pytest.fixture
async def with_long_values(path):
    """A real database, and some values that spill into pages of their own."""
    schema.prepare(released_database(path.parent))
    noise = random.Random(1).randbytes(9_000)
    query(path, "UPDATE tables SET state = ? || state", " " * 5_000)
    query(path, "UPDATE tournaments SET state = state || ?", " " * 9_000)
    query(path, "UPDATE hands SET record = ? WHERE number = 1", zlib.compress(noise))
    db = await Database.open(path)
    async with db.transaction() as tx:
        await set_aside.add(tx, "table", 1, 99, noise, "it is not JSON", 0)
    await db.close()
    query(path, "VACUUM")  # A free page holds nothing, so it cannot be damaged.


def kept(path):
    return set((path.parent / "backups").iterdir())


def test_the_last_seven_daily_backups_are_kept_with_any_others(path):
    schema.prepare(path)
    backups.back_up(path, "by-hand")
    assert all(backups.back_up_daily(path, day) and not backups.back_up_daily(path, day) for day in DAYS)
    names = sorted(file.stem for file in kept(path))
    assert names == ["homegame-by-hand"] + [f"homegame-daily-{day}" for day in DAYS[3:]]


@pytest.mark.parametrize("wrong_days", [[-400], [400], range(-400, -393)], ids=["back", "forward", "back for a week"])
def test_a_wrong_clock_rotates_nothing_out(path, week, wrong_days):
    added = {backups.back_up_daily(path, DAYS[6] + timedelta(days)) for days in wrong_days}
    assert kept(path) == week | added


def test_a_bot_that_runs_once_a_week_keeps_eight(path):
    schema.prepare(path)
    taken = [backups.back_up_daily(path, DAYS[0] + timedelta(weeks=number)) for number in range(10)]
    assert kept(path) == set(taken[2:])


@pytest.mark.parametrize("spoil", [lambda path: zero_page(path, 5), lambda path: path.write_bytes(b"")])
def test_a_bad_copy_replaces_nothing(path, week, spoil):
    by_hand = backups.back_up(path, "by-hand")
    before = by_hand.read_bytes()
    spoil(path)
    with pytest.raises(Damaged):
        backups.back_up_daily(path, DAYS[7])
    with pytest.raises(Damaged):
        backups.back_up(path, "by-hand")
    assert kept(path) == {*week, by_hand} and by_hand.read_bytes() == before


def test_any_one_page_zeroed_is_noticed_by_audit_and_by_backup(path, with_long_values, capsys):
    assert main(["audit"]) == main(["backup"]) == 0
    sound, backed_up = path.read_bytes(), kept(path)
    for page in range(1, len(sound) // PAGE + 1):
        path.write_bytes(sound)
        zero_page(path, page)
        for command in ("audit", "backup"):
            assert main([command]) == 1 and "is damaged" in capsys.readouterr().err, (command, page)
    assert kept(path) == backed_up


def test_a_damaged_database_is_not_upgraded(path):
    zero_page(released_database(path.parent), 5)
    before = path.read_bytes()
    with pytest.raises(Damaged):
        schema.prepare(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("command", ["audit", "backup"])
def test_an_empty_file_is_called_empty(path, capsys, command):
    path.touch()
    assert main([command]) == 1 and "is empty" in capsys.readouterr().err


def test_the_bot_starts_on_an_empty_file_only_if_there_is_no_backup(path):
    path.touch()
    schema.prepare(path)
    backups.back_up(path, "by-hand")
    path.write_bytes(b"")
    with pytest.raises(Refusal, match="is empty"):
        schema.prepare(path)
    assert path.read_bytes() == b""


def test_the_backup_before_an_upgrade_goes_after_thirty_days(path):
    schema.prepare(path)
    upgrade, by_hand = backups.back_up(path, "before-v3"), backups.back_up(path, "by-hand")
    made = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()
    for file in (upgrade, by_hand):
        os.utime(file, (made, made))
    backups.back_up_daily(path, date(2026, 1, 30))
    assert upgrade.exists()
    backups.back_up_daily(path, date(2026, 1, 31))
    assert not upgrade.exists() and by_hand.exists()
