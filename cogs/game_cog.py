"""What the cogs of tables and tournaments share: finding the game that a request means, and answering with it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.engine.refusal import Refusal
from bot.game.table.checks import CLOSED
from bot.game.tournament.schedule import Repeat, Start
from bot.services.common.people import Person
from bot.services.running.handles import Director, Session
from bot.ui.render import notices
from bot.ui.starts import reading
from bot.ui.transport import access, mentions, permissions
from bot.ui.transport.reply import Reply
from bot.words import N_, _
from cogs.base import Cog
from cogs.options import Readers


class GameCog(Cog):
    def table(self, reply: Reply, table_id: str | None = None) -> Session:
        """This channel's table. A button names its own, which may have closed since."""
        guild, session = reply.member.guild, self.directory.channels.get(reply.channel)
        if session and session.view.guild == guild and table_id in (None, str(session.view.id)):
            return session
        for view in () if table_id else (each.view for each in self.directory.channels.values()):
            if view.guild == guild and view.seat_of(reply.member.user):
                raise Refusal("There is no table in this channel. Yours is in <#{channel}>.", channel=view.channel)
        if not table_id and (director := self.tournament_here(reply)) and director.view.status == "running":
            raise Refusal("There is no table in this channel. `/tournament status` shows the tournament's tables.")
        raise Refusal(CLOSED if table_id else N_("There is no table in this channel. Open one with `/poker open`."))

    def director(self, reply: Reply, number: str | None = None) -> Director:
        if director := self.tournament_here(reply, number):
            return director
        raise Refusal(
            _("That tournament is over.") if number else _("There is no tournament here: see `/tournament create`.")
        )

    @asynccontextmanager
    async def at(self, reply: Reply, table: str | None) -> AsyncIterator[Session]:
        """A panel whose button is refused may have been left behind by a crash, so it is brought up to date."""
        session = self.table(reply, table)
        try:
            yield session
        except Refusal:
            if reply.on_private and session.view.status != "closed":
                await self.follow(reply, session)
            raise

    async def follow(self, reply: Reply, session: Session) -> None:
        """Answer with the newest state: on the table if that was clicked, and otherwise in private."""
        player = self.context.people.id_of(reply.member)
        if player is not None and (reply.on_private or reply.is_command):
            await self.display.table(session).panels.open(player, reply)
        else:
            await self.display.table(session).answer(reply)

    def usual_zone(self, guild: int, repeat: Repeat | None = None) -> str | None:
        return repeat.zone if repeat else self.context.servers[guild].timezone

    def read_start(self, reply: Reply, text: str, repeat: Repeat | None = None) -> Start:
        return reading.start(text, self.context.scheduler.now(), self.usual_zone(reply.member.guild, repeat))

    def readers(self, reply: Reply, repeat: Repeat | None = None) -> Readers:
        def role_to_ping(role: discord.Role) -> int:
            mentions.check_may_ping(reply.interaction, role)
            return role.id

        return {"start": lambda text: self.read_start(reply, text, repeat), "role to ping": role_to_ping}

    async def show_new_table(self, reply: Reply, session: Session) -> None:
        await self.display.table(session).answer(reply)
        missing = permissions.missing(reply.interaction.app_permissions, ["attach_files"])
        if missing and self.context.servers[reply.member.guild].pictures:
            await reply.tell(_("I am missing {missing} here, so the table has no picture.", missing=missing))
        await self.greet_by_dm(reply, session.view.host, session.view.channel)

    async def show_new_lobby(self, reply: Reply, director: Director) -> None:
        await self.display.lobby(director).answer(reply)
        if director.view.terms.is_practice:
            await self.welcome(reply, _("You are registered: press **Start** to play."))

    async def check_may_host(self, reply: Reply, *needed: str, practice: bool = False) -> None:
        settings = self.context.servers[reply.member.guild]
        if settings.channels and not {reply.channel, reply.parent_channel} & set(settings.channels):
            allowed = ", ".join(f"<#{each}>" for each in settings.channels)
            raise Refusal("In this server, poker is played only in {allowed}.", allowed=allowed)
        if settings.host_role and not practice and not settings.may_run_games(reply.member):
            raise Refusal(
                "In this server, it takes the {role} role to host a game. Anybody may press **Practice** in `/help`.",
                role=f"<@&{settings.host_role}>",
            )
        await self.check_may_post(reply, *needed)

    async def check_may_post(self, reply: Reply, *needed: str) -> None:
        if obstacle := await access.obstacle(self.api, reply.interaction, *needed):
            raise Refusal(obstacle)

    async def check_may_play_on(self, reply: Reply, director: Director | None) -> None:
        """So that a pause is not ended only to begin again."""
        needed: tuple[str, ...] = ()
        if director and director.view.lacks_a_thread:
            needed = permissions.THREADS
        elif director and director.view.table_channels - {director.view.channel}:
            needed = ("send_messages_in_threads",)
        await self.check_may_post(reply, *needed)

    async def welcome(self, reply: Reply, words: str, channel: int | None = None) -> None:
        """Tell a new player how their cards will come. `channel` is their table's, if that is not here."""
        person = await self.context.people.meet(reply.member)
        is_here = channel in (None, reply.channel)
        if person.dms and is_here:
            how = _(
                "Your cards come by DM (`/preferences` turns that off), and **My cards** shows them here to you alone."
            )
        elif person.dms:
            how = _("Your cards come by DM (`/preferences` turns that off), and **My cards** shows them to you alone.")
        elif is_here:
            how = _("Your DMs are off, so **My cards** shows them here to you alone.")
        else:
            how = _("Your DMs are off, so **My cards** shows them to you alone.")
        await reply.show(f"{words} {how}")
        await self.greet_by_dm(reply, person, channel)

    async def greet_by_dm(self, reply: Reply, person: Person, channel: int | None = None) -> None:
        if not await self.display.direct.greet(person.id, notices.greeting(person.guild, channel or reply.channel)):
            await reply.tell(_(notices.NO_DM))
