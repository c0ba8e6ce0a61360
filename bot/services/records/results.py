"""Past results, and an admin's additions and removals. Nothing here moves a chip."""

from collections import defaultdict
from typing import NamedTuple

from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import periods
from bot.storage import announcements, league, totals
from bot.storage.database import Reader, Transaction
from bot.storage.league import Line as Line
from bot.storage.league import Result as Result
from bot.storage.totals import Score, Season


class ResultView(NamedTuple):
    result: Result
    lines: list[tuple[Person, Line]]  # The best first.
    season: Season | None
    added_by: Person | None
    removed_by: Person | None


async def record(tx: Transaction, unnumbered: Result, lines: list[Line]) -> Result:
    """It gets the server's next number, and counts in the running season."""
    season = await totals.running_season(tx, unnumbered.guild)
    day = await periods.day_in(tx, unnumbered.guild, unnumbered.at)
    (result,) = await record_all(tx, [(unnumbered._replace(season=season.number if season else None, day=day), lines)])
    return result


async def record_all(tx: Transaction, unnumbered: list[tuple[Result, list[Line]]]) -> list[Result]:
    """Each counts in the season and on the day that it names."""
    recorded = []
    for result, lines in unnumbered:
        result = result._replace(number=await league.last_number(tx, result.guild) + 1)
        await league.add(tx, result, lines)
        recorded.append((result, lines))
    await _count_all(tx, recorded, sign=1)
    return [result for result, _ in recorded]


async def take_out(tx: Transaction, removed: list[Result], remover: int) -> None:
    for result in removed:
        await league.remove(tx, result, remover)
    await _count_all(tx, [(result, await league.lines(tx, result)) for result in removed], sign=-1)


async def change_points(tx: Transaction, changed: list[tuple[Result, list[Line]]]) -> None:
    await _count_all(tx, [(result, await league.lines(tx, result)) for result, _ in changed], sign=-1)
    for result, lines in changed:
        await league.set_points(tx, result, lines)
    await _count_all(tx, changed, sign=1)


async def _count_all(tx: Transaction, counted: list[tuple[Result, list[Line]]], sign: int) -> None:
    players: dict[tuple[int, int], set[int]] = defaultdict(set)
    for result, lines in counted:
        await _count(tx, result, lines, sign)
        if result.season:
            players[result.guild, result.season].update(line.player for line in lines)
    for (guild, season), affected in players.items():
        await _keep_the_best(tx, guild, season, affected)


async def _count(tx: Transaction, result: Result, lines: list[Line], sign: int) -> None:
    scores = [
        Score(
            line.player,
            tournaments=sign * line.tournaments,
            points=sign * line.points,
            added=sign * (line.net is not None),
            added_hands=sign * line.hands,
            added_net=sign * (line.net or 0),
        )
        for line in lines
    ]
    await totals.add_scores_in(tx, result.guild, result.day, result.season, scores)


async def _keep_the_best(tx: Transaction, guild: int, number: int, players: set[int]) -> None:
    season = await totals.season(tx, guild, number)
    if season and season.best:
        theirs: dict[int, list[Line]] = {player: [] for player in players}
        for line in await league.season_lines(tx, guild, number, theirs):
            theirs[line.player].append(line)
        points = {player: _best_points(played, season.best) for player, played in theirs.items()}
        await totals.set_season_points(tx, guild, number, points)


def _best_points(lines: list[Line], best: int) -> float:
    """A correction, or an imported total of several tournaments, is no single result, so it counts in full."""
    single = sorted((line.points for line in lines if line.tournaments == 1), reverse=True)
    return sum(single[:best]) + sum(line.points for line in lines if line.tournaments != 1)


async def worth(db: Reader, result: Result, season: Season | None) -> dict[int, float]:
    """What it adds to each of its players' totals, which is less than its points if only their best count."""
    lines = await league.lines(db, result)
    if not (season and season.best):
        return {line.player: line.points for line in lines}
    counted = await league.season_lines(db, result.guild, season.number, [line.player for line in lines])
    added = {}
    for line in lines:
        theirs = [each for each in counted if each.player == line.player]
        with_it = _best_points(theirs, season.best)
        theirs.remove(line)
        added[line.player] = with_it - _best_points(theirs, season.best)
    return added


