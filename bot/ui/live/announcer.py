"""Posts what admins have done to the standings or a bankroll, once, from the facts stored with each change."""

import logging
from contextlib import suppress
from functools import partial

from bot.services.accounts.standings import standings
from bot.services.common.context import Context
from bot.services.common.scheduler import RETRY_SECONDS
from bot.services.records import results
from bot.storage import announcements, documents, league, totals
from bot.storage.announcements import Announcement
from bot.storage.database import StorageError
from bot.ui.live.recaps import RecapSender
from bot.ui.live.writer import LONGEST_RETRY
from bot.ui.message import Message
from bot.ui.render import bankroll_text, import_text, results_text, standings_text
from bot.ui.render.recaps import season
from bot.ui.render.recaps.pages import Page
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, api: Api, context: Context) -> None:
        self._api, self._context = api, context
        self._last_taken = 0

    async def resume(self) -> None:
        """Those that a stop or a kill left."""
        for announcement in await self._take():
            self._api.scheduler.spawn(self._post(announcement, self._sender(announcement)))

    async def announce(self, reply: Reply, done: str) -> None:
        """For a request that has just stored one. If the channel cannot be told, the admin is, in private."""
        if not reply.is_command:
            await reply.show(done)
        is_answered = not reply.is_command
        taken = await self._take()
        own = self._made_by(reply, taken)
        for announcement in taken:
            is_here = announcement.channel == reply.channel
            if announcement is own and not is_answered and await self._answer_with(announcement, reply):
                is_answered = True
                await self._forget(announcement)
            elif not await self._post(announcement, self._sender(announcement)) and is_here:
                is_answered = await reply.show(await self._in_words(announcement))
        if not is_answered:
            await reply.show(done)

    def _made_by(self, reply: Reply, taken: list[Announcement]) -> Announcement | None:
        """Another admin may have stored one meanwhile. One that names nobody comes second."""
        asker = self._context.people.id_of(reply.member)
        here = [each for each in taken if each.channel == reply.channel and each.admin in (asker, None)]
        return max(here, key=lambda each: each.admin is not None, default=None)

    async def _answer_with(self, announcement: Announcement, reply: Reply) -> int | None:
        with self._api.languages.for_server(announcement.guild):
            return await reply.post(await self._in_words(announcement))

    async def _take(self) -> list[Announcement]:
        """Those that nobody is posting yet."""
        new = [each for each in await announcements.unposted(self._context.db.reader) if each.id > self._last_taken]
        self._last_taken = new[-1].id if new else self._last_taken
        return new

    def _sender(self, announcement: Announcement) -> RecapSender:
        return RecapSender(self._api, self._context, announcement.guild, "announcements", announcement.id)

    async def _post(self, announcement: Announcement, sender: RecapSender, tries: int = 0) -> bool:
        try:
            with self._api.languages.for_server(announcement.guild):
                await sender.send(announcement.channel, partial(self._pages, announcement))
        except (*errors.FAILURES, StorageError) as error:
            log.warning("An announcement in channel %d failed: %s", announcement.channel, errors.describe(error))
            if errors.will_last(error, tries):
                await self._forget(announcement)
            else:
                wait = min(RETRY_SECONDS * 2**tries, LONGEST_RETRY)
                self._api.scheduler.later(wait, partial(self._post, announcement, sender, tries + 1))
            return False
        await self._forget(announcement)
        return True

    async def _forget(self, announcement: Announcement) -> None:
        with suppress(StorageError):
            async with self._context.db.transaction() as tx:
                await documents.remove(tx, "announcements", announcement.id)

    async def _in_words(self, announcement: Announcement) -> Message:
        return (await self._pages(announcement, with_pictures=False))[0].message

    async def _pages(self, announcement: Announcement, with_pictures: bool) -> list[Page]:
        if announcement.kind != "season ended":
            return [Page(await self._about(announcement))]
        guild, (number,) = announcement.guild, announcement.numbers
        points = await standings(self._context, guild, "tournaments", number=number)
        cash = await standings(self._context, guild, "cash", number=number)
        return season.pages([points, cash], announcement.reset_to, with_pictures)

    async def _about(self, announcement: Announcement) -> Message:
        context, guild, people = self._context, announcement.guild, self._context.people
        match announcement.kind, announcement.numbers, announcement.admin:
            case "season begun", [number], _:
                begun = await totals.season(context.db.reader, guild, number)
                assert begun
                return Message(standings_text.season_begun(begun))
            case "granted", [player, amount], int(admin):
                await people.load([admin, player])
                return Message(bankroll_text.granted(people[admin], people[player], amount))
            case "scored again", [number], int(admin):
                await people.load([admin])
                table = await standings(context, guild, "tournaments", number=number)
                return Message(standings_text.scored_again(people[admin], context.servers[guild].points_rule, table))
        return await self._about_results(announcement)

    async def _about_results(self, announcement: Announcement) -> Message:
        guild, numbers, db = announcement.guild, announcement.numbers, self._context.db.reader
        first = await results.look_up(self._context, guild, numbers[0])
        if announcement.kind == "removed":
            return results_text.announcement(first)
        if announcement.kind == "file removed":
            return results_text.file_removed(first, numbers)
        nights = sorted(await league.between(db, guild, numbers[0], numbers[-1]))
        seasons = {each.number: each for each in await totals.seasons(db, guild)}
        return import_text.announcement(first._replace(removed_by=None), nights, announcement.replaced, seasons)
