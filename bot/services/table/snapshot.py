"""A table as it was last stored. Everything outside the room's lock reads this, and never the table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.games import GAMES
from bot.engine.record import Record
from bot.services.common.people import People, Person
from bot.services.records.hand_view import HandView
from bot.services.table.lineup import left_out, may_straddle
from bot.services.table.state import Ahead, TableState
from bot.services.table.table import Table
from bot.services.table.view import (
    PrivateView,
    SeatView,
    Status,
    StraddleView,
    Summary,
    SummaryLine,
    TableView,
    TournamentInfo,
)
from bot.services.table.waits import VOTE_SECONDS


class _WholeHand(NamedTuple):
    number: int
    players: tuple[int, ...]
    record: Record  # With every card.


@dataclass(frozen=True)
class Snapshot:
    view: TableView
    _hand: _WholeHand | None = field(repr=False)
    _aheads: dict[int, Ahead | None] = field(repr=False)
    _throws: dict[int, Card | None] = field(repr=False)

    def cards_of(self, player: int | None) -> PrivateView | None:
        if not self._hand or not self.view.hand or player not in self._hand.players:
            return None
        index = self._hand.players.index(player)
        person = self.view.hand.people[index]
        record = self._hand.record.seen_by(index)
        return PrivateView(self.view, person, index, record, self._aheads.get(person.id), self._throws.get(person.id))

    def dealt_since(self, earlier: "Snapshot") -> list[int]:
        """The players whose hidden cards are new or have a new worth, but for those whose hands are folded for them."""
        view = self.view
        away = {seat.person.id for seat in view.seats if seat.sitting_out and view.policy.deals_in_the_absent}
        return [player for player in self._with_new_cards(earlier) if player not in away]

    def _with_new_cards(self, earlier: "Snapshot") -> list[int]:
        new, old = self._hand, earlier._hand
        if new is None:
            return []
        if old is None or old.number != new.number:
            return list(new.players)
        holdings = zip(new.players, new.record.holdings, old.record.holdings, strict=True)
        wild_changed = new.record.game.wild != old.record.game.wild
        return [
            player for player, now, before in holdings if now.down != before.down or (wild_changed and not now.folded)
        ]


def snapshot_of(table: Table, people: People, tournament: TournamentInfo | None) -> Snapshot:
    state, whole = table.state, None
    if state.hand and table.dealer:
        whole = _WholeHand(state.hand.number, tuple(state.hand.players), Record.of(table.dealer.hand))
    elif state.page_has_result and table.last:
        whole = _WholeHand(table.last.number, table.last.players, table.last.record)
    hand = _public(whole, people) if whole else None
    aheads = {seat.player: table.ahead_of(seat) for seat in state.seated}
    throws = {seat.player: seat.throws for seat in state.seated}
    return Snapshot(_view_of(table, hand, people, tournament), whole, aheads, throws)


def _public(hand: _WholeHand, people: People) -> HandView:
    return HandView(hand.number, tuple(people[player] for player in hand.players), hand.record.public)


def _view_of(table: Table, hand: HandView | None, people: People, tournament: TournamentInfo | None) -> TableView:
    state, last, on_turn = table.state, table.last, table.on_turn
    live = table.dealer.hand if table.dealer else None
    previous = None
    if last and not state.page_has_result:
        previous = _public(_WholeHand(last.number, last.players, last.record), people)
    to_agree = tuple(people[player] for player in vote.awaited) if (vote := table.vote) else ()
    used = on_turn.time_bank_turn if on_turn else None
    first_page = state.hands_dealt == (1 if state.page_has_result else 0)
    has_summary = state.closed and state.policy.uses_bankrolls and state.hands_dealt
    return TableView(
        id=state.id,
        guild=state.guild,
        channel=state.channel,
        policy=state.policy,
        number=state.number,
        page=state.page,
        turn=state.turn,
        status=_status(state),
        paused=state.paused,
        pausing=state.pausing,
        closing=state.closing,
        host=people[state.host],
        format=state.format,
        stakes=state.stakes,
        rules=hand.record.rules if hand else state.format.rules(state.stakes, state.variant, state.wild),
        buy_in=state.buy_in,
        max_seats=state.max_seats,
        clock=state.clock,
        seats=_seats(state, hand, people),
        hand=hand,
        previous=previous,
        voided=state.voided,
        high_cards=tuple((people[player], card) for player, card in state.high_cards if first_page),
        actor=people[on_turn.player] if on_turn else None,
        options=live.options if live else None,
        to_match=live.round.to_match if live and live.round else None,
        turn_seconds=state.seconds_for(on_turn) if on_turn else VOTE_SECONDS if to_agree else 0,
        may_call_clock=state.may_call_clock,
        straddle=_straddle(state, people),
        bomb_is_due=state.bomb_is_due,
        to_agree=to_agree,
        time_bank="ready" if used is None else "running" if used == state.turn else "spent",
        tournament=tournament,
        summary=_summary(state, people) if has_summary else None,
        pick=state.pick,
        would_miss=_would_miss(state, people) if state.chooser else {},
        left_out=tuple(people[player] for player in state.hand.left_out) if state.hand else (),
    )


def _would_miss(state: TableState, people: People) -> dict[str, tuple[Person, ...]]:
    return {key: tuple(people[player] for player in left_out(state, game)) for key, game in GAMES.items()}


def _straddle(state: TableState, people: People) -> StraddleView | None:
    seats = [seat for seat in may_straddle(state) if not seat.is_computer]
    if not seats:
        return None
    who_will = tuple(people[seat.player] for seat in seats if seat.straddles)
    return StraddleView(state.next_deal, tuple(people[seat.player] for seat in seats), who_will)


def _status(state: TableState) -> Status:
    if state.closed:
        return "closed"
    if state.busy:
        return "playing" if state.hand else "choosing"
    return "between" if state.running else "waiting"


def _seats(state: TableState, hand: HandView | None, people: People) -> tuple[SeatView, ...]:
    """Those seated, and those who have gone since the hand on show."""
    indexes = {person.id: index for index, person in enumerate(hand.people)} if hand else {}
    has_button = hand is not None and (state.format.mix is not None or not hand.record.game.is_stud)
    button = state.positions.button if has_button and state.positions else None
    # A tournament can bring a player back to a table, in a second seat.
    current = {seat.player: seat for seat in [*state.seats, *state.seated]}
    seats = []
    for place, seat in enumerate(state.seats):
        index = indexes.get(seat.player)
        if current[seat.player] is not seat or (seat.gone and index is None):
            continue
        stack, adding = seat.stack, seat.incoming
        if hand and index is not None:
            left = hand.record.holdings[index].stack
            if state.hand or seat.gone:
                stack = left
            elif state.running and not left:  # The result is on show, so a rebuy must not hide the loss.
                stack, adding = 0, seat.stack
        seats.append(
            SeatView(
                people[seat.player],
                stack,
                index,
                button=place == button,
                sitting_out=seat.sitting_out,
                leaving=seat.leaving,
                gone=seat.gone,
                adding=adding,
            )
        )
    return tuple(seats)


def _summary(state: TableState, people: People) -> Summary:
    lines = [SummaryLine(people[seat.player], seat.bought, seat.cashed - seat.bought) for seat in state.seats]
    lines.sort(key=lambda line: line.net, reverse=True)
    pot, winners = state.biggest_pot or (0, [])
    return Summary(tuple(lines), state.hands_dealt, pot, tuple(people[winner] for winner in winners))
