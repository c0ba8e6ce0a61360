"""One table: its players' requests, and the views of it that have been stored."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.moves import Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Variant
from bot.services.common.context import Watcher
from bot.services.common.servers import Member
from bot.services.records import scoring
from bot.services.table.intents import Intent, move_for
from bot.services.table.room import Room
from bot.services.table.state import Ahead, Seat
from bot.services.table.table import Table, read_state
from bot.services.table.timer import Pace
from bot.services.table.view import HandView, PrivateView, TableView, on_show, view_of
from bot.storage import documents, hands
from bot.storage.database import StorageError, Transaction

CLOSED = "This table has closed. Open a new one with `/poker open`."
STALE = "The table has moved on since that was shown, so nothing was done. Look at the newest table."


class Session:
    view: TableView  # As last stored. Anything outside the room's lock reads this, and never `table`.
    watcher: Watcher

    def __init__(self, room: Room, table: Table, stored: documents.StoredTable | None = None) -> None:
        self.room, self.context, self.table = room, room.context, table
        self.restored = stored is not None
        self.message = stored.message if stored else None
        self.message_page = stored.message_page if stored else None
        self.pace = Pace(self)
        self._stored = self._storing = stored.state if stored else ""
        self._stored_last = table.last
        self._record: Record | None = None
        self._aheads: dict[int, Ahead | None] = {}
        self._dealt: dict[int, tuple[int, Cards]] | None = None if stored else {}

    # Players' requests

    async def act(self, member: Member, intent: Intent, turn: int | None = None) -> Move:
        async with self.room.change():
            seat = self._seat_on_turn(member, turn)
            if not self.table.dealer:
                raise Refusal("First pick the game, from the menu on the table.")
            move = move_for(self.table.dealer.hand, intent)
            self.table.play(seat, move)
            seat.timeouts = 0
        return move

    async def choose_ahead(self, member: Member, hand: int, ahead: Ahead) -> None:
        """Choosing the same again takes it back."""
        async with self._seated(member) as (_, seat):
            table = self.table
            chosen, seat.ahead = table.ahead_of(seat), ahead
            if not (table.state.hand and table.state.hand.number == hand and table.ahead_of(seat)):
                raise Refusal(STALE)
            if chosen and chosen.kind == ahead.kind:
                seat.ahead = None

    async def choose_game(self, member: Member, variant: Variant, turn: int) -> None:
        async with self.room.change() as tx:
            self._seat_on_turn(member, turn)
            if not self.table.state.chooser or variant not in self.table.state.format.variants:
                raise Refusal(STALE)
            self.table.state.variant = variant
            await self.room.deal(tx, self.table)

    async def use_time_bank(self, member: Member, turn: int) -> None:
        async with self.room.change():
            seat = self._seat_on_turn(member, turn)
            if seat.time_bank_turn is not None:
                raise Refusal("You have used your time bank in this hand.")
            seat.time_bank_turn = turn

    async def deal(self, member: Member) -> None:
        async with self._seated(member) as (tx, _):
            state = self.table.state
            self._require_unpaused()
            if state.busy:
                raise Refusal("A hand is under way. The next one follows by itself.")
            if state.kind == "tournament":
                raise Refusal("In a tournament, hands follow by themselves.")
            if len(state.playing) < 2:
                raise Refusal("It takes two players with chips, not sitting out. Ask a friend to press Join.")
            state.running = True
            await self.room.next_hand(tx, self.table)

    async def sit_out(self, member: Member) -> None:
        async with self._seated(member) as (_, seat):
            if seat.sitting_out:
                raise Refusal("You are already sitting out. `/poker back` deals you in again.")
            seat.sitting_out = True

    async def come_back(self, member: Member) -> None:
        async with self._seated(member) as (_, seat):
            if not seat.sitting_out:
                raise Refusal("You are not sitting out.")
            seat.sitting_out, seat.timeouts = False, 0

    async def show_cards(self, member: Member, number: int) -> HandView:
        """For the winner of a hand without a showdown, until the next hand ends."""
        async with self.room.change() as tx:
            self._require_open()
            hand, player = self.table.last, self.context.people.id_of(member)
            if not hand or hand.number != number:
                raise Refusal("It is too late to show that hand.")
            index = hand.record.live[0]
            if hand.players[index] != player or hand.record.holdings[index].shown:
                raise Refusal("Only the winner of a hand without a showdown can show it, once.")
            self.table.last = hand = replace(hand, record=hand.record.showing(index))
            await hands.replace(tx, self.table.state.guild, hand)
            await scoring.count_shown_hand(tx, hand, index)
        return self._public(hand.number, hand.players, hand.record)

    def cards_of(self, player: int | None) -> PrivateView | None:
        ids = [person.id for person in self.view.hand.people] if self.view.hand else []
        if player is None or player not in ids or not self._record:
            return None
        index, person = ids.index(player), self.context.people[player]
        return PrivateView(self.view, person, index, self._record.seen_by(index), self._aheads.get(player))

    def my_cards(self, member: Member) -> PrivateView:
        player = self.context.people.id_of(member)
        if cards := self.cards_of(player):
            return cards
        if any(seat.person.id == player for seat in self.view.seats):
            raise Refusal("You have no cards yet. You get them when you are dealt in to a hand.")
        raise Refusal(self._not_seated())

    def my_turn(self, member: Member, turn: int | None) -> PrivateView:
        """For a menu or a box that leads to a move."""
        cards = self.my_cards(member)
        if turn not in (None, self.view.turn):
            raise Refusal(STALE)
        if not cards.on_turn:
            raise Refusal("The table is paused." if self.view.paused else "It is not your turn.")
        return cards

    # What the watcher reports

    def shown(self, view: TableView) -> None:
        self.pace.shown(None if view.paused else view.turn)

    async def posted(self, message: int, page: int) -> None:
        self.message, self.message_page = message, page
        with suppress(StorageError):  # At worst, the next start posts the table again.
            async with self.context.db.transaction() as tx:
                await documents.save_table_message(tx, self.view.id, message, page)

    async def move_to(self, channel: int) -> None:
        async with self.room.change():
            self.table.state.channel = channel

    async def forget(self) -> None:
        """The table's end has been shown, or never can be."""
        with suppress(StorageError):
            async with self.context.db.transaction() as tx:
                await documents.remove(tx, "tables", self.view.id)

    # The room's part

    async def save(self, tx: Transaction) -> None:
        state, self._storing = self.table.state, self.table.stored()
        if self._storing != self._stored:
            channel = None if state.closed else state.channel
            await documents.save_table(tx, state.id, channel, self._storing, self.context.scheduler.now())

    def restore(self) -> None:
        self.table = Table(read_state(self._stored), self._stored_last, self.context.rng)
        self._storing = self._stored

    def publish(self) -> None:
        table, context = self.table, self.context
        changed = self._storing != self._stored
        self._stored, self._stored_last = self._storing, table.last
        first = not hasattr(self, "view")
        if not first and context.channels.get(self.view.channel or 0) is self:
            del context.channels[self.view.channel or 0]
        shown = on_show(table)
        self._record = shown[2] if shown else None
        self._aheads = {seat.player: table.ahead_of(seat) for seat in table.state.seated}
        self.view = view_of(table, self._public(*shown) if shown else None, context.people, self.room.billing(table))
        if table.state.closed:
            context.tables.pop(table.state.id, None)
        else:
            context.tables[table.state.id] = self
            if table.state.channel:
                context.channels[table.state.channel] = self
        if first:
            self.watcher = context.stage.watch_table(self)
        self.pace.follow(changed)
        self.watcher.changed()
        dealt = {}
        if shown:
            dealt = {player: (shown[0], h.down) for player, h in zip(shown[1], shown[2].holdings, strict=True)}
        for player, cards in dealt.items():
            if player > 0 and self._dealt is not None and self._dealt.get(player) != cards:
                self.watcher.dealt(player)
        self._dealt = dealt

    def _public(self, number: int, players: tuple[int, ...], record: Record) -> HandView:
        return HandView(number, tuple(self.context.people[player] for player in players), record.seen_by(None))

    # Checks, made under the lock

    @asynccontextmanager
    async def _seated(self, member: Member) -> AsyncIterator[tuple[Transaction, Seat]]:
        async with self.room.change() as tx:
            yield tx, self.seat_of(member)

    def seat_of(self, member: Member) -> Seat:
        self._require_open()
        if seat := self.table.state.seat_of(self.context.people.id_of(member)):
            return seat
        raise Refusal(self._not_seated())

    def _seat_on_turn(self, member: Member, turn: int | None) -> Seat:
        seat, state = self.seat_of(member), self.table.state
        if turn not in (None, state.turn):
            raise Refusal(STALE)
        self._require_unpaused()
        if not state.busy:
            raise Refusal("No hand is under way." + ("" if state.running else " Press Deal to start one."))
        if self.table.on_turn is not seat:
            raise Refusal("It is not your turn. The table says whose it is.")
        return seat

    def _require_open(self) -> None:
        if self.table.state.closed:
            raise Refusal(CLOSED)

    def _require_unpaused(self) -> None:
        if self.table.state.paused:
            raise Refusal("The table is paused. Press Resume, or use `/poker resume`, to play on.")

    def _not_seated(self) -> str:
        if self.view.kind == "tournament":
            return "You are not seated at this table. `/tournament status` shows where everybody is."
        return "You are not seated at this table. Press Join to play."
