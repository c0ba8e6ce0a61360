"""A table and a tournament as the cogs and the ui know them: a view, and the way to ask something."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from bot.engine.refusal import Refusal
from bot.game import happenings
from bot.game.evening import Game
from bot.game.step import Step
from bot.game.table import cash, waiting_list
from bot.game.table.checks import STALE, not_seated
from bot.game.table.state import PauseCause, Table
from bot.game.tournament import entries
from bot.game.tournament.state import Tournament
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.running import computers
from bot.services.running.timer import TableTimer
from bot.services.views.snapshot import Snapshot
from bot.services.views.table import PrivateView, TableView
from bot.services.views.tournament import TournamentView
from bot.storage import documents
from bot.storage.database import StorageError
from bot.strategy.hints import Hint, hint_for

P = ParamSpec("P")
R = TypeVar("R")


class Door(Protocol):
    """What the game's runner does for its handles."""

    context: Context

    async def run(
        self, rule: Callable[[Any, Step], R], member: Member | None = None, table: int | None = None, buys: bool = False
    ) -> R: ...

    async def halt(self, cause: PauseCause) -> None: ...

    async def refresh(self) -> None: ...

    def credit_outage(self, seconds: float) -> None: ...


class Session:
    def __init__(self, door: Door, timer: TableTimer, snapshot: Snapshot) -> None:
        self.door, self.timer, self.snapshot = door, timer, snapshot
        self.moves_made: dict[int, float] = {}  # By player, the uptime of the last that they chose themselves.

    def __str__(self) -> str:
        return f"table {self.view.id} hand {self.view.hand.number if self.view.hand else '-'}"

    @property
    def view(self) -> TableView:
        return self.snapshot.view

    @property
    def deadline(self) -> float:
        """The time of day at which the turn clock runs out."""
        return self.timer.began_at + self.view.turn_seconds

    @property
    def moves_by_itself(self) -> bool:
        """Whether the player on turn has chosen ahead."""
        return self.timer.wait is not None and self.timer.wait.kind == "ahead"

    def moved_at(self, player: int) -> float:
        return self.moves_made.get(player, -math.inf)

    def cards_of(self, player: int | None) -> PrivateView | None:
        return self.snapshot.cards_of(player)

    def player_here(self, member: Member) -> int:
        """The id of somebody who has a seat, or cards in the hand on show."""
        player = self.door.context.people.id_of(member)
        if player is None or not (self.cards_of(player) or self.view.seat_of(member.user)):
            raise not_seated(self.view.policy)
        return player

    def my_turn(self, member: Member, turn: int | None) -> PrivateView:
        """For a menu or a box that leads to a move."""
        cards = self.cards_of(self.player_here(member))
        if cards is None:
            raise Refusal("You have no cards yet. You get them when you are dealt in to a hand.")
        if turn not in (None, self.view.turn):
            raise Refusal(STALE)
        if not cards.on_turn:
            if self.view.paused:
                raise Refusal("The table is paused.")
            raise Refusal("It is not your turn.")
        return cards

    async def hint(self, member: Member, turn: int) -> Hint:
        if not self.view.policy.is_practice:
            raise Refusal("Hints are only for practice, at a table with computers.")
        cards = self.my_turn(member, turn)
        prizes = await self.ask(None, lambda table, _step: computers.prizes_at(table))
        hint = await asyncio.to_thread(hint_for, cards.record, cards.index, cards.table.options, prizes=prizes)
        self.my_turn(member, turn)  # It may have passed meanwhile.
        return hint

    # What is asked

    async def ask(
        self, member: Member | None, rule: Callable[Concatenate[Table, Step, P], R], *args: P.args, **named: P.kwargs
    ) -> R:
        return await self.door.run(lambda table, step: rule(table, step, *args, **named), member, self.view.id)

    async def join(self, member: Member, buy_in: int | None = None, edits: int | None = None) -> None:
        await _meet(self.door.context, member)
        await self.buy(member, cash.join, buy_in, edits)

    async def wait_for_seat(self, member: Member) -> int:
        await _meet(self.door.context, member)
        return await self.ask(member, waiting_list.wait)

    async def buy(
        self, member: Member, rule: Callable[Concatenate[Table, Step, P], R], *args: P.args, **named: P.kwargs
    ) -> R:
        """Like `ask`, for a rule that takes chips from the member's bankroll."""
        return await self.door.run(lambda table, step: rule(table, step, *args, **named), member, self.view.id, True)

    async def ask_game(
        self, member: Member | None, rule: Callable[Concatenate[Game, Step, P], R], *args: P.args, **named: P.kwargs
    ) -> R:
        """Like `ask`, for a rule that in a tournament concerns every table."""
        return await self.door.run(lambda game, step: rule(game, step, *args, **named), member)

    # What the ui reports

    def shown(self, view: TableView, failed_for: float = 0) -> None:
        """`failed_for` is how many seconds Discord kept the view from being shown."""
        self.door.credit_outage(failed_for)
        self.timer.shown(None if view.paused else view.turn)

    async def channel_lost(self, channel: int | None) -> None:
        await self.ask_game(None, happenings.lose_channel, channel)
        self.timer.restart_turn_clock_once()

    async def end_shown(self) -> None:
        await _delete(self.door.context, "tables", self.view.id)


class Director:
    def __init__(self, door: Door, view: TournamentView) -> None:
        self.door, self.view = door, view

    async def ask(
        self,
        member: Member | None,
        rule: Callable[Concatenate[Tournament, Step, P], R],
        *args: P.args,
        **named: P.kwargs,
    ) -> R:
        return await self.door.run(lambda tournament, step: rule(tournament, step, *args, **named), member)

    async def buy(
        self, member: Member, rule: Callable[Concatenate[Tournament, Step, P], R], *args: P.args, **named: P.kwargs
    ) -> R:
        """Like `ask`, for a rule that takes chips from the member's bankroll."""
        return await self.door.run(lambda tournament, step: rule(tournament, step, *args, **named), member, buys=True)

    async def register(self, member: Member, no_threads: str = "", price: int | None = None) -> None:
        await _meet(self.door.context, member)
        await self.buy(member, entries.register, no_threads, price)

    async def channel_lost(self) -> None:
        await self.ask(None, happenings.lose_channel, None)

    async def end_shown(self) -> None:
        await _delete(self.door.context, "tournaments", self.view.id)


async def _meet(context: Context, member: Member) -> None:
    """A member who is new gets a bankroll."""
    context.bans.require_none(member)
    await context.people.meet(member)


async def _delete(context: Context, shelf: documents.Shelf, number: int) -> None:
    """The game's end has been shown, or never can be, so it need not be kept."""
    with suppress(StorageError):
        async with context.db.transaction() as tx:
            await documents.remove(tx, shelf, number)
