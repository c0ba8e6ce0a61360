"""Everything that can be asked of a game, or can happen to it: one line each.

`who` and `args` are given the evening, whose `at` is a table drawn at random and whose `asker` is the one that `who`
chose. Any request is now and then made by anybody at all, and with the arguments that it had earlier.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.chips import CHIP
from bot.game import happenings
from bot.game import requests as either
from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.table import cash, clock, hosting, requests, waiting_list
from bot.game.table import editing as table_editing
from bot.game.table.intents import Intent
from bot.game.table.options import run_twice, straddle
from bot.game.table.state import Ahead, Pick
from bot.game.tournament import breaks, editing, entries, exits, lobby, pauses, proposals
from bot.services.common.servers import ServerSettings
from bot.services.options import table as table_options
from bot.services.options.tournament import edited
from tests.game.night import ADMIN
from tests.game.simulator import options


class Request(NamedTuple):
    rule: Callable
    weight: float
    who: Callable
    args: Callable = lambda e: ()
    may_be_stale: bool = True  # False where a service sees to that.


def anybody(e):
    return e.one_of(*e.people)


def seated(e):
    return e.one_of(*(seat.player for seat in e.at.seated if not seat.is_computer)) or anybody(e)


def on_turn(e):
    return e.at.on_turn.player if e.at.on_turn and not e.at.on_turn.is_computer else seated(e)


def still_in(e):
    return e.one_of(*e.game.people_in) or anybody(e)


def knocked_out(e):
    return e.one_of(*entries.may_rebuy(e.game)) or anybody(e)


def host(e):
    return e.game.host


def admin(e):
    return ADMIN


def host_or_admin(e):
    return e.one_of(e.game.host, e.game.host, ADMIN)


def unasked(e):
    return None


def _amount(e):
    return (e.one_of(None, None, 1, 50 * CHIP, 3_000 * CHIP, 20_000 * CHIP),)


def _turn(e):
    return (e.at.turn,)


def _hand(e):
    return e.at.hand.number if e.at.hand else 0


def _any_move(e):
    kind = e.one_of("fold", "check", "call", "bring_in", "bet", "raise", "draw")
    return Intent(kind, e.one_of("min", "max", "all in", 1, 77 * CHIP), e.one_of((), (0,), (5, 5))), e.at.turn, True


def _ahead(e):
    hand = e.at.dealer and e.at.dealer.hand
    street, to_match = (hand.street, hand.round.to_match) if hand and hand.round else (0, 0)
    return _hand(e), Ahead(e.one_of("check/fold", "call", "call any", "fold"), street, to_match)


def _throw(e):
    held = e.at.dealer.hand.players[e.at.hand.players.index(e.asker)].down if e.at.in_hand(e.asker) else ()
    return _hand(e), tuple(held[: e.one_of(0, 1, 1, 2)])


def _pick(e):
    return e.one_of(None, Pick(e.one_of(*e.at.format.variants).game, e.one_of((), (0,)))), e.at.turn


def _channel(e):
    return (e.one_of(None, e.game.channel, *[table.channel for table in e.tables] * 4),)


def _no_threads(e):
    return (e.one_of("I cannot make threads.", *[""] * 9),)


def _fate(e):
    return e.one_of("refund", "place", "place")


def _new_start(e):
    return (int(e.now) + e.one_of(-1, MINUTE, 2 * HOUR, DAY, 40 * DAY),)


def _changes(e, values, price):
    drawn = {name: e.rng.choice(values[name]) for name in (price, e.one_of(price, e.one_of(*values)))}
    return {name: value for name, value in drawn.items() if value is not None}


def _table_terms(e):
    return (table_options.edited(e.at.terms, _changes(e, options.TABLE, "stakes"), ServerSettings()),)


def _ban(e):
    e.banned.add(player := anybody(e))
    return (player,)


def _tournament_terms(e):
    terms = edited(e.game.terms, _changes(e, options.TOURNAMENT, "buy_in"), ServerSettings(), e.now, e.coin())
    return terms, e.one_of(None, e.game.terms) if terms.repeat else None, e.seeds_for(terms)


def _answer(e):
    return e.game.votes, e.rng.random() < 0.7


AT_ANY_TABLE = [
    Request(requests.act, 4, on_turn, _any_move),
    Request(requests.choose_ahead, 4, seated, _ahead),
    Request(requests.throw_ahead, 2, seated, _throw),
    Request(requests.show_cards, 1, seated, lambda e: (e.at.last_hand,)),
    Request(requests.sit_out, 2, seated),
    Request(requests.pick, 1, on_turn, _pick),
    Request(requests.choose_game, 1, on_turn, lambda e: (e.one_of(*e.at.format.variants), e.at.turn)),
    Request(requests.repeat_game, 1, on_turn, _turn),
    Request(clock.use_time_bank, 1, on_turn, _turn),
]

AT_A_CASH_TABLE = [  # A tournament's table is asked these too, and must refuse.
    Request(cash.join, 6, anybody, _amount),
    Request(cash.leave, 2, seated),
    Request(cash.add_chips, 2, seated, _amount),
    Request(cash.rebuy, 3, seated, lambda e: (e.at.edits,)),
    Request(waiting_list.wait, 2, anybody),
    Request(table_editing.edit, 3, host_or_admin, _table_terms),
    Request(table_editing.accept, 2, seated, lambda e: (e.at.edits,)),
    Request(hosting.start_dealing, 1, seated),
    Request(hosting.kick, 1, host_or_admin, lambda e: (e.one_of(seated, anybody)(e),)),
    Request(hosting.let_back, 2, host_or_admin, lambda e: (e.one_of(*e.at.kicked) or anybody(e),)),
    Request(hosting.close, 0.4, host_or_admin),
    Request(hosting.close_now, 0.4, host_or_admin),
    Request(straddle.choose, 3, seated, lambda e: (straddle.next_deal(e.at), e.rng.random() < 0.9)),
    Request(run_twice.answer, 1, seated, lambda e: (_hand(e), e.rng.random() < 0.8)),
]

OF_ANY_GAME = [
    Request(either.pause, 1, host_or_admin),
    Request(either.resume, 2, anybody),
    Request(either.come_back, 4, anybody),
    Request(either.call_the_clock, 1, anybody, lambda e: (e.at.id, e.at.turn) if e.at else (0, 0)),
    Request(either.turn_out, 0.3, admin, _ban),
    Request(happenings.nothing, 1, anybody),
    Request(happenings.halt, 0.5, unasked, lambda e: (e.one_of("access", "fault"),)),
    Request(happenings.lose_channel, 0.2, unasked, _channel),
]

OF_A_TOURNAMENT = [
    Request(entries.register, 3, anybody, lambda e: (*_no_threads(e), e.one_of(None, e.game.terms.buy_in))),
    Request(entries.unregister, 1, still_in),
    Request(entries.rebuy, 6, knocked_out, _no_threads),
    Request(breaks.add_on, 1, still_in),
    Request(editing.check_may_edit, 0.5, host_or_admin),
    Request(editing.edit, 3, host_or_admin, _tournament_terms, may_be_stale=False),
    Request(entries.note_side_thread, 0.5, unasked, lambda e: (50,)),
    Request(exits.leaving, 0.5, still_in),
    Request(exits.leave, 1, still_in, lambda e: (_fate(e),)),
    Request(exits.removal, 0.5, host_or_admin, lambda e: (anybody(e),)),
    Request(exits.remove, 1.5, host_or_admin, lambda e: (e.one_of(*e.game.entrants), _fate(e))),
    Request(lobby.reschedule, 0.5, host_or_admin, _new_start),
    Request(lobby.check_may_stop_repeating, 0.5, host_or_admin),
    Request(lobby.stop_repeating, 0.2, host_or_admin),
    Request(pauses.pause, 0.5, host_or_admin),
    Request(pauses.resume, 1, host_or_admin),
    Request(pauses.say_back, 2, still_in),
    Request(proposals.start, 1, host_or_admin, _no_threads),
    Request(proposals.stopping, 0.5, anybody),
    Request(proposals.stop, 1, still_in, lambda e: ("vote",)),
    Request(proposals.stop, 0.7, host_or_admin, lambda e: (e.one_of("now", "between hands", "vote"), e.coin())),
    Request(proposals.stop, 0.3, admin, lambda e: ("between hands",)),
    Request(proposals.stop_now, 1, admin),
    Request(proposals.ask_for_deal, 3, still_in, lambda e: (e.one_of("icm", "chips", "even"),)),
    Request(proposals.answer, 1, still_in, _answer),
]

EVERY_REQUEST = [*AT_ANY_TABLE, *AT_A_CASH_TABLE, *OF_ANY_GAME, *OF_A_TOURNAMENT]
