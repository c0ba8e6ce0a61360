"""Past results, corrections and imports."""

from dataclasses import replace
from functools import cached_property
from typing import cast

import discord
from discord import app_commands

from bot import words
from bot.engine.refusal import Refusal
from bot.game.tournament.endings import PLAYERS_FOR_POINTS
from bot.game.tournament.points import PointsRule, rounded
from bot.services.records import results
from bot.services.records.imports.desk import Imports
from bot.services.records.imports.draft import Upload
from bot.services.records.imports.plan import Plan
from bot.services.records.results import Line
from bot.sheets.files import check_size
from bot.sheets.layout import Role, Scoring
from bot.sheets.sheet import MOST_POINTS
from bot.ui import parsing
from bot.ui.render import import_menus, results_text
from bot.ui.transport import errors
from bot.ui.transport.reply import Reply, member_of
from bot.ui.transport.request_limits import POST_COST
from bot.ui.typed.words import meant
from bot.words import N_, _
from cogs.base import Cog, answered, pressed

Number = app_commands.Range[int, 1, 2**31]
SeasonNumber = app_commands.Range[int, 0, 2**31]
Place = app_commands.Range[int, 1, 10_000]
Points = app_commands.Range[float, -MOST_POINTS, MOST_POINTS]
NO_BOTS = N_("A bot cannot play, so it has no results.")


def _line(net: str | None, place: int | None, entrants: int | None, points: float | None, rule: PointsRule) -> Line:
    points = points and rounded(points)
    if net is None and place is None and not points:
        raise Refusal(
            "Say what to add: `net` for a cash result, `place` and `entrants` for a tournament, "
            "or `points` for a correction."
        )
    if entrants and not place:
        raise Refusal("`entrants` goes with `place`. Give that too.")
    if place and entrants and place > entrants:
        raise Refusal(
            "Nobody can come in place {place} of {field}.", place=words.number(place), field=words.number(entrants)
        )
    won = None if net is None else parsing.signed_amount(net)
    if place and points is None:
        if not entrants:
            raise Refusal("A place's points depend on how many played. Give `entrants` too, or the `points`.")
        if entrants < PLAYERS_FOR_POINTS:
            raise Refusal(
                "It takes {least} entrants to earn points. To give some, set `points`.", least=PLAYERS_FOR_POINTS
            )
        return Line(0, won, points=rule.points(place, entrants), tournaments=1, place=place, field=entrants)
    return Line(0, won, points=points or 0, tournaments=1 if place else 0, place=place)


