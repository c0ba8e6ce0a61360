"""What a tournament does by itself as each change ends: places, moves, levels, breaks and the finish."""

from typing import TYPE_CHECKING

from bot.engine.payouts import Bust, order_busts
from bot.services.common.scheduler import DAY, HOUR, MINUTE
from bot.services.tournament import pool, seating
from bot.services.tournament.state import TournamentState
from bot.storage.database import Transaction

if TYPE_CHECKING:
    from bot.services.tournament.director import Director

BREAK_SECONDS = 5 * MINUTE
REMINDER_SECONDS = 10 * MINUTE
LAST_REBUY_SECONDS = MINUTE
PATIENCE_DAYS = 7  # For a lobby that nobody starts, or a pause that nobody ends.


def next_alarm(state: TournamentState) -> float | None:
    """When there will be something to do by the clock alone."""
    if state.status != "running":
        return None if state.over else _lobby_alarm(state)
    times = [state.break_until, state.rebuy_until, state.paused and state.waiting_since + PATIENCE_DAYS * DAY]
    return min((time for time in times if time), default=None)


async def keep_up(director: "Director", tx: Transaction) -> None:
    state = director.state
    if state.status == "lobby":
        await _mind_the_lobby(director, tx)
    if state.status != "running":
        return
    abandoned = state.paused and director.now >= state.waiting_since + PATIENCE_DAYS * DAY
    if abandoned or not _chips_add_up(director):
        await director.call_off(tx)
        return
    _take_out_the_removed(director)
    if not any(t.busy or (t.id not in state.round and seating.size(t) > 1) for t in director.tables):
        state.round = []
    if not state.round:
        _place_the_busts(director)
        if len(director.alive) == 1 and not _waits_for_a_rebuy(director):
            await _finish(director, tx)
            return
        _balance(director)
        _mind_the_bubble(director)
    if state.level_due > state.level:
        state.level = state.level_due
        director.tell("level")
    _mind_the_break(director)
    everyone_absent = all(seat.sitting_out for seat in director.alive) and not state.rebuy_until
    if state.paused in (None, "absent"):
        director.set_paused("absent" if everyone_absent else None)
    assert _chips_add_up(director)


def _chips_add_up(director: "Director") -> bool:
    """They fail to only if a stored table was damaged."""
    chips = sum(seat.stack for seat in director.alive) + director.state.removed_chips
    return chips == sum(director.state.entries.values()) * director.state.terms.stack


async def _mind_the_lobby(director: "Director", tx: Transaction) -> None:
    state, starts_at = director.state, director.state.terms.starts_at
    if director.now < _lobby_alarm(state):
        return
    if starts_at and not state.reminded:
        state.reminded = True
        if director.now < starts_at:
            director.tell("reminder", *state.entries)
            return
    if starts_at and len(state.entries) >= 2:
        await director.start(tx)
    else:
        director.tell("too few")
        await director.call_off(tx)


def _lobby_alarm(state: TournamentState) -> float:
    if starts_at := state.terms.starts_at:
        return starts_at if state.reminded else starts_at - REMINDER_SECONDS
    return state.waiting_since + PATIENCE_DAYS * DAY


def _take_out_the_removed(director: "Director") -> None:
    for table in director.tables:
        for seat in table.seated:
            if seat.leaving and not table.in_hand(seat.player) and len(director.alive) > 1:
                director.state.removed_chips += seat.stack
                seat.gone, seat.stack = True, 0
                if director.state.round:
                    director.state.busts.append(Bust(seat.player, table.id, 0))
                else:
                    _place_the_busts(director)
                    director.state.outs.append([seat.player])


def _place_the_busts(director: "Director") -> None:
    state = director.state
    state.outs += order_busts(state.busts)
    for table in director.tables:
        if out := [bust.player for bust in state.busts if bust.table == table.id]:
            director.tell("out", *out, at=table)
    state.busts = []


def _waits_for_a_rebuy(director: "Director") -> bool:
    state = director.state
    if not state.takes_rebuys or len(state.removed) >= len(state.entries) - 1:
        return False
    if state.paused not in (None, "absent"):
        state.rebuy_until = None
        return True
    state.rebuy_until = state.rebuy_until or director.now + LAST_REBUY_SECONDS
    return director.now < state.rebuy_until


def _balance(director: "Director") -> None:
    count = len(director.tables)
    for move in seating.balance(director.tables):
        director.tell("moved", move.player, at=move.source, link=move.target)
    if count > 1 == len(director.tables):
        director.tell("final table", link=director.tables[0])


def _mind_the_bubble(director: "Director") -> None:
    state = director.state
    bubble = len(director.tables) > 1 and len(director.alive) == len(state.prizes) + 1
    if bubble and not state.hand_for_hand:
        director.tell("bubble")
        if any(table.busy for table in director.tables):
            state.round = [table.id for table in director.tables]  # The hands under way make the first round.
    state.hand_for_hand = bubble


def _mind_the_break(director: "Director") -> None:
    state = director.state
    if state.break_until and director.now >= state.break_until:
        state.break_until = None
    elif state.break_due and not state.round and not any(table.busy for table in director.tables):
        state.break_until, state.next_break = director.now + BREAK_SECONDS, state.played + HOUR
        director.tell("break")
        director.context.heartbeat.keep_up(BREAK_SECONDS)


async def _finish(director: "Director", tx: Transaction) -> None:
    director.state.outs.append([director.alive[0].player])
    director.state.status = "finished"
    await pool.pay_out(tx, director.state, director.now)
    director.close_tables()
