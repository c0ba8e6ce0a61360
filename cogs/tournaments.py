"""Tournaments."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.engine.deals import Split
from bot.game.tournament import entries, exits, lobby, pauses, proposals
from bot.game.tournament.schedule import Repeat, Start
from bot.services import opening
from bot.services.options.tournament import TournamentOptions
from bot.services.running.handles import Director
from bot.ui.message import confirmation, route
from bot.ui.render import exit_text, schedule_text, table_text, tournament_news, tournament_text, vote_text
from bot.ui.starts import reading
from bot.ui.transport import access, mentions
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import POST_COST
from cogs.base import answered, pressed
from cogs.game_cog import GameCog
from cogs.options import Readers, read, takes


class Tournaments(GameCog):
    tournament = app_commands.Group(name="tournament", description="This channel's tournament", guild_only=True)

    def no_threads(self, reply: Reply, director: Director) -> str:
        """Why the tournament could not have another table, if it could not."""
        if reply.channel != director.view.channel:
            return ""  # This is one of its threads.
        return access.no_threads(reply.interaction)

    def usual_zone(self, guild: int, repeat: Repeat | None = None) -> str | None:
        return repeat.zone if repeat else self.context.servers[guild].timezone

    def read_start(self, reply: Reply, text: str, repeat: Repeat | None = None) -> Start:
        return reading.start(text, self.context.scheduler.now(), self.usual_zone(reply.member.guild, repeat))

    def readers(self, reply: Reply) -> Readers:
        def role_to_ping(role: discord.Role) -> int:
            mentions.check_may_ping(reply.interaction, role)
            return role.id

        return {"start": lambda text: self.read_start(reply, text), "role": role_to_ping}

    # The lobby

    @tournament.command()
    @answered
    @takes(TournamentOptions)
    async def create(self, reply: Reply, /, **typed: Any) -> None:
        """Post a lobby for a tournament in this channel."""
        await self.check_may_host(reply, "embed_links")
        options = TournamentOptions(**read(TournamentOptions, typed, self.readers(reply)))
        director = await opening.create_tournament(self.directory, reply.member, reply.channel, options)
        await self.display.lobby(director).answer(reply)
        if director.view.terms.is_practice:
            await self.welcome(reply, "You are registered: press **Start** to play.")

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
        await reply.tell(f"It now starts {schedule_text.start(director.view)}.")

    @create.autocomplete("start")
    @reschedule.autocomplete("start")
    async def suggest_start(self, asked: discord.Interaction[Any], begun: str) -> list[app_commands.Choice[str]]:
        director = self.directory.tournaments.get(asked.channel_id or 0)
        zone = self.usual_zone(asked.guild_id or 0, director.view.terms.repeat if director else None)
        suggested = reading.suggestions(begun, self.context.scheduler.now(), zone)
        return [app_commands.Choice(name=label, value=value) for label, value in suggested.items()]

    @pressed("stop-repeating")
    async def stop_repeating(self, reply: Reply, number: str, confirmed: str = "") -> None:
        director = self.director(reply, number)
        if confirmed:
            await director.ask(reply.member, lobby.stop_repeating)
            await reply.show("This one is the last.")
        else:
            await director.ask(reply.member, lobby.check_may_stop_repeating)
            question = "Make this one the last? It goes ahead, and no lobby follows it."
            await reply.tell(confirmation(question, route("stop-repeating", number, "yes")))

    @pressed("register")
    async def register(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.register(reply.member, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        await self.welcome(reply, "You are registered.")

    @pressed("unregister")
    async def unregister(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, entries.unregister)
        await self.display.lobby(director).answer(reply)

    @pressed("start")
    async def start(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, proposals.start, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        if vote := director.view.vote:
            await reply.tell(f"It starts ahead of time only if everybody agrees. {vote_text.awaited(vote)}")

    # In play

    @pressed("reenter")
    async def rebuy(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.buy(reply.member, entries.rebuy, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        await reply.tell(tournament_news.rebought(director.view))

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
            await reply.announce(tournament_text.status(director.view, self.context.scheduler.now()))
        await writer.newsdesk.post_ballot(reply.channel)

    @pressed("tournament-page")
    async def turn_page(self, reply: Reply, number: str, listing: str, page: str) -> None:
        """In a private copy, so that nobody turns another's page."""
        view, now = self.director(reply, number).view, self.context.scheduler.now()
        await reply.show(tournament_text.turned_to(view, now, cast(tournament_text.Listing, listing), int(page)))

    @tournament.command()
    @answered
    async def pause(self, reply: Reply) -> None:
        """Stop every table and the level clock (host or Manage Server)."""
        await self.director(reply).ask(reply.member, pauses.pause)
        await reply.tell("Paused. `/tournament resume` plays on.")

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

    @pressed("ready")
    async def say_back(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, pauses.say_back)
        await reply.tell(tournament_text.waiting_on(director.view) or "Welcome back.")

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
            await reply.tell("Everybody is shown their amount now. You must press **Accept** too.")
        else:
            await reply.tell("Everybody is shown their amount between hands. You must press **Accept** too.")

    @pressed("vote")
    async def vote(self, reply: Reply, number: str, vote: str, answer: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, proposals.answer, int(vote), accepts=answer == "yes")
        await reply.tell(vote_text.outcome(director.view))
