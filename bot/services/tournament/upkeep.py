"""What a tournament does by itself as a change ends: places, moves, levels, breaks and the finish."""

from bot.services.common.people import is_computer
from bot.services.common.scheduler import MINUTE
from bot.services.tournament import departures, lobby, seating, splitting, voting
from bot.services.tournament.state import BREAK_SECONDS, TournamentState
from bot.services.tournament.tournament import Tournament
from bot.storage.database import Transaction

LAST_REBUY_SECONDS = MINUTE


def next_alarm(state: TournamentState) -> float | None:
    """When there will be something to do by the clock alone."""
    if state.status != "running":
        return None if state.over else lobby.next_alarm(state)
    abandoned_at = _abandoned_at(state) if state.paused else None
    vote_ends_at = state.vote.deadline if state.vote else None
    return min(filter(None, [state.break_until, state.rebuy_until, abandoned_at, vote_ends_at]), default=None)


def _abandoned_at(state: TournamentState) -> float:
    return state.waiting_since + state.terms.longest_pause


def is_due(tournament: Tournament) -> bool:
    """Whether a mere move may leave anything to do: time has passed, or an all-in may end a vote."""
    state = tournament.state
    if state.vote:
        return True
    alarm = next_alarm(state)
    return state.level_due > state.level or state.break_due or (alarm is not None and tournament.now >= alarm)


async def keep_up(tournament: Tournament, tx: Transaction) -> None:
    state = tournament.state
    if state.status == "lobby":
        await lobby.keep_up(tournament, tx)
    if state.status != "running":
        return
    if not _chips_add_up(tournament):
        await tournament.call_off(tx)
        return
    if state.paused and tournament.now >= _abandoned_at(state):
        await departures.abandon(tournament, tx)
        return
    if state.level <= state.terms.late_levels < state.level_due:
        tournament.tell("registration closed")
    if state.level <= state.terms.rebuy_levels < state.level_due:
        tournament.tell("rebuys closed", *state.may_rebuy)
    departures.take_out_the_removed(tournament)
    await departures.take_out_the_no_shows(tournament, tx)
    if len(state.entries) < 2:
        tournament.tell("too few left")
        await tournament.call_off(tx)
        return
    voting.mind_the_vote(tournament)
    if _round_is_over(tournament):
        state.end_round()
    if not state.round:
        _place_the_busts(tournament)
        if _is_decided(tournament) and not _waits_for_a_rebuy(tournament):
            await (departures.end_without_people(tournament, tx) if len(state.still_in) > 1 else tournament.finish(tx))
            return
        await tournament.seat_the_queue(tx)
        if not state.only_computers_are_in:  # Or one of them could take the seat of whoever may rebuy.
            _balance(tournament)
        _mind_the_bubble(tournament)
    splitting.mind_the_deal(tournament)
    if state.level_due > state.level:
        state.raise_level()
        tournament.tell("level")
    _mind_the_break(tournament)
    if state.paused in (None, "absent"):
        people = [seat for seat in tournament.alive if not seat.is_computer]
        everyone_absent = all(seat.sitting_out for seat in people) and not state.rebuy_until
        tournament.set_paused("absent" if everyone_absent else None)
    assert _chips_add_up(tournament)


def _is_decided(tournament: Tournament) -> bool:
    """Unless somebody rebuys."""
    return len(tournament.alive) <= 1 or tournament.state.only_computers_are_in


def _chips_add_up(tournament: Tournament) -> bool:
    """They fail to only if a stored table was damaged."""
    state = tournament.state
    in_play = sum(seat.stack for seat in tournament.alive)
    return in_play + state.removed_chips == sum(state.entries.values()) * state.terms.stack


def _round_is_over(tournament: Tournament) -> bool:
    """Whether every table that can deal has played its hand of this round of hand-for-hand."""
    dealt = tournament.state.round
    yet_to_deal = [table for table in tournament.tables if table.id not in dealt and seating.size(table) > 1]
    return not yet_to_deal and not tournament.any_hand_under_way


def _place_the_busts(tournament: Tournament) -> None:
    """Whoever may rebuy is announced as out only when that chance has gone."""
    state = tournament.state
    busts = [bust for bust in state.place_busts() if bust.player not in state.removed]
    if state.takes_rebuys and _is_decided(tournament):
        busts = [bust for bust in busts if not state.has_a_rebuy_left(bust.player)]  # The others get the last call.
    if not tournament.alive:
        return  # A removed player took the last pot, so the last one out has won.
    for table in tournament.tables:
        out = [bust.player for bust in busts if bust.table == table.id]
        if table.state.has_only_computers and all(map(is_computer, out)):
            continue  # Nobody is there to hear.
        if may_rebuy := [player for player in out if state.takes_rebuys and player in state.may_rebuy]:
            tournament.tell("rebuy", *may_rebuy, at=table)
        if for_good := [player for player in out if player not in may_rebuy]:
            tournament.tell("out", *for_good, at=table)


def _waits_for_a_rebuy(tournament: Tournament) -> bool:
    state = tournament.state
    if not (state.takes_rebuys and state.may_rebuy and tournament.alive):
        return False
    if state.paused not in (None, "absent"):
        state.wait_for_rebuy(until=None)
        return True
    if not state.rebuy_until:
        tournament.tell("last rebuy", *state.may_rebuy, at=max(tournament.tables, key=seating.size))
    until = state.rebuy_until or tournament.now + LAST_REBUY_SECONDS
    state.wait_for_rebuy(until)
    return tournament.now < until


def _balance(tournament: Tournament) -> None:
    state, before = tournament.state, len(tournament.tables)
    for move in seating.balance(tournament.tables):
        if not is_computer(move.player):
            tournament.tell("moved", move.player, at=move.source, link=move.target)
    state.set_final_table_due(len(tournament.tables) == 1 and (before > 1 or state.final_table_due))
    # While anybody can still buy in, the table may yet be split again.
    if state.final_table_due and not (state.queue or state.takes_entries or state.takes_rebuys):
        state.set_final_table_due(False)
        tournament.tell("final table", link=tournament.tables[0])


def _mind_the_bubble(tournament: Tournament) -> None:
    state = tournament.state
    one_from_the_prizes = len(tournament.alive) == len(state.prizes) + 1 and not state.terms.is_practice
    bubble = len(tournament.tables) > 1 and one_from_the_prizes
    if bubble and not state.hand_for_hand:
        tournament.tell("bubble")
        if tournament.any_hand_under_way:  # Those hands make the first round.
            state.join_round(*(table.id for table in tournament.tables))
    state.set_hand_for_hand(bubble)


def _mind_the_break(tournament: Tournament) -> None:
    state = tournament.state
    if state.break_until and tournament.now >= state.break_until:
        state.end_break()
    elif state.break_due and not state.round and not tournament.any_hand_under_way:
        state.begin_break(tournament.now)
        tournament.tell("break")
        tournament.context.heartbeat.keep_up(BREAK_SECONDS)
