"""Creates a tournament's lobby, and edits it."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import mean
from typing import Any

from bot.engine.chips import CHIP, round_down
from bot.engine.refusal import Refusal
from bot.game.step import Step
from bot.game.tournament import editing, lobby
from bot.game.tournament.state import Tournament
from bot.game.tournament.terms import Terms
from bot.services.accounts import standings
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.options.tournament import LEAST_STACK, TournamentOptions, edited
from bot.services.running.directory import Directory
from bot.services.running.handles import Director
from bot.services.running.runner import Runner

MOST_TOURNAMENTS_HOSTED = 5


async def create_tournament(directory: Directory, member: Member, channel: int, options: TournamentOptions) -> Director:
    context, now = directory.context, directory.context.scheduler.now()
    context.servers.require_readable(member.guild)
    context.bans.require_none(member)
    settings = context.servers[member.guild]
    terms = replace(options.terms(settings, now), by_organiser=settings.may_run_games(member))
    points = await _seasons_best(context, member.guild, terms.seeded)
    host = await (context.people.meet(member) if terms.is_practice else context.people.note(member))
    if sum(each.view.host.id == host.id for each in directory.tournaments.values()) >= MOST_TOURNAMENTS_HOSTED:
        raise Refusal(
            "You are hosting {most_tournaments_hosted} tournaments, which is the limit. Finish or cancel one.",
            most_tournaments_hosted=MOST_TOURNAMENTS_HOSTED,
        )
    tournament = lobby.new(member.guild, channel, host.id, terms, now)
    tournament.seeds = _stacks(points, terms.stack)
    await Runner(directory, tournament).run(lobby.open_lobby)
    return directory.tournaments[channel]


async def edit_tournament(director: Director, member: Member, changes: dict[str, Any], later_too: bool) -> None:
    """`changes` are fields of `TournamentOptions`."""
    context, seen = director.door.context, director.view.terms
    settings = context.servers[member.guild]

    def with_changes(old: Terms, changed: dict[str, Any], now: float, moves_the_repeat: bool) -> Terms:
        """An organiser takes on a member's tournament only by saying that it counts."""
        by_organiser = settings.may_run_games(member) and (old.by_organiser or changed.get("counts", False))
        return replace(edited(old, changed, settings, now, moves_the_repeat), by_organiser=by_organiser)

    terms = with_changes(seen, changes, context.scheduler.now(), moves_the_repeat=later_too)
    points = await _seasons_best(context, member.guild, terms.seeded) if "seeded" in changes else None

    def edit(tournament: Tournament, step: Step) -> None:
        if tournament.terms != seen:
            raise Refusal("Somebody else has just changed the tournament, so nothing was done. Use the command again.")
        later = tournament.later or seen
        if later_too:
            lasting = {key: value for key, value in changes.items() if key not in ("start", "repeat")}
            later = with_changes(later, lasting, step.now, moves_the_repeat=False)
        differs = terms.repeat and replace(later, starts_at=terms.starts_at, repeat=terms.repeat) != terms
        seeds = tournament.seeds  # A final keeps its field, even once another season has begun.
        if points is not None or terms.stack != seen.stack:
            seeds = _stacks(seeds if points is None else points, terms.stack)
        editing.edit(tournament, step, terms, later if differs else None, seeds)

    await director.ask(member, edit)


async def _seasons_best(context: Context, guild: int, how_many: int) -> dict[int, float]:
    """Their points, the best first."""
    if not how_many:
        return {}
    rows = (await standings.standings(context, guild, "tournaments", "season")).rows
    best = [row for row in rows if row.rank and row.rank <= how_many and row.total > 0]
    if len(best) < 2:
        raise Refusal("A seeded final takes at least two players with points in this season.")
    return {row.person.id: row.total for row in best}


def _stacks(shares: Mapping[int, float], stack: int) -> dict[int, int]:
    """They go by the shares, and average the usual stack."""
    average = mean(shares.values()) if shares else 1
    return {
        player: max(round_down(round(stack * share / average), CHIP), LEAST_STACK) for player, share in shares.items()
    }