class Results(Cog):
    group = app_commands.Group(name="results", description="Past results, corrections and imports", guild_only=True)

    @cached_property
    def imports(self) -> Imports:
        return Imports(self.context)

    def check_may_change(self, reply: Reply) -> None:
        """Nothing is changed where it could not be announced."""
        reply.member.require_admin()
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        self.check_allowed(reply, "view_channel", "send_messages_in_threads" if in_thread else "send_messages")

    async def announce(self, reply: Reply) -> None:
        await self.display.announcer.announce(reply, _("That is done."))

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
        self.check_may_change(reply)
        if player.bot:
            raise Refusal(NO_BOTS)
        admin = reply.member
        line = _line(net, place, entrants, points, self.context.servers[admin.guild].points_rule)

        await results.add(self.context, admin, member_of(admin.guild, player), line, parsing.words(note), reply.channel)
        await self.announce(reply)

    @group.command()
    @answered
    async def remove(self, reply: Reply, number: Number) -> None:
        """Take a tournament, import or correction out of the standings. No chips move (Manage Server).

        Args:
            number: Its number in /results list
        """
        await reply.tell(results_text.removal_question(*await results.to_remove(self.context, reply.member, number)))

    @pressed("remove-result")
    async def confirm_remove(self, reply: Reply, number: str, season_was_over: str) -> None:
        self.check_may_change(reply)
        await results.remove(self.context, reply.member, int(number), season_was_over == "1", reply.channel)
        await self.announce(reply)

    @pressed("remove-file")
    async def remove_file(self, reply: Reply, number: str) -> None:
        self.check_may_change(reply)
        await results.remove_file(self.context, reply.member, int(number), reply.channel)
        await self.announce(reply)

    @group.command(name="import")
    @answered
    async def import_file(
        self,
        reply: Reply,
        file: discord.Attachment,
        cents: bool = False,
        season: SeasonNumber | None = None,
        date: str | None = None,
    ) -> None:
        """Bring in a league's sheet or a Poker Now ledger. No chips move (Manage Server).

        Args:
            file: An .xlsx or CSV file. You see how it was read before anything is stored
            cents: Its amounts are in hundredths, so that 1250 means 12.50
            season: The number of the season that it belongs to, or 0 for none. Usually its dates decide
            date: When it was played, if the file does not say, such as 24 Feb or yesterday
        """
        self.check_may_change(reply)
        check_size(file.filename, file.size)
        self.charge(reply, POST_COST)
        try:
            data = await file.read()
        except errors.FAILURES:
            raise Refusal("I couldn't fetch that file from Discord. Please send it again.") from None
        day = meant(date, "today", "tonight", "yesterday") if date else None
        upload = Upload(file.filename, data, cents, day, season)
        await reply.tell(import_menus.next_step(await self.imports.begin(reply.member, reply.interaction.id, upload)))

    async def go_on(self, reply: Reply, plan: Plan) -> None:
        await reply.show(import_menus.next_step(plan))

    @pressed("import-pick")
    async def pick(self, reply: Reply, draft: str, index: str) -> None:
        member = reply.picked_member
        if member is None:
            raise Refusal(NO_BOTS)
        await self.go_on(reply, await self.imports.pick(reply.member, int(draft), int(index), member))

    @pressed("import-skip")
    async def skip(self, reply: Reply, draft: str, index: str) -> None:
        await self.go_on(reply, await self.imports.pick(reply.member, int(draft), int(index), "skipped"))

    @pressed("import-skip-rest")
    async def skip_the_rest(self, reply: Reply, draft: str) -> None:
        await self.go_on(reply, await self.imports.skip_the_rest(reply.member, int(draft)))

    @pressed("import-change")
    async def change_a_name(self, reply: Reply, draft: str) -> None:
        await self.go_on(reply, await self.imports.pick(reply.member, int(draft), int(reply.values[0]), "unknown"))

    @pressed("import-edit")
    async def open_a_menu(self, reply: Reply, draft: str) -> None:
        topic = reply.values[0]
        if topic == "replaces":
            await self.go_on(reply, await self.imports.ask_again(reply.member, int(draft)))
        else:
            await reply.show(import_menus.menu_for(await self.imports.plan(reply.member, int(draft)), topic))

    @pressed("import-back")
    async def go_back(self, reply: Reply, draft: str) -> None:
        await self.go_on(reply, await self.imports.plan(reply.member, int(draft)))

    @pressed("import-set")
    async def choose(self, reply: Reply, draft: str, topic: str, value: str = "") -> None:
        """A button carries its value, and a menu sends one."""
        imports, admin, number, value = self.imports, reply.member, int(draft), value or reply.values[0]
        choices = imports.draft(admin, number).reading.choices
        match topic:
            case "sheet":
                plan = await imports.choose_table(admin, number, int(value))
            case "season":
                plan = await imports.choose_season(admin, number, None if value == "dates" else int(value))
            case "board":
                plan = await imports.choose(admin, number, replace(choices, scoring=cast(Scoring, value)))
            case "dates":
                plan = await imports.choose(admin, number, replace(choices, day_first=value == "day"))
            case _:
                plan = await imports.choose(admin, number, replace(choices, totals=value == "totals"))
        await self.go_on(reply, plan)

    @pressed("import-columns")
    async def choose_columns(self, reply: Reply, draft: str, role: str, first: str, last: str) -> None:
        among, picked = range(int(first), int(last) + 1), list(map(int, reply.values))
        plan = await self.imports.choose_columns(reply.member, int(draft), cast(Role, role), among, picked)
        await self.go_on(reply, plan)

    @pressed("import-answer")
    async def answer(self, reply: Reply, draft: str, question: str, replaced: str, kind: str) -> None:
        """`replaced` is `all`, `picked`, a result's number, or 0 for none."""
        numbers = None if replaced == "all" else list(map(int, reply.values if replaced == "picked" else [replaced]))
        totals = kind == "totals" if kind else None
        await self.go_on(reply, await self.imports.answer(reply.member, int(draft), question, numbers, totals))

    @pressed("import-answer-rest")
    async def answer_the_rest(self, reply: Reply, draft: str, about: str, replaces: str) -> None:
        await self.go_on(reply, await self.imports.answer_the_rest(reply.member, int(draft), about, replaces == "1"))

    @pressed("import")
    async def confirm_import(self, reply: Reply, draft: str, promised: str) -> None:
        self.check_may_change(reply)
        await self.imports.confirm(reply.member, int(draft), promised, reply.channel)
        await self.announce(reply)
