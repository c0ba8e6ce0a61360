"""An admin's choices, kept for the next file with those headings. A heading can be a name, so only its hash is."""

import json
from collections import Counter
from dataclasses import asdict

from bot.services.records.imports.draft import Reading
from bot.sheets.layout import Choices
from bot.sheets.sheet import mark, name_key
from bot.sheets.table import Table
from bot.storage import imports
from bot.storage.database import Transaction


def _marks(table: Table) -> dict[str, int]:
    """With their columns."""
    marks = {}
    seen: Counter[str] = Counter()
    for index, key in enumerate(map(name_key, table.headings)):
        if key or table.column(index):
            marks[mark(key, seen[key])[:12]] = index
            seen[key] += 1
    return marks


async def remember(tx: Transaction, guild: int, reading: Reading) -> None:
    choices, marks = reading.choices, _marks(reading.table)
    if choices == Choices():
        return
    nights = [each for each, index in marks.items() if reading.layout.roles[index] == "nightly"]
    fixed = sorted(marks.keys() - nights)
    roles = {each: choices.roles[index] for each, index in marks.items() if index in choices.roles}
    stored = {"fixed": fixed, "nights": nights, "choices": asdict(choices) | {"roles": roles}}
    await imports.save_layout(tx, guild, mark(fixed), json.dumps(stored))


def choices_for(table: Table, layouts: list[str]) -> Choices:
    """A sheet with a column for each night is the same sheet when it has grown."""
    marks = _marks(table)
    fitting = [
        stored
        for stored in map(json.loads, layouts)
        if marks.keys() == set(stored["fixed"])
        or (marks.keys() >= set(stored["fixed"]) and marks.keys() & stored["nights"])
    ]
    if not fitting:
        return Choices()
    choices = max(fitting, key=lambda stored: len(stored["fixed"]))["choices"]
    return Choices(
        **choices | {"roles": {marks[each]: role for each, role in choices["roles"].items() if each in marks}}
    )
