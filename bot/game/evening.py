"""The one door to the rules. A request, a timer and a report from the ui each go in as one step."""

from collections.abc import Callable
from typing import Any, TypeVar

from bot.game.step import Step
from bot.game.table import cash, moves
from bot.game.table.state import Table
from bot.game.table.waits import Pauses, Wait, wait_due
from bot.game.tournament import entries, hands, upkeep
from bot.game.tournament.state import Tournament

Game = Table | Tournament
R = TypeVar("R")

MOST_UNCOUNTED = 30  # Seconds for which mere moves may leave the level clock behind.


def tables_of(game: Game) -> list[Table]:
    return [game] if isinstance(game, Table) else game.all_tables


def waiting_for(game: Game, table: Table, pauses: Pauses) -> Wait | None:
    return wait_due(table, pauses, held=isinstance(game, Tournament) and hands.hold(game, table) is not None)


def next_alarm(game: Game) -> float | None:
    """When there will be something to do by the calendar alone."""
    return min(game.held.values(), default=None) if isinstance(game, Table) else upkeep.next_alarm(game)


def play(game: Game, step: Step, rule: Callable[..., R], *args: Any, at: Table | None = None) -> R:
    """Apply a rule to the game, or to one of its tables, and then do whatever follows.

    A rule that raises may leave the game half changed, so the caller goes back to what was stored.
    """
    if isinstance(game, Table):
        result = rule(game, step, *args)
        cash.follow_through(game, step)
        return result
    if at:
        before = _gist(at)
        result = rule(at, step, *args)
        moves.play_for_the_absent(at)
        # A move in mid-hand is nothing to the other tables, so it costs the same however many there are.
        step.stayed_at_its_table = _gist(at) == before and not _concerns_the_tournament(game, step, at)
        if step.stayed_at_its_table:
            return result
        upkeep.pass_time(game, step)
    else:
        upkeep.pass_time(game, step)
        result = rule(game, step, *args)
    entries.note_presence(game, step)
    upkeep.follow_through(game, step)
    return result


def _gist(table: Table) -> object:
    return table.hand and table.hand.number, table.channel, [seat.sitting_out for seat in table.seats]


def _concerns_the_tournament(tournament: Tournament, step: Step, table: Table) -> bool:
    entrant = tournament.entrants.get(step.asker.player)
    is_first_move = entrant is not None and not (entrant.has_come and entrant.has_moved)
    time_matters = step.elapsed > MOST_UNCOUNTED or step.jump != 0 or not tournament.clock_runs
    return not table.hand or table.hand_is_over or is_first_move or time_matters
