"""Playing a hand. Commands answer privately, since a public answer would show their options."""

from functools import partial
from typing import cast

from discord import app_commands

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.game.requests import call_the_clock
from bot.game.table import clock, requests
from bot.game.table.checks import STALE
from bot.game.table.intents import Intent, IntentKind, Unconfirmed
from bot.game.table.state import Ahead, AheadKind
from bot.services.running.handles import Session
from bot.ui import parsing
from bot.ui.live.panels import Prompt
from bot.ui.message import route
from bot.ui.render import private
from bot.ui.transport.reply import Reply
from bot.words import N_, _
from cogs.base import answered, pressed
from cogs.game_cog import GameCog

_DONE = {
    "fold": N_("You fold."),
    "check": N_("You check."),
    "call": N_("You call."),
    "bring_in": N_("You bring it in."),
}


class Play(GameCog):
    async def play(
        self, reply: Reply, intent: Intent, table: str | None = None, turn: str | None = None, sure: bool = False
    ) -> None:
        async with self.at(reply, table) as session:
            try:
                move = await session.ask(
                    reply.member, requests.act, intent, None if turn is None else int(turn), not sure
                )
            except Unconfirmed as large:
                question = partial(private.large_move_question, move=large.move, cost=large.cost)
                await self.prompt(reply, session, Prompt(large.turn, question))
                return
        self.limits.moved(reply.member.user)
        if reply.is_command and move.kind != "draw":
            await reply.tell(
                _(_DONE[move.kind]) if move.kind in _DONE else _("You make it {amount}.", amount=chips(move.to))
            )
        else:
            await self.follow(reply, session)

    async def prompt(self, reply: Reply, session: Session, prompt: Prompt) -> None:
        await self.display.table(session).panels.open(session.player_here(reply.member), reply, prompt)

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def fold(self, reply: Reply) -> None:
        """Give up this hand."""
        await self.play(reply, Intent("fold"))

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def check(self, reply: Reply) -> None:
        """Stay in without betting."""
        await self.play(reply, Intent("check"))

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def call(self, reply: Reply) -> None:
        """Match the current bet, or post the bring-in."""
        await self.play(reply, Intent("call"))

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def bet(self, reply: Reply, amount: str = "min") -> None:
        """Make the first bet of the round.

        Args:
            amount: Such as 50, 1.5k, pot or all in (usually the least)
        """
        await self.play(reply, Intent("bet", parsing.size(amount)))

    @app_commands.command(name="raise")
    @app_commands.guild_only()
    @answered
    async def raise_to(self, reply: Reply, to: str = "min") -> None:
        """Raise, or complete a short bet.

        Args:
            to: Your total for this round, such as 50, 1.5k, pot or all in (usually the least)
        """
        await self.play(reply, Intent("raise", parsing.size(to)))

    @pressed("act")
    async def act(self, reply: Reply, table: str, turn: str, kind: str, to: str = "0", sure: str = "") -> None:
        await self.play(reply, Intent(cast(IntentKind, kind), int(to)), table, turn, bool(sure))

    @pressed("box")
    async def ask_amount(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            options = session.my_turn(reply.member, int(turn)).table.options
        if not options or not options.raise_to:
            raise Refusal(STALE)
        hint = _("{least} to {most}, pot, or all in", least=chips(options.raise_to[0]), most=chips(options.raise_to[1]))
        label = _("Bet") if options.verb == "bet" else _("Raise to")
        await reply.ask(_("How much?"), label, hint, route("amount", table, turn))

    @pressed("amount")
    async def take_amount(self, reply: Reply, table: str, turn: str) -> None:
        await self.play(reply, Intent("raise", parsing.size(reply.values[0])), table, turn)

    @pressed("shove")
    async def ask_all_in(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            session.my_turn(reply.member, int(turn))
        await self.prompt(reply, session, Prompt(int(turn), private.all_in_question))

    @pressed("all-in")
    async def all_in(self, reply: Reply, table: str, turn: str) -> None:
        await self.play(reply, Intent("raise", "all in"), table, turn, sure=True)

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def draw(self, reply: Reply, cards: str | None = None) -> None:
        """Throw cards, and in a draw game get new ones. With no cards named, it opens a menu.

        Args:
            cards: The cards to throw, such as qh 10d, or none to stand pat
        """
        session = self.table(reply, None)
        mine = session.cards_of(session.player_here(reply.member))
        if mine and mine.may_throw_ahead and session.view.hand:
            if cards is not None:
                await session.ask(reply.member, requests.throw_ahead, session.view.hand.number, parsing.cards(cards))
            await self.follow(reply, session)
        elif cards is None:
            await self.draw_menu(reply, None, None)
        else:
            await self.play(reply, Intent("draw", cards=parsing.cards(cards)))

    @pressed("draw")
    async def draw_menu(self, reply: Reply, table: str | None, turn: str | None, places: str = "") -> None:
        async with self.at(reply, table) as session:
            cards = session.my_turn(reply.member, None if turn is None else int(turn))
        if cards.table.options:
            raise Refusal("This is a round of betting, not a draw.")
        await self.prompt(reply, session, Prompt(cards.table.turn, partial(private.draw_menu, places=places)))

    @pressed("pick")
    async def pick(self, reply: Reply, table: str, turn: str) -> None:
        await self.draw_menu(reply, table, turn, "".join(sorted(reply.values)))

    @pressed("throw")
    async def throw(self, reply: Reply, table: str, turn: str, places: str) -> None:
        async with self.at(reply, table) as session:
            cards = session.my_turn(reply.member, int(turn))
        await self.play(reply, Intent("draw", cards=private.picked(cards, places)), table, turn)

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def cards(self, reply: Reply) -> None:
        """See your cards, in private."""
        await self.my_cards(reply, None)

    @pressed("cards")
    async def my_cards(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        panels, player = self.display.table(session).panels, self.context.people.id_of(reply.member)
        if player:
            panels.asked_for.add(player)
        if reply.on_private:  # It may be an expired panel, of somebody who has since lost their seat.
            await self.follow(reply, session)
        else:
            await panels.open(session.player_here(reply.member), reply)

    @pressed("ahead")
    async def choose_ahead(self, reply: Reply, table: str, hand: str, street: str, bet: str, kind: str) -> None:
        async with self.at(reply, table) as session:
            await session.ask(
                reply.member, requests.choose_ahead, int(hand), Ahead(cast(AheadKind, kind), int(street), int(bet))
            )
        await self.follow(reply, session)

    @pressed("throw-ahead")
    async def throw_ahead(self, reply: Reply, table: str, hand: str, place: str) -> None:
        async with self.at(reply, table) as session:
            mine = session.cards_of(session.player_here(reply.member))
            await session.ask(
                reply.member, requests.throw_ahead, int(hand), private.picked(mine, place) if mine else ()
            )
        await self.follow(reply, session)

    @pressed("hint")
    async def hint(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            hint = await session.hint(reply.member, int(turn))
        await self.prompt(reply, session, Prompt(int(turn), partial(private.hinted, hint=hint)))

    @pressed("bank")
    async def time_bank(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            await session.ask(reply.member, clock.use_time_bank, int(turn))
        await self.follow(reply, session)

    @pressed("clock")
    async def call_clock(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            await session.ask_game(reply.member, call_the_clock, session.view.id, int(turn))
        await self.follow(reply, session)
