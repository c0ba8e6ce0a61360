"""What the database holds but cannot read, for the host to see."""

import time
from collections.abc import AsyncIterator
from pathlib import Path

from bot.engine.refusal import Refusal
from bot.services.common.servers import SETTINGS_FORM
from bot.storage import documents, hands, schema, set_aside
from bot.storage.database import Database, Reader, snapshot
from bot.storage.forms import Unreadable
from bot.storage.set_aside import Item


async def listing(path: Path) -> list[Item]:
    """All that has been set aside, and then what the bot has yet to come upon. It reads every hand."""
    async with snapshot(path) as db:
        known = await set_aside.listing(db)
        return known + [item async for item, _ in _unnoticed(db)]


async def acknowledge(path: Path) -> None:
    """Record that the host has seen everything in the listing. Nothing is deleted."""
    if not schema.check(path):
        raise Refusal(f"The database {path} is from an older homegame: run the bot once to upgrade it.")
    db = await Database.open(path)
    try:
        found = [each async for each in _unnoticed(db.reader)]  # Before taking the lock, which a running bot needs.
        async with db.transaction() as tx:
            for item, content in found:
                await set_aside.add(tx, item.kind, item.guild, item.number, content, item.why, time.time())
            await set_aside.acknowledge_all(tx)
    finally:
        await db.close()


async def _unnoticed(db: Reader) -> AsyncIterator[tuple[Item, str | bytes]]:
    for guild, text in await documents.server_settings(db):
        try:
            SETTINGS_FORM.read(text)
        except Unreadable as error:
            if not await set_aside.holds(db, "settings", guild, 0, text):
                yield Item("settings", guild, 0, str(error)), text
    async for guild, number, packed in hands.every_packed(db):
        try:
            hands.unpack(packed)
        except Unreadable as error:
            if not await set_aside.holds(db, "hand", guild, number, packed):
                yield Item("hand", guild, number, str(error)), packed
