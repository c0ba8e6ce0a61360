"""A table in memory: its stored state, and the hand that is rebuilt from it. No lock and no I/O."""

import logging
import random
from itertools import count

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from bot.engine.cards import DECK, Card
from bot.engine.dealer import Dealer
from bot.engine.moves import FOLD, STAND_PAT, Move
from bot.engine.record import Record
from bot.services.table.lineup import line_up
from bot.services.table.state import HAND_FORMAT, Ahead, LiveHand, Seat, Step, TableState
from bot.storage.hands import PlayedHand

log = logging.getLogger(__name__)

_STATE = TypeAdapter(TableState)


def read_state(stored: str) -> TableState:
    """A hand that cannot be read is dropped, which moves no chips."""
    fields = from_json(stored)
    try:
        return _STATE.validate_python(fields)
    except ValidationError:
        return _STATE.validate_python({**fields, "hand": None, "voided": 0})


class Table:
    def __init__(self, state: TableState, last: PlayedHand | None, rng: random.Random) -> None:
        self.state = state
        self.last = last
        self._rng = rng
        self.dealer: Dealer | None = None
        if state.hand:
            try:
                self._rebuild(state.hand)
            except Exception as error:
                # Its text could name a card.
                log.error("%s cannot be rebuilt (%s), so it is void", self, type(error).__name__)
                self.void()

    def __str__(self) -> str:
        state = self.state
        return f"table {state.id} hand {state.hand.number if state.hand else state.last_hand or '-'}"

    def stored(self) -> str:
        return _STATE.dump_json(self.state).decode()

    @property
    def on_turn(self) -> Seat | None:
        """Whoever is to act, to draw or to pick a game."""
        state = self.state
        if state.hand and self.dealer and self.dealer.hand.actor is not None:
            return state.seat_of(state.hand.players[self.dealer.hand.actor])
        return state.seat_of(state.chooser)

    @property
    def waits_for_nobody(self) -> bool:
        """Whether the turn is that of somebody who is not there to take it."""
        state, seat = self.state, self.on_turn
        if state.chooser:
            return not state.paused and (seat is None or seat.sitting_out)
        return not state.paused and seat is not None and state.is_absent(seat)

    def new_page(self) -> None:
        state = self.state
        state.page += state.page_has_result
        state.page_has_result = False
        state.turn += 1

    def deal(self, number: int) -> None:
        state = self.state
        self.new_page()
        players, setup = line_up(state)
        state.hand = LiveHand(number, players, setup, self._rng.sample(DECK, len(DECK)))
        state.chooser = None
        for seat in state.seats:
            seat.ahead = seat.time_bank_turn = None
        self._rebuild(state.hand)

    def play(self, seat: Seat, move: Move) -> None:
        live = self.state.hand
        assert live and self.dealer
        index = live.players.index(seat.player)
        live.steps.append(Step(index, move, _play(self.dealer, index, move)))
        seat.ahead = None
        self.state.turn += 1

    def run_out(self) -> None:
        assert self.state.hand and self.dealer
        self.dealer.run_out()
        self.state.hand.steps.append(None)
        self.state.turn += 1

    def idle_move(self) -> Move:
        """What the player on turn does by doing nothing."""
        assert self.dealer
        options = self.dealer.hand.options
        return options.give_up if options else STAND_PAT

    def play_for_the_absent(self) -> None:
        while self.dealer and self.waits_for_nobody and (seat := self.on_turn):
            move = self.idle_move()
            self.play(seat, FOLD if move.kind == "check" and self.state.kind == "tournament" else move)

    def ahead_of(self, seat: Seat) -> Ahead | None:
        """The seat's choice, if it still holds."""
        if not (seat.ahead and self.dealer and (betting := self.dealer.hand.round)):
            return None
        same_price = seat.ahead.kind != "call" or seat.ahead.level == betting.level
        return seat.ahead if seat.ahead.street == self.dealer.hand.street and same_price else None

    def finish(self, now: float) -> PlayedHand:
        state, live = self.state, self.state.hand
        assert live and self.dealer
        record = Record.of(self.dealer.hand)
        for player, holding in zip(live.players, record.holdings, strict=True):
            seat = state.seat_of(player)
            assert seat
            seat.stack = holding.stack
        if record.pot > (state.biggest_pot[0] if state.biggest_pot else 0):
            state.biggest_pot = record.pot, sorted({live.players[award.player] for award in record.awards})
        self.last = PlayedHand(live.number, state.kind, int(now), tuple(live.players), record)
        state.hand = self.dealer = state.voided = None
        state.last_hand, state.page_has_result = live.number, True
        state.hands_dealt += 1
        return self.last

    def void(self) -> None:
        """Seats hold what they had when the hand began, so there is nothing to give back."""
        if self.state.hand:
            self.state.voided = self.state.hand.number
        self.state.hand = self.state.chooser = self.dealer = None
        self.state.turn += 1

    def _rebuild(self, live: LiveHand) -> None:
        if live.format != HAND_FORMAT or sorted(live.deck) != list(DECK):
            raise ValueError
        uses = count()

        def reshuffle(pile: list[Card]) -> list[Card]:
            if (use := next(uses)) == len(live.reshuffles):
                live.reshuffles.append(self._rng.sample(pile, len(pile)))
            return live.reshuffles[use]

        dealer = Dealer(live.setup, live.deck, reshuffle)
        for step in live.steps:
            if step is None:
                dealer.run_out()
            elif _play(dealer, step.player, step.move) != step.amount:
                raise ValueError
        self.dealer = dealer


def _play(dealer: Dealer, index: int, move: Move) -> int:
    before = len(dealer.hand.events)
    dealer.play(index, move)
    return dealer.hand.events[before].amount
