"""What may be shown of a table. A TableView holds no hidden card; a PrivateView holds one player's."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.engine.cards import Card
from bot.engine.moves import Options
from bot.engine.record import Record
from bot.engine.rules import Format, Rules, Stakes
from bot.game.players import is_computer
from bot.game.table.intents import is_large, throw_is_next
from bot.game.table.policy import Policy
from bot.game.table.state import SLOW_CLOCK, Ahead, CloseCause, PauseCause, Pick, TableTerms
from bot.game.tournament.hands import Hold
from bot.services.common.people import Person
from bot.services.records.hand_view import HandView as HandView

Status = Literal["waiting", "choosing", "playing", "between", "closed"]


@dataclass(frozen=True)
class SeatView:
    person: Person
    stack: int
    index: int | None  # In the hand on show.
    button: bool = False
    sitting_out: bool = False
    leaving: bool = False
    gone: bool = False
    adding: int = 0


@dataclass(frozen=True)
class TournamentInfo:
    """What a tournament adds to the view of one of its tables."""

    id: int
    home: int  # The lobby's channel.
    level: int
    hold: Hold | None = None
    until: float | None = None


class StraddleView(NamedTuple):
    deal: int  # Which of the table's hands it is for.
    who_may: tuple[Person, ...]  # One, once the button has been drawn for.
    who_will: tuple[Person, ...]


class SummaryLine(NamedTuple):
    person: Person
    bought: int
    net: int


@dataclass(frozen=True)
class Summary:
    """Of a cash table that has closed."""

    format: Format
    players: tuple[SummaryLine, ...]
    hands: int
    biggest_pot: int
    won_by: tuple[Person, ...]
    hand_of_the_night: int | None


@dataclass(frozen=True)
class TableView:
    id: int
    guild: int
    channel: int | None
    policy: Policy
    number: int
    page: int
    turn: int
    status: Status
    paused: PauseCause | None
    pausing: bool
    closing: CloseCause | None
    host: Person
    format: Format
    stakes: Stakes
    rules: Rules
    max_seats: int
    clock: int
    terms: TableTerms  # Of the next hand.
    edits: int
    edited_since_deal: bool
    held: tuple[tuple[Person, float], ...]  # For whom a seat is held, and until when.
    seats: tuple[SeatView, ...]
    hand: HandView | None  # Under way, or just finished.
    previous: HandView | None
    voided: int | None
    high_cards: tuple[tuple[Person, Card], ...]
    actor: Person | None
    options: Options | None  # None for a draw, a throw or a choice of game.
    to_match: int | None  # The highest bet, during a round of betting.
    turn_seconds: int  # 0 if the turn has no limit.
    may_call_clock: bool
    straddle: StraddleView | None
    bomb_is_due: bool
    to_agree: tuple[Person, ...]  # Those who have yet to say whether to run it twice.
    time_bank: Literal["ready", "running", "spent"]
    tournament: TournamentInfo | None
    summary: Summary | None
    pick: Pick | None
    would_miss: dict[str, tuple[Person, ...]]  # While a game is being picked: whom each would leave out.
    left_out: tuple[Person, ...]  # Of the hand under way, since its game holds too few.

    def seat_of(self, user: int) -> SeatView | None:
        return next((seat for seat in self.seats if seat.person.user == user and not seat.gone), None)

    @property
    def waits_for_everybody(self) -> bool:
        """Whether a tournament would play on early if everybody were back."""
        if not self.tournament or self.paused:
            return self.paused == "resuming"
        return self.tournament.hold == "break" and self.tournament.until is not None

    @property
    def is_full(self) -> bool:
        return sum(not seat.gone for seat in self.seats) + len(self.held) >= self.max_seats

    @property
    def ready(self) -> list[SeatView]:
        """Those who could be dealt in."""
        return [seat for seat in self.seats if seat.stack and not seat.gone and not seat.sitting_out]

    def is_broke(self, seat: SeatView) -> bool:
        return not seat.stack and not seat.adding and not (self.status == "playing" and seat.index is not None)

    @property
    def has_only_computers(self) -> bool:
        return {is_computer(seat.person.id) for seat in self.seats if not seat.gone} == {True}

    @property
    def is_unseen(self) -> bool:
        """Computers play by themselves unseen, from the hand after the last person's."""
        return self.status != "closed" and {is_computer(seat.person.id) for seat in self.seats} == {True}

    @property
    def clock_was_called(self) -> bool:
        return bool(self.actor and self.turn_seconds) and not self.clock

    @property
    def task(self) -> Literal["act", "draw", "throw", "pick the game"]:
        """What the player on turn is to do."""
        if not self.hand:
            return "pick the game"
        if self.options:
            return "act"
        record = self.hand.record
        return "throw" if record.game.streets[record.street].throw else "draw"

    @property
    def actor_index(self) -> int | None:
        return next((seat.index for seat in self.seats if self.actor and seat.person.id == self.actor.id), None)


@dataclass(frozen=True)
class PrivateView:
    table: TableView
    person: Person
    index: int
    record: Record
    ahead: Ahead | None
    throws: Card | None = field(default=None, repr=False)  # Chosen ahead.

    @property
    def on_turn(self) -> bool:
        return self.table.status == "playing" and not self.table.paused and self.table.actor_index == self.index

    @property
    def price(self) -> int | None:
        """What a call would cost, or None if the player has no bet to think about."""
        holding, table = self.record.holdings[self.index], self.table
        if table.to_match is None or holding.folded or not holding.stack:
            return None
        return (
            table.options.to_call
            if self.on_turn and table.options
            else min(table.to_match - holding.bet, holding.stack)
        )

    @property
    def price_is_large(self) -> bool:
        table, stack = self.table, self.record.holdings[self.index].stack
        return is_large(self.price or 0, stack, table.rules, table.format.big_blind(table.stakes))

    @property
    def may_still_bet(self) -> bool:
        holding = self.record.holdings[self.index]
        return not self.record.over and not holding.folded and holding.stack > 0

    @property
    def may_throw_ahead(self) -> bool:
        return not self.on_turn and throw_is_next(self.record, self.index)

    @property
    def may_fold_ahead(self) -> bool:
        return self.table.clock >= SLOW_CLOCK and self.may_still_bet
