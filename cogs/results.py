"""Past results, corrections and imports."""

import asyncio
from functools import cached_property

import discord
from discord import app_commands

from bot.engine.refusal import Refusal
from bot.services.records import results, scoring
from bot.services.records.imports import Draft, Imports
from bot.services.records.results import MOST_POINTS, Line, ResultView
from bot.services.tournament.state import PLAYERS_FOR_POINTS
from bot.ui import parsing
from bot.ui.render import results_text
from bot.ui.sheets.grid import check_size
from bot.ui.sheets.reading import read_sheet
from bot.ui.transport import errors
from bot.ui.transport.reply import Reply, member_of
from bot.ui.transport.request_limits import POST_COST
from cogs.base import Cog, answered, pressed

Number = app_commands.Range[int, 1, 2**31]
Place = app_commands.Range[int, 1, 10_000]
Points = app_commands.Range[int, -MOST_POINTS, MOST_POINTS]
NO_BOTS = "A bot cannot play, so it has no results."


def _line(net: str | None, place: int | None, entrants: int | None, points: int | None) -> Line:
    if net is None and place is None and not points:
        raise Refusal(
            "Say what to add: `net` for a cash result, `place` and `entrants` for a tournament, "
            "or `points` for a correction."
        )
    if entrants and not place:
        raise Refusal("`entrants` goes with `place`. Give that too.")
    if place and entrants and place > entrants:
        raise Refusal(f"Nobody can come in place {place:,} of {entrants:,}.")
    if place and points is None:
        if not entrants:
            raise Refusal("A place's points depend on how many played. Give `entrants` too, or the `points`.")
        if entrants < PLAYERS_FOR_POINTS:
            raise Refusal(f"It takes {PLAYERS_FOR_POINTS} entrants to earn points. To give some, set `points`.")
        points = scoring.points(place, entrants)
    won = None if net is None else parsing.signed_amount(net)
    return Line(0, won, points=points or 0, tournaments=1 if place else 0, place=place)


class Results(Cog):
    group = app_commands.Group(name="results", description="Past results, corrections and imports", guild_only=True)

    @cached_property
    def imports(self) -> Imports:
        return Imports(self.context)

    def check_may_change(self, reply: Reply, to: str) -> None:
        """Nothing is changed where it could not be announced."""
        reply.member.require_admin(to)
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        self.check_allowed(reply, "view_channel", "send_messages_in_threads" if in_thread else "send_messages")

    async def announce(self, reply: Reply, view: ResultView) -> None:
        news = results_text.announcement(view)
        if reply.is_command and await reply.post(news):
            return
        await reply.show("That is done." if await self.api.notify(reply.channel, news) else news)

    @group.command(name="list")
    @answered
    async def list_results(self, reply: Reply, number: Number | None = None) -> None:
        """See past tournaments and imports, with their places.

        Args:
            number: Only this result, with every place
        """
        if number:
            await self.one_result(reply, str(number), "1")
        else:
            await self.turn_page(reply, "1")

    @pressed("results")
    async def turn_page(self, reply: Reply, page: str) -> None:
        views, more = await results.page(self.context, reply.member.guild, int(page), results_text.RESULTS_LISTED)
        await reply.show(results_text.listing(views, int(page), more))

    @pressed("result")
    async def one_result(self, reply: Reply, number: str, page: str) -> None:
        view = await results.look_up(self.context, reply.member.guild, int(number))
        await reply.show(results_text.in_full(view, int(page)))

    @group.command()
    @answered
    async def add(
        self,
        reply: Reply,
        player: discord.User,
        net: str | None = None,
        place: Place | None = None,
        entrants: Place | None = None,
        points: Points | None = None,
        note: str = "",
    ) -> None:
        """Record a result from elsewhere, or a correction. No chips move (Manage Server).

        Args:
            player: Whose it is
            net: What they won or lost at cash, such as 250 or -40
            place: Where they came in a tournament
            entrants: How many played in that tournament
            points: Points to add, or with a minus to take away. With a place, what it is worth
            note: What it is for, such as Live final or Wrong place
        """
        self.check_may_change(reply, "add a result")
        if player.bot:
            raise Refusal(NO_BOTS)
        admin, line = reply.member, _line(net, place, entrants, points)
        view = await results.add(self.context, admin, member_of(admin.guild, player), line, parsing.words(note))
        await self.announce(reply, view)

    @group.command()
    @answered
    async def remove(self, reply: Reply, number: Number) -> None:
        """Take a tournament, import or correction out of the standings. No chips move (Manage Server).

        Args:
            number: Its number in /results list
        """
        await reply.tell(results_text.removal_question(await results.to_remove(self.context, reply.member, number)))

    @pressed("remove-result")
    async def confirm_remove(self, reply: Reply, number: str, season_was_over: str) -> None:
        self.check_may_change(reply, "remove a result")
        await self.announce(
            reply, await results.remove(self.context, reply.member, int(number), season_was_over == "1")
        )

    @group.command(name="import")
    @answered
    async def import_file(self, reply: Reply, file: discord.Attachment, cents: bool = False) -> None:
        """Bring in a night or old standings from a CSV file. No chips move (Manage Server).

        Args:
            file: Poker Now's ledger, a CSV from /standings, or a sheet with name and net columns
            cents: Its amounts are in hundredths, so that 1250 means 12.50
        """
        self.check_may_change(reply, "import results")
        check_size(file.size)
        self.charge(reply, POST_COST)
        try:
            data = await file.read()
        except errors.FAILURES:
            raise Refusal("I couldn't fetch that file from Discord. Please send it again.") from None
        draft = Draft(reply.interaction.id, file.filename, await asyncio.to_thread(read_sheet, data, cents))
        await reply.tell(results_text.import_step(await self.imports.begin(reply.member, draft)))

    @pressed("import-pick")
    async def pick(self, reply: Reply, draft: str, index: str) -> None:
        member = reply.picked_member
        if member is None:
            raise Refusal(NO_BOTS)
        await reply.show(
            results_text.import_step(await self.imports.pick(reply.member, int(draft), int(index), member))
        )

    @pressed("import-skip")
    async def skip(self, reply: Reply, draft: str, index: str) -> None:
        plan = await self.imports.pick(reply.member, int(draft), int(index), "skipped")
        await reply.show(results_text.import_step(plan))

    @pressed("import-skip-rest")
    async def skip_the_rest(self, reply: Reply, draft: str) -> None:
        await reply.show(results_text.import_step(await self.imports.skip_the_rest(reply.member, int(draft))))

    @pressed("import-change")
    async def change(self, reply: Reply, draft: str) -> None:
        plan = await self.imports.pick(reply.member, int(draft), int(reply.values[0]), "unknown")
        await reply.show(results_text.import_step(plan))

    @pressed("import")
    async def confirm_import(self, reply: Reply, draft: str, promised: str) -> None:
        self.check_may_change(reply, "import results")
        await self.announce(reply, await self.imports.confirm(reply.member, int(draft), promised))
