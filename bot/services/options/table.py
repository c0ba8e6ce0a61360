"""The options of `/poker open`, and the table that they describe."""

from dataclasses import dataclass, replace
from typing import Any

from bot.engine.chips import MOST, chips
from bot.engine.games import GAMES, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Extras, Format, Stakes
from bot.game.played import TableKind
from bot.game.table.options.every import OPTIONS
from bot.game.table.state import Table, TableTerms
from bot.services.common.servers import ServerSettings
from bot.services.options.declaring import option
from bot.words import N_

BUY_IN_BIG_BLINDS = 100


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    """None is the server's default, or the game's."""

    game: str | None = option(N_("Game"), "What to play (usually Texas Hold'em)", "game")
    betting: Betting | None = option(N_("Betting"), "Limit, pot-limit or no-limit (usually the game's own)")
    stakes: Stakes | None = option(
        N_("Stakes"), "Such as 10/20: the bet sizes in limit, otherwise the blinds", "stakes"
    )
    buy_in: int | None = option(
        N_("Buy-in"), "The chips that each player sits down with (usually 100 big blinds)", "amount", name="buyin"
    )
    clock: int | None = option(N_("Turn clock"), "Time for a turn, such as 90, 2m, 12h or off", "clock")
    seats: int | None = option(N_("Seats"), "How many may sit", range(2, 11))
    ante: int | None = option(N_("Ante"), "What everybody pays before each hand", "amount or 0")
    computers: int = option(N_("Computer players"), "Add computer players, and play for practice chips", range(10), 0)
    wild: tuple[int, ...] = option(N_("Wild cards"), "Up to three wild ranks, such as deuces, 3 9 or jacks", "wild", ())
    muck: bool | None = option(N_("Losers muck"), "Whether a beaten hand stays unseen at a showdown")
    straddle: bool | None = option(
        N_("Straddles"), "Whether the player left of the big blind may post two big blinds (pot-limit and no-limit)"
    )
    run_twice: bool | None = option(N_("Run it twice"), "Whether players who are all in may agree to two boards")
    bomb_every: int | None = option(
        N_("Bomb pots"), "Make every so many hands a bomb pot: all ante two big blinds, and see the flop", range(101)
    )
    role: int | None = option(N_("Only for a role"), "Admit only the members who have this role", "role")

    def table(self, settings: ServerSettings, guild: int, channel: int, host: int) -> Table:
        """It has no id until it is opened."""
        terms = self.terms(settings)
        kind: TableKind = "practice" if self.computers else "cash"
        return Table(0, guild, channel, kind, host, variant=terms.format.variants[0], **vars(terms))

    def terms(self, settings: ServerSettings, usual: Extras | None = None) -> TableTerms:
        usual = usual or Extras(settings.muck, settings.straddle, settings.run_twice)
        format = settings.format(self.game, self.betting, self.wild)
        named = self.stakes or settings.stakes
        stakes = Stakes(named.low, named.high, self.ante)
        most_seats = _most_seats(format)
        seats = self.seats or most_seats
        if not 2 <= seats <= most_seats:
            raise Refusal("{format} seats from 2 to {most_seats} players.", format=format, most_seats=most_seats)
        if not 0 <= self.computers < seats:
            raise Refusal(
                "With {seats} seats there is room for you and at most {most} computers.", seats=seats, most=seats - 1
            )
        if (self.ante or 0) > stakes.high:
            raise Refusal("At {stakes} the ante can be at most {high}.", stakes=stakes, high=chips(stakes.high))
        if self.buy_in and self.buy_in < format.big_blind(stakes):
            raise Refusal(
                "That is too few chips: at {stakes} the `buyin` must be at least {big_blind}.",
                stakes=stakes,
                big_blind=chips(format.big_blind(stakes)),
            )
        return TableTerms(
            format=self._with_extras(format, usual, seats),
            stakes=stakes,
            buy_in=self.buy_in or _usual_buy_in(format, stakes),
            max_seats=seats,
            clock=settings.clock if self.clock is None else self.clock,
            role=self.role,
        )

    def _with_extras(self, format: Format, usual: Extras, seats: int) -> Format:
        """What the host asks for in vain is refused. What is only usual is just left out."""
        for each in OPTIONS:
            asked, why_not = getattr(self, each.key), each.why_not(format, seats)
            if asked and why_not:
                raise Refusal(why_not)
            if not why_not:
                value = getattr(usual, each.key) if asked is None else asked
                format = replace(format, extras=replace(format.extras, **{each.key: value}))
        return format


def options_of(terms: TableTerms) -> dict[str, Any]:
    """By field, the options that describe these terms."""
    format, stakes = terms.format, terms.stakes
    return vars(format.extras) | {
        "game": format.game,
        "betting": format.betting,
        "wild": format.wild,
        "stakes": Stakes(stakes.low, stakes.high),
        "ante": stakes.ante,
        "buy_in": terms.buy_in,
        "clock": terms.clock,
        "seats": terms.max_seats,
        "role": terms.role,
    }


def edited(terms: TableTerms, changes: dict[str, Any], settings: ServerSettings) -> TableTerms:
    """The terms with those options changed. What was the usual for the old game or stakes becomes that for the new."""
    format = terms.format
    if "computers" in changes:
        raise Refusal("The number of computers cannot be changed. Close the table, and open another.")
    kept = TableOptions(
        game=format.game,
        stakes=terms.stakes,
        buy_in=None if terms.buy_in == _usual_buy_in(format, terms.stakes) else terms.buy_in,
        clock=terms.clock,
        seats=None if terms.max_seats == _most_seats(format) else terms.max_seats,
        ante=terms.stakes.ante,
        role=terms.role,
    )
    if changes.get("game", format.game) == format.game:
        kept = replace(kept, betting=format.betting, wild=format.wild)
    return replace(kept, **changes).terms(settings, format.extras)


def _usual_buy_in(format: Format, stakes: Stakes) -> int:
    return min(BUY_IN_BIG_BLINDS * format.big_blind(stakes), MOST)


def _most_seats(format: Format) -> int:
    return max(GAMES[variant.game].max_seats for variant in format.variants)
