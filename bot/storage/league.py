"""Past tournaments, imports and what admins have added, each with a line for every player."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction
from bot.storage.totals import Span

Kind = Literal["tournament", "friendly", "import", "added"]


class Result(NamedTuple):
    guild: int
    number: int
    kind: Kind
    name: str
    at: int
    season: int | None = None
    tournament: int | None = None
    game: str | None = None
    added_by: int | None = None
    removed_by: int | None = None
    day: int | None = None  # The one that it counts on. Imported totals have none.
    dated: bool = False  # Whether its file gave the day.
    label: str = ""  # What its file called it, such as Week 3.


class Line(NamedTuple):
    player: int
    net: int | None = None  # Only a cash result has one.
    hands: int = 0
    points: float = 0
    tournaments: int = 0
    place: int | None = None
    prize: int = 0
    knockouts: float = 0  # A shared one is a fraction.
    bounties: int = 0
    field: int = 0  # How many played, if its points came from the server's rule.
    tied: int = 1  # How many of them share its place.


_LINE = ", ".join(Line._fields)


async def last_number(db: Reader, guild: int) -> int:
    return int(await db.value("SELECT ifnull(max(number), 0) FROM league_results WHERE guild = ?", guild))


async def add(tx: Transaction, result: Result, lines: list[Line]) -> None:
    await tx.run("INSERT INTO league_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *result)
    await tx.run_many(
        "INSERT INTO league_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(result.guild, result.number, *line) for line in lines],
    )


async def remove(tx: Transaction, result: Result, admin: int) -> None:
    """It stays in the list. Its file can be imported again."""
    key = result.guild, result.number
    await tx.run("UPDATE league_results SET removed_by = ? WHERE guild = ? AND number = ?", admin, *key)
    await tx.run("DELETE FROM import_marks WHERE guild = ? AND result = ?", *key)


async def between(db: Reader, guild: int, first: int, last: int) -> list[Result]:
    """The newest first."""
    sql = "SELECT * FROM league_results WHERE guild = ? AND number BETWEEN ? AND ? ORDER BY number DESC"
    return [Result(*row) for row in await db.rows(sql, guild, first, last)]


async def of_tournament(db: Reader, guild: int, tournament: int) -> Result | None:
    sql = "SELECT * FROM league_results WHERE guild = ? AND tournament = ? ORDER BY number DESC LIMIT 1"
    return next((Result(*row) for row in await db.rows(sql, guild, tournament)), None)


async def lines(db: Reader, result: Result) -> list[Line]:
    """The best first."""
    sql = f"SELECT {_LINE} FROM league_lines WHERE guild = ? AND result = ? ORDER BY place, points DESC, net DESC"
    return [Line(*row) for row in await db.rows(sql, result.guild, result.number)]


async def of_kind(db: Reader, guild: int, kind: Kind) -> list[tuple[Result, list[Line]]]:
    return await _counted(db, guild, "kind", kind)


async def of_season(db: Reader, guild: int, season: int) -> list[tuple[Result, list[Line]]]:
    return await _counted(db, guild, "season", season)


async def _counted(db: Reader, guild: int, column: str, value: str | int) -> list[tuple[Result, list[Line]]]:
    """Those that have not been removed, the oldest first."""
    counted = f"FROM league_results WHERE guild = ?1 AND {column} = ?2 AND removed_by IS NULL"
    by_result = defaultdict(list)
    sql = f"SELECT result, {_LINE} FROM league_lines WHERE guild = ?1 AND result IN (SELECT number {counted})"
    for number, *line in await db.rows(sql, guild, value):
        by_result[number].append(Line(*line))
    found = sorted(Result(*row) for row in await db.rows(f"SELECT * {counted}", guild, value))
    return [(result, by_result[result.number]) for result in found]


async def set_points(tx: Transaction, result: Result, lines: list[Line]) -> None:
    await tx.run_many(
        "UPDATE league_lines SET points = ? WHERE guild = ? AND result = ? AND player = ?",
        [(line.points, result.guild, result.number, line.player) for line in lines],
    )
    await tx.run_many(
        "UPDATE finishes SET points = ? WHERE player = ? AND tournament = ?",
        [(line.points, line.player, result.tournament) for line in lines],
    )


async def places(db: Reader, guild: int, span: Span, players: Iterable[int]) -> dict[int, list[int]]:
    """Where they came in that span's tournaments that gave points, the best first."""
    within = {"all": "0", "season": "season", "day": "day"}[span.kind]
    rows = await db.rows(
        f"""SELECT player, place FROM league_lines l JOIN league_results r ON (r.guild, r.number) = (l.guild, l.result)
            WHERE player IN (SELECT value FROM json_each(?)) AND +l.guild = ? AND {within} BETWEEN ? AND ?
                AND removed_by IS NULL AND tournaments = 1 AND place AND (field OR points) ORDER BY place""",
        json.dumps(list(players)),
        guild,
        span.first,
        span.last,
    )
    by_player = defaultdict(list)
    for player, place in rows:
        by_player[player].append(place)
    return by_player


async def imported_with(db: Reader, result: Result) -> list[Result]:
    """What is left in the standings of the file that it came in."""
    sql = """SELECT * FROM league_results
             WHERE guild = ? AND kind = 'import' AND name = ? AND at = ? AND removed_by IS NULL ORDER BY number"""
    return [Result(*row) for row in await db.rows(sql, result.guild, result.name, result.at)]


async def added_for(db: Reader, player: int) -> list[tuple[Result, Line]]:
    """What admins have imported or added."""
    rows = await db.rows(
        f"""SELECT r.*, {_LINE} FROM league_lines l JOIN league_results r ON (r.guild, r.number) = (l.guild, l.result)
            WHERE player = ? AND tournament IS NULL ORDER BY result""",
        player,
    )
    split = len(Result._fields)
    return [(Result(*row[:split]), Line(*row[split:])) for row in rows]


async def season_lines(db: Reader, guild: int, season: int, players: Iterable[int]) -> list[Line]:
    """Those that are in the standings."""
    rows = await db.rows(
        f"""SELECT {_LINE} FROM league_lines
            WHERE guild = ?1 AND +player IN (SELECT value FROM json_each(?3)) AND result IN (
                SELECT number FROM league_results WHERE guild = ?1 AND season = ?2 AND removed_by IS NULL
            )""",
        guild,
        season,
        json.dumps(list(players)),
    )
    return [Line(*row) for row in rows]


async def imported_names(db: Reader, guild: int) -> dict[str, int]:
    return dict(await db.rows("SELECT name, player FROM imported_names WHERE guild = ?", guild))


async def save_names(tx: Transaction, guild: int, names: dict[str, int]) -> None:
    await tx.run_many("REPLACE INTO imported_names VALUES (?, ?, ?)", [(guild, *each) for each in names.items()])


async def erase_names(tx: Transaction, guild: int, player: int) -> None:
    """Also the notes on what was added for them, which may well name them."""
    await tx.run("DELETE FROM imported_names WHERE guild = ? AND player = ?", guild, player)
    await tx.rewrite("imported_names")
    noted = [(guild, each.number) for each, _ in await added_for(tx, player) if each.kind == "added" and each.name]
    if noted:
        await tx.run_many("UPDATE league_results SET name = '' WHERE guild = ? AND number = ?", noted)
        await tx.rewrite("league_results")
