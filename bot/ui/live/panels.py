"""Keeps each player's `My cards` answer up to date for as long as Discord lets it be edited."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.engine.cards import Cards
from bot.services.table.session import Session
from bot.ui.live.dms import CardDMs
from bot.ui.message import Message
from bot.ui.pictures.painter import paint
from bot.ui.render.private import cards_picture, panel_message
from bot.ui.transport.api import Api
from bot.ui.transport.reply import Reply


@dataclass
class _Panel:
    reply: Reply
    page: int
    shown: Message | None = None
    pictured: Cards | None = None
    stale: bool = False
    updating: bool = False


class Panels:
    def __init__(self, api: Api, session: Session, dms: CardDMs, table_message: Callable[[], int | None]) -> None:
        self._api, self._session, self._dms = api, session, dms
        self._table_message = table_message
        self._panels: dict[int, _Panel] = {}

    async def open(self, player: int, reply: Reply) -> None:
        """Answer with the player's cards. An earlier panel of theirs is left as it is."""
        panel = self._panels[player] = _Panel(reply, self._session.view.page, stale=True, updating=True)
        await self._run(player, panel)

    def release(self, player: int, reply: Reply) -> None:
        """The message that was clicked is about to show something else."""
        if reply.on_private:
            self._panels.pop(player, None)

    def refresh(self) -> None:
        for player, panel in list(self._panels.items()):
            panel.stale = True
            if panel.reply.expired:
                del self._panels[player]
            elif not panel.updating:
                panel.updating = True
                self._api.scheduler.spawn(self._run(player, panel))

    def follow_table(self, page: int) -> None:
        """A new hand's table has been posted. A player without DMs gets their cards below it, unasked."""
        for player, panel in list(self._panels.items()):
            if panel.page < page and not self._dms.reaches(player):
                panel.reply.start_afresh()
                self._panels[player] = _Panel(panel.reply, page)
        self.refresh()

    async def _run(self, player: int, panel: _Panel) -> None:
        try:
            while panel.stale and self._panels.get(player) is panel:
                panel.stale = False
                if not await self._update(player, panel) and self._panels.get(player) is panel:
                    del self._panels[player]
        finally:
            panel.updating = False
        await panel.reply.acknowledge()

    async def _update(self, player: int, panel: _Panel) -> bool:
        session, cards = self._session, self._session.cards_of(player)
        if panel.shown and panel.page != session.view.page and not self._dms.reaches(player):
            return True  # It keeps the last hand's result.
        held: Cards = ()
        if cards is None:
            message = Message("You have no cards just now.")
        else:
            message = panel_message(cards, session.deadline, self._table_message())
            held = cards.record.cards(cards.index) + cards.record.board
        if message == panel.shown:
            return True
        panel.shown = message
        if held == panel.pictured:
            message = replace(message, files=None)
        elif cards and panel.reply.interaction.app_permissions.attach_files:
            message = replace(message, files=[await paint(lambda: cards_picture(cards))])
        panel.pictured = held
        return await panel.reply.show(message)
