"""Seasons, and the running totals that standings and stats read."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.game.tournament.points import rounded
from bot.storage.database import Reader, Transaction
from bot.words import _

DAY = 86_400

Measure = Literal["net", "points", "chips"]


class Span(NamedTuple):
    kind: Literal["day", "season", "all"]
    first: int = 0
    last: int = 0


class Season(NamedTuple):
    number: int
    given_name: str  # Empty if the admin gave none.
    started_at: int
    ended_at: int | None
    best: int | None = None  # How many of a player's tournaments count.

    @property
    def name(self) -> str:
        return self.given_name or _("Season {number}", number=self.number)


class Score(NamedTuple):
    """What one hand or one result adds to a player's totals."""

    player: int
    hands: int = 0
    net: int = 0
    tournaments: int = 0
    points: float = 0
    added: int = 0  # Cash results from elsewhere, with their hands and net.
    added_hands: int = 0
    added_net: int = 0


class Stats(NamedTuple):
    player: int
    game: str
    hands: int = 0
    net: int = 0
    big_blinds: float = 0
    played: int = 0
    raised: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    biggest_pot: int = 0
    best_score: int = 0


async def season(db: Reader, guild: int, number: int | None = None) -> Season | None:
    """That season, or the latest."""
    rows = await db.rows(
        """SELECT number, name, started_at, ended_at, best FROM seasons
           WHERE guild = ? AND number = ifnull(?, number) ORDER BY number DESC LIMIT 1""",
        guild,
        number,
    )
    return Season(*rows[0]) if rows else None


async def running_season(db: Reader, guild: int) -> Season | None:
    latest = await season(db, guild)
    return latest if latest and latest.ended_at is None else None


async def seasons(db: Reader, guild: int, limit: int = -1) -> list[Season]:
    sql = "SELECT number, name, started_at, ended_at, best FROM seasons WHERE guild = ? ORDER BY number DESC LIMIT ?"
    return [Season(*row) for row in await db.rows(sql, guild, limit)]


async def save_season(tx: Transaction, guild: int, saved: Season) -> None:
    await tx.run("REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?)", guild, *saved)


async def save_final_chips(tx: Transaction, guild: int, number: int, chips: dict[int, int]) -> None:
    await tx.run_many(
        """INSERT INTO totals (guild, span, number, player, chips) VALUES (?, 'season', ?, ?, ?)
           ON CONFLICT (guild, span, number, player) DO UPDATE SET chips = excluded.chips""",
        [(guild, number, *each) for each in chips.items()],
    )


async def add_scores(tx: Transaction, guild: int, day: int, scores: list[Score]) -> None:
    running = await running_season(tx, guild)
    await add_scores_in(tx, guild, day, running.number if running else None, scores)


async def add_scores_in(tx: Transaction, guild: int, day: int | None, season: int | None, scores: list[Score]) -> None:
    spans = [("all", 0)]
    if day is not None:
        spans.append(("day", day))
    if season:
        spans.append(("season", season))
    await tx.run_many(
        """INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?)
           ON CONFLICT (guild, span, number, player) DO UPDATE SET
               hands = hands + excluded.hands, net = net + excluded.net,
               tournaments = tournaments + excluded.tournaments, points = round(points + excluded.points, 2),
               added = added + excluded.added, added_hands = added_hands + excluded.added_hands,
               added_net = added_net + excluded.added_net""",
        [(guild, *span, *score) for span in spans for score in scores],
    )


async def set_season_points(tx: Transaction, guild: int, season: int, points: dict[int, float]) -> None:
    await tx.run_many(
        "UPDATE totals SET points = round(?, 2) WHERE guild = ? AND span = 'season' AND number = ? AND player = ?",
        [(total, guild, season, player) for player, total in points.items()],
    )


async def add_stats(tx: Transaction, lines: Iterable[Stats]) -> None:
    await tx.run_many(
        """INSERT INTO stats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, game) DO UPDATE SET
               hands = hands + excluded.hands, net = net + excluded.net,
               big_blinds = big_blinds + excluded.big_blinds,
               played = played + excluded.played, raised = raised + excluded.raised,
               showdowns = showdowns + excluded.showdowns,
               showdowns_won = showdowns_won + excluded.showdowns_won,
               biggest_pot = max(biggest_pot, excluded.biggest_pot),
               best_score = max(best_score, excluded.best_score)""",
        list(lines),
    )


async def ranked(db: Reader, guild: int, span: Span, measure: Measure) -> list[tuple[int, float, int]]:
    """Player, total, and the hands or tournaments that it took."""
    total, count, took_part = {
        "net": ("net + added_net", "hands + added_hands", "hands + added > 0"),
        "points": ("points", "tournaments", "(tournaments > 0 OR points != 0)"),
        "chips": ("chips", "0", "chips IS NOT NULL"),
    }[measure]
    rows = await db.rows(
        f"""SELECT player, sum({total}), sum({count}) FROM totals
            WHERE guild = ? AND span = ? AND number BETWEEN ? AND ? AND {took_part} GROUP BY +player""",
        guild,
        *span,
    )
    return [(player, rounded(total), count) for player, total, count in rows]


async def has_results(db: Reader, guild: int, season: int) -> bool:
    sql = """SELECT 1 FROM totals WHERE guild = ? AND span = 'season' AND number = ?
             AND (hands OR added OR tournaments OR points) LIMIT 1"""
    return bool(await db.rows(sql, guild, season))


async def sittings(db: Reader, guild: int, days: int) -> tuple[int, int]:
    """For how many days players came to cash games, and to tournaments, in so many days up to the last game."""
    ((cash, tournaments),) = await db.rows(
        """SELECT ifnull(sum(hands + added > 0), 0), ifnull(sum(tournaments > 0), 0) FROM totals
           WHERE guild = ?1 AND span = 'day'
               AND number > (SELECT max(number) FROM totals WHERE guild = ?1 AND span = 'day') - ?2""",
        guild,
        days,
    )
    return cash, tournaments


async def cash_days(db: Reader, guild: int) -> list[tuple[int, int, int, int]]:
    """Day, player, net and hands, of what was dealt here."""
    sql = "SELECT number, player, net, hands FROM totals WHERE guild = ? AND span = 'day' AND hands > 0"
    return await db.rows(sql, guild)


async def lifetime_nets(db: Reader) -> dict[int, int]:
    return {player: net for player, net in await db.rows("SELECT player, net FROM totals WHERE span = 'all'") if net}


async def daily_nets(db: Reader, player: int, limit: int) -> list[tuple[int, int]]:
    """Day and net, the newest first."""
    return await db.rows(
        "SELECT number, net FROM totals WHERE player = ? AND span = 'day' AND hands > 0 ORDER BY number DESC LIMIT ?",
        player,
        limit,
    )


async def stats(db: Reader, player: int) -> list[Stats]:
    return [Stats(*row) for row in await db.rows("SELECT * FROM stats WHERE player = ? ORDER BY hands DESC", player)]
