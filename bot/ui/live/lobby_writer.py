"""Shows one tournament: its lobby, its news, and its result."""

from collections import deque
from collections.abc import Callable

from bot.services.tournament.director import Director
from bot.services.tournament.view import News
from bot.ui.live.posts import Posts
from bot.ui.live.writer import Writer
from bot.ui.message import Message
from bot.ui.render import tournament_text
from bot.ui.transport.api import Api
from bot.ui.transport.reply import Reply


class LobbyWriter(Writer):
    def __init__(self, api: Api, posts: Posts, director: Director, retire: Callable[[], object]) -> None:
        post = posts.claim_lobby(director.view.id)
        super().__init__(api, post.message if post else None)
        self.director, self._posts, self._retire = director, posts, retire
        self._offered: object = None
        self._news: dict[int, deque[Message]] = {}  # By channel, so that each hears it in order.

    def __str__(self) -> str:
        return f"tournament {self.director.view.id}"

    def changed(self, news: list[News]) -> None:
        view = self.director.view
        on_show = view.status, view.entrants, view.pool, view.takes_entries, view.takes_rebuys
        if on_show != self._offered:
            self._offered = on_show
            self.redraw()
        for item in news:
            for message in tournament_text.news(view, item):
                for channel in item.channels:
                    if channel not in self._news:
                        self._news[channel] = deque()
                        self.api.scheduler.spawn(self._tell(channel))
                    self._news[channel].append(message)

    async def write(self, reply: Reply | None) -> None:
        view, old = self.director.view, self.message
        if await self.put(view.channel, tournament_text.lobby(view), reply, str(self)):
            assert self.message
            await self._posts.save_lobby(view.id, self.message)
            if old and old != self.message:
                await self.api.tidy(view.channel, old)
        if view.over:
            await self.api.send(view.channel, tournament_text.result(view), nonce=f"{view.channel}-{view.id % 10**4}")
            await self._end()

    async def barred(self, gone: bool) -> None:
        if self.director.view.over:
            await self._end()
        elif gone:
            await self.director.lose_home()

    def deleted(self, messages: set[int]) -> None:
        if self.message in messages:
            self.repost()

    async def _end(self) -> None:
        self._retire()
        await self.director.end_shown()

    async def _tell(self, channel: int) -> None:
        try:
            while self._news[channel]:
                await self.api.notify(channel, self._news[channel].popleft())
        finally:
            del self._news[channel]
