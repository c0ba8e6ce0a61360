"""What a table asks of each of its options."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.games import GAMES
from bot.engine.rules import Format
from bot.game.table.lineup import Lineup
from bot.game.table.state import Table


@dataclass(frozen=True)
class Option:
    key: str  # Its name in `Extras`, in the command and in a server's settings.
    # Given a table's format and seats, why it cannot have the option. It is empty if it can.
    why_not: Callable[[Format, int], str] = lambda format, seats: ""
    before_the_deal: Callable[[Table, Lineup], Lineup] = lambda table, lineup: lineup


def has_a_board(format: Format) -> bool:
    return any(GAMES[variant.game].board_size for variant in format.variants)
