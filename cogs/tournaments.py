"""The `/tournament` commands."""

from functools import cached_property
from typing import Any

import discord
from discord import app_commands

from bot.engine.deals import Split
from bot.game.tournament import editing, exits, lobby, pauses, proposals
from bot.services import lobbies
from bot.services.options.tournament import TournamentOptions
from bot.services.running.handles import Director
from bot.ui.message import route
from bot.ui.render import exit_text, schedule_text, table_text, tournament_text
from bot.ui.starts import reading
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import POST_COST
from bot.words import _
from cogs.base import answered, pressed
from cogs.game_cog import GameCog
from cogs.options import read, takes
from cogs.pending import Pending


class Tournaments(GameCog):
    tournament = app_commands.Group(name="tournament", description="This channel's tournament", guild_only=True)

    # The lobby

    @tournament.command()
    @answered
    @takes(TournamentOptions)
    async def create(self, reply: Reply, /, **typed: Any) -> None:
        """Post a lobby for a tournament in this channel."""
        await self.check_may_host(reply, "embed_links", practice=bool(typed.get("computers")))
        options = TournamentOptions(**read(TournamentOptions, typed, self.readers(reply)))
        director = await lobbies.create_tournament(self.directory, reply.member, reply.channel, options)
        await self.show_new_lobby(reply, director)

    @tournament.command()
    @answered
    @takes(TournamentOptions)
    async def edit(self, reply: Reply, /, **typed: Any) -> None:
        """Change the lobby's options, and keep its sign-ups (host or Manage Server)."""
        director = self.director(reply)
        await director.ask(reply.member, editing.check_may_edit)
        changes = read(TournamentOptions, typed, self.readers(reply, director.view.terms.repeat))
        if changes and director.view.terms.repeat and changes.keys() != {"repeat"}:
            confirmed = route("edit", director.view.id, self._edits.keep(reply, changes))
            await reply.tell(schedule_text.edit_question(director.view, confirmed))
        else:
            await self.apply_edit(reply, director, changes, later_too=True)

    @pressed("edit")
    async def confirm_edit(self, reply: Reply, number: str, key: str, which: str) -> None:
        await self.apply_edit(reply, self.director(reply, number), self._edits.take(reply, key), which == "all")

    async def apply_edit(self, reply: Reply, director: Director, changes: dict[str, Any], later_too: bool) -> None:
        self.charge(reply, POST_COST)
        await lobbies.edit_tournament(director, reply.member, changes, later_too)
        await reply.show(" ".join([_("The lobby is changed."), schedule_text.next_night(director.view)]).strip())

    @cached_property
    def _edits(self) -> Pending[dict[str, Any]]:
        return Pending()

    @tournament.command()
    @answered
    async def reschedule(self, reply: Reply, start: str) -> None:
        """Move the start, and tell those who have registered (host or Manage Server).

        Args:
            start: The new time: fri 8pm, tomorrow 20:00 or in 2h
        """
        director = self.director(reply)
        self.charge(reply, POST_COST)
        await director.ask(reply.member, lobby.reschedule, self.read_start(reply, start, director.view.terms.repeat).at)
        await reply.tell(_("It now starts {start}.", start=schedule_text.start(director.view)))

    @create.autocomplete("start")
    @edit.autocomplete("start")
    @reschedule.autocomplete("start")
    async def suggest_start(self, asked: discord.Interaction[Any], begun: str) -> list[app_commands.Choice[str]]:
        director = self.directory.tournaments.get(asked.channel_id or 0)
        zone = self.usual_zone(asked.guild_id or 0, director.view.terms.repeat if director else None)
        with self.context.languages.for_member(asked.guild_id, asked.user.id):
            suggested = reading.suggestions(begun, self.context.scheduler.now(), zone)
        return [app_commands.Choice(name=label, value=value) for label, value in suggested.items()]

    # In play

    @tournament.command()
    @answered
    async def status(self, reply: Reply) -> None:
        """Show the level, stacks, places and prizes."""
        director = self.director(reply)
        writer = self.display.lobby(director)
        if director.view.status == "lobby" or director.view.vote:
            self.charge(reply, POST_COST)
        if director.view.status == "lobby":
            await writer.answer(reply)
        else:
            with self.for_everybody(reply):
                await reply.announce(tournament_text.status(director.view, self.context.scheduler.now()))
        await writer.newsdesk.post_ballot(reply.channel)

    @tournament.command()
    @answered
    async def pause(self, reply: Reply) -> None:
        """Stop every table and the level clock (host or Manage Server)."""
        await self.director(reply).ask(reply.member, pauses.pause)
        await reply.tell(_("Paused. `/tournament resume` plays on."))

    @tournament.command()
    @answered
    async def resume(self, reply: Reply) -> None:
        """Play on after a pause, or say that you are back from a break."""
        director = self.director(reply)
        barred = director.view.is_barred
        await self.check_may_play_on(reply, director)
        await director.ask(reply.member, pauses.resume)
        view = director.view
        waiting = "" if barred else tournament_text.waiting_on(view)
        await reply.tell(waiting or table_text.resumed_text(view.paused, barred))

    # Ways out

    @tournament.command()
    @answered
    async def leave(self, reply: Reply) -> None:
        """Give up your place. Before the first card, your buy-in is refunded."""
        director = self.director(reply)
        await reply.tell(exit_text.leaving_question(director.view, await director.ask(reply.member, exits.leaving)))

    @pressed("quit")
    async def confirm_leaving(self, reply: Reply, number: str, promised: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, exits.leave, promised)
        await reply.show(exit_text.left(director.view, reply.member.user))

    @tournament.command()
    @answered
    async def remove(self, reply: Reply, player: discord.User) -> None:
        """Take a player out (the host, or Manage Server once cards are dealt).

        Args:
            player: Who has to go
        """
        director = self.director(reply)
        fate = await director.ask(reply.member, exits.removal, director.view.entrant(player.id))
        await reply.tell(exit_text.removal_question(director.view, player.id, fate))

    @pressed("remove")
    async def confirm_removal(self, reply: Reply, number: str, user: str, promised: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, exits.remove, director.view.entrant(int(user)), promised)
        await reply.show(exit_text.removed(director.view, int(user)))

    @tournament.command()
    @answered
    async def cancel(self, reply: Reply) -> None:
        """Stop the tournament. Once cards are dealt, that takes Manage Server, or a vote of everybody still in."""
        director = self.director(reply)
        await reply.tell(
            exit_text.stopping_question(director.view, await director.ask(reply.member, proposals.stopping))
        )

    @pressed("cancel")
    async def confirm_cancel(self, reply: Reply, number: str, promised: str, which: str = "") -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, proposals.stop, promised, for_good=which == "all")
        await reply.show(exit_text.stopped(director.view))

    @pressed("stop-now")
    async def stop_now(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, proposals.stop_now)
        await reply.show(exit_text.stopped(director.view))

    @tournament.command()
    @answered
    async def deal(self, reply: Reply, split: Split = "icm") -> None:
        """Ask everybody who is still in to split the prizes and end the tournament.

        Args:
            split: By what each stack would win on average (icm, the usual way), by chips, or evenly
        """
        director = self.director(reply)
        await director.ask(reply.member, proposals.ask_for_deal, split)
        if director.view.vote:
            await reply.tell(_("Everybody is shown their amount now. You must press **Accept** too."))
        else:
            await reply.tell(_("Everybody is shown their amount between hands. You must press **Accept** too."))
