"""What is kept so that a later file is known again: hashes of its nights and of its headings."""

from collections import defaultdict
from collections.abc import Iterable

from bot.storage.database import Reader, Transaction


async def add_marks(tx: Transaction, guild: int, result: int, marks: Iterable[str]) -> None:
    """`result` is what counts those nights: a result's number or, below 0, a day of cash hands."""
    await tx.run_many("INSERT OR IGNORE INTO import_marks VALUES (?, ?, ?)", [(guild, each, result) for each in marks])


async def marks(db: Reader, guild: int) -> dict[int, set[str]]:
    """By the result's number."""
    found = defaultdict(set)
    for number, mark in await db.rows("SELECT result, mark FROM import_marks WHERE guild = ?", guild):
        found[number].add(mark)
    return found


async def layouts(db: Reader, guild: int) -> list[str]:
    return [choices for (choices,) in await db.rows("SELECT choices FROM import_layouts WHERE guild = ?", guild)]


async def save_layout(tx: Transaction, guild: int, headings: str, choices: str) -> None:
    await tx.run("REPLACE INTO import_layouts VALUES (?, ?, ?)", guild, headings, choices)
