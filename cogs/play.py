"""Playing a hand. Commands answer privately, since a public answer would show their options."""

from typing import cast

from discord import app_commands

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.services.table.intents import Intent, IntentKind
from bot.services.table.session import STALE, Session
from bot.services.table.state import Ahead, AheadKind
from bot.ui import parsing
from bot.ui.message import Button, Message, Style, route
from bot.ui.render import private, text
from bot.ui.render.controls import variant_value
from bot.ui.transport.reply import Reply
from cogs.base import Cog, answered, pressed

_DONE = {"fold": "You fold.", "check": "You check.", "call": "You call.", "bring_in": "You bring it in."}


class Play(Cog):
    async def play(self, reply: Reply, intent: Intent, table: str | None = None, turn: str | None = None) -> None:
        session = self.table(reply, table)
        move = await session.act(reply.member, intent, None if turn is None else int(turn))
        self.limits.moved(reply.member.user)
        if reply.is_command and move.kind != "draw":
            await reply.tell(_DONE.get(move.kind, f"You make it {chips(move.to)}."))
        else:
            await self.follow(reply, session)

    async def follow(self, reply: Reply, session: Session) -> None:
        """Answer with the newest state: on the table if that was clicked, and otherwise in private."""
        if reply.on_private or reply.is_command:
            await self.display.table(session).panels.open(self.context.people.id_of(reply.member) or 0, reply)
        else:
            await self.display.table(session).answer(reply)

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
    async def act(self, reply: Reply, table: str, turn: str, kind: str, to: str = "0") -> None:
        await self.play(reply, Intent(cast(IntentKind, kind), int(to)), table, turn)

    @pressed("box")
    async def ask_amount(self, reply: Reply, table: str, turn: str) -> None:
        options = self.table(reply, table).my_turn(reply.member, int(turn)).table.options
        if not options or not options.raise_to:
            raise Refusal(STALE)
        hint = "{} to {}, pot, or all in".format(*map(chips, options.raise_to))
        label = "Bet" if options.verb == "bet" else "Raise to"
        await reply.ask("How much?", label, hint, route("amount", table, turn))

    @pressed("amount")
    async def take_amount(self, reply: Reply, table: str, turn: str) -> None:
        await self.play(reply, Intent("raise", parsing.size(reply.values[0])), table, turn)

    @pressed("shove")
    async def ask_all_in(self, reply: Reply, table: str, turn: str) -> None:
        session = self.table(reply, table)
        cards = session.my_turn(reply.member, int(turn))
        self.display.table(session).panels.release(cards.person.id, reply)
        buttons = [
            Button("Confirm", route("all-in", table, turn), Style.danger),
            Button("Never mind", route("cards", table)),
        ]
        stack = chips(cards.record.holdings[cards.index].stack)
        await reply.show(Message(f"Go all in, with your last {stack}?", [buttons]))

    @pressed("all-in")
    async def all_in(self, reply: Reply, table: str, turn: str) -> None:
        await self.play(reply, Intent("raise", "all in"), table, turn)

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def draw(self, reply: Reply, cards: str | None = None) -> None:
        """Throw cards and get new ones. With no cards named, it opens a menu.

        Args:
            cards: The cards to throw, such as qh 10d, or none to stand pat
        """
        if cards is None:
            await self.draw_menu(reply, None, None)
        else:
            await self.play(reply, Intent("draw", cards=parsing.cards(cards)))

    @pressed("draw")
    async def draw_menu(self, reply: Reply, table: str | None, turn: str | None, places: str = "") -> None:
        session = self.table(reply, table)
        cards = session.my_turn(reply.member, None if turn is None else int(turn))
        if cards.table.options:
            raise Refusal("This is a round of betting, not a draw.")
        self.display.table(session).panels.release(cards.person.id, reply)
        await reply.show(private.draw_menu(cards, places))

    @pressed("pick")
    async def pick(self, reply: Reply, table: str, turn: str) -> None:
        await self.draw_menu(reply, table, turn, "".join(sorted(reply.values)))

    @pressed("throw")
    async def throw(self, reply: Reply, table: str, turn: str, places: str) -> None:
        cards = self.table(reply, table).my_turn(reply.member, int(turn))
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
        await self.display.table(session).panels.open(session.my_cards(reply.member).person.id, reply)

    @pressed("ahead")
    async def choose_ahead(self, reply: Reply, table: str, hand: str, street: str, bet: str, kind: str) -> None:
        session = self.table(reply, table)
        await session.choose_ahead(reply.member, int(hand), Ahead(cast(AheadKind, kind), int(street), int(bet)))
        await self.follow(reply, session)

    @pressed("bank")
    async def time_bank(self, reply: Reply, table: str, turn: str) -> None:
        session = self.table(reply, table)
        await session.use_time_bank(reply.member, int(turn))
        await self.follow(reply, session)

    @pressed("clock")
    async def call_the_clock(self, reply: Reply, table: str, turn: str) -> None:
        session = self.table(reply, table)
        await session.call_the_clock(reply.member, int(turn))
        await self.follow(reply, session)

    @pressed("game")
    async def choose_game(self, reply: Reply, table: str, turn: str) -> None:
        session = self.table(reply, table)
        variants = {variant_value(each, session.view): each for each in session.view.format.variants}
        await session.choose_game(reply.member, variants[reply.values[0]], int(turn))
        await self.follow(reply, session)

    @pressed("show")
    async def show_cards(self, reply: Reply, table: str, number: str) -> None:
        session = self.table(reply, table)
        hand = await session.show_cards(reply.member, int(number))
        if session.view.hand and session.view.hand.number == hand.number:
            await self.display.table(session).answer(reply)
        else:
            winner = hand.record.live[0]
            cards = text.cards(hand.record.cards(winner))
            await reply.announce(Message(f"{text.name(hand.people[winner])} won hand #{hand.number} holding {cards}."))
