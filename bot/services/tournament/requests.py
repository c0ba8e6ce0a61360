"""What players and hosts may ask of a tournament."""

from bot.engine.refusal import Refusal
from bot.services.common.servers import Member
from bot.services.tournament import pool
from bot.services.tournament.director import Director
from bot.services.tournament.state import MOST_PLAYERS, TournamentState
from bot.storage.database import Transaction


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
        if player is None or player not in state.knocked_out:
            raise Refusal("A rebuy is for a player who has lost all their chips, once that has been announced.")
        state.take_back_place(player)
        await _enter(director, tx, player, no_threads)


async def _enter(director: Director, tx: Transaction, player: int, no_threads: str) -> None:
    state = director.tournament.state
    await pool.buy_in(tx, state, player, director.context.scheduler.now())
    if state.status == "running":
        if no_threads and len(director.tournament.alive) >= len(director.tournament.tables) * state.terms.seats:
            raise Refusal(no_threads)
        await director.tournament.seat_latecomer(tx, player)


async def unregister(director: Director, member: Member) -> None:
    async with director.change() as tx:
        state, player = _unfinished(director), director.context.people.id_of(member)
        if player is None or player not in state.entries:
            raise Refusal("You are not registered.")
        if state.status != "lobby":
            raise Refusal("The tournament has begun, so your buy-in stays in the pool.")
        await _withdraw(director, tx, player)


async def _withdraw(director: Director, tx: Transaction, player: int) -> None:
    await pool.refund(tx, director.tournament.state, [player], director.context.scheduler.now())
    director.tournament.state.withdraw(player)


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
        if no_threads and not await director.tournament.fits_in_its_channel(tx):
            raise Refusal(no_threads)
        await director.tournament.start(tx)


async def pause(director: Director, member: Member) -> None:
    host = await director.context.people.meet(member)
    async with director.change():
        state = _hosted(director, member, "pause it")
        if state.status != "running" or state.paused == "host":
            raise Refusal("The tournament is already paused." if state.paused else "The tournament has not begun.")
        director.tournament.set_paused("host", by=host.id)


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
        state.end_break()
        director.tournament.set_paused(None, by=person.id)


def check_may_end(director: Director, member: Member, to: str) -> None:
    """Once anybody is out, the host has something to gain, so it takes an admin."""
    state = _hosted(director, member, to)
    if state.outs or state.busts or state.removed or sum(state.entries.values()) > len(state.entries):
        member.require_admin(f"{to} once a player is out")


async def remove(director: Director, member: Member, player: int | None) -> None:
    host = await director.context.people.meet(member)
    async with director.change() as tx:
        check_may_end(director, member, "remove a player")
        state = director.tournament.state
        table = next((table for table in director.tournament.tables if table.state.seat_of(player)), None)
        seat = table.state.seat_of(player) if table and player not in state.removed else None
        if player is None or not (seat or (state.status == "lobby" and player in state.entries)):
            raise Refusal("That member is not in the tournament.")
        director.tournament.tell("removed", player, by=host.id)
        if table and seat:
            table.roster.mark_leaving(seat)
            state.remove(player)
        else:
            await _withdraw(director, tx, player)


async def cancel(director: Director, member: Member) -> None:
    host = await director.context.people.meet(member)
    async with director.change() as tx:
        check_may_end(director, member, "cancel the tournament")
        await director.tournament.call_off(tx, by=host.id)


def _unfinished(director: Director) -> TournamentState:
    if director.tournament.state.over:
        raise Refusal("That tournament is over.")
    return director.tournament.state


def _hosted(director: Director, member: Member, to: str) -> TournamentState:
    state, context = _unfinished(director), director.context
    if context.people.id_of(member) != state.host and not context.servers[member.guild].may_run_games(member):
        raise Refusal(f"Only the tournament's host, or somebody with Manage Server, can {to}.")
    return state
