"""A move's picture is drawn while the move is being stored."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import database
from bot.ui.live import table_messages


@pytest.fixture
def drawn(monkeypatch):
    """Every table's picture, as it is made."""
    pictures, draw = [], table_messages.table_picture

    def noted(*what):
        pictures.append(draw(*what))
        return pictures[-1]

    monkeypatch.setattr(table_messages, "table_picture", noted)
    return pictures


async def test_a_move_is_drawn_once_and_that_picture_is_shown(server, drawn):
    await server.set_pictures(True)
    await server.seats("Ann", "Bob")
    drawn.clear()
    await server.plays("Call")
    assert [picture.data for picture in drawn] == [server.table().files["table.png"]]


async def test_a_move_that_cannot_be_stored_is_drawn_but_never_shown(server, drawn, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    await server.restart()
    await server.set_pictures(True)
    ann, _ = await server.seats("Ann", "Bob")
    before = server.table().files
    drawn.clear()
    with closing(sqlite3.connect(server.settings.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in (await ann.clicks(server.table(), "Raise")).text
        unstored = drawn[0]
        assert "Raise" in unstored.description
        await ann.types("poker table")
    assert server.table().files == before != {"table.png": unstored.data}
    await server.plays("Call")
    assert server.table().files["table.png"] == drawn[-1].data and "raise" not in drawn[-1].description


async def test_a_server_without_pictures_has_none_drawn(server, drawn):
    await server.seats("Ann", "Bob")
    await server.plays("Call")
    assert drawn == []
