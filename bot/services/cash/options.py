"""The options of `/poker open`, and the table that they describe."""

from dataclasses import dataclass

from bot.engine.chips import MOST, chips
from bot.engine.games import GAMES, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Stakes
from bot.services.common.servers import ServerSettings
from bot.services.table.state import TableState

BUY_IN_BIG_BLINDS = 100


@dataclass(frozen=True)
class TableOptions:
    """None is the server's default, or the game's."""

    game: str | None = None
    betting: Betting | None = None
    stakes: Stakes | None = None
    buy_in: int | None = None
    clock: int | None = None
    seats: int | None = None
    ante: int | None = None
    computers: int = 0

    def table(self, settings: ServerSettings, number: int, guild: int, channel: int, host: int) -> TableState:
        format = settings.format(self.game, self.betting)
        named = self.stakes or settings.stakes
        stakes = Stakes(named.low, named.high, self.ante)
        most_seats = max(GAMES[variant.game].max_seats for variant in format.variants)
        seats = self.seats or most_seats
        if not 2 <= seats <= most_seats:
            raise Refusal(f"{format} seats from 2 to {most_seats} players.")
        if not 0 <= self.computers < seats:
            raise Refusal(f"With {seats} seats there is room for you and at most {seats - 1} computers.")
        if (self.ante or 0) > stakes.high:
            raise Refusal(f"At {stakes} the ante can be at most {chips(stakes.high)}.")
        return TableState(
            id=number,
            guild=guild,
            channel=channel,
            kind="practice" if self.computers else "cash",
            host=host,
            format=format,
            stakes=stakes,
            buy_in=self.buy_in or min(BUY_IN_BIG_BLINDS * format.big_blind(stakes), MOST),
            max_seats=seats,
            clock=settings.clock if self.clock is None else self.clock,
            variant=format.variants[0],
        )
