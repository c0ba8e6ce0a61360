"""A server's settings."""

from typing import Any, Literal

import discord
from discord import app_commands

from bot.engine.games import Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import ShortAllIn
from bot.game.tournament.points import Counted
from bot.services.common.servers import ServerSettings
from bot.services.records import rescoring
from bot.ui import parsing, zones
from bot.ui.render import notices, settings_text
from bot.ui.transport.reply import Reply
from bot.words import _
from cogs.base import Cog, answered, pressed
from cogs.options import GAME_CHOICES, LANGUAGE_CHOICES


class ServerAdmin(Cog):
    settings = app_commands.Group(
        name="settings",
        description="This server's poker settings",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @settings.command()
    @answered
    async def show(self, reply: Reply) -> None:
        """See this server's poker settings (Manage Server)."""
        reply.member.require_admin()
        servers, guild = self.context.servers, reply.member.guild
        warning = [notices.settings_unreadable(lost)] if (lost := servers.unreadable(guild)) else []
        await reply.tell("\n".join([*warning, settings_text.settings_text(servers[guild])]))
        await self.offer_to_rescore(reply)

    @settings.command(name="set")
    @app_commands.choices(game=GAME_CHOICES, language=LANGUAGE_CHOICES)
    @answered
    async def change(
        self,
        reply: Reply,
        bankroll: str | None = None,
        topup_below: str | None = None,
        topup_to: str | None = None,
        game: str | None = None,
        stakes: str | None = None,
        clock: str | None = None,
        cap: app_commands.Range[int, 0, 20] | None = None,
        cap_lifts: bool | None = None,
        short_all_in: ShortAllIn | None = None,
        channels: str | None = None,
        host_role: discord.Role | None = None,
        reset: Literal["host_role", "everything", "betting", "timezone"] | None = None,
        betting: Betting | None = None,
        pictures: bool | None = None,
        muck: bool | None = None,
        straddle: bool | None = None,
        run_twice: bool | None = None,
        timezone: str | None = None,
        points: str | None = None,
        knockout_points: str | None = None,
        playing_points: str | None = None,
        counted: Counted | None = None,
        language: str | None = None,
    ) -> None:
        """Change this server's poker settings (Manage Server).

        Args:
            bankroll: The chips that a new player starts with
            topup_below: A player with fewer chips than this may top up (off for never)
            topup_to: What a top-up brings a player to
            game: The default game
            stakes: The default stakes, such as 10/20
            clock: The default time for a turn, such as 90, 2m, 12h or off
            cap: Bets in a round of limit (0 for no cap)
            cap_lifts: Whether the cap lifts when only two players are left
            short_all_in: How a short all-in counts in limit
            channels: Where games may be opened, such as #poker #games, or all
            host_role: Only this role may open games, and it may run anybody's
            reset: Go back to the default
            betting: The default betting, for the games that have it
            pictures: Whether tables and recaps have a picture; without one, a table's text lists every seat
            muck: Whether beaten hands stay unseen at a showdown, by default
            straddle: Whether pot-limit and no-limit tables allow a straddle, by default
            run_twice: Whether tables with a board offer to run it twice, by default
            timezone: In which a tournament's start is read: type a city, and pick from the list
            points: A tournament's points from first place down, such as 10 7 5 3 2 1, or default
            knockout_points: Points for each knockout, such as 1 or 0.5
            playing_points: Points for everybody who plays in a tournament
            counted: Whose tournaments earn points: anybody's, or only those of Manage Server and the host role
            language: The language of this server's games. A member can have their own with /preferences
        """
        reply.member.require_admin()
        given = {
            "bankroll": bankroll and parsing.amount(bankroll),
            "topup_below": topup_below and parsing.amount(topup_below, zero=True),
            "topup_to": topup_to and parsing.amount(topup_to),
            "game": game,
            "stakes": stakes and parsing.stakes(stakes),
            "clock": clock and parsing.clock(clock),
            "cap": cap,
            "cap_lifts": cap_lifts,
            "short_all_in": short_all_in,
            "channels": channels and parsing.channels(channels),
            "host_role": host_role and host_role.id,
            "betting": betting,
            "pictures": pictures,
            "muck": muck,
            "straddle": straddle,
            "run_twice": run_twice,
            "timezone": timezone and zones.zone(timezone),
            "points": points and parsing.points_by_place(points),
            "knockout_points": knockout_points and parsing.points(knockout_points),
            "playing_points": playing_points and parsing.points(playing_points),
            "counted": counted,
            "language": language,
        }
        changes: dict[str, Any] = {name: value for name, value in given.items() if value not in (None, "")}
        if reset:
            changes = (vars(ServerSettings()) if reset == "everything" else {reset: None}) | changes
        if not changes:
            raise Refusal("Name at least one setting to change. `/settings show` lists them.")
        lost = self.context.servers.unreadable(reply.member.guild)
        before = self.context.servers[reply.member.guild]
        settings = await self.context.servers.change(reply.member, changes)
        with self.for_asker(reply):  # Whose language may just have changed.
            mended = [notices.settings_mended([name for name in lost if name not in changes])] if lost else []
            await reply.tell("\n".join([*mended, settings_text.settings_text(settings)]))
            if settings.points_rule != before.points_rule:
                await self.offer_to_rescore(reply)
        if settings.language != before.language:
            self.display.language_changed(reply.member.guild)
        await self.directory.refresh_lobbies(reply.member.guild)

    async def offer_to_rescore(self, reply: Reply) -> None:
        if offer := await rescoring.offer(self.context, reply.member.guild):
            await reply.tell(settings_text.rescoring_question(offer))

    @pressed("rescore")
    async def confirm_rescore(self, reply: Reply, promised: str) -> None:
        await rescoring.rescore(self.context, reply.member, promised, reply.channel)
        await self.display.announcer.announce(reply, _("The season has been scored again."))

    @change.autocomplete("timezone")
    async def suggest_zones(self, asked: discord.Interaction[Any], begun: str) -> list[app_commands.Choice[str]]:
        with self.context.languages.for_member(asked.guild_id, asked.user.id):
            suggested = zones.suggested_zones(begun, self.context.scheduler.now())
        return [app_commands.Choice(name=label, value=zone) for zone, label in suggested.items()]
