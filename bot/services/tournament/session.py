"""A tournament's table, where players and chips come and go only by the tournament's rules."""

from bot.engine.refusal import Refusal
from bot.services.common.servers import Member
from bot.services.table.session import Session
from bot.services.table.state import Seat
from bot.services.tournament import hosting
from bot.services.tournament.director import Director

_BY_ITS_RULES = (
    "This is a tournament's table, so players and chips come and go by its rules. "
    "`/poker sitout` folds for you, and the host has `/tournament remove` and `/tournament cancel`."
)


class TournamentSession(Session):
    NOT_SEATED = "You are not seated at this table. `/tournament status` shows where everybody is."

    _room: Director

    async def pause(self, member: Member) -> None:
        await hosting.pause(self._room, member)

    async def resume(self, member: Member) -> None:
        await hosting.resume(self._room, member)

    async def deal(self, member: Member) -> None:
        raise Refusal("In a tournament, hands follow by themselves.")

    async def join(self, member: Member, buy_in: int | None) -> None:
        raise Refusal(_BY_ITS_RULES)

    async def leave(self, member: Member) -> None:
        raise Refusal(_BY_ITS_RULES)

    async def add_chips(self, member: Member, amount: int | None) -> int:
        raise Refusal(_BY_ITS_RULES)

    async def rebuy(self, member: Member) -> None:
        raise Refusal(_BY_ITS_RULES)

    async def kick(self, member: Member, target: Member) -> None:
        raise Refusal(_BY_ITS_RULES)

    async def close(self, member: Member) -> None:
        raise Refusal(_BY_ITS_RULES)

    def _seat_of(self, member: Member) -> Seat:
        if self._context.people.id_of(member) in self._room.tournament.state.removed:
            raise Refusal("You were removed from this tournament.")
        return super()._seat_of(member)

    def _seat_held_up(self, member: Member) -> Seat:
        """The other tables wait for this one too: to balance, to take a break, and in hand-for-hand."""
        self._require_open()
        tournament, player = self._room.tournament, self._context.people.id_of(member)
        seats = [seat for seat in tournament.alive if seat.player == player and player in tournament.state.still_in]
        return seats[0] if seats else self._seat_of(member)
