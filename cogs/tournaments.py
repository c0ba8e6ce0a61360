"""Tournaments."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.engine.deals import Split
from bot.engine.games import Betting
from bot.engine.refusal import Refusal
from bot.services import opening
from bot.services.tournament import hosting, requests
from bot.services.tournament.director import Director
from bot.services.tournament.options import Speed, TournamentOptions
from bot.services.tournament.schedule import Frequency, Repeat
from bot.ui import parsing
from bot.ui.message import confirmation, route
from bot.ui.render import schedule_text, table_text, tournament_news, tournament_text, vote_text
from bot.ui.starts import reading
from bot.ui.transport import access, mentions
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import POST_COST
from cogs.base import GAME_CHOICES, Cog, answered, pressed


class Tournaments(Cog):
    tournament = app_commands.Group(name="tournament", description="This channel's tournament", guild_only=True)

    def director(self, reply: Reply, number: str | None = None) -> Director:
        if director := self.tournament_here(reply, number):
            return director
        raise Refusal(
            "That tournament is over." if number else "There is no tournament here: see `/tournament create`."
        )

    def no_threads(self, reply: Reply, director: Director) -> str:
        """Why the tournament could not have another table, if it could not."""
        if reply.channel != director.view.channel:
            return ""  # This is one of its threads.
        return access.no_threads(reply.interaction)

    def usual_zone(self, guild: int, repeat: Repeat | None = None) -> str | None:
        return repeat.zone if repeat else self.context.servers[guild].timezone

    def read_start(self, reply: Reply, text: str, repeat: Repeat | None = None) -> reading.Start:
        return reading.start(text, self.context.scheduler.now(), self.usual_zone(reply.member.guild, repeat))

    def suggest_starts(self, guild: int, begun: str, repeat: Repeat | None = None) -> list[app_commands.Choice[str]]:
        suggested = reading.suggestions(begun, self.context.scheduler.now(), self.usual_zone(guild, repeat))
        return [app_commands.Choice(name=label, value=value) for label, value in suggested.items()]

    @tournament.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def create(
        self,
        reply: Reply,
        game: str | None = None,
        betting: Betting | None = None,
        buyin: str | None = None,
        stack: str | None = None,
        speed: Speed = "normal",
        seats: app_commands.Range[int, 2, 10] | None = None,
        start: str | None = None,
        levels: str | None = None,
        level_length: str | None = None,
        payouts: str | None = None,
        late: app_commands.Range[int, 0, 40] = 0,
        rebuys: app_commands.Range[int, 0, 40] = 0,
        clock: str | None = None,
        wild: str | None = None,
        muck: bool | None = None,
        computers: app_commands.Range[int, 0, 26] = 0,
        name: str | None = None,
        repeat: Frequency | None = None,
        notify: discord.Role | None = None,
        counts: bool = True,
        max_rebuys: app_commands.Range[int, 1, 100] | None = None,
    ) -> None:
        """Post a lobby for a tournament in this channel.

        Args:
            game: What to play (usually Texas Hold'em)
            betting: Limit, pot-limit or no-limit (usually the game's own)
            buyin: From each bankroll to the prize pool (usually 500; 0 is a freeroll)
            stack: The tournament chips that each player starts with (usually 5,000)
            speed: Levels of 5, 10 or 20 minutes
            seats: Players to a table
            start: When it starts by itself: fri 8pm, tomorrow 20:00 or in 2h
            levels: Your own levels, such as 10/20, 20/40, 50/100/10 (the third is an ante)
            level_length: Such as 15m or 12 hands, in place of the speed
            payouts: Percentages, such as 50/30/20 (usually by the size of the field)
            late: Allow late registration through this level
            rebuys: Allow rebuys through this level
            clock: Time for a turn, such as 90, 2m or 12h
            wild: Up to three wild ranks, such as deuces, 3 9 or jacks
            muck: Whether a beaten hand stays unseen at a showdown
            computers: Add computer players, and play for practice: no buy-in, prizes or points
            name: What to call it, such as Friday League
            repeat: Post the next lobby when this one ends, for the same day and time
            notify: A role to ping when the lobby opens, and an hour before the start
            counts: Whether it gives points for the standings; False makes a friendly
            max_rebuys: How many times each player may rebuy (usually no limit)
        """
        await self.check_may_host(reply, "embed_links")
        if notify:
            mentions.check_may_ping(reply.interaction, notify)
        starts_at, zone = (None, None) if start is None else self.read_start(reply, start)
        options = TournamentOptions(
            game,
            betting,
            None if buyin is None else parsing.amount(buyin, zero=True),
            None if stack is None else parsing.amount(stack),
            speed,
            seats,
            None if clock is None else parsing.clock(clock),
            () if levels is None else parsing.levels(levels),
            None if level_length is None else parsing.level_length(level_length),
            () if payouts is None else parsing.percentages(payouts),
            starts_at,
            late,
            rebuys,
            () if wild is None else parsing.wild(wild),
            muck,
            computers,
            name=parsing.words(name or ""),
            counts=counts,
            max_rebuys=max_rebuys,
            notify=notify.id if notify else None,
            repeat=repeat,
            zone=zone,
        )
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
        await hosting.reschedule(director, reply.member, self.read_start(reply, start, director.view.terms.repeat).at)
        await reply.tell(f"It now starts {schedule_text.start(director.view)}.")

    @create.autocomplete("start")
    async def suggest_start(self, asked: discord.Interaction[Any], begun: str) -> list[app_commands.Choice[str]]:
        return self.suggest_starts(asked.guild_id or 0, begun)

    @reschedule.autocomplete("start")
    async def suggest_new_start(self, asked: discord.Interaction[Any], begun: str) -> list[app_commands.Choice[str]]:
        director = self.directory.tournaments.get(asked.channel_id or 0)
        return self.suggest_starts(asked.guild_id or 0, begun, director.view.terms.repeat if director else None)

    @pressed("stop-repeating")
    async def stop_repeating(self, reply: Reply, number: str, confirmed: str = "") -> None:
        director = self.director(reply, number)
        if confirmed:
            await hosting.stop_repeating(director, reply.member)
            await reply.show("This one is the last.")
        else:
            hosting.check_may_stop_repeating(director, reply.member)
            question = "Make this one the last? It goes ahead, and no lobby follows it."
            await reply.tell(confirmation(question, route("stop-repeating", number, "yes")))

    @pressed("register")
    async def register(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await requests.register(director, reply.member, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        await self.welcome(reply, "You are registered.")

    @pressed("unregister")
    async def unregister(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await requests.unregister(director, reply.member)
        await self.display.lobby(director).answer(reply)

    @pressed("reenter")
    async def rebuy(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await requests.rebuy(director, reply.member, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        await reply.tell(tournament_news.rebought(director.view))

    @pressed("start")
    async def start(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await requests.start(director, reply.member, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)

    @tournament.command()
    @answered
    async def status(self, reply: Reply) -> None:
        """Show the level, stacks, places and prizes."""
        director = self.director(reply)
        if director.view.status == "lobby":
            self.charge(reply, POST_COST)
            await self.display.lobby(director).answer(reply)
            return
        await reply.announce(tournament_text.status(director.view, self.context.scheduler.now()))

    @pressed("tournament-page")
    async def turn_page(self, reply: Reply, number: str, listing: str, page: str) -> None:
        """In a private copy, so that nobody turns another's page."""
        view, now = self.director(reply, number).view, self.context.scheduler.now()
        await reply.show(tournament_text.turned_to(view, now, cast(tournament_text.Listing, listing), int(page)))

    @tournament.command()
    @answered
    async def pause(self, reply: Reply) -> None:
        """Stop every table and the level clock (host or Manage Server)."""
        later = await hosting.pause(self.director(reply), reply.member)
        await reply.tell(f"{table_text.PAUSES_LATER if later else 'Paused.'} `/tournament resume` plays on.")

    @tournament.command()
    @answered
    async def resume(self, reply: Reply) -> None:
        """Play on after a pause, or end a break early."""
        director = self.director(reply)
        barred = director.view.is_barred
        await self.check_may_play_on(reply, director)
        await hosting.resume(director, reply.member)
        await reply.tell(table_text.resumed_text(director.view.paused, barred))

    @tournament.command()
    @answered
    async def remove(self, reply: Reply, player: discord.User) -> None:
        """Take a player out (Manage Server, or a host who is not playing while nobody is out).

        Args:
            player: Who has to go
        """
        director = self.director(reply)
        fate = hosting.removal(director, reply.member, _entrant(director, player.id))
        words = (
            " Their buy-in is refunded." if fate == "refund" else " They take the lowest place left, with no refund."
        )
        if director.view.terms.is_practice:
            words = "" if fate == "refund" else " They take the lowest place left."
        question = f"Remove {player.mention}?{words} They cannot enter again."
        await reply.tell(confirmation(question, route("remove", director.view.id, player.id, fate)))

    @pressed("remove")
    async def confirm_removal(self, reply: Reply, number: str, user: str, promised: str = "") -> None:
        director = self.director(reply, number)
        fate = await hosting.remove(director, reply.member, _entrant(director, int(user)), promised)
        refunded = fate == "refund" and director.view.terms.buy_in
        await reply.show(f"<@{user}> is removed{', and their buy-in is refunded' if refunded else ''}.")

    @tournament.command()
    @answered
    async def cancel(self, reply: Reply) -> None:
        """Call it off and refund everybody (Manage Server, or the host, who may need a vote)."""
        director = self.director(reply)
        how = hosting.cancelling(director, reply.member)
        ask = "Cancel the tournament" if how == "now" else "Ask everybody who is still in to cancel the tournament"
        refund = "" if director.view.terms.is_practice else ", and refund every buy-in"
        await reply.tell(
            schedule_text.cancel_question(director.view, f"{ask}{refund}?", route("cancel", director.view.id, how))
        )

    @pressed("cancel")
    async def confirm_cancel(self, reply: Reply, number: str, promised: str = "", which: str = "") -> None:
        director = self.director(reply, number)
        await hosting.cancel(director, reply.member, promised, for_good=which == "all")
        await reply.show(vote_text.outcome(director.view))

    @tournament.command()
    @answered
    async def deal(self, reply: Reply, split: Split = "icm") -> None:
        """Ask everybody who is still in to split the prizes and end the tournament.

        Args:
            split: By what each stack would win on average (icm, the usual way), by chips, or evenly
        """
        director = self.director(reply)
        await requests.deal(director, reply.member, split)
        when = "now" if director.view.vote else "between hands"
        await reply.tell(f"Everybody is shown their amount {when}. You must press **Accept** too.")

    @pressed("vote")
    async def vote(self, reply: Reply, number: str, vote: str, answer: str) -> None:
        director = self.director(reply, number)
        await requests.vote(director, reply.member, int(vote), accepts=answer == "yes")
        await reply.tell(vote_text.outcome(director.view))


def _entrant(director: Director, user: int) -> int | None:
    return next((person.id for person in director.view.entrants if person.user == user), None)
