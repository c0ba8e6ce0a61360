"""Leaving a tournament other than by losing: the removed, the no-shows, and everybody when it ends early."""

from bot.engine import deals
from bot.services.table import autoplay
from bot.services.table.state import Seat
from bot.services.tournament import pool
from bot.services.tournament.tournament import Tournament
from bot.services.tournament.view import NewsKind
from bot.storage.database import Transaction


def take_out_the_removed(tournament: Tournament) -> None:
    """They are placed at once, so that nothing that happens in their last hand can lift them."""
    state = tournament.state
    for seat in tournament.alive:
        if seat.player not in state.removed:
            continue
        if not state.is_placed(seat.player):
            state.place_next(seat.player)
        table = tournament.table_of(seat.player)
        if table and table.state.in_hand(seat.player):
            table.forfeit(seat)
        else:
            state.take_chips_out(seat.stack)
            tournament.unseat(seat)


async def take_out_the_no_shows(tournament: Tournament, tx: Transaction) -> None:
    """Before their time is up, only those whom the blinds could put all in: they would keep a win and undo a loss."""
    state = tournament.state
    if not state.yet_to_come:
        return
    somebody_came = len(state.yet_to_come) < len(state.entries)
    only_no_shows_are_left = somebody_came and all(player in state.yet_to_come for player in state.still_in)
    time_is_up = state.level_due > max(1, state.terms.late_levels) or only_no_shows_are_left
    forced = state.terms.most_forced_at(state.level_due)
    due = [seat for seat in _no_shows(tournament) if time_is_up or seat.stack <= forced]
    await _refund(tournament, tx, due, "no-show")


def _no_shows(tournament: Tournament) -> list[Seat]:
    """Those who can be taken out now."""
    seats = []
    for seat in tournament.alive:
        table = tournament.table_of(seat.player)
        if tournament.state.is_no_show(seat) and not (table and table.state.in_hand(seat.player)):
            seats.append(seat)
    return seats


async def _refund(tournament: Tournament, tx: Transaction, seats: list[Seat], why: NewsKind) -> None:
    if not seats:
        return
    state, players = tournament.state, [seat.player for seat in seats]
    await pool.refund(tx, state, players, tournament.now)
    for seat in seats:
        state.drop_no_show(seat)
        tournament.unseat(seat)
    tournament.tell(why, *players)


async def end_without_people(tournament: Tournament, tx: Transaction) -> None:
    """Nobody waits for the computers to play it out. A hand under way is void."""
    state = tournament.state
    stacks = {seat.player: seat.stack for seat in tournament.alive if seat.player in state.still_in}
    state.settle_by_stacks(stacks, dict.fromkeys(stacks, 0))
    tournament.tell("only computers")
    await tournament.finish(tx)


async def abandon(tournament: Tournament, tx: Transaction) -> None:
    """It takes two passes if there are hands to play out, since the room must store them first."""
    state = tournament.state
    for table in tournament.tables:
        if table.state.busy:
            autoplay.end_idle_hand(table)
    if tournament.any_hand_under_way:
        return
    take_out_the_removed(tournament)
    await _refund(tournament, tx, _no_shows(tournament), "never moved")  # The pause may have kept them from it.
    state.place_busts()
    if len(state.entries) < 2:
        tournament.tell("too few left")
        await tournament.call_off(tx)
        return
    stacks = {seat.player: seat.stack for seat in tournament.alive}
    shares = deals.by_chips(list(stacks.values()), state.prizes) if stacks else []
    state.settle_by_stacks(stacks, dict(zip(stacks, shares, strict=True)))
    tournament.tell("abandoned")
    await tournament.finish(tx)
