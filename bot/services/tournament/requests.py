"""What players and hosts may ask of a tournament."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.chips import CHIP, chips
from bot.engine.games import GAMES, Betting
from bot.engine.levels import check_rising
from bot.engine.refusal import Refusal
from bot.engine.rules import Format, Stakes
from bot.services.common.context import Context
from bot.services.common.scheduler import DAY, MINUTE
from bot.services.common.servers import Member, ServerSettings
from bot.services.table.state import SLOW_CLOCK
from bot.services.tournament import pool, seating
from bot.services.tournament.director import Director
from bot.services.tournament.state import MOST_PLAYERS, Terms, TournamentState
from bot.services.tournament.upkeep import REMINDER_SECONDS
from bot.storage import documents
from bot.storage.database import Transaction

Speed = Literal["turbo", "normal", "slow"]

LEVEL_LENGTHS: dict[Speed, int] = {"turbo": 5, "normal": 10, "slow": 20}  # Minutes; in a slow game, hands.
USUAL_BUY_IN, USUAL_STACK, LEAST_STACK = 500 * CHIP, 5_000 * CHIP, 10 * CHIP
USUAL_SEATS = 9
MOST_DAYS_AHEAD = 30
MOST_HOSTED = 5


@dataclass(frozen=True)
class Wishes:
    """What the host typed. None is the usual."""

    game: str | None = None
    betting: Betting | None = None
    buy_in: int | None = None
    stack: int | None = None
    speed: Speed = "normal"
    seats: int | None = None
    clock: int | None = None
    levels: tuple[Stakes, ...] = ()
    level_length: tuple[int, bool] | None = None  # And whether it counts hands.
    shares: tuple[int, ...] = ()
    starts_at: int | None = None
    late_levels: int = 0
    rebuy_levels: int = 0

    def terms(self, settings: ServerSettings, now: float) -> Terms:
        format = Format(self.game or settings.game, self.betting, settings.house)
        room = min(GAMES[variant.game].max_seats for variant in format.variants)
        if self.seats is not None and not 2 <= self.seats <= room:
            raise Refusal(f"A tournament table of {format} seats from 2 to {room} players.")
        stack = self.stack or USUAL_STACK
        if stack < LEAST_STACK:
            raise Refusal(f"The stack must be at least {chips(LEAST_STACK)}.")
        check_rising(self.levels)
        if self.starts_at is not None and not now < self.starts_at <= now + MOST_DAYS_AHEAD * DAY:
            raise Refusal(f"The start must be in the future, and within {MOST_DAYS_AHEAD} days.")
        clock = settings.clock if self.clock is None else self.clock
        usual = LEVEL_LENGTHS[self.speed]
        length, by_hands = self.level_length or ((usual, True) if clock >= SLOW_CLOCK else (usual * MINUTE, False))
        return Terms(
            format,
            USUAL_BUY_IN if self.buy_in is None else self.buy_in,
            stack,
            self.seats or min(room, USUAL_SEATS),
            clock,
            length,
            by_hands,
            self.levels,
            self.shares,
            self.starts_at,
            self.late_levels,
            self.rebuy_levels,
        )


async def create(context: Context, member: Member, channel: int, wishes: Wishes) -> Director:
    now = context.scheduler.now()
    terms = wishes.terms(context.servers[member.guild], now)
    host = await context.people.meet(member)
    if sum(each.view.host.id == host.id for each in context.tournaments.values()) >= MOST_HOSTED:
        raise Refusal(f"You are hosting {MOST_HOSTED} tournaments, which is the limit. Finish or cancel one.")
    soon = terms.starts_at is not None and terms.starts_at - now <= REMINDER_SECONDS
    director = Director(context, TournamentState(0, member.guild, channel, host.id, terms, now, reminded=soon))
    async with director.change() as tx:
        if await documents.occupies(tx, "tournaments", channel):
            raise Refusal("This channel has a tournament already: see `/tournament status`, or use another channel.")
        director.state.id = await documents.add_tournament(tx, member.guild)
    return director


async def register(director: Director, member: Member, no_threads: str = "") -> None:
    """`no_threads` says why the bot cannot make threads here, if it cannot."""
    person = await director.context.people.meet(member)
    async with director.change() as tx:
        state = _unfinished(director)
        if person.id in state.entries:
            raise Refusal("You are already registered, and nobody enters twice.")
        if not state.takes_entries:
            raise Refusal("The tournament has begun, and registration is closed.")
        if len(state.entries) >= MOST_PLAYERS:
            raise Refusal(f"The tournament is full, with {MOST_PLAYERS} players.")
        if state.terms.starts_at and len(state.entries) >= state.terms.seats and no_threads:
            raise Refusal(no_threads)
        await _enter(director, tx, person.id, no_threads)


async def rebuy(director: Director, member: Member, no_threads: str = "") -> None:
    async with director.change() as tx:
        state, player = _unfinished(director), director.context.people.id_of(member)
        if not state.takes_rebuys:
            raise Refusal("Rebuys are closed." if state.terms.rebuy_levels else "This tournament has no rebuys.")
        if player is None or player in state.removed or not any(player in group for group in state.outs):
            raise Refusal("A rebuy is for a player who has lost all their chips, once that has been announced.")
        state.outs = [rest for group in state.outs if (rest := [other for other in group if other != player])]
        await _enter(director, tx, player, no_threads)


async def _enter(director: Director, tx: Transaction, player: int, no_threads: str) -> None:
    state = director.state
    await pool.buy_in(tx, state, player, director.context.scheduler.now())
    if state.status == "running":
        if no_threads and len(director.alive) >= len(director.tables) * state.terms.seats:
            raise Refusal(no_threads)
        await director.seat_latecomer(tx, player)


async def unregister(director: Director, member: Member) -> None:
    async with director.change() as tx:
        state, player = _unfinished(director), director.context.people.id_of(member)
        if player is None or player not in state.entries:
            raise Refusal("You are not registered.")
        if state.status != "lobby":
            raise Refusal("The tournament has begun, so your buy-in stays in the pool.")
        await _withdraw(director, tx, player)


async def _withdraw(director: Director, tx: Transaction, player: int) -> None:
    await pool.refund(tx, director.state, [player], director.context.scheduler.now())
    del director.state.entries[player]


async def start(director: Director, member: Member, no_threads: str = "") -> None:
    async with director.change() as tx:
        state = _hosted(director, member, "start it")
        field = len(state.entries)
        if state.status != "lobby":
            raise Refusal("The tournament has already begun.")
        if field < 2:
            raise Refusal(f"A tournament takes at least two players, and {field} registered. Press Register to enter.")
        if len(state.terms.shares) > field:
            raise Refusal(f"The payouts are for {len(state.terms.shares)} places, and only {field} have registered.")
        one_table = seating.tables_needed(field, state.terms.seats) == 1
        if no_threads and not (one_table and state.channel not in director.context.channels):
            raise Refusal(no_threads)
        await director.start(tx)


async def pause(director: Director, member: Member) -> None:
    host = await director.context.people.meet(member)
    async with director.change():
        state = _hosted(director, member, "pause it")
        if state.status != "running" or state.paused == "host":
            raise Refusal("The tournament is already paused." if state.paused else "The tournament has not begun.")
        director.set_paused("host", by=host.id)


async def resume(director: Director, member: Member) -> None:
    """The host may end a break too. A pause that nobody asked for, any player may end."""
    person = await director.context.people.meet(member)
    async with director.change():
        state = _unfinished(director)
        if state.paused in (None, "host") or person.id not in state.entries:
            _hosted(director, member, "resume it")
        if state.paused == "absent":
            raise Refusal("Everybody is away. Play goes on when a player presses I'm back.")
        if not state.paused and not state.break_until:
            raise Refusal("The tournament is not paused.")
        state.break_until = None
        director.set_paused(None, by=person.id)


def check_may_end(director: Director, member: Member, to: str) -> None:
    """Once anybody is out, the host has something to gain, so it takes an admin."""
    state = _hosted(director, member, to)
    if state.outs or state.busts or state.removed or sum(state.entries.values()) > len(state.entries):
        member.require_admin(f"{to} once a player is out")


async def remove(director: Director, member: Member, player: int | None) -> None:
    host = await director.context.people.meet(member)
    async with director.change() as tx:
        check_may_end(director, member, "remove a player")
        state = director.state
        seat = next((seat for seat in director.alive if seat.player == player and not seat.leaving), None)
        if player is None or not (seat or (state.status == "lobby" and player in state.entries)):
            raise Refusal("That member is not in the tournament.")
        director.tell("removed", player, by=host.id)
        if seat:
            seat.leaving = True
            state.removed.append(player)
        else:
            await _withdraw(director, tx, player)


async def cancel(director: Director, member: Member) -> None:
    host = await director.context.people.meet(member)
    async with director.change() as tx:
        check_may_end(director, member, "cancel the tournament")
        await director.call_off(tx, by=host.id)


def _unfinished(director: Director) -> TournamentState:
    if director.state.over:
        raise Refusal("That tournament is over.")
    return director.state


def _hosted(director: Director, member: Member, to: str) -> TournamentState:
    state, context = _unfinished(director), director.context
    if context.people.id_of(member) != state.host and not context.servers[member.guild].may_run_games(member):
        raise Refusal(f"Only the tournament's host, or somebody with Manage Server, can {to}.")
    return state
