"""Ways to bring a game to the point that a test is about. A table is named by its id."""

from bot.engine.cards import DECK
from bot.game import happenings
from bot.game.table import cash, dealing, hosting, requests
from bot.game.table.intents import Intent
from bot.game.tournament import entries, proposals
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from tests.engine.felt import cards
from tests.game.night import HOST, Night

FOLD, CALL, ALL_IN = Intent("fold"), Intent("call"), Intent("raise", "all in")


def cash_game(count, **options):
    night = Night()
    night.open_table(TableOptions(**{"betting": "no-limit", "clock": 0} | options))
    for player in range(2, count + 1):
        night.ask(player, cash.join, None)
    night.ask(HOST, hosting.start_dealing)
    return night


def registered(count, seed=0, **options):
    night = Night(seed)
    night.open_lobby(TournamentOptions(**{"betting": "no-limit", "clock": 0} | options))
    for player in range(1, count + 1):
        if player not in night.game.entrants:
            night.ask(player, entries.register)
    return night


def begun(count, absent=(), **options):
    """Everybody else has come, and no card is dealt yet."""
    night = registered(count, **options)
    night.ask(HOST, proposals.start)
    for player in range(1, count + 1):
        if player not in absent:
            night.ask(player, happenings.nothing)
    give_threads(night)
    return night


def dealt(count, **options):
    night = begun(count, **options)
    night.advance(8)
    return night


def give_threads(night):
    for table in night.tables:
        if table.channel is None:
            night.ask(None, happenings.get_thread, table.id, 100 + table.id)


def act(night, intent, table=1):
    night.ask(night.table(table).on_turn.player, requests.act, intent, at=table)


def play_out(night, choose, table=1):
    """To the hand's end. `choose` is given the player on turn."""
    while any(each.id == table and each.hand for each in night.tables):
        if seat := night.table(table).on_turn:
            act(night, choose(seat.player), table)
        else:
            night.advance(1)


def fold_round(night, table=1):
    play_out(night, lambda player: FOLD, table)


def bust(night, *losers, table=1):
    """They go all in, and the largest of the other stacks calls with the best hand."""
    live = night.table(table).hand
    stacks = dict(zip(live.players, live.setup.stacks, strict=True))
    winner = max((player for player in stacks if player not in losers), key=stacks.get)
    holes = dict(zip((winner, *losers), map(cards, ("As Ah", "7c 2d", "7d 2c", "7h 2s")), strict=False))
    board = cards("3s Kd 9h 4c 3h Js 3d 8s")  # With the burnt cards.
    spare = [card for card in DECK if card not in board and not any(card in hole for hole in holes.values())]
    in_order = [holes.get(player) or (spare.pop(), spare.pop()) for player in stacks]
    live.deck = [hole[turn] for turn in (0, 1) for hole in in_order] + [*board, *spare]
    dealing.take_up(night.table(table), night.table(table).last, night.rng)
    play_out(night, lambda player: ALL_IN if player in losers else CALL if player == winner else FOLD, table)


def players(night, table=1):
    """From the button's left."""
    return night.table(table).hand.players


def big_blind(night, table=1):
    return players(night, table)[night.table(table).hand.setup.big_blind]


def next_big_blinds(night, count, table=1):
    paid = []
    for _ in range(count):
        night.advance(8)
        paid.append(big_blind(night, table))
        fold_round(night, table)
    return paid


def told(night, kind):
    """Who was named, each time."""
    return [list(news.players) for news in night.news if news.kind == kind]
