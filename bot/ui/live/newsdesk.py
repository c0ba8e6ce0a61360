"""Posts one tournament's news, in order and once, and closes its ballots."""

from collections import deque
from collections.abc import Awaitable, Callable

from bot.services.running.handles import Director
from bot.services.views.tournament import NewsView
from bot.storage.news import Ballot
from bot.ui.live.posts import Posts
from bot.ui.live.writer import nonce_for
from bot.ui.message import Message
from bot.ui.render import tournament_news, vote_text
from bot.ui.transport.api import Api


class Newsdesk:
    def __init__(
        self,
        api: Api,
        posts: Posts,
        director: Director,
        checked: Callable[[Message], Awaitable[Message]],
        caught_up: Callable[[int], None],
    ) -> None:
        """`checked` takes out a ping that may no longer be made. `caught_up` hears of a channel with no news left."""
        self._api, self._posts, self._director = api, posts, director
        self._checked, self._caught_up = checked, caught_up
        self._held: list[NewsView] = []  # Until the threads that it speaks of exist.
        self._unsent: dict[int, deque[tuple[NewsView, list[Message], int | None]]] = {}  # By channel, with any vote.
        self._ballots = posts.claim_ballots(director.view.id)

    def has_news_for(self, channel: int) -> bool:
        return channel in self._unsent

    def follow(self, news: list[NewsView]) -> None:
        view, news = self._director.view, [*self._held, *news]
        self._held = [item for item in news if tournament_news.must_wait(view, item)]
        for item in news:
            if item in self._held:
                continue
            if item.channel not in self._unsent:
                self._unsent[item.channel] = deque()
                self._api.scheduler.spawn(self._tell(item.channel))
            vote = view.vote.number if view.vote and item.kind == "vote" else None
            with self._api.languages.for_server(view.guild):
                self._unsent[item.channel].append((item, tournament_news.messages(view, item), vote))
        self._close_ballots()

    async def post_ballot(self, channel: int) -> None:
        """Afresh, and with no pings, for somebody who has lost sight of it."""
        view = self._director.view
        if view.proposal and view.vote:
            with self._api.languages.for_server(view.guild):
                message = Message(
                    vote_text.ballot(view, view.proposal, view.vote), [vote_text.buttons(view, view.vote)]
                )
            if sent := await self._api.notify(channel, message):
                await self._keep(Ballot(view.vote.number, channel, sent))

    async def _tell(self, channel: int) -> None:
        """Discord drops a message that a kill kept from being marked as posted, since it has the same nonce."""
        try:
            while self._unsent[channel]:
                item, messages, vote = self._unsent[channel].popleft()
                for part, message in enumerate(messages):
                    nonce = nonce_for(channel, "news", item.number, part)
                    sent = await self._api.notify(channel, await self._checked(message), nonce=nonce)
                    if sent and vote:
                        await self._keep(Ballot(vote, channel, sent))
                await self._posts.forget_news(item.number)
        finally:
            del self._unsent[channel]
            self._caught_up(channel)

    async def _keep(self, ballot: Ballot) -> None:
        await self._posts.save_ballot(self._director.view.id, ballot)
        self._ballots.append(ballot)
        self._close_ballots()

    def _close_ballots(self) -> None:
        view = self._director.view
        for ballot in [each for each in self._ballots if not view.vote or each.vote != view.vote.number]:
            self._ballots.remove(ballot)
            with self._api.languages.for_server(view.guild):
                self._api.scheduler.spawn(self._close(ballot, Message(vote_text.verdict(view, ballot.vote))))

    async def _close(self, ballot: Ballot, verdict: Message) -> None:
        await self._api.amend(ballot.channel, ballot.message, verdict)
        await self._posts.forget_ballot(ballot)
