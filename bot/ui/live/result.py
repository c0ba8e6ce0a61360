"""Posts how a tournament ended."""

from functools import partial

from bot.services.accounts.recaps import recap_of
from bot.services.common.context import Context
from bot.services.views.tournament import TournamentView
from bot.ui.live.recaps import RecapSender
from bot.ui.render.recaps import tournament
from bot.ui.render.recaps.pages import Page
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.ui.transport.direct import DirectMessages


class ResultWriter:
    def __init__(self, api: Api, context: Context, direct: DirectMessages, view: TournamentView) -> None:
        self._api, self._context, self._direct = api, context, direct
        self._sender = RecapSender(api, context, view.guild, "tournaments", view.id)

    async def post(self, view: TournamentView) -> None:
        await self._sender.send(view.channel, partial(self._pages, view))

    async def send_by_dm(self, view: TournamentView) -> None:
        """There is nowhere to post it."""
        for person in view.entrants:
            if await self._api.budget.turn(Urgency.DM, partial(self._direct.reaches, person.id)):
                with self._api.languages.for_player(person.id):
                    await self._direct.send(person.id, tournament.own_result(view, person))

    async def _pages(self, view: TournamentView, with_pictures: bool) -> list[Page]:
        if view.status == "cancelled":
            return tournament.cancelled(view)
        recap = await recap_of(self._context, view.guild, view.channel, view.id, view.hand_of_the_night)
        return tournament.pages(view, recap, with_pictures)
