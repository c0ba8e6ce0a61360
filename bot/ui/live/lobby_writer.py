"""Shows one tournament: its lobby, its news, and its result."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from bot.services.tournament.director import Director
from bot.services.tournament.view import News, TournamentView
from bot.ui.live.posts import Posts
from bot.ui.live.writer import Writer, nonce_for
from bot.ui.message import Message
from bot.ui.render import tournament_news, tournament_text
from bot.ui.transport import mentions
from bot.ui.transport.api import Api
from bot.ui.transport.reply import Reply


class LobbyWriter(Writer):
    def __init__(self, api: Api, posts: Posts, director: Director, retire: Callable[[], object], follows: bool) -> None:
        """One that `follows` another in its channel is not posted until `take_over`, so that it comes last."""
        post = posts.claim_lobby(director.view.id)
        super().__init__(api, post.message if post else None)
        self.director, self._posts, self._retire = director, posts, retire
        self._offered: object = None
        self._held: list[News] = []  # Until the threads that it speaks of exist.
        self._unsent: dict[int, deque[Message]] = {}  # By channel, so that each hears its news in order.
        self._results_sent = 0
        self._follows = follows

    def __str__(self) -> str:
        return f"tournament {self.director.view.id}"

    def changed(self, news: list[News]) -> None:
        view = self.director.view
        news = [*self._held, *news]
        self._held = [item for item in news if tournament_news.must_wait(view, item)]
        for item in news:
            if item not in self._held:
                for channel in item.channels:
                    self._queue(channel, tournament_news.messages(view, item, channel))
        offers = view.takes_entries, view.takes_rebuys
        on_show = view.status, view.terms, view.missed_start, view.entrants, view.pool, offers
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
        result_is_due = view.over and view.channel not in self._unsent
        lobby = tournament_text.lobby(view, is_new=old is None)
        if not reply:  # A host who has just asked for it has just been checked.
            lobby = await self._as_the_host_may(lobby)
        if await self.put(view.channel, lobby, reply, str(self)):
            assert self.message
            await self._posts.save_lobby(view.id, self.message)
            if old and old != self.message:
                await self.api.tidy(view.channel, old)
        if result_is_due:
            await self._send_result(view)
            await self._end()

    async def barred(self, gone: bool) -> None:
        if self.director.view.over:
            await self._end()
        elif gone:
            await self.director.lose_home()

    def deleted(self, messages: set[int]) -> None:
        if self.message in messages:
            self.repost()

    async def _as_the_host_may(self, message: Message) -> Message:
        view = self.director.view
        if not message.role_ping:
            return message
        host, role = view.host.user or 0, view.terms.notify or 0
        allowed = await mentions.may_still_ping(self.api, view.guild, view.channel, host, role)
        return message if allowed else replace(message, role_ping=None)

    async def _end(self) -> None:
        self._retire()
        await self.director.end_shown()

    def _queue(self, channel: int, messages: list[Message]) -> None:
        if channel not in self._unsent:
            self._unsent[channel] = deque()
            self.api.scheduler.spawn(self._tell(channel))
        self._unsent[channel] += messages

    async def _tell(self, channel: int) -> None:
        try:
            while self._unsent[channel]:
                await self.api.notify(channel, await self._as_the_host_may(self._unsent[channel].popleft()))
        finally:
            del self._unsent[channel]
            if self.director.view.over and channel == self.director.view.channel:
                self.redraw()  # The result has waited for the last of the news.

    async def _send_result(self, view: TournamentView) -> None:
        """After a failure, it goes on from the message that failed."""
        for message in tournament_text.result(view)[self._results_sent :]:
            await self.api.send(view.channel, message, nonce_for(view.channel, self, "result", self._results_sent))
            self._results_sent += 1
