"""The options of `/poker open`, and the table that they describe."""

from dataclasses import dataclass, replace

from bot.engine.chips import MOST, chips
from bot.engine.games import GAMES, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Format, Stakes
from bot.game.table.options.every import OPTIONS
from bot.game.table.state import Table
from bot.services.common.servers import ServerSettings
from bot.services.options.declaring import option

BUY_IN_BIG_BLINDS = 100


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    """None is the server's default, or the game's."""

    game: str | None = option("What to play (usually Texas Hold'em)", "game")
    betting: Betting | None = option("Limit, pot-limit or no-limit (usually the game's own)")
    stakes: Stakes | None = option("Such as 10/20: the bet sizes in limit, otherwise the blinds", "stakes")
    buy_in: int | None = option(
        "The chips that each player sits down with (usually 100 big blinds)", "amount", name="buyin"
    )
    clock: int | None = option("Time for a turn, such as 90, 2m, 12h or off", "clock")
    seats: int | None = option("How many may sit", range(2, 11))
    ante: int | None = option("What everybody pays before each hand", "amount or 0")
    computers: int = option("Add computer players, and play for practice chips", range(10), 0)
    wild: tuple[int, ...] = option("Up to three wild ranks, such as deuces, 3 9 or jacks", "wild", ())
    muck: bool | None = option("Whether a beaten hand stays unseen at a showdown")
    straddle: bool | None = option(
        "Whether the player left of the big blind may post two big blinds (pot-limit and no-limit)"
    )
    run_twice: bool | None = option("Whether players who are all in may agree to two boards")
    bomb_every: int = option(
        "Make every so many hands a bomb pot: all ante two big blinds, and see the flop", range(101), 0
    )

    def table(self, settings: ServerSettings, guild: int, channel: int, host: int) -> Table:
        """It has no id until it is opened."""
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
        return Table(
            id=0,
            guild=guild,
            channel=channel,
            kind="practice" if self.computers else "cash",
            host=host,
            format=self._with_extras(format, settings, seats),
            stakes=stakes,
            buy_in=self.buy_in or min(BUY_IN_BIG_BLINDS * format.big_blind(stakes), MOST),
            max_seats=seats,
            clock=settings.clock if self.clock is None else self.clock,
            variant=format.variants[0],
        )

    def _with_extras(self, format: Format, settings: ServerSettings, seats: int) -> Format:
        """What the host asks for in vain is refused. A server's default is just left out."""
        for each in OPTIONS:
            asked, why_not = getattr(self, each.key), each.why_not(format, seats)
            if asked and why_not:
                raise Refusal(why_not)
            if not why_not:
                value = getattr(settings, each.key) if asked is None else asked
                format = replace(format, extras=replace(format.extras, **{each.key: value}))
        return format
