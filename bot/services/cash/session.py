"""What players and the host may ask of a cash or practice table."""

from bot.engine.refusal import Refusal
from bot.services.cash.room import CashRoom
from bot.services.common.servers import Member
from bot.services.table.session import CLOSED, Session
from bot.services.table.state import Ahead

_ADD_CHIPS = "/poker addchips amount:"


class CashSession(Session):
    NOT_SEATED = "You are not seated at this table. Press Join to play."

    _room: CashRoom

    async def join(self, member: Member, buy_in: int | None) -> None:
        person = await self._context.people.meet(member)
        async with self._room.change() as tx:
            state = self._table.state
            if state.closing:
                raise Refusal(CLOSED if state.closed else "This table closes when the hand ends.")
            if seat := state.seat_of(person.id):
                if not seat.leaving or seat.kicked:
                    raise Refusal("You are already seated. For more chips, use `/poker addchips`.")
                await self._room.stay(tx, seat, buy_in)
            elif len(state.seated) >= state.max_seats:
                raise Refusal(f"The table is full: all {state.max_seats} seats are taken. Try when somebody leaves.")
            else:
                await self._room.seat(tx, person.id, buy_in)

    async def leave(self, member: Member) -> None:
        async with self._seated(member) as seat:
            self._table.roster.mark_leaving(seat)
            if self._table.state.is_slow:  # Or the others would wait hours for somebody who has gone.
                self._table.roster.choose_ahead(seat, Ahead("fold", 0, 0))

    async def add_chips(self, member: Member, amount: int | None) -> int:
        amount = amount or self.view.buy_in
        async with self._room.change() as tx:
            await self._room.order_chips(tx, self._seat_of(member), amount, _ADD_CHIPS)
        return amount

    async def rebuy(self, member: Member) -> None:
        async with self._room.change() as tx:
            seat = self._seat_of(member)
            if seat.stack:
                raise Refusal("You still have chips. To add more, use `/poker addchips`.")
            await self._room.order_chips(tx, seat, self.view.buy_in, _ADD_CHIPS)

    async def deal(self, member: Member) -> None:
        async with self._room.change() as tx:
            self._seat_of(member)
            self._require_unpaused()
            if self._table.state.busy:
                raise Refusal("A hand is under way. The next one follows by itself.")
            if len(self._table.state.playing) < 2:
                raise Refusal("It takes two players with chips, not sitting out. Ask a friend to press Join.")
            self._table.start()
            await self._room.next_hand(tx, self._table)

    async def pause(self, member: Member) -> None:
        async with self._room.change():
            self._require_host(member, "pause the table")
            if self._table.state.paused:
                raise Refusal("The table is already paused.")
            if self._table.state.pausing:
                raise Refusal("The table pauses when this hand ends.")
            self._table.set_paused("host")

    async def resume(self, member: Member) -> None:
        async with self._room.change():
            if not self._context.servers[member.guild].may_run_games(member):
                self._seat_of(member)
            if not self._table.state.paused and not self._table.state.pausing:
                raise Refusal("The table is not paused.")
            self._table.set_paused(None)

    async def kick(self, member: Member, target: Member) -> None:
        async with self._room.change():
            self._require_host(member, "kick a player")
            seat = self._table.state.seat_of(self._context.people.id_of(target))
            if not seat:
                raise Refusal("That member is not seated at this table.")
            self._table.roster.mark_leaving(seat, kicked=True)

    async def close(self, member: Member) -> None:
        async with self._room.change():
            self._require_host(member, "close the table")
            self._table.close_after_hand("host")

    def _require_host(self, member: Member, to: str) -> None:
        self._require_open()
        state, player = self._table.state, self._context.people.id_of(member)
        if (seat := state.seat_of(player)) and seat.kicked and not member.is_admin:
            raise Refusal(f"You have been kicked from this table, so you cannot {to}.")
        if player != state.host and not self._context.servers[member.guild].may_run_games(member):
            raise Refusal(f"Only the table's host, or somebody with Manage Server, can {to}.")
