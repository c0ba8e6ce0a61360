import json
import re
from pathlib import Path

import pytest

from bot.cli import main
from bot.demo.jumping import JumpingScheduler
from bot.game.durations import DAY
from bot.serving import keep_backups
from bot.settings import Settings
from bot.storage import schema
from tests.history.test_replay import DEAL, phh
from tests.services.club import START
from tests.storage.files import zero_page

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def test_help_needs_no_token(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert "replay" in capsys.readouterr().out


def test_the_example_lists_every_setting_at_its_default():
    defaults, example = Settings.read(), (ROOT / ".env.example").read_text()
    Path(".env").write_text(example)
    assert re.findall(r"^(\w+)=", example, re.MULTILINE) == [name.upper() for name in Settings.model_fields]
    assert Settings.read() == defaults


def test_an_env_file_as_notepad_saves_it():
    Path(".env").write_bytes('DISCORD_TOKEN = "Bot abc.def" \r\nlog_level=debug\r\n'.encode("utf-8-sig"))
    settings = Settings.read()
    assert (settings.token, settings.log_level) == ("abc.def", "DEBUG")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"HAND_PAUSE_SECONDS=-1", "HAND_PAUSE_SECONDS is wrong"),
        (b"LOG_LEVEL=loud", "LOG_LEVEL is wrong"),
        ("DISCORD_TOKEN=x".encode("utf-16"), "save it as UTF-8"),
        (b"", "There is no database"),
    ],
)
def test_a_bad_setting_ends_in_one_sentence(capsys, saved, cause):
    Path(".env").write_bytes(saved)
    assert main(["audit"]) == 1
    assert cause in (printed := capsys.readouterr().err) and printed.count("\n") == 1


def test_replay_tells_a_hand_and_fails_if_any_is_refused(capsys):
    Path("good.phh").write_text(phh([*DEAL, "p3 f", "p1 f"]))
    Path("bad.phh").write_text(phh([*DEAL, "p1 f"]))
    assert main(["replay", "good.phh"]) == 0
    assert "p2 wins 20" in capsys.readouterr().out
    assert main(["replay", "--json", "."]) == 1
    assert [json.loads(line)["status"] for line in capsys.readouterr().out.splitlines()] == ["refused", "finished"]


async def test_a_running_bot_takes_a_backup_a_day(tmp_path):
    settings, scheduler = Settings(data_dir=tmp_path), JumpingScheduler(START)
    schema.prepare(settings.database)
    await keep_backups(settings, scheduler)
    await scheduler.advance(2 * DAY)
    assert len(list((tmp_path / "backups").iterdir())) == 3


async def test_a_damaged_database_is_logged_as_an_error_at_backup_time(tmp_path, caplog):
    settings = Settings(data_dir=tmp_path)
    schema.prepare(settings.database)
    zero_page(settings.database, 5)
    await keep_backups(settings, JumpingScheduler(START))
    assert [record.levelname for record in caplog.records] == ["ERROR"] and "is damaged" in caplog.text
