"""The one owner of a table's state. It has no lock and does no I/O: a `Room` sees to those."""

import random

from bot.engine.button import positions_before
from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.games import GAMES
from bot.engine.moves import FOLD, FORFEIT, RUN_TWICE, Move
from bot.engine.origin import Origin
from bot.engine.record import Record
from bot.engine.rules import Stakes, Variant
from bot.services.common.people import is_computer
from bot.services.common.vote import Vote
from bot.services.table.dealing import dealer_for, take_step
from bot.services.table.intents import is_large
from bot.services.table.lineup import Lineup, left_out, line_up
from bot.services.table.roster import Roster, transition
from bot.services.table.state import TABLE_FORM, Ahead, CloseCause, LiveHand, PauseCause, Pick, Seat, TableState
from bot.storage.hands import PlayedHand


class Table:
    """Anybody may read `state`. Only the methods here and in `roster` change it."""

    last: PlayedHand | None
    dealer: Dealer | None

    def __init__(self, state: TableState, last: PlayedHand | None, rng: random.Random, is_stored: bool = False) -> None:
        self.id = state.id
        self._rng = rng
        self._load(state, last)
        self._stored = self._storing = TABLE_FORM.write(state) if is_stored else ""
        self._stored_last = last
        self.changed = True

    def __str__(self) -> str:
        state = self.state
        return f"table {self.id} hand {state.hand.number if state.hand else state.last_hand or '-'}"

    # What stands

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
        if state.paused:
            return False
        if state.chooser:
            return seat is None or seat.sitting_out
        return seat is not None and state.is_absent(seat)

    @property
    def hand_is_over(self) -> bool:
        return self.dealer is not None and self.dealer.hand.phase == "over"

    @property
    def all_in(self) -> list[int]:
        if not self.state.hand or not self.dealer:
            return []
        return [self.state.hand.players[player.index] for player in self.dealer.hand.live if not player.stack]

    @property
    def vote(self) -> Vote | None:
        """On running it twice: from when the hands are turned up, until a card comes. The table's timer ends it."""
        live = self.state.hand
        if not (self.state.format.extras.run_twice and live and self.dealer and self.dealer.may_run_twice):
            return None
        if None in live.steps:
            return None
        voters = [live.players[player.index] for player in self.dealer.hand.live]
        accepted = (*filter(is_computer, voters), *live.accepted)
        return Vote(live.number, proposer=0, voters=tuple(voters), deadline=0, accepted=accepted)

    def is_large(self, seat: Seat, cost: int) -> bool:
        """For a player in the hand."""
        state = self.state
        assert state.hand and self.dealer
        stack = self.dealer.hand.players[state.hand.players.index(seat.player)].stack
        return is_large(cost, stack, state.hand.setup.rules, state.format.big_blind(state.stakes))

    def still_holds(self, seat: Seat, ahead: Ahead) -> bool:
        """No call that would need confirming is made ahead."""
        if not self.state.hand or not self.dealer or not self.state.in_hand(seat.player):
            return False
        hand = self.dealer.hand
        player = hand.players[self.state.hand.players.index(seat.player)]
        if ahead.kind == "fold":
            return not player.folded and player.stack > 0
        if not hand.round or ahead.street != hand.street:
            return False
        if ahead.kind == "check/fold":
            return True
        same_price = ahead.kind == "call any" or ahead.to_match == hand.round.to_match
        return same_price and not self.is_large(seat, min(hand.round.to_match - player.bet, player.stack))

    def ahead_of(self, seat: Seat) -> Ahead | None:
        return seat.ahead if seat.ahead and self.still_holds(seat, seat.ahead) else None

    def chosen_throw(self, seat: Seat) -> Move | None:
        """For the player on turn, if the throw is due and they chose their card ahead."""
        if self.dealer and self.dealer.hand.throw_due and seat.throws is not None:
            return Move("draw", cards=(seat.throws,))
        return None

    # The table's life

    @transition
    def start(self) -> None:
        """From now on, hands follow by themselves."""
        self.state.running = True

    @transition
    def wait_for_players(self) -> None:
        self.state.running = False
        self._clear_the_table()

    @transition
    def set_paused(self, cause: PauseCause | None) -> None:
        """The host's second pause in one hand waits for the hand's end."""
        state = self.state
        state.pausing = cause == "host" and state.hand_was_paused and not state.paused
        if not state.pausing:
            state.paused = cause
        if cause == "host" and state.busy:
            state.hand_was_paused = True

    @transition
    def close_after_hand(self, cause: CloseCause) -> None:
        self.state.closing = cause

    @transition
    def close(self, cause: CloseCause) -> None:
        """A cause that was given earlier stands."""
        state = self.state
        if state.busy:
            self.void()
        state.closed, state.closing, state.paused = True, state.closing or cause, None

    @transition
    def hand_over_to(self, host: int) -> None:
        self.state.host = host

    @transition
    def move_to(self, channel: int | None) -> None:
        """None asks whoever shows the table for a new thread."""
        self.state.channel = channel

    @transition
    def set_level(self, level: int, stakes: Stakes) -> None:
        self.state.level, self.state.stakes = level, stakes

    @transition
    def touch(self) -> None:
        """Have it published again as it is."""

    @transition
    def next_transfer_key(self) -> str:
        self.state.transfers += 1
        return f"table:{self.id}:{self.state.transfers}"

    # A hand's life

    @transition
    def draw_for_button(self) -> None:
        state = self.state
        cards = dict(zip(state.playing, self._rng.sample(DECK, len(state.playing)), strict=True))
        state.positions = positions_before(state.playing, max(cards, key=lambda place: cards[place]))
        if state.format.mix or not GAMES[state.variant.game].is_stud:
            state.high_cards = [(state.seats[place].player, card) for place, card in cards.items()]

    @transition
    def ask_for_game(self, player: int) -> None:
        self._turn_the_page()
        self.state.chooser = player

    @transition
    def note_pick(self, pick: Pick | None) -> None:
        self.state.pick = pick

    @transition
    def pick_game(self, variant: Variant, wild: tuple[int, ...] = ()) -> None:
        self.state.variant, self.state.wild = variant, wild

    @transition
    def deal(self, number: int) -> None:
        state = self.state
        self._turn_the_page()
        self._turn_the_mix()
        self.roster.spare_arrivals()
        lineup = line_up(state)
        self._count_toward_bomb(lineup)
        missing = left_out(state, lineup.setup.rules.game)
        state.positions, state.chooser, state.pick = lineup.positions, None, None
        for place, seat in enumerate(state.seats):
            seat.owes_blind = place in lineup.owing
            seat.owes_small = place in lineup.owing_small
            seat.paid_big_blind = place == lineup.positions.big_blind and any(lineup.setup.blinds)
            seat.just_seated = seat.straddles = False
            seat.ahead = seat.throws = seat.time_bank_turn = None
        state.hand = LiveHand(number, lineup.players, lineup.setup, self._rng.sample(DECK, len(DECK)), left_out=missing)
        self.dealer = dealer_for(state.hand, self._rng)

    @transition
    def skip_deal(self) -> None:
        self._clear_the_table()

    @transition
    def note_slow_turn(self) -> None:
        self.state.slow_turn = self.state.turn

    @transition
    def call_the_clock(self) -> None:
        self.state.called_turn = self.state.turn

    def play(self, seat: Seat, move: Move) -> None:
        """A move that the player chose."""
        self._step(seat, move)
        seat.timeouts = 0

    def play_ahead(self, seat: Seat, ahead: Ahead) -> None:
        """A fold outlasts a draw, a throw or a bring-in, at which it cannot be made."""
        assert self.dealer
        options = self.dealer.hand.options
        if ahead.kind != "fold":
            assert options
            self.play(seat, options.give_up if ahead.kind == "check/fold" else options.stay_in)
        elif options and not options.bring_in:
            self.play(seat, FOLD)
        else:
            self.play(seat, self._idle_move(seat))
            seat.ahead = ahead

    def time_out(self, seat: Seat) -> None:
        self._step(seat, self._idle_move(seat)._replace(lapse="timeout"))
        self.roster.count_timeout(seat)

    def forfeit(self, seat: Seat) -> None:
        """Fold without waiting for the turn, if there is anything left to fold."""
        assert self.state.hand and self.dealer
        if self.dealer.hand.may_forfeit(self.state.hand.players.index(seat.player)):
            self._step(seat, FORFEIT._replace(lapse="gone"))

    def play_for_the_absent(self) -> None:
        while self.dealer and self.waits_for_nobody and (seat := self.on_turn):
            move = self._idle_move(seat)
            if move.kind == "check" and self.state.policy.deals_in_the_absent:
                move = FOLD
            self._step(seat, self.chosen_throw(seat) or move._replace(lapse="away"))

    @transition
    def accept_two_boards(self, player: int) -> None:
        assert self.state.hand
        self.state.hand.accepted.append(player)

    def run_out(self) -> None:
        """The next step of an all-in hand. It ends any vote, in which silence is no."""
        assert self.state.hand and self.dealer
        if (vote := self.vote) and not vote.awaited:
            seat = self.state.seat_of(vote.voters[0])
            assert seat
            self._step(seat, RUN_TWICE)
            return
        self._moved = True
        self.dealer.run_out()
        self.state.hand.steps.append(None)
        self.state.turn += 1

    @transition
    def finish(self, now: float, origin: Origin) -> PlayedHand:
        state, live = self.state, self.state.hand
        assert live and self.dealer
        record = Record.of(self.dealer.hand)
        for player, holding in zip(live.players, record.holdings, strict=True):
            seat = state.seat_of(player)
            assert seat
            seat.stack = holding.stack
        if not state.biggest_pot or record.pot > state.biggest_pot[0]:
            state.biggest_pot = record.pot, sorted({live.players[award.player] for award in record.awards})
        self.last = PlayedHand(live.number, state.kind, int(now), tuple(live.players), record, origin)
        self._clear_the_table()
        state.voided = None
        state.last_hand, state.page_has_result = live.number, True
        state.hands_dealt += 1
        return self.last

    @transition
    def amend_last_hand(self, hand: PlayedHand) -> None:
        self.last = hand

    @transition
    def void(self) -> None:
        """Seats hold what they had when the hand began, so there is nothing to give back."""
        if self.state.hand:
            self.state.voided = self.state.hand.number
        self._clear_the_table()
        self.state.turn += 1

    def _clear_the_table(self) -> None:
        state = self.state
        state.hand = state.chooser = state.pick = self.dealer = None
        if state.pausing:
            state.paused = "host"
        state.hand_was_paused = state.pausing = False

    def _step(self, seat: Seat, move: Move) -> None:
        live = self.state.hand
        assert live and self.dealer
        self._moved = True
        live.steps.append(take_step(self.dealer, live.players.index(seat.player), move))
        seat.ahead = None
        self.state.turn += 1

    def _idle_move(self, seat: Seat) -> Move:
        """What the player on turn does by doing nothing."""
        assert self.dealer
        return self.chosen_throw(seat) or self.dealer.hand.idle_move

    def _turn_the_page(self) -> None:
        state = self.state
        if state.page_has_result:
            state.page += 1
        state.page_has_result = False
        state.turn += 1

    def _turn_the_mix(self) -> None:
        state, mix = self.state, self.state.format.mix
        if not mix or mix.button_picks:
            return
        if state.orbit_left == 0:
            variants = state.format.variants
            state.variant = variants[(variants.index(state.variant) + 1) % len(variants)]
        state.orbit_left = (state.orbit_left or len(state.playing)) - 1

    def _count_toward_bomb(self, lineup: Lineup) -> None:
        state = self.state
        if state.format.extras.bomb_every and lineup.setup.rules.game.board_size:
            state.since_bomb = 0 if lineup.setup.bomb else state.since_bomb + 1
        if lineup.setup.bomb and lineup.positions == state.positions and state.orbit_left is not None:
            state.orbit_left += 1  # The button has not moved.

    # Since it was last stored

    @property
    def touched(self) -> bool:
        return self._moved or self.changed or self.roster.changed

    @property
    def only_moved(self) -> bool:
        """Whether the hand went on, and nothing else happened."""
        return self._moved and not self.changed and not self.roster.changed

    def document(self) -> str | None:
        """What there is to store, if anything."""
        self._storing = TABLE_FORM.write(self.state)
        return self._storing if self._storing != self._stored else None

    def commit(self) -> bool:
        """The document is on the disk. Says whether it differed from the last."""
        differed = self._storing != self._stored
        self._stored, self._stored_last = self._storing, self.last
        self._moved = self.changed = self.roster.changed = False
        return differed

    def roll_back(self) -> None:
        self._storing = self._stored
        self._load(TABLE_FORM.read(self._stored), self._stored_last)

    def _load(self, state: TableState, last: PlayedHand | None) -> None:
        self.state, self.last, self.roster = state, last, Roster(state)
        self.dealer = dealer_for(state.hand, self._rng) if state.hand else None
        self._moved = self.changed = False
