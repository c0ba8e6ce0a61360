"""Everything about a table that outlives a restart. Only `Table` and its `Roster` change it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.engine.button import Positions
from bot.engine.cards import Card
from bot.engine.moves import Move
from bot.engine.rules import Format, Setup, Stakes, Variant
from bot.services.common.people import is_computer
from bot.services.common.scheduler import HOUR, MINUTE
from bot.services.table.kinds import POLICIES, Policy
from bot.storage.forms import Form
from bot.storage.hands import TableKind

HAND_FORMAT = 1
TIMEOUTS_TO_SIT_OUT = 2
SLOW_CLOCK = HOUR
CALLED_CLOCK = MINUTE

AheadKind = Literal["check/fold", "call", "call any", "fold"]
PauseCause = Literal["host", "downtime", "access", "fault", "absent"]
CloseCause = Literal["host", "empty", "idle", "lost", "broken", "over", "cancelled"]


class Ahead(NamedTuple):
    """A move chosen before the turn. It holds for one round of betting, but "fold" for the whole hand."""

    kind: AheadKind
    street: int
    to_match: int  # The bet that a plain "call" agreed to.


class Pick(NamedTuple):
    """A game that the button has picked, and has yet to deal."""

    game: str
    wild: tuple[int, ...] = ()


@dataclass
class Seat:
    player: int
    stack: int = 0  # During a hand, what it held as the hand began.
    gone: bool = False  # The seat is kept, so that coming back dodges no blind.
    sitting_out: bool = False
    leaving: bool = False
    kicked: bool = False
    owes_blind: bool = False
    arrival: int = 0  # Lower for who sat down earlier.
    timeouts: int = 0
    adding: int = 0  # Asked for, and still in the bankroll.
    bought: int = 0
    cashed: int = 0
    ahead: Ahead | None = None
    time_bank_turn: int | None = None  # The turn of this hand on which it was used.
    owes_small: bool = False
    paid_big_blind: bool = False  # In the player's last hand, at whichever table.
    just_seated: bool = False  # In a tournament, since the table last dealt.
    busted_after: int | None = None  # The table's `hands_dealt`, if the seat was given up with no chips.
    reserved: int = 0  # Out of the bankroll, to join the stack when its player is in no hand.
    left_with: int = 0
    left_at: float = 0
    throws: Card | None = field(default=None, repr=False)  # Chosen ahead, in this hand. It is a hidden card.
    straddles: bool = False  # In the next hand, if the seat is then left of the big blind.

    @property
    def incoming(self) -> int:
        return self.adding + self.reserved

    @property
    def is_computer(self) -> bool:
        return is_computer(self.player)


class Step(NamedTuple):
    player: int
    move: Move
    amount: int  # What it cost, as a check that a rebuilt hand is the same hand.


@dataclass
class LiveHand:
    number: int
    players: list[int]
    setup: Setup
    deck: list[Card] = field(repr=False)
    reshuffles: list[list[Card]] = field(default_factory=list, repr=False)
    steps: list[Step | None] = field(default_factory=list)  # None deals a street of an all-in hand.
    format: int = HAND_FORMAT
    left_out: list[int] = field(default_factory=list)  # Players for whom the game has no room.
    accepted: list[int] = field(default_factory=list)  # The players who have agreed to run it twice.


@dataclass
class TableState:
    id: int
    guild: int
    channel: int | None
    kind: TableKind
    host: int
    format: Format
    stakes: Stakes
    buy_in: int
    max_seats: int
    clock: int  # Seconds; 0 is off.
    variant: Variant
    number: int = 0  # Within a tournament.
    level: int = 0
    seats: list[Seat] = field(default_factory=list)  # Clockwise.
    positions: Positions | None = None  # Of the last hand, as places in `seats`.
    high_cards: list[tuple[int, Card]] = field(default_factory=list)
    orbit_left: int | None = None
    chooser: int | None = None
    pick: Pick | None = None
    wild: tuple[int, ...] = ()  # The ranks that were called with `variant`.
    hand: LiveHand | None = None
    last_hand: int | None = None
    running: bool = False
    paused: PauseCause | None = None
    hand_was_paused: bool = False  # By the host, who may stop a hand only once.
    pausing: bool = False  # When this hand ends.
    slow_turn: int | None = None  # With the clock off, a turn that has lasted long enough for the clock to be called.
    called_turn: int | None = None  # And one on which it was.
    closing: CloseCause | None = None
    closed: bool = False
    turn: int = 0  # Moves on with every deal and move, so that an older click can be told.
    page: int = 0  # One message for each.
    page_has_result: bool = False
    voided: int | None = None  # A hand that was called off, until the next is dealt.
    transfers: int = 0
    hands_dealt: int = 0
    biggest_pot: tuple[int, list[int]] | None = None  # And who won it.
    since_bomb: int = 0  # Hands with a board, since the last bomb pot.

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.gone]

    @property
    def has_only_computers(self) -> bool:
        return bool(self.seated) and all(seat.is_computer for seat in self.seated)

    @property
    def playing(self) -> list[int]:
        """The places of those who would be dealt in."""
        return [
            place
            for place, seat in enumerate(self.seats)
            if not seat.gone and seat.stack and (self.policy.deals_in_the_absent or not seat.sitting_out)
        ]

    @property
    def busy(self) -> bool:
        return self.hand is not None or self.chooser is not None

    @property
    def next_deal(self) -> int:
        """Which of this table's hands the next will be."""
        return self.hands_dealt + (2 if self.hand else 1)

    @property
    def bomb_is_due(self) -> bool:
        """At the next hand that has a board."""
        return 0 < self.format.extras.bomb_every <= self.since_bomb + 1

    @property
    def is_slow(self) -> bool:
        return self.clock >= SLOW_CLOCK

    @property
    def may_call_clock(self) -> bool:
        return self.slow_turn == self.turn != self.called_turn and not self.paused

    def seat_of(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player and not seat.gone), None)

    def seat_kept_for(self, player: int) -> Seat | None:
        """The one in which they went broke, until the table deals again or fills up."""
        if self.hand or len(self.seated) >= self.max_seats:
            return None
        just_vacated = [seat for seat in self.seats if seat.gone and seat.busted_after == self.hands_dealt]
        return next((seat for seat in just_vacated if seat.player == player), None)

    def in_hand(self, player: int) -> bool:
        return self.hand is not None and player in self.hand.players

    def is_absent(self, seat: Seat) -> bool:
        """Whether the seat is played at once, with no clock."""
        return seat.sitting_out and (self.policy.deals_in_the_absent or seat.timeouts >= TIMEOUTS_TO_SIT_OUT)

    def seconds_for(self, seat: Seat) -> int:
        """The length of this turn, for the seat whose turn it is."""
        if self.called_turn == self.turn:
            return CALLED_CLOCK
        return self.clock * 2 if seat.time_bank_turn == self.turn else self.clock


TABLE_FORM = Form("table", TableState)
