"""Scores the running season again, after the server's rule for points has changed."""

from typing import NamedTuple

from bot.engine.refusal import Refusal
from bot.game.promise import require_unchanged
from bot.game.tournament.points import PointsRule
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.records import results
from bot.services.records.scoring import scored
from bot.sheets.sheet import mark
from bot.storage import announcements, league, totals
from bot.storage.database import Reader
from bot.storage.league import Line, Result
from bot.storage.totals import Season
from bot.words import N_

_CHANGED = N_("The season or the points have changed since you were asked, so nothing was done. See `/settings show`.")


class Rescoring(NamedTuple):
    season: Season
    rule: PointsRule
    changed: list[tuple[Result, list[Line]]]  # With their new points.
    fixed: int  # Results with points that were typed, or read from a file.

    @property
    def promise(self) -> str:
        return mark(
            self.season.number, [float(each) for each in (*self.rule.places, self.rule.knockout, self.rule.playing)]
        )[:12]


async def offer(context: Context, guild: int) -> Rescoring | None:
    """None unless the rule would change some points."""
    return None if context.servers.unreadable(guild) else await _work_out(context, context.db.reader, guild)


async def _work_out(context: Context, db: Reader, guild: int) -> Rescoring | None:
    season, rule = await totals.running_season(db, guild), context.servers[guild].points_rule
    if season is None:
        return None
    played = await league.of_season(db, guild, season.number)
    changed = [(result, new) for result, lines in played if (new := [scored(line, rule) for line in lines]) != lines]
    fixed = sum(any(line.points and not line.field for line in lines) for _, lines in played)
    return Rescoring(season, rule, changed, fixed) if changed else None


async def rescore(context: Context, admin: Member, promised: str, tell_in: int | None = None) -> None:
    admin.require_admin()
    context.servers.require_readable(admin.guild)
    scorer = await context.people.note(admin)
    async with context.db.transaction() as tx:
        rescoring = await _work_out(context, tx, admin.guild)
        if rescoring is None:
            raise Refusal("There is nothing to score again: no running season has points that would change.")
        require_unchanged(promised, rescoring.promise, _CHANGED)
        await results.change_points(tx, rescoring.changed)
        await announcements.add(tx, admin.guild, tell_in, "scored again", [rescoring.season.number], admin=scorer.id)
