"""Standings and seasons."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from bot.engine.refusal import Refusal
from bot.game.accounts import HOUSE, Transfer, bankroll
from bot.game.durations import DAY
from bot.game.promise import require_unchanged
from bot.services.accounts import wealth
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records.periods import DAYS, date_at, day_number, zone_of
from bot.services.records.periods import Period as Period
from bot.storage import announcements, forgotten, league, ledger, totals
from bot.storage.database import Reader
from bot.storage.ledger import Wealth
from bot.storage.totals import Measure, Span
from bot.storage.totals import Season as Season
from bot.words import N_

Board = Literal["cash", "tournaments", "bankrolls"]

JUST_ENDED = 14 * DAY
DAYS_OF_HABIT = 90

_MEASURES: dict[Board, Measure] = {"cash": "net", "tournaments": "points", "bankrolls": "chips"}


class Standing(NamedTuple):
    rank: int | None  # A forgotten player has none.
    person: Person
    total: float  # Only points have decimals.
    played: int

    @property
    def medal(self) -> int | None:
        """1 is gold. It takes a total above zero."""
        return self.rank if self.rank in (1, 2, 3) and self.total > 0 else None


@dataclass(frozen=True)
class Standings:
    board: Board
    period: Period
    season: Season | None
    rows: list[Standing]


async def standings(
    context: Context, guild: int, board: Board, period: Period | None = None, number: int | None = None
) -> Standings:
    """With no period: a season that has just ended, or else the one that is running, or else all time."""
    db = context.db.reader
    if period is None and number is None and board != "bankrolls":
        number = await _just_ended(db, guild, context.scheduler.now())
    season = await totals.season(db, guild, number)
    if number is not None and period not in (None, "season"):
        raise Refusal("Choose a period or a season, not both.")
    if period is None:
        period = "season" if number is not None or (season and season.ended_at is None) else "all-time"
    if period != "season":
        season = None
    elif season is None:
        raise Refusal("There is no such season here. `/season list` shows them, and `/season start` begins one.")
    lines: list[tuple[int, float, int]]
    places: dict[int, list[int]] = {}
    if board == "bankrolls" and not (season and season.ended_at):
        lines = [(each.player, each.total, 0) for each in await wealth.of_everyone(db, guild)]
    else:
        today = day_number(date_at(context.scheduler.now(), zone_of(context.servers[guild])))
        span = _span(period, season, today)
        lines = await totals.ranked(db, guild, span, _MEASURES[board])
        if board == "tournaments":
            sharing = Counter(total for _, total, _ in lines)
            places = await league.places(db, guild, span, [player for player, total, _ in lines if sharing[total] > 1])
    await context.people.load(player for player, _, _ in lines)
    return Standings(board, period, season, await asyncio.to_thread(ranked, context, lines, places))


async def _just_ended(db: Reader, guild: int, now: float) -> int | None:
    """Its number, until the next one has a result."""
    for season in await totals.seasons(db, guild, limit=2):
        if season.ended_at:
            return season.number if now < season.ended_at + JUST_ENDED else None
        if await totals.has_results(db, guild, season.number):
            break
    return None


async def usual_standings(context: Context, guild: int, period: Period | None, number: int | None) -> Standings:
    """The board that the server mostly plays, unless only the other has anybody on it."""
    at_cash, in_tournaments = await totals.sittings(context.db.reader, guild, DAYS_OF_HABIT)
    boards: list[Board] = ["cash", "tournaments"] if at_cash > in_tournaments else ["tournaments", "cash"]
    for board in boards:
        if (table := await standings(context, guild, board, period, number)).rows:
            return table
    return await standings(context, guild, boards[0] if in_tournaments else "cash", period, number)


def _span(period: Period, season: Season | None, today: int) -> Span:
    if season:
        return Span("season", season.number, season.number)
    if days := DAYS.get(period):
        return Span("day", today - days + 1, today + 1)  # An earlier time zone may have stored tonight as tomorrow.
    return Span("all")


def ranked(context: Context, lines: list[tuple[int, float, int]], places: dict[int, list[int]]) -> list[Standing]:
    """Equal totals go by their places, or else share a rank. The forgotten come last, so that the totals add up."""
    # Of two lists of places, the best first, the lesser has more wins, or else more second places, and so on.
    merit = {player: (-total, [*places.get(player, ()), inf]) for player, total, _ in lines}
    rows: list[Standing] = []
    forgotten = []
    for player, total, played in sorted(lines, key=lambda line: (merit[line[0]], line[0])):
        person = context.people[player]
        if person.user is None:
            forgotten.append(Standing(None, person, total, played))
        else:
            is_level = rows and merit[rows[-1].person.id] == merit[player]
            rows.append(Standing(rows[-1].rank if is_level else len(rows) + 1, person, total, played))
    return rows + forgotten


async def seasons(context: Context, guild: int, limit: int) -> list[Season]:
    return await totals.seasons(context.db.reader, guild, limit)


async def start_season(
    context: Context, admin: Member, name: str, best: int | None = None, tell_in: int | None = None
) -> Season:
    admin.require_admin()
    async with context.db.transaction() as tx:
        last = await totals.season(tx, admin.guild)
        if last and last.ended_at is None:
            raise Refusal("A season is running. End it first, with `/season end`.")
        number = last.number + 1 if last else 1
        season = Season(number, name, int(context.scheduler.now()), None, best)
        await totals.save_season(tx, admin.guild, season)
        await announcements.add(tx, admin.guild, tell_in, "season begun", [number])
    return season


async def season_to_end(context: Context, admin: Member) -> Season:
    return await _running_season(context.db.reader, admin, None)


async def _running_season(db: Reader, admin: Member, number: int | None) -> Season:
    admin.require_admin()
    season = await totals.season(db, admin.guild, number)
    if season is None or season.ended_at is not None:
        if number is not None:
            raise Refusal("That season is over.")
        raise Refusal("No season is running. `/season start` begins one.")
    return season


async def end_season(
    context: Context, admin: Member, number: int, reset: bool, promised: str, tell_in: int | None = None
) -> None:
    """A reset leaves chips in play alone, and counts them toward the starting bankroll, which was `promised`."""
    guild, now = admin.guild, context.scheduler.now()
    await _running_season(context.db.reader, admin, number)
    ender = await context.people.note(admin)
    async with context.db.transaction() as tx:
        season = await _running_season(tx, admin, number)
        await totals.save_season(tx, guild, season._replace(ended_at=int(now)))
        everyone = await wealth.of_everyone(tx, guild)
        await totals.save_final_chips(tx, guild, number, {each.player: each.total for each in everyone})
        fresh = context.servers[guild].bankroll
        if reset:
            context.servers.require_readable(guild, "bankroll")
            require_unchanged(
                promised, fresh, N_("The starting bankroll has changed since you were asked. Use the command again.")
            )
            await ledger.post(tx, guild, now, (_reset(each, fresh, number, ender.id) for each in everyone))
            await forgotten.reset_bankrolls(tx, guild, fresh)
        await announcements.add(tx, guild, tell_in, "season ended", [number], reset_to=fresh if reset else None)


def _reset(worth: Wealth, fresh: int, season: int, admin: int) -> Transfer:
    change = max(fresh - worth.in_play, 0) - worth.held
    return Transfer(f"reset:{season}:{worth.player}", "reset", HOUSE, bankroll(worth.player), change, admin)
