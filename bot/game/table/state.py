"""Everything about a table that outlives a restart."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.engine.button import Positions
from bot.engine.cards import Card
from bot.engine.dealer import Dealer
from bot.engine.moves import Move
from bot.engine.rules import Format, Setup, Stakes, Variant
from bot.game.durations import HOUR
from bot.game.played import PlayedHand, TableKind
from bot.game.players import is_computer
from bot.game.table.policy import POLICIES, Policy

HAND_FORMAT = 1
TIMEOUTS_TO_SIT_OUT = 2
SLOW_CLOCK = HOUR
LONG_AGO = 1_000  # In hands, for the last big blind of somebody who has not had one.

AheadKind = Literal["check/fold", "call", "call any", "fold"]
PauseCause = Literal["host", "downtime", "access", "fault", "absent", "resuming"]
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


@dataclass(frozen=True)
class TableTerms:
    """What its host can change."""

    format: Format
    stakes: Stakes
    buy_in: int
    max_seats: int
    clock: int
    role: int | None

    @property
    def big_blind(self) -> int:
        return self.format.big_blind(self.stakes)


@dataclass
class Seat:
    player: int
    stack: int = 0  # During a hand, what it held as the hand began.
    gone: bool = False  # The seat is kept, so that coming back dodges no blind.
    sitting_out: bool = False
    leaving: bool = False
    accepted_only: TableTerms | None = None  # Until they accept an edit, the last terms that they did.
    arrival: int = 0  # Lower for who sat down earlier.

    reserved: int = 0  # Out of the bankroll, to join the stack when its player is in no hand.
    adding: int = 0  # Asked for, and still in the bankroll. Only a table stored in format 1 has any.
    bought: int = 0
    cashed: int = 0

    owes_blind: bool = False
    owes_small: bool = False
    since_big_blind: int = LONG_AGO  # The player's hands, at whichever table.
    just_seated: bool = False  # In a tournament, since the table last dealt.
    vacated_after: int | None = None  # The table's `hands_dealt` when the seat was given up.

    timeouts: int = 0
    time_bank_turn: int | None = None  # The turn of this hand on which it was used.
    time_bank_debt: int = 0  # Hands to play before it is full again.
    ahead: Ahead | None = None
    throws: Card | None = field(default=None, repr=False)  # Chosen ahead, in this hand. It is a hidden card.

    @property
    def is_computer(self) -> bool:
        return is_computer(self.player)

    @property
    def misses_the_next_hand(self) -> bool:
        return self.sitting_out or self.accepted_only is not None


class MadeMove(NamedTuple):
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
    steps: list[MadeMove | None] = field(default_factory=list)  # None deals a street of an all-in hand.
    format: int = HAND_FORMAT
    left_out: list[int] = field(default_factory=list)  # Players for whom the game has no room.


@dataclass(eq=False)
class Table:
    id: int
    guild: int
    channel: int | None  # None asks whoever shows the table for a thread.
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
    prizes_left: tuple[int, ...] = ()  # What its hand is played for, and the stacks elsewhere, as it began.
    other_stacks: tuple[int, ...] = ()
    role: int | None = None  # The only one that it admits.
    next_terms: TableTerms | None = None
    edits: int = 0
    edited_since_deal: bool = False

    seats: list[Seat] = field(default_factory=list)  # Clockwise.
    kicked: list[int] = field(default_factory=list)
    waiting: list[int] = field(default_factory=list)  # For a seat.
    held: dict[int, float] = field(default_factory=dict)  # By player, until when a seat is theirs.
    positions: Positions | None = None  # Of the last hand, as places in `seats`.
    high_cards: list[tuple[int, Card]] = field(default_factory=list)

    orbit_left: int | None = None
    chooser: int | None = None
    pick: Pick | None = None
    wild: tuple[int, ...] = ()  # The ranks that were called with `variant`.
    hand: LiveHand | None = None
    last_hand: int | None = None
    voided: int | None = None  # A hand that could not be read, until the next is dealt.

    # What the table's options remember, each under its own key.
    chosen: dict[str, list[int]] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)

    running: bool = False
    paused: PauseCause | None = None
    paused_at: float = 0  # By a cash table's host.
    hand_was_paused: bool = False  # By a cash table's host, who may stop a hand only once.
    pausing: bool = False  # When this hand ends.
    closing: CloseCause | None = None
    closed: bool = False

    turn: int = 0  # Moves on with every deal and move, so that an older click can be told.
    slow_turn: int | None = None  # With the clock off, a turn that has lasted long enough for the clock to be called.
    called_turn: int | None = None  # And one on which it was.
    page: int = 0  # One message for each.
    page_has_result: bool = False

    transfers: int = 0
    hands_dealt: int = 0
    biggest_pot: tuple[int, list[int]] | None = None  # And who won it.
    hand_of_the_night: int | None = None  # The one with that pot.

    def __post_init__(self) -> None:
        # Not stored here: `dealing.take_up` brings them back.
        self.dealer: Dealer | None = None
        self.last: PlayedHand | None = None

    def __str__(self) -> str:
        return f"table {self.id} hand {self.hand.number if self.hand else self.last_hand or '-'}"

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def terms(self) -> TableTerms:
        """As they will be for the next hand, which is what Join and Rebuy pay for."""
        return self.next_terms or TableTerms(
            self.format, self.stakes, self.buy_in, self.max_seats, self.clock, self.role
        )

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.gone]

    @property
    def has_only_computers(self) -> bool:
        return {seat.is_computer for seat in self.seated} == {True}

    @property
    def playing(self) -> list[int]:
        """The places of those who would be dealt in."""
        return [
            place
            for place, seat in enumerate(self.seats)
            if not seat.gone and seat.stack and (self.policy.deals_in_the_absent or not seat.misses_the_next_hand)
        ]

    @property
    def busy(self) -> bool:
        return self.hand is not None or self.chooser is not None

    @property
    def hand_is_over(self) -> bool:
        return self.dealer is not None and self.dealer.hand.phase == "over"

    @property
    def is_slow(self) -> bool:
        return self.clock >= SLOW_CLOCK

    @property
    def big_blind(self) -> int:
        return self.format.big_blind(self.stakes)

    @property
    def on_turn(self) -> Seat | None:
        """Whoever is to act, to draw or to pick a game."""
        if self.hand and self.dealer and self.dealer.hand.actor is not None:
            return self.seat_of(self.hand.players[self.dealer.hand.actor])
        return self.seat_of(self.chooser)

    def seat_of(self, player: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player and not seat.gone), None)

    def in_hand(self, player: int) -> bool:
        return self.hand is not None and player in self.hand.players
