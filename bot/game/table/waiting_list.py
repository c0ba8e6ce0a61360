"""The line for a seat at a full table. A seat that comes free is held for whoever is next."""

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.step import Step
from bot.game.table.checks import require_may_sit
from bot.game.table.state import Table

HELD_SECONDS = 2 * MINUTE
LONGEST_LINE = 20


def free_seats(table: Table) -> int:
    return min(table.max_seats, table.terms.max_seats) - len(table.seated) - len(table.held)


def wait(table: Table, step: Step) -> int:
    """Returns their place in the line, from 1."""
    require_may_sit(table, step)
    player = step.asker.player
    if table.seat_of(player):
        raise Refusal("You are already seated.")
    if player in table.held or free_seats(table) > 0:
        raise Refusal("There is a seat for you now. Press Join to take it.")
    if player not in table.waiting:
        if len(table.waiting) >= LONGEST_LINE:
            raise Refusal(
                "{longest_line} are waiting already. Open another table in a thread, with `/poker open`.",
                longest_line=LONGEST_LINE,
            )
        table.waiting.append(player)
    return table.waiting.index(player) + 1


def give_up(table: Table, player: int) -> bool:
    """Their place in the line, or the seat that is held for them. False if they had neither."""
    had_one = player in table.waiting or player in table.held
    table.waiting = [each for each in table.waiting if each != player]
    table.held.pop(player, None)
    return had_one


def keep_up(table: Table, step: Step) -> None:
    held = {player: until + step.jump for player, until in table.held.items()}
    table.held = {player: until for player, until in held.items() if until > step.now and not table.closing}
    while table.waiting and free_seats(table) > 0 and not table.closing:
        table.held[table.waiting.pop(0)] = step.now + HELD_SECONDS
