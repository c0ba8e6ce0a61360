"""What players may ask of a tournament. The host's powers are in `hosting`."""

from bot.engine.deals import Split
from bot.engine.refusal import Refusal
from bot.services.common.servers import Member
from bot.services.tournament import pool, splitting, voting
from bot.services.tournament.director import Director
from bot.services.tournament.state import MOST_PLAYERS, TournamentState
from bot.storage.database import Transaction


async def register(director: Director, member: Member, no_threads: str = "") -> None:
    """`no_threads` says why the bot cannot make threads here, if it cannot."""
    person = await director.context.people.meet(member)
    async with director.change() as tx:
        state = unfinished(director)
        if person.id in (*state.barred, *state.removed):
            raise Refusal("You cannot enter: you were taken out of this tournament, or removed a player from it.")
        if person.id in state.entries:
            raise Refusal("You are already registered, and nobody enters twice.")
        if not state.takes_entries:
            raise Refusal("The tournament has begun, and registration is closed.")
        if len(state.entries) >= MOST_PLAYERS:
            raise Refusal(f"The tournament is full, with {MOST_PLAYERS} players.")
        await _enter(director, tx, person.id, no_threads)
        waits_for_its_time = state.terms.starts_at and state.status == "lobby"
        if no_threads and waits_for_its_time and not director.tournament.people_fit_at_one_table:
            raise Refusal(no_threads)


async def rebuy(director: Director, member: Member, no_threads: str = "") -> None:
    async with director.change() as tx:
        state, player = unfinished(director), director.context.people.id_of(member)
        if not state.takes_rebuys:
            raise Refusal("Rebuys are closed." if state.terms.rebuy_levels else "This tournament has no rebuys.")
        if player is None or player not in state.knocked_out:
            raise Refusal("A rebuy is for a player who has lost all their chips, once that has been announced.")
        if not state.has_a_rebuy_left(player):
            raise Refusal(f"You have used your rebuys: this tournament allows each player {state.terms.max_rebuys}.")
        state.take_back_place(player)
        await _enter(director, tx, player, no_threads)


async def _enter(director: Director, tx: Transaction, player: int, no_threads: str) -> None:
    state = director.tournament.state
    await pool.buy_in(tx, state, player, director.context.scheduler.now())
    if state.status == "running":
        if no_threads and len(director.tournament.alive) >= len(director.tournament.tables) * state.terms.seats:
            raise Refusal(no_threads)
        await director.tournament.seat_latecomer(tx, player)
        if no_threads and (table := director.tournament.table_of(player)) and table.state.channel is None:
            raise Refusal(no_threads)


async def unregister(director: Director, member: Member) -> None:
    async with director.change() as tx:
        state, player = unfinished(director), director.context.people.id_of(member)
        if player is None or player not in state.entries:
            raise Refusal("You are not registered.")
        if state.status != "lobby":
            stays = "your buy-in stays in the pool" if state.terms.buy_in else "you keep your seat"
            raise Refusal(f"The tournament has begun, so {stays}.")
        await withdraw(director, tx, player)


async def withdraw(director: Director, tx: Transaction, player: int) -> None:
    await pool.refund(tx, director.tournament.state, [player], director.context.scheduler.now())
    director.tournament.state.withdraw(player)


async def start(director: Director, member: Member, no_threads: str = "") -> None:
    async with director.change() as tx:
        state = hosted(director, member, "start it")
        field = len(state.entries)
        if state.status != "lobby":
            raise Refusal("The tournament has already begun.")
        if state.only_computers_are_in:
            raise Refusal("The computers do not play by themselves. Press Register to enter.")
        if field < 2:
            raise Refusal(f"A tournament takes at least two players, and {field} registered. Press Register to enter.")
        if len(state.terms.shares) > field:
            raise Refusal(f"The payouts are for {len(state.terms.shares)} places, and only {field} have registered.")
        if no_threads and not await director.tournament.fits_in_its_channel(tx):
            raise Refusal(no_threads)
        await director.tournament.start(tx)


async def vote(director: Director, member: Member, number: int, accepts: bool) -> None:
    async with director.change() as tx:
        unfinished(director)
        await voting.answer(director.tournament, tx, number, director.context.people.id_of(member), accepts)


async def deal(director: Director, member: Member, split: Split) -> None:
    async with director.change():
        unfinished(director)
        splitting.ask(director.tournament, director.context.people.id_of(member), split)


async def note_side_thread(director: Director, thread: int) -> None:
    async with director.change():
        unfinished(director).add_side_thread(thread)


def unfinished(director: Director) -> TournamentState:
    if director.tournament.state.over:
        raise Refusal("That tournament is over.")
    return director.tournament.state


def is_host(director: Director, member: Member) -> bool:
    context = director.context
    is_its_host = context.people.id_of(member) == director.tournament.state.host
    return is_its_host or context.servers[member.guild].may_run_games(member)


def hosted(director: Director, member: Member, to: str) -> TournamentState:
    state = unfinished(director)
    if not is_host(director, member):
        raise Refusal(f"Only the tournament's host, or somebody with Manage Server, can {to}.")
    return state
