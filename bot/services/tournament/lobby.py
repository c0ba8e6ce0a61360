"""What a lobby does by the clock: it calls its players, and then starts or is called off."""

from bot.services.common.scheduler import DAY, MINUTE
from bot.services.table.state import SLOW_CLOCK
from bot.services.tournament.state import CALL_SECONDS, REMINDER_SECONDS, TournamentState
from bot.services.tournament.tournament import Tournament
from bot.storage.database import Transaction

UNTIMED_PATIENCE = 7 * DAY
MOST_DELAY = 15 * MINUTE  # After that, those who came for the start will have left.
MISSED_PATIENCE = 2 * DAY  # From a start that the bot missed, for the host to start it or move it.


def next_alarm(state: TournamentState) -> float:
    starts_at = state.terms.starts_at
    if not starts_at:
        return state.waiting_since + UNTIMED_PATIENCE
    if state.missed_start:
        return starts_at + MISSED_PATIENCE
    if state.role_call_due:
        return starts_at - CALL_SECONDS
    return starts_at if state.reminded else starts_at - REMINDER_SECONDS


async def keep_up(tournament: Tournament, tx: Transaction) -> None:
    state, now, starts_at = tournament.state, tournament.now, tournament.state.terms.starts_at
    if now < next_alarm(state):
        return
    if starts_at and now < starts_at:
        _remind(tournament, starts_at - now)
    elif not starts_at or state.missed_start or len(state.entries) < 2 or not state.people_in:
        tournament.tell("too few")
        await tournament.call_off(tx)
    elif now <= starts_at + MOST_DELAY or state.terms.clock >= SLOW_CLOCK:
        await tournament.start(tx)
    elif now < starts_at + MISSED_PATIENCE:
        state.note_missed_start()
        tournament.tell("missed", *dict.fromkeys([state.host, *state.entries]))
    else:
        tournament.tell("long missed")
        await tournament.call_off(tx)


def _remind(tournament: Tournament, seconds_left: float) -> None:
    state = tournament.state
    if state.role_call_due:
        state.note_role_call()
        tournament.tell("role call")
    if seconds_left <= REMINDER_SECONDS and not state.reminded:
        state.note_reminder()
        if state.entries:
            tournament.tell("reminder", *state.entries)
