"""The options of `/poker open`, and the table that they describe."""

from dataclasses import dataclass, replace

from bot.engine.chips import MOST, chips
from bot.engine.games import GAMES, OFFERED, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Extras, Format, Stakes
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
    wild: tuple[int, ...] = ()
    muck: bool | None = None
    straddle: bool | None = None
    run_twice: bool | None = None
    bomb_every: int = 0

    def table(self, settings: ServerSettings, number: int, guild: int, channel: int, host: int) -> TableState:
        format = settings.format(self.game, self.betting, self.wild)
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
            format=replace(format, extras=self._extras(settings, format, seats)),
            stakes=stakes,
            buy_in=self.buy_in or min(BUY_IN_BIG_BLINDS * format.big_blind(stakes), MOST),
            max_seats=seats,
            clock=settings.clock if self.clock is None else self.clock,
            variant=format.variants[0],
        )

    def _extras(self, settings: ServerSettings, format: Format, seats: int) -> Extras:
        """What the host asks for in vain is refused. A server's default is just left out."""
        has_board = any(GAMES[variant.game].board_size for variant in format.variants)
        why_no_straddle = _why_no_straddle(format, seats, self.bomb_every)
        if self.straddle and why_no_straddle:
            raise Refusal(why_no_straddle)
        if self.run_twice and not has_board:
            raise Refusal(f"Only a board can be run twice, and {OFFERED[format.game].name} has none.")
        if self.bomb_every and not has_board:
            raise Refusal(f"A bomb pot starts on the flop, and {OFFERED[format.game].name} has none.")
        return Extras(
            muck=settings.muck if self.muck is None else self.muck,
            straddle=not why_no_straddle and (settings.straddle if self.straddle is None else self.straddle),
            run_twice=has_board and (settings.run_twice if self.run_twice is None else self.run_twice),
            bomb_every=self.bomb_every,
        )


def _why_no_straddle(format: Format, seats: int, bomb_every: int) -> str:
    if bomb_every == 1:
        return "A bomb pot has no blinds to straddle, and here every hand would be one."
    if all(variant.betting == "limit" for variant in format.variants):
        offer = OFFERED[format.game]
        rule = "A straddle takes pot-limit or no-limit betting"
        if len(offer.bettings) == 1:
            return f"{rule}, and {offer.name} is only played limit."
        return f"{rule}, and this table would be limit. Choose another `betting`."
    return "A straddle takes three players, and this table would have two seats." if seats < 3 else ""
