"""Shows one tournament: its lobby, its news, and its result."""

from collections.abc import Callable
from dataclasses import replace

from bot.services.running.handles import Director
from bot.services.views.tournament import NewsView
from bot.ui.live.newsdesk import Newsdesk
from bot.ui.live.posts import Posts
from bot.ui.live.result import ResultWriter
from bot.ui.live.writer import Writer
from bot.ui.message import Message
from bot.ui.render import tournament_text
from bot.ui.transport import mentions
from bot.ui.transport.api import Api
from bot.ui.transport.reply import Reply


class LobbyWriter(Writer):
    def __init__(
        self,
        api: Api,
        result: ResultWriter,
        posts: Posts,
        director: Director,
        retire: Callable[[], object],
        follows: bool,
    ) -> None:
        """One that `follows` another in its channel is not posted until `take_over`, so that it comes last."""
        post = posts.claim_lobby(director.view.id)
        super().__init__(api, director.view.guild, post.message if post else None)
        self.director, self._result, self._posts, self._retire = director, result, posts, retire
        self.newsdesk = Newsdesk(api, posts, director, self._as_the_host_may, self._caught_up)
        self._offered: object = None
        self._follows = follows
        self._ended = False

    def __str__(self) -> str:
        return f"tournament {self.director.view.id}"

    def changed(self, news: list[NewsView]) -> None:
        view = self.director.view
        self.newsdesk.follow(news)
        offers, points = (view.takes_entries, view.takes_rebuys), (view.counts, view.points_rule)
        on_show = view.status, view.terms, view.missed_start, view.entrants, view.pool, view.seeds, offers, points
        if on_show != self._offered:
            self._offered = on_show
            self.redraw()

    def take_over(self) -> None:
        if self._follows:
            self._follows = False
            self.redraw()

    async def write(self, reply: Reply | None) -> None:
        view, old = self.director.view, self.message
        if self._follows and not (old or reply or view.over):
            return
        result_is_due = view.over and not self.newsdesk.has_news_for(view.channel)
        lobby = tournament_text.lobby(view, is_new=old is None)
        if not reply:  # A host who has just asked for it has just been checked.
            lobby = await self._as_the_host_may(lobby)
        if await self.put(view.channel, lobby, reply, str(self)):
            assert self.message
            await self._posts.save_lobby(view.id, self.message)
            if old and old != self.message:
                await self.api.tidy(view.channel, old)
        if result_is_due:
            await self._result.post(view)
            await self._end()

    async def barred(self, gone: bool) -> None:
        view = self.director.view
        if view.over and not self._ended:
            await self._result.send_by_dm(view)
            await self._end()
        elif gone:
            await self.director.channel_lost()

    def deleted(self, messages: set[int]) -> None:
        if self.message in messages:
            self.repost()

    def _caught_up(self, channel: int) -> None:
        if self.director.view.over and channel == self.director.view.channel:
            self.redraw()  # The result has waited for the last of the news.

    async def _as_the_host_may(self, message: Message) -> Message:
        view = self.director.view
        if not message.role_ping:
            return message
        host, role = view.host.user or 0, view.terms.notify or 0
        allowed = await mentions.may_still_ping(self.api, view.guild, view.channel, host, role)
        return message if allowed else replace(message, role_ping=None)

    async def _end(self) -> None:
        self._ended = True
        self._retire()
        await self.director.end_shown()
