"""Cash and practice tables, where players come and go as they like, and chips move between bankrolls and seats."""

from dataclasses import dataclass
from math import ceil

from bot.engine.chips import MOST, chips
from bot.engine.origin import Origin
from bot.engine.refusal import Refusal
from bot.game.accounts import Account, Reason, Transfer, bankroll
from bot.game.durations import HOUR, MINUTE
from bot.game.played import PlayedHand
from bot.game.players import computer_ids
from bot.game.step import Event, Funds, Step
from bot.game.table import dealing, editing, moves, seats, waiting_list
from bot.game.table.checks import CLOSING, own_seat, require_may_sit, require_open_seating, require_terms_seen
from bot.game.table.state import Ahead, Seat, Table
from bot.words import N_, _

STACK_FOLLOWS_FOR = HOUR  # So that leaving and joining again is no way to take winnings off the table.

_JOIN, _ADD_CHIPS = "/poker join buyin:", "/poker addchips amount:"
_BRING_BACK = N_(
    "You left a table in this channel with {left_with}, so for {minutes} min more you must bring at least {amount}."
)
_PRACTICE_FUNDS = Funds(2 * MOST)


@dataclass(frozen=True)
class CashedOut(Event):
    channel: int
    player: int
    stack: int


class MustBring(Refusal):
    """A seat costs this player more than the table shows, so they are asked first."""

    def __init__(self, amount: int, left_with: int, minutes: int) -> None:
        super().__init__(_BRING_BACK, left_with=chips(left_with), minutes=minutes, amount=chips(amount))
        self.amount = amount


class TableIsFull(Refusal):
    pass


def open_table(table: Table, step: Step, computers: int, buy_in: int | None = None) -> None:
    if step.channel_has_table:
        raise Refusal("This channel has a table already. `/poker table` shows it; for another, use a thread.")
    table.id = step.take_number(("table", 0))
    _seat(table, step, table.host, buy_in)
    for computer in computer_ids(computers):
        _seat(table, step, computer, None)


def join(table: Table, step: Step, buy_in: int | None, edits: int | None = None) -> None:
    require_may_sit(table, step)
    player = step.asker.player
    if seat := table.seat_of(player):
        _stay(table, step, seat, buy_in)
        return
    require_terms_seen(table, edits)
    if player not in table.held and waiting_list.free_seats(table) <= 0:
        raise TableIsFull(N_("The table is full: all {seats} seats are taken."), seats=table.max_seats)
    waiting_list.give_up(table, player)
    _seat(table, step, player, buy_in)


def leave(table: Table, step: Step) -> None:
    require_open_seating(table)
    if waiting_list.give_up(table, step.asker.player):
        return
    seat = own_seat(table, step)
    seat.leaving = True
    if table.is_slow:  # Or the others would wait hours for somebody who has gone.
        seat.ahead = Ahead("fold", 0, 0)


def add_chips(table: Table, step: Step, amount: int | None) -> int:
    require_open_seating(table)
    _buy(table, step, own_seat(table, step), amount or table.terms.buy_in, _ADD_CHIPS)
    return amount or table.terms.buy_in


def rebuy(table: Table, step: Step, edits: int) -> None:
    require_open_seating(table)
    seat = own_seat(table, step)
    if seat.stack:
        raise Refusal("You still have chips. To add more, use `/poker addchips`.")
    require_terms_seen(table, edits)
    _buy(table, step, seat, table.terms.buy_in, _ADD_CHIPS)


def reserve_orders(table: Table, step: Step) -> None:
    """Format 1 left an order in the bankroll, which may have been spent since."""
    for seat in table.seated:
        if seat.adding:
            _reserve(table, step, seat, min(seat.adding, _funds(table, step, seat.player).bankroll))
            seat.adding = 0


def follow_through(table: Table, step: Step) -> None:
    """Ends every step: play on and tidy up, until there is something to wait for."""
    while not table.closed:
        dealing.play_on(table, step)
        if table.hand_is_over:
            _settle_up(table, step, dealing.finish(table, step, Origin(table.id, table.max_seats)))
        editing.apply(table)
        _move_chips(table, step)
        waiting_list.keep_up(table, step)
        _mind_the_company(table)
        if not table.hand_is_over and not moves.waits_for_nobody(table):
            return


def _seat(table: Table, step: Step, player: int, buy_in: int | None) -> None:
    funds = _funds(table, step, player)
    seconds_left = funds.left_at + STACK_FOLLOWS_FOR - step.now
    due = min(funds.left_with, funds.bankroll + funds.elsewhere) if seconds_left > 0 else 0
    terms = table.terms
    usual = due if terms.buy_in > funds.bankroll and due >= terms.big_blind else terms.buy_in
    if (buy_in or usual) < due or due > funds.bankroll:
        more = MustBring(due, funds.left_with, ceil(seconds_left / MINUTE))
        if due <= funds.bankroll:
            raise more
        raise Refusal(
            "{rule} Your bankroll has only {funds}, and the rest is in other games.",
            rule=more,
            funds=chips(funds.bankroll),
        )
    _buy(table, step, seats.seat_newcomer(table, player), buy_in or usual, _JOIN)


