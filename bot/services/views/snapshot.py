"""A table as it was last stored. Everything outside its game's lock reads this, and never the table."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.engine.cards import Card
from bot.engine.games import GAMES
from bot.engine.record import Record
from bot.game.evening import Game
from bot.game.players import is_computer
from bot.game.table import clock, moves
from bot.game.table.lineup import left_out
from bot.game.table.options import bomb_pot, run_twice, straddle
from bot.game.table.state import Ahead, Table
from bot.game.tournament import hands, pauses
from bot.services.common.people import People, Person
from bot.services.records.hand_view import HandView
from bot.services.views.table import (
    PrivateView,
    SeatView,
    Status,
    StraddleView,
    Summary,
    SummaryLine,
    TableView,
    TournamentInfo,
)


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
    whole = None
    if table.hand and table.dealer:
        whole = _WholeHand(table.hand.number, tuple(table.hand.players), Record.of(table.dealer.hand))
    elif table.page_has_result and table.last:
        whole = _WholeHand(table.last.number, table.last.players, table.last.record)
    hand = _public(whole, people) if whole else None
    aheads = {seat.player: moves.chosen_ahead(table, seat) for seat in table.seated}
    throws = {seat.player: seat.throws for seat in table.seated}
    return Snapshot(_view_of(table, hand, people, tournament), whole, aheads, throws)


def tournament_info(game: Game, table: Table) -> TournamentInfo | None:
    if isinstance(game, Table):
        return None
    until = pauses.ends_at(game) if game.paused == "resuming" else game.break_until or game.rebuy_until
    return TournamentInfo(game.id, game.channel, table.level, hands.hold(game, table), until)


def _public(hand: _WholeHand, people: People) -> HandView:
    return HandView(hand.number, tuple(people[player] for player in hand.players), hand.record.public)


def _view_of(table: Table, hand: HandView | None, people: People, tournament: TournamentInfo | None) -> TableView:
    last, on_turn = table.last, table.on_turn
    live = table.dealer.hand if table.dealer else None
    previous = None
    if last and not table.page_has_result:
        previous = _public(_WholeHand(last.number, last.players, last.record), people)
    to_agree = tuple(people[player] for player in run_twice.awaited(table))
    first_page = table.hands_dealt == (1 if table.page_has_result else 0)
    has_summary = table.closed and table.policy.uses_bankrolls and table.hands_dealt
    return TableView(
        id=table.id,
        guild=table.guild,
        channel=table.channel,
        policy=table.policy,
        number=table.number,
        page=table.page,
        turn=table.turn,
        status=_status(table),
        paused=table.paused,
        pausing=table.pausing,
        closing=table.closing,
        host=people[table.host],
        format=table.format,
        stakes=table.stakes,
        rules=hand.record.rules if hand else table.format.rules(table.stakes, table.variant, table.wild),
        max_seats=table.max_seats,
        clock=table.clock,
        terms=table.terms,
        edits=table.edits,
        edited_since_deal=table.edited_since_deal,
        held=tuple((people[player], until) for player, until in table.held.items()),
        seats=_seats(table, hand, people),
        hand=hand,
        previous=previous,
        voided=table.voided,
        high_cards=tuple((people[player], card) for player, card in table.high_cards if first_page),
        actor=people[on_turn.player] if on_turn else None,
        options=live.options if live else None,
        to_match=live.round.to_match if live and live.round else None,
        turn_seconds=clock.seconds_for(table, on_turn) if on_turn else run_twice.VOTE_SECONDS if to_agree else 0,
        may_call_clock=clock.may_be_called(table),
        straddle=_straddle(table, people),
        bomb_is_due=bomb_pot.is_due(table),
        to_agree=to_agree,
        time_bank=_time_bank(table),
        tournament=tournament,
        summary=_summary(table, people) if has_summary else None,
        pick=table.pick,
        would_miss=_would_miss(table, people) if table.chooser else {},
        left_out=tuple(people[player] for player in table.hand.left_out) if table.hand else (),
    )


def _would_miss(table: Table, people: People) -> dict[str, tuple[Person, ...]]:
    return {key: tuple(people[player] for player in left_out(table, game)) for key, game in GAMES.items()}


def _straddle(table: Table, people: People) -> StraddleView | None:
    who_may = tuple(people[player] for player in straddle.who_may(table) if not is_computer(player))
    who_will = tuple(person for person in who_may if person.id in straddle.who_will(table))
    return StraddleView(straddle.next_deal(table), who_may, who_will) if who_may else None


def _time_bank(table: Table) -> Literal["ready", "running", "spent"]:
    seat = table.on_turn
    if seat and seat.time_bank_turn == table.turn:
        return "running"
    return "spent" if seat and clock.hands_until_time_bank(seat) else "ready"


def _status(table: Table) -> Status:
    if table.closed:
        return "closed"
    if table.busy:
        return "playing" if table.hand else "choosing"
    return "between" if table.running else "waiting"


def _seats(table: Table, hand: HandView | None, people: People) -> tuple[SeatView, ...]:
    """Those seated, and those who have gone since the hand on show."""
    indexes = {person.id: index for index, person in enumerate(hand.people)} if hand else {}
    has_button = hand is not None and (table.format.mix is not None or not hand.record.game.is_stud)
    button = table.positions.button if has_button and table.positions else None
    # A tournament can bring a player back to a table, in a second seat.
    current = {seat.player: seat for seat in [*table.seats, *table.seated]}
    seats = []
    for place, seat in enumerate(table.seats):
        index = indexes.get(seat.player)
        if current[seat.player] is not seat or (seat.gone and index is None):
            continue
        stack, adding = seat.stack, seat.reserved
        if hand and index is not None:
            left = hand.record.holdings[index].stack
            if table.hand or seat.gone:
                stack = left
            elif table.running and not left:  # The result is on show, so a rebuy must not hide the loss.
                stack, adding = 0, seat.stack
        seats.append(
            SeatView(
                people[seat.player],
                stack,
                index,
                button=place == button,
                sitting_out=seat.sitting_out if table.in_hand(seat.player) else seat.misses_the_next_hand,
                leaving=seat.leaving,
                gone=seat.gone,
                adding=adding,
            )
        )
    return tuple(seats)


def _summary(table: Table, people: People) -> Summary:
    lines = [SummaryLine(people[seat.player], seat.bought, seat.cashed - seat.bought) for seat in table.seats]
    lines.sort(key=lambda line: line.net, reverse=True)
    pot, winners = table.biggest_pot or (0, [])
    won_by = tuple(people[winner] for winner in winners)
    return Summary(table.format, tuple(lines), table.hands_dealt, pot, won_by, table.hand_of_the_night)
