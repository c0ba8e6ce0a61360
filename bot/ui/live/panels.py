"""A player's `My cards` message is either kept true, or made to say that it has expired."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.services.common.scheduler import RETRY_SECONDS, Scheduler, Timer
from bot.services.running.handles import Session
from bot.services.views.table import PrivateView
from bot.services.views.tournament import TournamentView
from bot.ui.live.dms import CardDMs
from bot.ui.message import Message
from bot.ui.pictures.painter import paint
from bot.ui.render import panel_text
from bot.ui.render.private import cards_picture, pictured
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.reply import Reply

MOST_TRIES = 5
CLOCK_SLACK = 3  # Seconds by which a turn's end may move without being worth an edit.


class Prompt(NamedTuple):
    """It lasts as long as this turn. A menu or a question takes the panel's place, and mere words are added to it."""

    turn: int
    render: Callable[[PrivateView], Message | str]


class Panels:
    """Those of one table. A player has one at most."""

    def __init__(self, api: Api, session: Session, dms: CardDMs, table_message: Callable[[], int | None]) -> None:
        self.scheduler, self.languages, self.session = api.scheduler, api.languages, session
        self._dms, self._table_message = dms, table_message
        self._panels: dict[int, _Panel] = {}
        self._tournament: TournamentView | None = None
        self._deadline = 0.0
        self.asked_for: set[int] = set()  # By these players, with My cards.
        self.posted_page = session.view.page

    async def open(self, player: int, reply: Reply, prompt: Prompt | None = None) -> None:
        """Answer with the player's panel. An earlier one expires, unless it is what they clicked."""
        panel = self._panels.get(player)
        if not (panel and panel.was_clicked(reply)):
            if panel:
                panel.expire()
            panel = self._panels[player] = _Panel(self, player, reply, self.scheduler)
        await panel.answer(reply, prompt)

    def refresh(self) -> None:
        self._panels = {player: panel for player, panel in self._panels.items() if not panel.ended}
        for panel in self._panels.values():
            panel.refresh()

    def follow_table(self, page: int) -> None:
        """The table has been shown, with this page."""
        self.posted_page = page
        self.refresh()

    def follow_tournament(self, view: TournamentView) -> None:
        self._tournament = view
        self.refresh()

    def moves_with_the_table(self, player: int) -> bool:
        """Who has asked for their cards, or has no DMs, gets each hand's cards below its table."""
        wanted = player in self.asked_for or not self._dms.reaches(player)
        return wanted and self.session.cards_of(player) is not None

    def message_for(self, player: int, prompt: Prompt | None, until: float) -> Message:
        view, cards = self.session.view, self.session.cards_of(player)
        if abs(self.session.deadline - self._deadline) > CLOCK_SLACK:
            self._deadline = self.session.deadline
        extra = prompt.render(cards) if prompt and prompt.turn == view.turn and cards and cards.on_turn else ""
        if isinstance(extra, Message):
            message = extra
        else:
            message = panel_text.panel_message(view, player, cards, self._deadline, self._tournament, aside=extra)
        if self.scheduler.stopped:
            return panel_text.interrupted(message, view)
        return panel_text.headed(message, view, self._table_message(), until)


class _Panel:
    """One private message. Its edits go out one at a time, so that an older one never lands last."""

    def __init__(self, panels: Panels, player: int, reply: Reply, scheduler: Scheduler) -> None:
        self._panels, self._player, self._reply, self._scheduler = panels, player, reply, scheduler
        self._lock = asyncio.Lock()
        self._prompt: Prompt | None = None
        self._page = panels.session.view.page
        self._hand: int | None = None
        self._shown: Message | None = None
        self._pictured: object = None
        self._expiry: Timer | None = None
        self._until = 0.0
        self._failures = 0
        self._queued = self._expired = self._awaits_table = self.ended = False

    def was_clicked(self, reply: Reply) -> bool:
        return reply.on_private and reply.message_id == self._reply.private_id and not self._expired

    async def answer(self, reply: Reply, prompt: Prompt | None) -> None:
        """Each click brings a new token, and so a new lease of life."""
        async with self._lock:
            self._reply, self._prompt, self._page = reply, prompt, self._panels.session.view.page
            self._shown, self._failures, self.ended = None, 0, False
            self._until = self._scheduler.now() + reply.seconds_left
            self._stop_timer()
            self._expiry = self._scheduler.later(reply.seconds_left, self.expire)
            await self._write()
        await reply.acknowledge()

    def expire(self) -> None:
        self._expired = True
        self.refresh()

    def refresh(self) -> None:
        if not self._queued and not self.ended:
            self._queued = True
            self._scheduler.spawn(self._write_in_turn())

    async def _write_in_turn(self) -> None:
        async with self._lock:
            self._queued = False
            if not self.ended:
                await self._write()

    async def _write(self) -> None:
        with self._panels.languages.for_player(self._player):
            await self._show_what_is_true()

    async def _show_what_is_true(self) -> None:
        panels, view = self._panels, self._panels.session.view
        cards = panels.session.cards_of(self._player)
        if self._scheduler.stopped and cards and cards.on_turn and not self._expired:
            await self._show(panels.message_for(self._player, self._prompt, self._until), cards)
            return
        if view.status == "closed" or self._expired or self._scheduler.stopped:
            if self._awaits_table or await self._show(panel_text.last_words(view, self._hand), None):
                self._end()
            return
        if self._page != view.page and not self._awaits_table and panels.moves_with_the_table(self._player):
            if not await self._show(panel_text.last_words(view, self._hand), None):
                return
            self._reply.start_afresh()
            self._awaits_table = True
        if self._awaits_table and panels.posted_page != view.page:
            return
        view, cards = panels.session.view, panels.session.cards_of(self._player)
        self._page, self._awaits_table = view.page, False
        self._hand = view.hand.number if view.hand else None
        await self._show(panels.message_for(self._player, self._prompt, self._until), cards)

    async def _show(self, message: Message, cards: PrivateView | None) -> bool:
        if message == self._shown:
            return True
        may_attach = self._reply.interaction.app_permissions.attach_files
        picture = (drawn, message.language) if cards and may_attach and (drawn := pictured(cards)) else None
        sent = message
        if cards and picture:
            files = None if picture == self._pictured else [await paint(partial(cards_picture, cards))]
            sent = replace(message, files=files)
        if await self._reply.show(sent):
            self._shown, self._pictured, self._failures = message, picture, 0
            return True
        self._shown = self._pictured = None  # The edit may have landed all the same.
        self._failures += 1
        gone = self._reply.failure is not None and errors.code(self._reply.failure) in errors.ANSWER_GONE
        if gone or (self._failures >= MOST_TRIES and self._expired):
            self._end()
        elif self._failures < MOST_TRIES:
            self._scheduler.later(RETRY_SECONDS, self.refresh)
        return False

    def _end(self) -> None:
        self.ended = self._expired = True
        self._stop_timer()

    def _stop_timer(self) -> None:
        if self._expiry:
            self._expiry.cancel()
