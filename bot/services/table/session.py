"""A table as the cogs and the ui know it: what its players may ask, and what it may be told."""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.moves import Move
from bot.engine.refusal import Refusal
from bot.engine.rules import Variant
from bot.services.common.servers import Member
from bot.services.common.vote import VOTE_IS_OVER
from bot.services.records import histories, scoring
from bot.services.records.hand_view import HandView
from bot.services.table import picking
from bot.services.table.intents import Intent, Unconfirmed, cost_of, move_for, throw_is_next
from bot.services.table.lineup import may_straddle
from bot.services.table.room import Room
from bot.services.table.snapshot import Snapshot
from bot.services.table.state import Ahead, Pick, Seat
from bot.services.table.table import Table
from bot.services.table.view import PrivateView, TableView
from bot.storage import documents, hands
from bot.storage.database import StorageError, Transaction
from bot.strategy.hints import Hint, hint_for

CLOSED = "This table has closed. Open a new one with `/poker open`."
STALE = "The table has moved on since that was shown, so nothing was done. Look at the newest table."


class Session(ABC):
    """`CashSession` and `TournamentSession` add the requests whose answers differ."""

    NOT_SEATED: str

    def __init__(self, room: Room, table: Table, snapshot: Snapshot) -> None:
        self._room, self._table, self._snapshot = room, table, snapshot
        self._context, self._timer = room.context, room.timer_of(table)
        self._moved_at: dict[int, float] = {}

    def __str__(self) -> str:
        return f"table {self.view.id} hand {self.view.hand.number if self.view.hand else '-'}"

    def update(self, snapshot: Snapshot) -> list[int]:
        """Returns the players who have new hidden cards."""
        dealt = snapshot.dealt_since(self._snapshot)
        self._snapshot = snapshot
        return dealt

    # What may be seen

    @property
    def view(self) -> TableView:
        return self._snapshot.view

    @property
    def deadline(self) -> float:
        """The time of day at which the turn clock runs out."""
        return self._timer.began_at + self.view.turn_seconds

    @property
    def moves_by_itself(self) -> bool:
        """Whether the player on turn has chosen ahead."""
        return self._timer.wait is not None and self._timer.wait.kind == "ahead"

    def moved_at(self, player: int) -> float:
        """The uptime at which they last made or chose a move here themselves."""
        return self._moved_at.get(player, -math.inf)

    def cards_of(self, player: int | None) -> PrivateView | None:
        return self._snapshot.cards_of(player)

    def player_here(self, member: Member) -> int:
        """The id of somebody who has a seat, or cards in the hand on show."""
        player = self._context.people.id_of(member)
        if player is None or not (self.cards_of(player) or self.view.seat_of(member.user)):
            raise Refusal(self.NOT_SEATED)
        return player

    def my_turn(self, member: Member, turn: int | None) -> PrivateView:
        """For a menu or a box that leads to a move."""
        cards = self.cards_of(self.player_here(member))
        if cards is None:
            raise Refusal("You have no cards yet. You get them when you are dealt in to a hand.")
        if turn not in (None, self.view.turn):
            raise Refusal(STALE)
        if not cards.on_turn:
            raise Refusal("The table is paused." if self.view.paused else "It is not your turn.")
        return cards

    async def hint(self, member: Member, turn: int) -> Hint:
        if not self.view.policy.is_practice:
            raise Refusal("Hints are only for practice, at a table with computers.")
        cards = self.my_turn(member, turn)
        hint = await asyncio.to_thread(hint_for, cards.record, cards.index, cards.table.options)
        self.my_turn(member, turn)  # It may have passed meanwhile.
        return hint

    # Playing

    async def act(self, member: Member, intent: Intent, turn: int | None = None, ask_first: bool = False) -> Move:
        """With `ask_first`, a large call or raise is refused as `Unconfirmed`."""
        async with self._room.change():
            seat = self._seat_on_turn(member, turn)
            if not self._table.dealer:
                raise Refusal("First pick the game, from the menu on the table.")
            move = move_for(self._table.dealer.hand, intent)
            cost = cost_of(self._table.dealer.hand, move)
            if ask_first and self._table.is_large(seat, cost):
                raise Unconfirmed(move, cost, self._table.state.turn)
            self._table.play(seat, move)
            self._note_move(seat)
        return move

    async def choose_ahead(self, member: Member, hand: int, ahead: Ahead) -> None:
        """Choosing the same again takes it back."""
        async with self._seated(member) as seat:
            table = self._table
            if not (table.state.hand and table.state.hand.number == hand and table.still_holds(seat, ahead)):
                raise Refusal(STALE)
            chosen = table.ahead_of(seat)
            table.roster.choose_ahead(seat, None if chosen and chosen.kind == ahead.kind else ahead)
            self._note_move(seat)

    async def throw_ahead(self, member: Member, hand: int, cards: Cards) -> None:
        """No cards takes the choice back."""
        async with self._seated(member) as seat:
            mine, live = self.cards_of(seat.player), self._table.state.hand
            if not (mine and live and live.number == hand and throw_is_next(mine.record, mine.index)):
                raise Refusal(STALE)
            if len(cards) > 1 or not set(cards) <= set(mine.record.cards(mine.index)):
                raise Refusal("You throw exactly one card, and it must be one that you hold.")
            self._table.roster.choose_throw(seat, cards[0] if cards else None)
            self._note_move(seat)

    async def pick(self, member: Member, pick: Pick | None, turn: int) -> None:
        """A game with nothing more to choose is dealt at once. None goes back to the list of games."""
        async with self._choosing(member, turn) as tx:
            format = self._table.state.format
            if pick:
                picking.check(format, pick)
            if pick and (variant := picking.only_variant(format, pick.game)):
                self._table.pick_game(variant)
                await self._room.deal(tx, self._table)
            else:
                self._table.note_pick(pick)

    async def choose_game(self, member: Member, variant: Variant, turn: int) -> None:
        """Deal it, with any wild cards that were picked for it."""
        async with self._choosing(member, turn) as tx:
            state = self._table.state
            pick = state.pick or Pick(variant.game)
            if variant not in state.format.variants or pick.game != variant.game:
                raise Refusal(STALE)
            self._table.pick_game(variant, pick.wild)
            await self._room.deal(tx, self._table)

    async def repeat_game(self, member: Member, turn: int) -> None:
        async with self._choosing(member, turn) as tx:
            await self._room.deal(tx, self._table)

    async def use_time_bank(self, member: Member, turn: int) -> None:
        async with self._room.change():
            seat = self._seat_on_turn(member, turn)
            if seat.time_bank_turn is not None:
                raise Refusal("You have used your time bank in this hand.")
            self._table.roster.use_time_bank(seat)

    async def call_the_clock(self, member: Member, turn: int) -> None:
        async with self._room.change():
            seat, state = self._seat_held_up(member), self._table.state
            self._require_unpaused()
            if turn != state.turn:
                raise Refusal(STALE)
            if seat is self._table.on_turn:
                raise Refusal("It is your own turn. That button is for those who are waiting for you.")
            if not state.may_call_clock:
                raise Refusal("The clock has been called already.")
            self._table.call_the_clock()

    async def straddle(self, member: Member, deal: int, straddles: bool) -> None:
        async with self._seated(member) as seat:
            if deal != self._table.state.next_deal:
                raise Refusal("That hand has been dealt. A straddle comes before the deal.")
            if straddles and seat not in may_straddle(self._table.state):
                raise Refusal(
                    "Only the player who will be left of the big blind can straddle, if they have the chips for it "
                    "and owe no big blind."
                )
            self._table.roster.choose_straddle(seat, straddles)

    async def vote(self, member: Member, number: int, accept: bool) -> None:
        """On running it twice. One no is enough, and an Accept is not taken back."""
        async with self._seated(member) as seat:
            table, vote = self._table, self._table.vote
            if not vote or vote.number != number:
                raise Refusal(VOTE_IS_OVER)
            self._require_unpaused()
            if vote.check_voter(seat.player) not in vote.awaited:
                raise Refusal("You have accepted already.")
            if accept:
                table.accept_two_boards(seat.player)
            if not accept or vote.awaited == [seat.player]:
                table.run_out()

    async def show_cards(self, member: Member, number: int) -> HandView:
        """For anybody who was dealt in, from the hand's end until the next one's."""
        async with self._room.change() as tx:
            self._require_open()
            hand, player = self._table.last, self._context.people.id_of(member)
            if not hand or hand.number != number:
                raise Refusal("It is too late to show that hand.")
            if player not in hand.players:
                raise Refusal("You were not dealt in to that hand.")
            index = hand.players.index(player)
            if hand.record.holdings[index].shown:
                raise Refusal("Your cards have been shown already.")
            hand = replace(hand, record=hand.record.showing(index))
            self._table.amend_last_hand(hand)
            await hands.replace(tx, self._table.state.guild, hand)
            if not hand.record.holdings[index].folded:  # The board may have made it what it never was.
                await scoring.count_shown_hand(tx, hand, index)
        return histories.seen_by(self._context, hand, None)

    # Coming and going

    async def sit_out(self, member: Member) -> None:
        async with self._seated(member) as seat:
            if seat.sitting_out:
                raise Refusal("You are already sitting out. `/poker back` deals you in again.")
            self._table.roster.sit_out(seat)

    async def come_back(self, member: Member) -> None:
        async with self._seated(member) as seat:
            if not seat.sitting_out:
                raise Refusal("You are not sitting out.")
            self._table.roster.come_back(seat)
            self._room.note_presence(seat.player, moved=False)

    @abstractmethod
    async def join(self, member: Member, buy_in: int | None) -> None: ...

    @abstractmethod
    async def leave(self, member: Member) -> None: ...

    @abstractmethod
    async def add_chips(self, member: Member, amount: int | None) -> int: ...

    @abstractmethod
    async def rebuy(self, member: Member) -> None: ...

    # Running the table

    @abstractmethod
    async def deal(self, member: Member) -> None: ...

    @abstractmethod
    async def pause(self, member: Member) -> None: ...

    @abstractmethod
    async def resume(self, member: Member) -> None: ...

    @abstractmethod
    async def kick(self, member: Member, target: Member) -> None: ...

    @abstractmethod
    async def close(self, member: Member) -> None: ...

    # What the ui reports

    def shown(self, view: TableView, failed_for: float = 0) -> None:
        """`failed_for` is how many seconds Discord kept the view from being shown."""
        self._room.discount(failed_for)
        self._timer.shown(None if view.paused else view.turn)

    def interrupted(self) -> None:
        """For a while the player on turn could not see the table, or could not be heard."""
        self._timer.excuse()

    def message_lost(self) -> None:
        self._timer.excuse_once()

    async def cannot_be_shown(self) -> None:
        await self._room.halt("access")

    async def channel_lost(self, channel: int | None) -> None:
        await self._room.lose_channel(self._table, channel)
        self.message_lost()

    async def refresh(self) -> None:
        async with self._room.change():
            if not self._table.state.closed:
                self._table.touch()

    async def move_to(self, channel: int) -> None:
        async with self._room.change():
            if not self._table.state.closed:
                self._table.move_to(channel)

    async def end_shown(self) -> None:
        """The table's end has been shown, or never can be, so it need not be kept."""
        with suppress(StorageError):
            async with self._context.db.transaction() as tx:
                await documents.remove(tx, "tables", self.view.id)

    def _note_move(self, seat: Seat) -> None:
        self._moved_at[seat.player] = self._context.scheduler.uptime()
        self._room.note_presence(seat.player, moved=True)

    # Checks, made under the lock

    @asynccontextmanager
    async def _seated(self, member: Member) -> AsyncIterator[Seat]:
        async with self._room.change():
            yield self._seat_of(member)

    @asynccontextmanager
    async def _choosing(self, member: Member, turn: int) -> AsyncIterator[Transaction]:
        async with self._room.change() as tx:
            seat = self._seat_on_turn(member, turn)
            if not self._table.state.chooser:
                raise Refusal(STALE)
            self._moved_at[seat.player] = self._context.scheduler.uptime()
            yield tx

    def _seat_of(self, member: Member) -> Seat:
        self._require_open()
        if seat := self._table.state.seat_of(self._context.people.id_of(member)):
            return seat
        raise Refusal(self.NOT_SEATED)

    def _seat_held_up(self, member: Member) -> Seat:
        """The seat of somebody whom a slow turn here keeps waiting."""
        return self._seat_of(member)

    def _seat_on_turn(self, member: Member, turn: int | None) -> Seat:
        seat, state = self._seat_of(member), self._table.state
        if turn not in (None, state.turn):
            raise Refusal(STALE)
        self._require_unpaused()
        if not state.busy:
            raise Refusal("No hand is under way." + ("" if state.running else " Press Deal to start one."))
        if self._table.on_turn is not seat:
            raise Refusal("It is not your turn. The table says whose it is.")
        return seat

    def _require_open(self) -> None:
        if self._table.state.closed:
            raise Refusal(CLOSED)

    def _require_unpaused(self) -> None:
        if self._table.state.paused:
            raise Refusal("The table is paused. Press Resume, or use `/poker resume`, to play on.")
