"""What may be shown of a table. A TableView holds no hidden card; a PrivateView holds one player's."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import Card
from bot.engine.moves import Options
from bot.engine.record import Record
from bot.engine.rules import Format, Rules, Stakes
from bot.services.common.people import People, Person
from bot.services.table.state import Ahead, CloseCause, PauseCause
from bot.services.table.table import Table
from bot.storage.hands import TableKind as TableKind

Status = Literal["waiting", "choosing", "playing", "between", "closed"]
Hold = Literal["break", "hand-for-hand", "balance", "rebuy"]


@dataclass(frozen=True)
class HandView:
    number: int
    people: tuple[Person, ...]
    record: Record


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


@dataclass(frozen=True)
class Summary:
    players: tuple[tuple[Person, int, int], ...]  # With their buy-ins and net.
    hands: int
    biggest_pot: int
    won_by: tuple[Person, ...]


@dataclass(frozen=True)
class TableView:
    id: int
    guild: int
    channel: int | None
    kind: TableKind
    number: int
    page: int
    turn: int
    status: Status
    paused: PauseCause | None
    closing: CloseCause | None
    host: Person
    format: Format
    stakes: Stakes
    rules: Rules
    buy_in: int
    max_seats: int
    clock: int
    seats: tuple[SeatView, ...]
    hand: HandView | None  # Under way, or just finished.
    previous: HandView | None
    voided: int | None
    high_cards: tuple[tuple[Person, Card], ...]
    actor: Person | None
    options: Options | None  # None for a draw or a choice of game.
    level: int | None  # The bet to match, during a round of betting.
    time_bank: Literal["ready", "running", "spent"]
    tournament: TournamentInfo | None
    summary: Summary | None

    def seat_of(self, user: int) -> SeatView | None:
        return next((seat for seat in self.seats if seat.person.user == user and not seat.gone), None)

    def is_broke(self, seat: SeatView) -> bool:
        return not seat.stack and not (self.status == "playing" and seat.index is not None)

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

    @property
    def on_turn(self) -> bool:
        return self.table.status == "playing" and not self.table.paused and self.table.actor_index == self.index

    @property
    def price(self) -> int | None:
        """What a call would cost, or None if the player has no bet to think about."""
        holding, table = self.record.holdings[self.index], self.table
        if table.level is None or holding.folded or not holding.stack:
            return None
        return (
            table.options.to_call if self.on_turn and table.options else min(table.level - holding.bet, holding.stack)
        )


def on_show(table: Table) -> tuple[int, tuple[int, ...], Record] | None:
    """The number, players and whole record of the hand on the table's page."""
    if table.state.hand and table.dealer:
        return table.state.hand.number, tuple(table.state.hand.players), Record.of(table.dealer.hand)
    if table.state.page_has_result and table.last:
        return table.last.number, table.last.players, table.last.record
    return None


def view_of(table: Table, hand: HandView | None, people: People, tournament: TournamentInfo | None) -> TableView:
    state, last, on_turn = table.state, table.last, table.on_turn
    live = table.dealer.hand if table.dealer else None
    previous = None
    if last and not state.page_has_result:
        previous = HandView(last.number, tuple(people[p] for p in last.players), last.record.seen_by(None))
    used = on_turn.time_bank_turn if on_turn else None
    first_page = state.hands_dealt == (1 if state.page_has_result else 0)
    return TableView(
        id=state.id,
        guild=state.guild,
        channel=state.channel,
        kind=state.kind,
        number=state.number,
        page=state.page,
        turn=state.turn,
        status=_status(table),
        paused=state.paused,
        closing=state.closing,
        host=people[state.host],
        format=state.format,
        stakes=state.stakes,
        rules=hand.record.rules if hand else state.format.rules(state.stakes, state.variant),
        buy_in=state.buy_in,
        max_seats=state.max_seats,
        clock=state.clock,
        seats=_seats(table, hand, people),
        hand=hand,
        previous=previous,
        voided=state.voided,
        high_cards=tuple((people[player], card) for player, card in state.high_cards if first_page),
        actor=people[on_turn.player] if on_turn else None,
        options=live.options if live else None,
        level=live.round.level if live and live.round else None,
        time_bank="ready" if used is None else "running" if used == state.turn else "spent",
        tournament=tournament,
        summary=_summary(table, people) if state.closed and state.kind == "cash" and state.hands_dealt else None,
    )


def _status(table: Table) -> Status:
    state = table.state
    if state.closed:
        return "closed"
    if state.busy:
        return "playing" if state.hand else "choosing"
    return "between" if state.running else "waiting"


def _seats(table: Table, hand: HandView | None, people: People) -> tuple[SeatView, ...]:
    state = table.state
    indexes = {person.id: index for index, person in enumerate(hand.people)} if hand else {}
    has_button = hand and (state.format.mix or not hand.record.game.is_stud)
    newest = {seat.player: seat for seat in sorted(state.seats, key=lambda seat: not seat.gone)}
    seats = []
    for place, seat in enumerate(state.seats):
        index = indexes.get(seat.player)
        if newest[seat.player] is not seat or (seat.gone and index is None):
            continue
        stack = seat.stack
        if hand and index is not None and (state.hand or seat.gone):
            stack = hand.record.holdings[index].stack
        button = bool(has_button and state.positions and state.positions.button == place)
        seats.append(
            SeatView(
                people[seat.player],
                stack,
                index,
                button,
                seat.sitting_out,
                seat.leaving,
                seat.gone,
                seat.adding,
            )
        )
    return tuple(seats)


def _summary(table: Table, people: People) -> Summary:
    state = table.state
    players = [(people[seat.player], seat.bought, seat.cashed - seat.bought) for seat in state.seats]
    pot, winners = state.biggest_pot or (0, [])
    players.sort(key=lambda line: -line[2])
    return Summary(tuple(players), state.hands_dealt, pot, tuple(people[winner] for winner in winners))
