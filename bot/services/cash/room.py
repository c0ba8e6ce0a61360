"""What a cash table does between hands: chips move between bankrolls and seats, and players come and go."""

import logging
from math import ceil

from bot.engine.chips import MOST, chips
from bot.engine.refusal import Refusal
from bot.services.common.scheduler import HOUR, MINUTE
from bot.services.records import luck, scoring
from bot.services.table import autoplay
from bot.services.table.room import Room
from bot.services.table.state import PauseCause, Seat
from bot.services.table.table import Table
from bot.storage import ledger
from bot.storage.database import Transaction
from bot.storage.hands import PlayedHand
from bot.storage.ledger import Account, Reason, Transfer, bankroll
from bot.strategy.all_in import was_run_out

log = logging.getLogger(__name__)

STACK_FOLLOWS_FOR = HOUR  # So that leaving and joining again is no way to take winnings off the table.
_JOIN = "/poker join buyin:"


class CashRoom(Room):
    _all_in_due = False

    @property
    def table(self) -> Table:
        return self.tables[0]

    async def seat(self, tx: Transaction, player: int, buy_in: int | None) -> None:
        state, seat = self.table.state, self.table.roster.seat(player)
        funds = await self._funds(tx, player)
        seconds_left = seat.left_at + STACK_FOLLOWS_FOR - self.context.scheduler.now()
        due = min(seat.left_with, funds) if seconds_left > 0 and state.policy.uses_bankrolls else 0
        if buy_in and buy_in < due:
            least = f"at least {chips(due)}" if due == seat.left_with else f"all that you have, {chips(due)}"
            raise Refusal(
                f"You left this table with {chips(seat.left_with)}, so for {ceil(seconds_left / MINUTE)} min more "
                f"you must bring {least}. Press Join to do that."
            )
        usual = max(state.buy_in, due)
        if usual > funds and due >= state.format.big_blind(state.stakes):
            usual = due
        await self.order_chips(tx, seat, buy_in or usual, _JOIN)

    async def stay(self, tx: Transaction, seat: Seat, buy_in: int | None) -> None:
        """Take back a request to leave. `buy_in` counts the chips that the player began this hand with."""
        self.table.roster.stay(seat)
        brought = seat.stack + seat.incoming
        if buy_in and buy_in < brought:
            raise Refusal(f"You have {chips(brought)} at this table, and cannot take any off. Press Join to stay.")
        if buy_in and buy_in > brought:
            most = brought + await self._funds(tx, seat.player)
            if buy_in > most:
                raise Refusal(f"You have only {chips(most)}, counting your chips here. Try `{_JOIN}{chips(most)}`.")
            await self.order_chips(tx, seat, buy_in - brought, _JOIN)

    async def order_chips(self, tx: Transaction, seat: Seat, amount: int, command: str) -> None:
        """`command` is how the player could ask for fewer."""
        state = self.table.state
        least = state.format.big_blind(state.stakes)
        if state.closing:
            raise Refusal("This table closes when the hand ends.")
        if seat.leaving:
            raise Refusal("You leave when this hand ends, so no more chips can reach you.")
        if seat.stack + seat.incoming + amount < least:
            raise Refusal(f"That is too few chips: it takes at least {chips(least)} to sit here.")
        if seat.incoming + amount > max(MOST, seat.left_with):
            raise Refusal(f"You can add at most {chips(MOST)} at a time.")
        funds = await self._funds(tx, seat.player) - seat.adding
        if amount > funds:
            if funds < least:
                advice = "Try `/chips topup`."
            elif state.transfers:
                advice = f"Name a smaller amount, such as `{command}{chips(funds)}`, or try `/chips topup`."
            else:
                advice = "Open the table with lower `stakes` or a smaller `buyin`."
            raise Refusal(f"That takes {chips(amount)} chips, and your bankroll has only {chips(funds)}. {advice}")
        self.table.roster.order_chips(seat, amount)

    def set_paused(self, cause: PauseCause | None) -> None:
        self.table.set_paused(cause)

    async def lose_channel(self, table: Table, channel: int | None) -> None:
        async with self.change():
            if not table.state.closed:
                table.void()
                table.close_after_hand("lost")

    def idled(self, table: Table) -> None:
        autoplay.end_idle_hand(table)
        table.close_after_hand("idle")

    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None:
        log.info("%s: finished, with a pot of %s", table, chips(hand.record.pot))
        nets = {player: hand.record.net(index) for index, player in enumerate(hand.players)}
        # Everybody settles with the biggest winner's seat: the losers first, so that it is never overdrawn.
        banker = max(nets, key=lambda player: nets[player])
        others = sorted((player for player in nets if player != banker), key=lambda player: nets[player])
        await self._post(tx, [self._transfer("hand", self._account(banker), p, nets[p]) for p in others])
        await scoring.count_hand(tx, table.state.guild, hand)
        self._all_in_due = was_run_out(hand.record)

    def publish(self) -> None:
        super().publish()
        if self._all_in_due:
            self._all_in_due = False
            self.context.scheduler.spawn(luck.catch_up(self.context, self.table.state.guild))

    async def tidy(self, tx: Transaction) -> None:
        table, state = self.table, self.table.state
        if state.closed:
            return
        for seat in state.seated:
            if seat.adding:
                await self._reserve(tx, seat)
            if state.in_hand(seat.player):
                continue
            if seat.leaving or (state.closing and not state.hand):
                amount = seat.stack + seat.reserved
                await self._post(tx, [self._transfer("cash-out", bankroll(seat.player), seat.player, -amount)])
                table.roster.cash_out(seat, self.context.scheduler.now())
            elif seat.reserved:
                table.roster.deliver_chips(seat)
        playing = [state.seats[place] for place in state.playing]
        if not state.hand and (len(playing) < 2 or all(seat.is_computer for seat in playing)):
            table.wait_for_players()
        people = [seat for seat in state.seated if not seat.is_computer]
        fit_to_host = [seat for seat in people if not seat.kicked]
        if not people:
            table.close("empty")
            log.info("%s: closed (%s)", table, state.closing)
        elif fit_to_host and state.seat_of(state.host) not in fit_to_host:
            table.hand_over_to(min(fit_to_host, key=lambda seat: seat.arrival).player)

    async def _reserve(self, tx: Transaction, seat: Seat) -> None:
        # An order stored in format 1 was not reserved, and the bankroll may have been spent since.
        amount = min(seat.adding, await self._funds(tx, seat.player))
        await self._post(tx, [self._transfer("buy-in", bankroll(seat.player), seat.player, amount)])
        self.table.roster.reserve_chips(seat, amount)

    def _transfer(self, reason: Reason, source: Account, player: int, amount: int) -> Transfer:
        """To the player's seat or, if the amount is negative, from it."""
        return Transfer(self.table.next_transfer_key(), reason, source, self._account(player), amount)

    def _account(self, player: int) -> Account:
        return Account("seat", player, self.table.id)

    async def _funds(self, tx: Transaction, player: int) -> int:
        held, _ = await ledger.wealth(tx, self.table.state.guild, player)
        return held

    async def _post(self, tx: Transaction, transfers: list[Transfer]) -> None:
        await ledger.post(tx, self.table.state.guild, self.context.scheduler.now(), transfers)


class PracticeRoom(CashRoom):
    """The same table, with computer players, and chips that come from nowhere and count for nothing."""

    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None:
        for seat in table.state.seated:
            if seat.is_computer and not seat.stack:
                table.roster.order_chips(seat, table.state.buy_in)

    async def _funds(self, tx: Transaction, player: int) -> int:
        return 2 * MOST

    async def _post(self, tx: Transaction, transfers: list[Transfer]) -> None:
        pass
