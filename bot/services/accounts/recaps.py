"""What the records add to a tournament's result: its points, what they did to the league, and what comes next."""

import asyncio
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.game.tournament.points import rounded
from bot.services.accounts import standings
from bot.services.accounts.standings import Standings
from bot.services.common.context import Context
from bot.services.records import histories, results
from bot.services.records.hand_view import HandView
from bot.services.records.periods import date_at, zone_of
from bot.storage import documents, league
from bot.storage.games import TOURNAMENT_FORM
from bot.storage.league import Result
from bot.storage.totals import Span


class League(NamedTuple):
    table: Standings
    ranks_before: dict[int, int]  # By player, of those who were in it.


@dataclass(frozen=True)
class Recap:
    day: date
    points: dict[int, float]  # By player. Empty if it gave none.
    league: League | None
    hand: HandView | None  # As a spectator saw it.
    next_start: datetime | None  # On the clocks that it is set by.


async def recap_of(context: Context, guild: int, channel: int, tournament: int, hand: int | None) -> Recap:
    db = context.db.reader
    result = await league.of_tournament(db, guild, tournament)
    lines = await league.lines(db, result) if result else []
    points = {line.player: line.points for line in lines} if any(line.field for line in lines) else {}
    return Recap(
        date_at(result.at if result else context.scheduler.now(), zone_of(context.servers[guild])),
        points,
        await _league(context, result) if result and points and not result.removed_by else None,
        await histories.public_hand(context, guild, hand),
        await _next_start(context, guild, channel),
    )


async def _league(context: Context, result: Result) -> League | None:
    """After its first tournament, a table would only repeat the places."""
    period: standings.Period = "season" if result.season else "all-time"
    table = await standings.standings(context, result.guild, "tournaments", period, result.season)
    before = await _ranks_without(context, table, result)
    return League(table, before) if before else None


async def _ranks_without(context: Context, table: Standings, result: Result) -> dict[int, int]:
    db = context.db.reader
    worth, lines = await results.worth(db, result, table.season), []
    for _, person, total, played in table.rows:
        if person.id in worth:
            total, played = rounded(total - worth[person.id]), played - 1
        if total or played:
            lines.append((person.id, total, played))
    span = Span("season", result.season, result.season) if result.season else Span("all")
    places = await league.places(db, result.guild, span, [player for player, _, _ in lines])
    for line in await league.lines(db, result):
        if line.field and line.place and line.place in places.get(line.player, ()):
            places[line.player].remove(line.place)
    before = await asyncio.to_thread(standings.ranked, context, lines, places)
    return {row.person.id: row.rank for row in before if row.rank}


async def _next_start(context: Context, guild: int, channel: int) -> datetime | None:
    stored = await documents.tournament_in(context.db.reader, channel)
    terms = TOURNAMENT_FORM.read(stored).terms if stored else None
    if not (terms and terms.starts_at and terms.starts_at > context.scheduler.now()):
        return None
    zone = ZoneInfo(terms.repeat.zone) if terms.repeat else zone_of(context.servers[guild])
    return datetime.fromtimestamp(terms.starts_at, zone)