async def page(context: Context, guild: int, number: int, size: int) -> tuple[list[ResultView], bool]:
    """The newest first, and whether there are older ones."""
    last = await league.last_number(context.db.reader, guild) - (number - 1) * size
    found = await league.between(context.db.reader, guild, last - size + 1, last)
    return [await view_of(context, result) for result in found], last > size


async def look_up(context: Context, guild: int, number: int) -> ResultView:
    return await view_of(context, await _find(context.db.reader, guild, number))


async def _find(db: Reader, guild: int, number: int) -> Result:
    if found := await league.between(db, guild, number, number):
        return found[0]
    raise Refusal("There is no result #{number} here. `/results list` shows their numbers.", number=number)


async def view_of(context: Context, result: Result) -> ResultView:
    db, people = context.db.reader, context.people
    lines = await league.lines(db, result)
    await people.load([*(line.player for line in lines), *filter(None, (result.added_by, result.removed_by))])
    return ResultView(
        result,
        [(people[line.player], line) for line in lines],
        await totals.season(db, result.guild, result.season) if result.season else None,
        people[result.added_by] if result.added_by else None,
        people[result.removed_by] if result.removed_by else None,
    )


async def add(
    context: Context, admin: Member, member: Member, line: Line, note: str, tell_in: int | None = None
) -> ResultView:
    """The line's player is filled in here."""
    admin.require_admin()
    adder, person = await context.people.note(admin), await context.people.note(member)
    async with context.db.transaction() as tx:
        added = Result(admin.guild, 0, "added", note, int(context.scheduler.now()), added_by=adder.id)
        result = await record(tx, added, [line._replace(player=person.id)])
        await announcements.add(tx, admin.guild, tell_in, "recorded", [result.number], admin=adder.id)
    return await view_of(context, result)


async def to_remove(context: Context, admin: Member, number: int) -> tuple[ResultView, list[Result]]:
    """Also all the results of its file, if it was imported."""
    result = await _removable(context.db.reader, admin, number)
    return await view_of(context, result), await league.imported_with(context.db.reader, result)


async def _removable(db: Reader, admin: Member, number: int) -> Result:
    admin.require_admin()
    result = await _find(db, admin.guild, number)
    if result.removed_by:
        raise Refusal("Result #{number} has already been removed.", number=number)
    if result.kind == "friendly":
        raise Refusal("Result #{number} is a friendly, so it is in no standings.", number=number)
    return result


async def remove(
    context: Context, admin: Member, number: int, season_was_over: bool, tell_in: int | None = None
) -> ResultView:
    await _removable(context.db.reader, admin, number)
    remover = await context.people.note(admin)
    async with context.db.transaction() as tx:
        result = await _removable(tx, admin, number)
        season = await totals.season(tx, admin.guild, result.season) if result.season else None
        if season and season.ended_at and not season_was_over:
            raise Refusal("Its season has ended since you were asked, so nothing was done. Use the command again.")
        await take_out(tx, [result], remover.id)
        await announcements.add(tx, admin.guild, tell_in, "removed", [number])
    return await view_of(context, result._replace(removed_by=remover.id))


async def remove_file(context: Context, admin: Member, number: int, tell_in: int | None = None) -> None:
    """Every result that was imported with that one."""
    await _removable(context.db.reader, admin, number)
    remover = await context.people.note(admin)
    async with context.db.transaction() as tx:
        removed = await league.imported_with(tx, await _removable(tx, admin, number))
        if not removed:
            raise Refusal("Result #{number} was not imported.", number=number)
        await take_out(tx, removed, remover.id)
        await announcements.add(tx, admin.guild, tell_in, "file removed", [each.number for each in removed])
