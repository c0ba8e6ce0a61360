"""A hand's beginning and end."""

from dataclasses import dataclass
from itertools import count
from random import Random

from bot.engine.button import clockwise, positions_before
from bot.engine.cards import DECK, Card
from bot.engine.dealer import Dealer
from bot.engine.games import GAMES
from bot.engine.origin import Origin
from bot.engine.record import Record
from bot.game.played import PlayedHand
from bot.game.players import is_computer
from bot.game.step import Event, Step
from bot.game.table import clock, moves, picking, seats
from bot.game.table.lineup import Lineup, left_out, line_up, next_button
from bot.game.table.options.every import OPTIONS
from bot.game.table.state import HAND_FORMAT, CloseCause, LiveHand, Table


class BrokenHand(Exception):
    """A stored hand is damaged. The text names no card."""


@dataclass(frozen=True)
class HandDealt(Event):
    number: int


@dataclass(frozen=True)
class HandPlayed(Event):
    table: int
    hand: PlayedHand


def take_up(table: Table, last: PlayedHand | None, rng: Random) -> Table:
    """Make a table that has just been read ready to play on."""
    table.last, table.dealer = last, _dealer_for(table.hand, rng) if table.hand else None
    return table


def next_hand(table: Table, step: Step) -> None:
    """Deal, or in dealer's choice ask the button what to deal."""
    if table.positions is None:
        _draw_for_button(table, step.rng)
    if table.format.mix and table.format.mix.button_picks:
        if not is_computer(button := next_button(table)):
            _start_new_message(table)
            table.chooser = button
            return
        table.variant, table.wild = picking.computers_call(table, step.rng)
    deal(table, step)


def deal(table: Table, step: Step) -> None:
    if len(table.playing) < 2:
        clear(table)
        return
    _start_new_message(table)
    _turn_the_mix(table)
    seats.avoid_double_big_blind(table)
    lineup = line_up(table, table.variant)
    for option in OPTIONS:
        lineup = option.before_the_deal(table, lineup)
    missing = left_out(table, lineup.setup.rules.game)
    table.positions, table.chooser, table.pick = lineup.positions, None, None
    _reset_the_seats(table, lineup)
    number, deck = step.take_number(("hand", table.guild)), step.rng.sample(DECK, len(DECK))
    table.hand = LiveHand(number, lineup.players, lineup.setup, deck, left_out=missing)
    table.dealer = _dealer_for(table.hand, step.rng)
    step.events.append(HandDealt(number))


def play_on(table: Table, step: Step) -> None:
    """Do whatever waits for nobody. A button who is away deals the last game again."""
    if table.chooser and moves.waits_for_nobody(table):
        deal(table, step)
    moves.play_for_the_absent(table)


def settle_as_it_stands(table: Table) -> None:
    """For a hand that cannot be played on. It is left over, for `finish`."""
    if not table.hand or not table.dealer:
        clear(table)
    elif not table.hand_is_over:
        chosen = {seat.player: seat.throws for seat in table.seated}
        throws = {
            index: card for index, player in enumerate(table.hand.players) if (card := chosen[player]) is not None
        }
        table.dealer.settle_as_it_stands(throws)
        table.turn += 1


def finish(table: Table, step: Step, origin: Origin) -> PlayedHand:
    live = table.hand
    assert live and table.dealer
    record = Record.of(table.dealer.hand)
    for player, holding in zip(live.players, record.holdings, strict=True):
        seat = table.seat_of(player)
        assert seat
        seat.stack = holding.stack
    if not table.biggest_pot or record.pot > table.biggest_pot[0]:
        table.biggest_pot = record.pot, sorted({live.players[award.player] for award in record.awards})
        table.hand_of_the_night = live.number
    table.last = PlayedHand(live.number, table.kind, int(step.now), tuple(live.players), record, origin)
    clear(table)
    table.voided, table.last_hand, table.page_has_result = None, live.number, True
    table.hands_dealt += 1
    step.events.append(HandPlayed(table.id, table.last))
    return table.last


def clear(table: Table) -> None:
    table.hand = table.chooser = table.pick = table.dealer = None
    if table.pausing:
        table.paused = "host"
    table.hand_was_paused = table.pausing = False


def close(table: Table, cause: CloseCause) -> None:
    """Between hands. A cause that was given earlier stands."""
    assert not table.hand
    clear(table)
    table.closed, table.closing, table.paused = True, table.closing or cause, None


def _draw_for_button(table: Table, rng: Random) -> None:
    cards = dict(zip(table.playing, rng.sample(DECK, len(table.playing)), strict=True))
    table.positions = positions_before(table.playing, max(cards, key=lambda place: cards[place]))
    for turns_earlier, place in enumerate(reversed(clockwise(table.playing, table.positions.big_blind))):
        table.seats[place].since_big_blind += turns_earlier  # So that the order holds if they are seated again.
    if table.format.mix or not GAMES[table.variant.game].is_stud:
        table.high_cards = [(table.seats[place].player, card) for place, card in cards.items()]


def _start_new_message(table: Table) -> None:
    if table.page_has_result:
        table.page += 1
    table.page_has_result = table.edited_since_deal = False
    table.turn += 1


def _turn_the_mix(table: Table) -> None:
    mix, variants = table.format.mix, table.format.variants
    if not mix or mix.button_picks:
        return
    if table.orbit_left == 0:
        table.variant = variants[(variants.index(table.variant) + 1) % len(variants)]
    table.orbit_left = (table.orbit_left or len(table.playing)) - 1


def _reset_the_seats(table: Table, lineup: Lineup) -> None:
    for place, seat in enumerate(table.seats):
        seat.owes_blind, seat.owes_small = place in lineup.owing, place in lineup.owing_small
        pays_big_blind = place == lineup.positions.big_blind and any(lineup.setup.blinds)
        seat.since_big_blind = 0 if pays_big_blind else seat.since_big_blind + 1
        seat.just_seated = False
        seat.ahead = seat.throws = seat.time_bank_turn = None
        if seat.player in lineup.players:
            clock.refill_time_bank(seat)


def _dealer_for(live: LiveHand, rng: Random) -> Dealer:
    """The hand as far as it has gone. Any later reshuffle is noted in `live`, so that it comes out the same again."""
    if live.format != HAND_FORMAT or sorted(live.deck) != list(DECK):
        raise BrokenHand("its deck is not whole, or its format is unknown")
    uses = count()

    def reshuffle(pile: list[Card]) -> list[Card]:
        use = next(uses)
        if use == len(live.reshuffles):
            live.reshuffles.append(rng.sample(pile, len(pile)))
        return live.reshuffles[use]

    dealer = Dealer(live.setup, live.deck, reshuffle)
    for made in live.steps:
        if made is None:
            dealer.run_out()
        elif moves.enter(dealer, made.player, made.move) != made:
            raise BrokenHand("it plays out differently than it did")
    return dealer