def _stay(table: Table, step: Step, seat: Seat, buy_in: int | None) -> None:
    """Take back a request to leave. `buy_in` counts the chips that the player began this hand with."""
    if not seat.leaving:
        raise Refusal("You are already seated. For more chips, use `/poker addchips`.")
    seat.leaving = False
    if seat.ahead and seat.ahead.kind == "fold":
        seat.ahead = None
    brought = seat.stack + seat.reserved
    if buy_in and buy_in < brought:
        raise Refusal(
            "You have {brought} at this table, and cannot take any off. Press Join to stay.", brought=chips(brought)
        )
    if buy_in and buy_in > brought:
        most = brought + _funds(table, step, seat.player).bankroll
        if buy_in > most:
            raise Refusal(
                "You have only {most}, counting your chips here. Try `/poker join buyin:{most}`.", most=chips(most)
            )
        _buy(table, step, seat, buy_in - brought, _JOIN)


def _buy(table: Table, step: Step, seat: Seat, amount: int, command: str) -> None:
    """`command` is how the player could ask for fewer."""
    funds, big_blind = _funds(table, step, seat.player), table.terms.big_blind
    if table.closing:
        raise Refusal(CLOSING)
    if seat.leaving:
        raise Refusal("You leave when this hand ends, so no more chips can reach you.")
    if seat.stack + seat.reserved + amount < big_blind:
        raise Refusal("That is too few chips: it takes at least {big_blind} to sit here.", big_blind=chips(big_blind))
    if seat.reserved + amount > max(MOST, funds.left_with):
        raise Refusal("You can add at most {most} at a time.", most=chips(MOST))
    if amount > funds.bankroll:
        if funds.bankroll < big_blind:
            advice = _("Try `/chips topup`.")
        elif table.transfers:
            smaller = f"{command}{chips(funds.bankroll)}"
            advice = _("Name a smaller amount, such as `{command}`, or try `/chips topup`.", command=smaller)
        else:
            advice = _("Open the table with lower `stakes` or a smaller `buyin`.")
        raise Refusal(
            "That takes {amount} chips, and your bankroll has only {bankroll}. {advice}",
            amount=chips(amount),
            bankroll=chips(funds.bankroll),
            advice=advice,
        )
    _reserve(table, step, seat, amount)


def _reserve(table: Table, step: Step, seat: Seat, amount: int) -> None:
    _transfer(table, step, "buy-in", bankroll(seat.player), seat.player, amount)
    seat.reserved += amount


def _settle_up(table: Table, step: Step, hand: PlayedHand) -> None:
    """Everybody settles with the biggest winner's seat: the losers first, so that it is never overdrawn."""
    nets = {player: hand.record.net(index) for index, player in enumerate(hand.players)}
    *others, banker = sorted(nets, key=lambda player: nets[player])
    for player in others:
        _transfer(table, step, "hand", Account("seat", banker, table.id), player, nets[player])
    for seat in table.seated:
        if seat.is_computer and not seat.stack:
            seat.reserved = table.buy_in


def _move_chips(table: Table, step: Step) -> None:
    for seat in table.seated:
        if table.in_hand(seat.player):
            continue
        if seat.leaving or (table.closing and not table.hand):
            _transfer(table, step, "cash-out", bankroll(seat.player), seat.player, -seat.stack - seat.reserved)
            if table.policy.uses_bankrolls and table.channel:
                step.events.append(CashedOut(table.channel, seat.player, seat.stack))
            seat.cashed += seat.stack
            seats.vacate(table, seat)
        elif seat.reserved:
            seat.stack, seat.bought, seat.reserved = seat.stack + seat.reserved, seat.bought + seat.reserved, 0


def _mind_the_company(table: Table) -> None:
    """A table waits for two players, closes with no people, and has a host who sits at it."""
    playing = [table.seats[place] for place in table.playing]
    if not table.hand and (len(playing) < 2 or all(seat.is_computer for seat in playing)):
        table.running = False
        dealing.clear(table)
    people = [seat for seat in table.seated if not seat.is_computer]
    fit_to_host = [seat for seat in people if seat.player not in table.kicked]
    if not people and table.hand:  # The computers were playing it by themselves.
        dealing.settle_as_it_stands(table)
    elif not people:
        dealing.close(table, "empty")
    elif fit_to_host and table.seat_of(table.host) not in fit_to_host:
        table.host = min(fit_to_host, key=lambda seat: seat.arrival).player


def _funds(table: Table, step: Step, player: int) -> Funds:
    return step.funds[player] if table.policy.uses_bankrolls else _PRACTICE_FUNDS


def _transfer(table: Table, step: Step, reason: Reason, source: Account, player: int, amount: int) -> None:
    """To the player's seat or, if the amount is negative, from it. Practice chips come from nowhere."""
    table.transfers += 1
    if table.policy.uses_bankrolls:
        key = f"table:{table.id}:{table.transfers}"
        step.transfers.append(Transfer(key, reason, source, Account("seat", player, table.id), amount))
