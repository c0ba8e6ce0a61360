"""The buttons of a tournament's lobby, status and news."""

from typing import cast

from bot.engine.chips import chips
from bot.game.tournament import breaks, entries, lobby, pauses, proposals
from bot.services.running.handles import Director
from bot.ui.message import confirmation, route
from bot.ui.render import levels_text, tournament_news, tournament_text, vote_text
from bot.ui.transport import access
from bot.ui.transport.reply import Reply
from bot.words import _
from cogs.base import pressed
from cogs.game_cog import GameCog


class Lobbies(GameCog):
    def no_threads(self, reply: Reply, director: Director) -> str:
        """Why the tournament could not have another table, if it could not."""
        if reply.channel != director.view.channel:
            return ""  # This is one of its threads.
        return access.no_threads(reply.interaction)

    @pressed("register")
    async def register(self, reply: Reply, number: str, price: str) -> None:
        director = self.director(reply, number)
        await director.register(reply.member, self.no_threads(reply, director), int(price))
        await self.display.lobby(director).answer(reply)
        if buy_in := director.view.terms.buy_in:
            words = _("You are registered, and have paid {buy_in} from your bankroll.", buy_in=chips(buy_in))
        else:
            words = _("You are registered.")
        await self.welcome(reply, words)

    @pressed("unregister")
    async def unregister(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, entries.unregister)
        await self.display.lobby(director).answer(reply)

    @pressed("start")
    async def start(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, proposals.start, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        if vote := director.view.vote:
            await reply.tell(
                " ".join([_("It starts ahead of time only if everybody agrees."), vote_text.awaited(vote)])
            )

    @pressed("stop-repeating")
    async def stop_repeating(self, reply: Reply, number: str, confirmed: str = "") -> None:
        director = self.director(reply, number)
        if confirmed:
            await director.ask(reply.member, lobby.stop_repeating)
            await reply.show(_("This one is the last."))
        else:
            await director.ask(reply.member, lobby.check_may_stop_repeating)
            question = _("Make this one the last? It goes ahead, and no lobby follows it.")
            await reply.tell(confirmation(question, route("stop-repeating", number, "yes")))

    @pressed("reenter")
    async def rebuy(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.buy(reply.member, entries.rebuy, self.no_threads(reply, director))
        await self.display.lobby(director).answer(reply)
        await reply.tell(tournament_news.rebought(director.view))

    @pressed("add-on")
    async def add_on(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.buy(reply.member, breaks.add_on)
        await reply.tell(tournament_news.added_on(director.view, reply.member.user))

    @pressed("ready")
    async def say_back(self, reply: Reply, number: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, pauses.say_back)
        await reply.tell(tournament_text.waiting_on(director.view) or _("Welcome back."))

    @pressed("vote")
    async def vote(self, reply: Reply, number: str, vote: str, answer: str) -> None:
        director = self.director(reply, number)
        await director.ask(reply.member, proposals.answer, int(vote), accepts=answer == "yes")
        await reply.tell(vote_text.outcome(director.view))

    @pressed("schedule")
    async def schedule(self, reply: Reply, number: str) -> None:
        for message in levels_text.schedule(self.director(reply, number).view):
            await reply.tell(message)

    @pressed("tournament-page")
    async def turn_page(self, reply: Reply, number: str, listing: str, page: str) -> None:
        """In a private copy, so that nobody turns another's page."""
        view, now = self.director(reply, number).view, self.context.scheduler.now()
        await reply.show(tournament_text.turned_to(view, now, cast(tournament_text.Listing, listing), int(page)))
