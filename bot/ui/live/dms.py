"""Takes one table's hole cards, and in a slow game its results, to its players by DM. Play never waits for it."""

from dataclasses import replace
from functools import partial

from bot.game.durations import MINUTE
from bot.game.table.state import SLOW_CLOCK
from bot.services.common.people import People
from bot.services.running.handles import Session
from bot.services.views.table import HandView, PrivateView, TableView
from bot.ui.message import Message
from bot.ui.pictures.painter import paint
from bot.ui.render import notices
from bot.ui.render.card_dm import dm_message
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.ui.transport.direct import DirectMessages

STALE_SECONDS = 10
WATCHING_SECONDS = MINUTE  # After a move.


class CardDMs:
    def __init__(self, api: Api, people: People, direct: DirectMessages, session: Session) -> None:
        self._api, self._people, self._direct, self._session = api, people, direct, session
        self._due: dict[int, PrivateView] = {}  # Only the newest cards are worth sending.
        self._busy: set[int] = set()

    def reaches(self, player: int) -> bool:
        return self._direct.reaches(player)

    def deliver(self, player: int) -> None:
        person = self._people[player]
        if person.user and person.dms and (cards := self._session.cards_of(player)):
            self._due[player] = cards
            if player not in self._busy:
                self._busy.add(player)
                self._api.scheduler.spawn(self._run(player))

    async def _run(self, player: int) -> None:
        try:
            while player in self._due:
                wanted = partial(self._wanted, player, self._api.scheduler.uptime())
                go_ahead = await self._api.budget.turn(Urgency.DM, wanted)
                cards = self._due.pop(player)
                with self._api.languages.for_player(player):
                    sent = go_ahead and await self._direct.send(player, await paint(partial(dm_message, cards, True)))
                if not sent and (go_ahead or not self.reaches(player)):
                    await self._point_to_my_cards(player)
        finally:
            self._busy.discard(player)

    def _wanted(self, player: int, asked: float) -> bool:
        if not self.reaches(player):
            return False
        if self._api.scheduler.uptime() - asked <= STALE_SECONDS:
            return True
        now = self._session.cards_of(player)
        return now is not None and not now.record.over and not now.record.holdings[now.index].folded

    async def _point_to_my_cards(self, player: int) -> None:
        channel, person = self._session.view.channel, self._people[player]
        if channel and person.dms and player not in self._direct.told_of_failure:
            self._direct.told_of_failure.add(player)
            with self._api.languages.for_server(person.guild):
                await self._api.notify(channel, notices.no_dm_hint(person))


class ResultDMs:
    """For a hand that could not be shown, and in a slow game, where most players are away when a hand ends."""

    def __init__(self, api: Api, people: People, direct: DirectMessages, session: Session) -> None:
        self._api, self._people, self._direct, self._session = api, people, direct, session
        hand = _last_finished(session.view)
        self._reported = hand.number if hand else 0

    def follow(self, view: TableView) -> None:
        if view.clock >= SLOW_CLOCK:
            self.report(view)

    def shown(self, view: TableView) -> None:
        if hand := _last_finished(view):
            self._reported = max(hand.number, self._reported)

    def report(self, view: TableView) -> None:
        hand = _last_finished(view)
        if not hand or hand.number <= self._reported:
            return
        self._reported = hand.number
        absent = {seat.person.id for seat in view.seats if seat.sitting_out and view.policy.deals_in_the_absent}
        for index, person in enumerate(hand.people):
            if person.id not in absent or hand.record.won(index):
                self._api.scheduler.spawn(self._send(person.id, self._result(view, hand, index)))

    def _result(self, view: TableView, hand: HandView, index: int) -> Message:
        """It buzzes only for somebody who was still in the hand, and did not see it end."""
        person = self._people[hand.people[index].id]
        watching = self._api.scheduler.uptime() - self._session.moved_at(person.id) < WATCHING_SECONDS
        quiet = watching or hand.record.holdings[index].folded or person.ping == "never"
        with self._api.languages.for_player(person.id):
            return replace(notices.hand_result(view, hand, index), pings=[] if quiet else [person])

    async def _send(self, player: int, result: Message) -> None:
        if await self._api.budget.turn(Urgency.DM, partial(self._direct.reaches, player)):
            await self._direct.send(player, result)


def _last_finished(view: TableView) -> HandView | None:
    return view.hand if view.hand and view.hand.record.over else view.previous
