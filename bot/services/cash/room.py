"""A cash table: players come and go, and chips move between bankrolls and seats."""

import logging

from bot.engine.chips import MOST, chips
from bot.engine.refusal import Refusal
from bot.services.common.servers import Member
from bot.services.records import scoring
from bot.services.table.room import Room
from bot.services.table.session import CLOSED, Session
from bot.services.table.state import CloseCause, PauseCause, Seat, TableState
from bot.services.table.table import Table
from bot.storage import ledger
from bot.storage.database import Transaction
from bot.storage.hands import PlayedHand
from bot.storage.ledger import Account, Transfer, bankroll

log = logging.getLogger(__name__)


class CashRoom(Room):
    @property
    def session(self) -> Session:
        return self.sessions[0]

    @property
    def state(self) -> TableState:
        return self.session.table.state

    async def join(self, member: Member, buy_in: int | None) -> None:
        person = await self.context.people.meet(member)
        async with self.change() as tx:
            await self.seat(tx, person.id, buy_in)

    async def seat(self, tx: Transaction, player: int, buy_in: int | None) -> None:
        state = self.state
        if state.closing:
            raise Refusal(CLOSED if state.closed else "This table closes when the hand ends.")
        if seat := state.seat_of(player):
            if not seat.leaving or seat.kicked:
                raise Refusal("You are already seated. For more chips, use `/poker addchips`.")
            seat.leaving = False
            return
        if len(state.seated) >= state.max_seats:
            raise Refusal(f"The table is full: all {state.max_seats} seats are taken. Try when somebody leaves.")
        seat = next((seat for seat in state.seats if seat.player == player), None)
        if seat is None:
            state.add_seat(seat := Seat(player))
        seat.gone, seat.arrival = False, 1 + max(each.arrival for each in state.seats)
        await self._order_chips(tx, seat, buy_in or state.buy_in, "/poker join buyin:")

    async def add_chips(self, member: Member, amount: int | None) -> int:
        async with self.change() as tx:
            seat = self.session.seat_of(member)
            amount = amount or self.state.buy_in
            await self._order_chips(tx, seat, amount, "/poker addchips amount:")
        return amount

    async def rebuy(self, member: Member) -> None:
        async with self.change() as tx:
            seat = self.session.seat_of(member)
            if seat.stack:
                raise Refusal("You still have chips. To add more, use `/poker addchips`.")
            await self._order_chips(tx, seat, self.state.buy_in, "/poker addchips amount:")

    async def leave(self, member: Member) -> None:
        async with self.change():
            self.session.seat_of(member).leaving = True

    async def kick(self, member: Member, target: Member) -> None:
        async with self.change():
            self._require_host(member, "kick a player")
            if not (seat := self.state.seat_of(self.context.people.id_of(target))):
                raise Refusal("That member is not seated at this table.")
            seat.leaving = seat.kicked = True

    async def close(self, member: Member) -> None:
        async with self.change():
            self._require_host(member, "close the table")
            self.state.closing = "host"

    async def pause(self, member: Member) -> None:
        async with self.change():
            self._require_host(member, "pause the table")
            if self.state.paused:
                raise Refusal("The table is already paused.")
            self.state.paused = "host"

    async def resume(self, member: Member) -> None:
        async with self.change():
            if not self.context.servers[member.guild].may_run_games(member):
                self.session.seat_of(member)
            if not self.state.paused:
                raise Refusal("The table is not paused.")
            self.state.paused = None

    def set_paused(self, cause: PauseCause | None) -> None:
        self.state.paused = cause

    async def lose_channel(self, session: Session, channel: int | None) -> None:
        async with self.change():
            self._abandon("lost")

    def time_up(self, table: Table) -> None:
        self._abandon("idle")

    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None:
        log.info("%s: finished, with a pot of %s", table, chips(hand.record.pot))
        nets = {player: hand.record.net(index) for index, player in enumerate(hand.players)}
        # Everybody settles with the biggest winner's seat: the losers first, so that it is never overdrawn.
        banker = max(nets, key=nets.__getitem__)
        await self._post(
            tx,
            [
                Transfer(self._key(), "hand", self._account(banker), self._account(player), net)
                for player, net in sorted(nets.items(), key=lambda item: item[1])
                if player != banker
            ],
        )
        await scoring.count_hand(tx, self.state.guild, hand)

    async def tidy(self, tx: Transaction) -> None:
        state = self.state
        if state.closed:
            return
        for seat in state.seated:
            if state.in_hand(seat.player):
                continue
            if seat.leaving or (state.closing and not state.hand):
                await self._cash_out(tx, seat)
            elif seat.adding:
                # The bankroll may have been spent elsewhere while the hand went on.
                await self._move_chips(tx, seat, min(seat.adding, await self._funds(tx, seat.player)))
                seat.adding = 0
        people = [seat.player for seat in sorted(state.seated, key=lambda s: s.arrival) if seat.player > 0]
        if not state.hand and (len(state.playing) < 2 or not self._anybody_playing()):
            state.running, state.chooser = False, None
        if not people:
            state.closed, state.closing, state.paused = True, state.closing or "empty", None
            log.info("%s: closed (%s)", self.session.table, state.closing)
        elif state.host not in people:
            state.host = people[0]

    def _anybody_playing(self) -> bool:
        return any(self.state.seats[place].player > 0 for place in self.state.playing)

    def _abandon(self, cause: CloseCause) -> None:
        if not self.state.closed:
            self.session.table.void()
            self.state.closing = cause

    def _require_host(self, member: Member, to: str) -> None:
        if self.state.closed:
            raise Refusal(CLOSED)
        is_host = self.context.people.id_of(member) == self.state.host
        if not is_host and not self.context.servers[member.guild].may_run_games(member):
            raise Refusal(f"Only the table's host, or somebody with Manage Server, can {to}.")

    async def _order_chips(self, tx: Transaction, seat: Seat, amount: int, command: str) -> None:
        least = self.state.format.big_blind(self.state.stakes)
        if seat.stack + seat.adding + amount < least:
            raise Refusal(f"That is too few chips: it takes at least {chips(least)} to sit here.")
        if seat.adding + amount > MOST:
            raise Refusal(f"You can add at most {chips(MOST)} at a time.")
        funds = await self._funds(tx, seat.player) - seat.adding
        if amount > funds:
            smaller = f"Name a smaller amount, such as `{command}{chips(funds)}`" if funds >= least else ""
            advice = f"{smaller}, or try `/chips topup`." if smaller else "Try `/chips topup`."
            if not self.state.transfers and smaller:
                advice = "Open the table with lower `stakes` or a smaller `buyin`."
            raise Refusal(f"That takes {chips(amount)} chips, and your bankroll has only {chips(funds)}. {advice}")
        seat.adding += amount

    async def _cash_out(self, tx: Transaction, seat: Seat) -> None:
        await self._move_chips(tx, seat, -seat.stack)
        seat.gone, seat.adding, seat.timeouts = True, 0, 0
        seat.leaving = seat.kicked = seat.sitting_out = False

    async def _move_chips(self, tx: Transaction, seat: Seat, amount: int) -> None:
        """From the bankroll to the seat or, if negative, back."""
        seat.stack += amount
        seat.bought += max(amount, 0)
        seat.cashed += max(-amount, 0)
        source, target = bankroll(seat.player), self._account(seat.player)
        await self._post(tx, [Transfer(self._key(), "buy-in" if amount > 0 else "cash-out", source, target, amount)])

    async def _funds(self, tx: Transaction, player: int) -> int:
        return (await ledger.wealth(tx, self.state.guild, player))[0]

    async def _post(self, tx: Transaction, transfers: list[Transfer]) -> None:
        await ledger.post(tx, self.state.guild, self.context.scheduler.now(), transfers)

    def _account(self, player: int) -> Account:
        return Account("seat", player, self.state.id)

    def _key(self) -> str:
        self.state.transfers += 1
        return f"table:{self.state.id}:{self.state.transfers}"


class PracticeRoom(CashRoom):
    """The same table, with computer players, and chips that come from nowhere and count for nothing."""

    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None:
        for seat in table.state.seated:
            if seat.player < 0 and not seat.stack:
                seat.adding = table.state.buy_in

    async def _funds(self, tx: Transaction, player: int) -> int:
        return 2 * MOST

    async def _post(self, tx: Transaction, transfers: list[Transfer]) -> None:
        pass
