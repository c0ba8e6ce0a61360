"""The options of `/tournament create`, and the terms that they describe."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.engine.chips import CHIP, chips
from bot.engine.games import GAMES, Betting
from bot.engine.levels import check_rising
from bot.engine.refusal import Refusal
from bot.engine.rules import Extras, Format, Stakes
from bot.game.durations import MINUTE
from bot.game.table.state import SLOW_CLOCK
from bot.game.tournament.lobby import check_start
from bot.game.tournament.schedule import Frequency, Repeat, Start
from bot.game.tournament.terms import Break, Terms
from bot.services.common.servers import ServerSettings
from bot.services.options.declaring import declared, option
from bot.words import N_

Speed = Literal["turbo", "normal", "slow"]

LEVEL_LENGTHS: dict[Speed, int] = {"turbo": 5, "normal": 10, "slow": 20}  # Minutes; in a slow game, hands.
USUAL_BUY_IN, USUAL_STACK, LEAST_STACK = 500 * CHIP, 5_000 * CHIP, 10 * CHIP
USUAL_SEATS = 9


@dataclass(frozen=True, kw_only=True)
class TournamentOptions:
    """None is the usual."""

    game: str | None = option(N_("Game"), "What to play (usually Texas Hold'em)", "game")
    betting: Betting | None = option(N_("Betting"), "Limit, pot-limit or no-limit (usually the game's own)")
    buy_in: int | None = option(
        N_("Buy-in"), "From each bankroll to the prize pool (usually 500; 0 is a freeroll)", "amount or 0", name="buyin"
    )
    stack: int | None = option(
        N_("Starting stack"), "The tournament chips that each player starts with (usually 5,000)", "amount"
    )
    speed: Speed = option(N_("Speed"), "Levels of 5, 10 or 20 minutes", default="normal")
    seats: int | None = option(N_("Seats"), "Players to a table", range(2, 11))
    start: Start | None = option(N_("Start"), "When it starts by itself: fri 8pm, tomorrow 20:00 or in 2h", "start")
    levels: tuple[Stakes | Break, ...] = option(
        N_("Levels"),
        "Your own, such as 10/20, 20/40, break 10m, 50/100/100 (the third amount is an ante)",
        "levels",
        (),
    )
    level_length: tuple[int, bool] | None = option(
        N_("Level length"), "Such as 15m or 12 hands, in place of the speed", "level length"
    )
    shares: tuple[int, ...] = option(
        N_("Payouts"),
        "Percentages, such as 50/30/20 (usually by the size of the field)",
        "percentages",
        (),
        name="payouts",
    )
    late_levels: int = option(
        N_("Late registration"), "Allow late registration through this level", range(41), 0, name="late"
    )
    rebuy_levels: int = option(N_("Rebuys"), "Allow rebuys through this level", range(41), 0, name="rebuys")
    clock: int | None = option(N_("Turn clock"), "Time for a turn, such as 90, 2m or 12h", "clock")
    wild: tuple[int, ...] = option(N_("Wild cards"), "Up to three wild ranks, such as deuces, 3 9 or jacks", "wild", ())
    muck: bool | None = option(N_("Losers muck"), "Whether a beaten hand stays unseen at a showdown")
    computers: int = option(
        N_("Computer players"), "Add computer players, and play for practice: no buy-in, prizes or points", range(27), 0
    )
    name: str = option(N_("Name"), "What to call it, such as Friday League", "words", "")
    repeat: Frequency | None = option(N_("Repeat"), "Post the next lobby when this one ends, for the same day and time")
    notify: int | None = option(
        N_("Role to ping"), "A role to ping when the lobby opens, and an hour before the start", "role to ping"
    )
    counts: bool = option(
        N_("Counts for points"), "Whether it gives points for the standings; False makes a friendly", default=True
    )
    max_rebuys: int | None = option(
        N_("Most rebuys"), "How many times each player may rebuy (usually no limit)", range(1, 101)
    )
    bounty: int = option(
        N_("Bounty"), "The part of each buy-in that goes to whoever knocks the player out", "amount or 0", 0
    )
    add_on: int = option(
        N_("Add-on"),
        "Tournament chips that each may buy once, for a buy-in, when rebuys close or at the first break",
        "amount or 0",
        0,
        name="addon",
    )
    seeded: int = option(
        N_("Seeded final"), "Make it a final for so many of the season's best, with stacks by points", range(101), 0
    )
    role: int | None = option(N_("Only for a role"), "Admit only the members who have this role", "role")

    def terms(self, settings: ServerSettings, now: float | None) -> Terms:
        """With no `now`, the start is not checked."""
        extras = Extras(muck=settings.muck if self.muck is None else self.muck)
        format = replace(settings.format(self.game, self.betting, self.wild), extras=extras)
        room = _room(format)
        if self.seats is not None and not 2 <= self.seats <= room:
            raise Refusal("A tournament table of {format} seats from 2 to {room} players.", format=format, room=room)
        if self.computers and (self.buy_in or self.shares):
            raise Refusal(
                "With computers it is practice, which is free and has no prizes. Leave out `buyin` and `payouts`."
            )
        usual_buy_in = 0 if self.computers else USUAL_BUY_IN
        stack = self.stack or USUAL_STACK
        if stack < LEAST_STACK:
            raise Refusal("The stack must be at least {least_stack}.", least_stack=chips(LEAST_STACK))
        levels = tuple(_with_its_ante(format, each) for each in self.levels if isinstance(each, Stakes))
        check_rising(levels)
        if self.start and now is not None:
            check_start(self.start.at, now)
        if self.max_rebuys and not self.rebuy_levels:
            raise Refusal("`max_rebuys` needs `rebuys` too, which is the last level in which to rebuy.")
        clock = settings.clock if self.clock is None else self.clock
        length, by_hands = self.level_length or _usual_length(self.speed, clock)
        terms = Terms(
            format=format,
            buy_in=usual_buy_in if self.buy_in is None else self.buy_in,
            stack=stack,
            seats=self.seats or min(room, USUAL_SEATS),
            clock=clock,
            level_length=length,
            by_hands=by_hands,
            levels=levels,
            shares=self.shares,
            starts_at=self.start.at if self.start else None,
            late_levels=self.late_levels,
            rebuy_levels=self.rebuy_levels,
            computers=self.computers,
            name=self.name,
            counts=self.counts,
            max_rebuys=self.max_rebuys,
            notify=self.notify,
            repeat=self._repeat(settings),
            breaks=tuple(each for each in self.levels if isinstance(each, Break)),
            bounty=self.bounty,
            add_on=self.add_on,
            seeded=self.seeded,
            role=self.role,
        )
        _check_league_terms(terms)
        return terms

    def _repeat(self, settings: ServerSettings) -> Repeat | None:
        if not self.repeat:
            return None
        if self.computers:
            raise Refusal("With computers it is practice, which does not repeat. Leave out `repeat`.")
        if not self.start:
            raise Refusal("To repeat, it needs a `start`, such as `fri 8pm`.")
        if not (zone := self.start.zone or settings.timezone):
            raise Refusal(
                "To repeat at the same local time, it needs a time zone. An admin can set one with "
                "`/settings set timezone`. Or name it in `start`, as in `fri 8pm Europe/Berlin`."
            )
        return Repeat.beginning(self.repeat, zone, self.start.at)


def options_of(terms: Terms) -> dict[str, Any]:
    """By field, the options that describe these terms."""
    repeat, format, length = terms.repeat, terms.format, (terms.level_length, terms.by_hands)
    speed = next((each for each in LEVEL_LENGTHS if _usual_length(each, terms.clock) == length), None)
    kept: dict[str, Any] = {key: getattr(terms, key) for key in declared(TournamentOptions) if hasattr(terms, key)}
    return kept | {
        "game": format.game,
        "betting": format.betting,
        "wild": format.wild,
        "muck": format.extras.muck,
        "levels": (*terms.levels, *terms.breaks),
        "speed": speed or "normal",
        "level_length": None if speed else length,
        "start": Start(terms.starts_at, repeat.zone if repeat else None) if terms.starts_at else None,
        "repeat": repeat.frequency if repeat else None,
    }


def edited(
    terms: Terms, changes: dict[str, Any], settings: ServerSettings, now: float, moves_the_repeat: bool
) -> Terms:
    """The terms with those options changed. What was only suited to the old game or speed goes back to the usual."""
    repeat, format = terms.repeat, terms.format
    kept = options_of(terms)
    if "speed" in changes:
        kept["level_length"] = None
    if changes.get("game", format.game) != format.game:
        kept |= {"betting": None, "wild": ()}
        if terms.seats == min(_room(format), USUAL_SEATS):
            kept["seats"] = None
    if changes.get("rebuy_levels") == 0:
        kept["max_rebuys"] = None
    if (start := changes.get("start")) and repeat and not start.zone:
        changes = changes | {"start": Start(start.at, repeat.zone)}
    new = TournamentOptions(**kept | changes).terms(settings, now if start else None)
    if repeat and new.repeat and not (start and moves_the_repeat):
        return replace(new, repeat=replace(repeat, frequency=new.repeat.frequency))
    return new


def _usual_length(speed: Speed, clock: int) -> tuple[int, bool]:
    """Of a level, and whether it is in hands."""
    return (LEVEL_LENGTHS[speed], True) if clock >= SLOW_CLOCK else (LEVEL_LENGTHS[speed] * MINUTE, False)


def _room(format: Format) -> int:
    return min(GAMES[variant.game].max_seats for variant in format.variants)


def _with_its_ante(format: Format, level: Stakes) -> Stakes:
    """An ante as large as the big blind is the big blind's. Stud has no big blind, and takes its usual ante instead."""
    if all(GAMES[variant.game].is_stud for variant in format.variants):
        return Stakes(level.low, level.high) if level.big_blind_ante else level
    return replace(level, big_blind_ante=level.big_blind_ante or (level.ante or 0) >= format.big_blind(level))


def _check_league_terms(terms: Terms) -> None:
    if terms.bounty > terms.buy_in:
        raise Refusal("A bounty is part of the buy-in, so here it can be at most {buy_in}.", buy_in=chips(terms.buy_in))
    if terms.add_on and terms.clock >= SLOW_CLOCK and not terms.set_breaks:
        raise Refusal(
            "The add-on is offered at a break, and a slow game has none. Add `rebuys`, or a `break` in `levels`."
        )
    if terms.seeded == 1:
        raise Refusal("A seeded final takes at least two players.")
    if terms.seeded and (terms.repeat or terms.is_practice):
        raise Refusal("A seeded final is played once, by the season's best. Leave out `repeat` and `computers`.")
