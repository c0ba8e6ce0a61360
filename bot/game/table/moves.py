"""Moves in the hand under way: those that players choose, and those that are made for them."""

from bot.engine.dealer import Dealer
from bot.engine.moves import FOLD, Move
from bot.game.table.intents import is_large
from bot.game.table.state import TIMEOUTS_TO_SIT_OUT, Ahead, MadeMove, Seat, Table


def enter(dealer: Dealer, index: int, move: Move) -> MadeMove:
    before = len(dealer.hand.events)
    dealer.play(index, move)
    return MadeMove(index, move, dealer.hand.events[before].amount)


def make(table: Table, seat: Seat, move: Move) -> None:
    assert table.hand and table.dealer
    table.hand.steps.append(enter(table.dealer, table.hand.players.index(seat.player), move))
    table.turn += 1
    seat.ahead = None


def play(table: Table, seat: Seat, move: Move) -> None:
    """A move that the player chose."""
    make(table, seat, move)
    seat.timeouts = 0


def run_out(table: Table) -> None:
    """The next street of an all-in hand."""
    assert table.hand and table.dealer
    table.dealer.run_out()
    table.hand.steps.append(None)
    table.turn += 1


def costs_much(table: Table, seat: Seat, cost: int) -> bool:
    """For a player in the hand."""
    assert table.hand and table.dealer
    stack = table.dealer.hand.players[table.hand.players.index(seat.player)].stack
    return is_large(cost, stack, table.hand.setup.rules, table.big_blind)


# Chosen ahead


def still_holds(table: Table, seat: Seat, ahead: Ahead) -> bool:
    """No call that would need confirming is made ahead."""
    if not table.hand or not table.dealer or not table.in_hand(seat.player):
        return False
    hand = table.dealer.hand
    player = hand.players[table.hand.players.index(seat.player)]
    if ahead.kind == "fold":
        return not player.folded and player.stack > 0
    if not hand.round or ahead.street != hand.street:
        return False
    if ahead.kind == "check/fold":
        return True
    same_price = ahead.kind == "call any" or ahead.to_match == hand.round.to_match
    return same_price and not costs_much(table, seat, min(hand.round.to_match - player.bet, player.stack))


def chosen_ahead(table: Table, seat: Seat) -> Ahead | None:
    return seat.ahead if seat.ahead and still_holds(table, seat, seat.ahead) else None


def chosen_throw(table: Table, seat: Seat) -> Move | None:
    """For the player on turn, if the throw is due and they chose their card ahead."""
    if table.dealer and table.dealer.hand.throw_due and seat.throws is not None:
        return Move("draw", cards=(seat.throws,))
    return None


def _play_ahead(table: Table, seat: Seat, ahead: Ahead) -> None:
    """A fold outlasts a draw, a throw or a bring-in, at which it cannot be made."""
    assert table.dealer
    options = table.dealer.hand.options
    if ahead.kind != "fold":
        assert options
        play(table, seat, options.give_up if ahead.kind == "check/fold" else options.stay_in)
    elif options and not options.bring_in:
        play(table, seat, FOLD)
    else:
        play(table, seat, chosen_throw(table, seat) or table.dealer.hand.idle_move)
        seat.ahead = ahead


# Made for a player


def play_unasked(table: Table, seat: Seat) -> None:
    """Make the move that the player chose ahead or, if there is none, time them out."""
    assert table.dealer
    if ahead := chosen_ahead(table, seat):
        _play_ahead(table, seat, ahead)
    elif throw := chosen_throw(table, seat):
        play(table, seat, throw)
    else:
        make(table, seat, table.dealer.hand.idle_move._replace(lapse="timeout"))
        seat.timeouts += 1
        seat.sitting_out = seat.sitting_out or seat.timeouts >= TIMEOUTS_TO_SIT_OUT


def waits_for_nobody(table: Table) -> bool:
    """Whether the turn is that of somebody who is not there to take it."""
    seat = table.on_turn
    if table.paused or not seat:
        return table.chooser is not None and not table.paused
    is_absent = table.policy.deals_in_the_absent or seat.timeouts >= TIMEOUTS_TO_SIT_OUT
    return seat.sitting_out and (is_absent or table.chooser is not None)


def play_for_the_absent(table: Table) -> None:
    while table.dealer and waits_for_nobody(table) and (seat := table.on_turn):
        move = table.dealer.hand.idle_move
        if move.kind == "check" and table.policy.deals_in_the_absent:
            move = FOLD
        make(table, seat, chosen_throw(table, seat) or move._replace(lapse="away"))
