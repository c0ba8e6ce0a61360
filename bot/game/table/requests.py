"""What a player may ask at a table of any kind."""

from dataclasses import dataclass, replace

from bot.engine.cards import Cards
from bot.engine.moves import Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Variant
from bot.game.played import PlayedHand
from bot.game.step import Event, Step
from bot.game.table import dealing, moves, picking
from bot.game.table.checks import STALE, own_seat, require_open, require_terms_seen, seat_on_turn
from bot.game.table.intents import Intent, Unconfirmed, cost_of, move_for, throw_is_next
from bot.game.table.state import Ahead, Pick, Table


@dataclass(frozen=True)
class CardsShown(Event):
    hand: PlayedHand
    index: int


def act(table: Table, step: Step, intent: Intent, turn: int | None = None, ask_first: bool = False) -> Move:
    """With `ask_first`, a large call or raise is refused as `Unconfirmed`."""
    seat = seat_on_turn(table, step, turn)
    if not table.dealer:
        raise Refusal("First pick the game, from the menu on the table.")
    move = move_for(table.dealer.hand, intent)
    cost = cost_of(table.dealer.hand, move)
    if ask_first and moves.costs_much(table, seat, cost):
        raise Unconfirmed(move, cost, table.turn)
    moves.play(table, seat, move)
    step.asker_moved = True
    return move


def choose_ahead(table: Table, step: Step, hand: int, ahead: Ahead) -> None:
    """Choosing the same again takes it back."""
    seat = own_seat(table, step)
    if not (table.hand and table.hand.number == hand and moves.still_holds(table, seat, ahead)):
        raise Refusal(STALE)
    chosen = moves.chosen_ahead(table, seat)
    seat.ahead = None if chosen and chosen.kind == ahead.kind else ahead
    step.asker_moved = True


def throw_ahead(table: Table, step: Step, hand: int, cards: Cards) -> None:
    """No cards takes the choice back."""
    seat = own_seat(table, step)
    if not (table.hand and table.dealer and table.hand.number == hand and table.in_hand(seat.player)):
        raise Refusal(STALE)
    record, index = Record.of(table.dealer.hand), table.hand.players.index(seat.player)
    if not throw_is_next(record, index):
        raise Refusal(STALE)
    if len(cards) > 1 or not set(cards) <= set(record.cards(index)):
        raise Refusal("You throw exactly one card, and it must be one that you hold.")
    seat.throws = cards[0] if cards else None
    step.asker_moved = True


def show_cards(table: Table, step: Step, number: int) -> PlayedHand:
    """For anybody who was dealt in, from the hand's end until the next one's."""
    require_open(table)
    hand = table.last
    if not hand or hand.number != number:
        raise Refusal("It is too late to show that hand.")
    if step.asker.player not in hand.players:
        raise Refusal("You were not dealt in to that hand.")
    index = hand.players.index(step.asker.player)
    if hand.record.holdings[index].shown:
        raise Refusal("Your cards have been shown already.")
    table.last = replace(hand, record=hand.record.showing(index))
    step.events.append(CardsShown(table.last, index))
    return table.last


def sit_out(table: Table, step: Step) -> None:
    seat = own_seat(table, step)
    if seat.sitting_out:
        raise Refusal("You are already sitting out. `/poker back` deals you in again.")
    seat.sitting_out = True


def come_back(table: Table, step: Step, edits: int | None) -> None:
    """It accepts an edit too."""
    seat = own_seat(table, step)
    if not seat.misses_the_next_hand:
        raise Refusal("You are not sitting out.")
    require_terms_seen(table, edits)
    seat.sitting_out, seat.timeouts, seat.accepted_only = False, 0, None


# Dealer's choice


def pick(table: Table, step: Step, picked: Pick | None, turn: int) -> None:
    """A game with nothing more to choose is dealt at once. None goes back to the list of games."""
    _require_chooser(table, step, turn)
    if picked:
        picking.check(table.format, picked)
    if picked and (variant := picking.only_variant(table.format, picked.game)):
        table.variant, table.wild = variant, ()
        dealing.deal(table, step)
    else:
        table.pick = picked


def choose_game(table: Table, step: Step, variant: Variant, turn: int) -> None:
    """Deal it, with any wild cards that were picked for it."""
    _require_chooser(table, step, turn)
    picked = table.pick or Pick(variant.game)
    if variant not in table.format.variants or picked.game != variant.game:
        raise Refusal(STALE)
    table.variant, table.wild = variant, picked.wild
    dealing.deal(table, step)


def repeat_game(table: Table, step: Step, turn: int) -> None:
    _require_chooser(table, step, turn)
    dealing.deal(table, step)


def _require_chooser(table: Table, step: Step, turn: int) -> None:
    seat_on_turn(table, step, turn)
    if not table.chooser:
        raise Refusal(STALE)
    step.asker_moved = True
