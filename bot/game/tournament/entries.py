"""Registering and rebuying. `no_threads` says why the bot cannot make threads here, if it cannot."""

from bot.engine.refusal import Refusal
from bot.game.players import is_computer
from bot.game.step import Step
from bot.game.tournament import pool, seating
from bot.game.tournament.checks import require_unfinished
from bot.game.tournament.state import Entrant, Tournament

MOST_PLAYERS = 100


def register(tournament: Tournament, step: Step, no_threads: str = "", price: int | None = None) -> None:
    """`price` is the buy-in as the player saw it."""
    require_unfinished(tournament)
    player = step.asker.player
    step.asker.require_welcome(tournament.terms.role)
    entrant = tournament.entrants.get(player)
    if player in tournament.barred or (entrant and entrant.departure):
        raise Refusal("You cannot enter again: you have left this tournament, or were removed from it.")
    if entrant:
        raise Refusal("You are already registered, and nobody enters twice.")
    if not tournament.takes_entries:
        raise Refusal("The tournament has begun, and registration is closed.")
    if price not in (None, tournament.terms.buy_in):
        raise Refusal("The buy-in has changed since that was posted, so nothing was done. See `/tournament status`.")
    if tournament.seeds and player not in tournament.seeds:
        raise Refusal(
            "This is a final for the season's top {seeded}, whom its lobby names.", seeded=tournament.terms.seeded
        )
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise Refusal("The tournament is full, with {most_players} players.", most_players=MOST_PLAYERS)
    pool.pay_in(tournament, step, player).entries += 1
    if tournament.status == "running":
        _seat(tournament, step, player, no_threads)
    elif no_threads and tournament.terms.starts_at and not seating.people_fit_at_one_table(tournament):
        raise Refusal(no_threads)


def unregister(tournament: Tournament, step: Step) -> None:
    require_unfinished(tournament)
    if step.asker.player not in tournament.entrants:
        raise Refusal("You are not registered.")
    if tournament.status != "lobby":
        raise Refusal("The tournament has begun. To give up your place, use `/tournament leave`.")
    withdraw(tournament, step, step.asker.player)


def withdraw(tournament: Tournament, step: Step, player: int) -> None:
    """As if they had never entered. Any blinds that they paid stay in play."""
    pool.refund(tournament, step, [player])
    del tournament.entrants[player]
    for seat in tournament.seats:
        if seat.player == player:
            seating.unseat(tournament, seat)


def rebuy(tournament: Tournament, step: Step, no_threads: str = "") -> None:
    require_unfinished(tournament)
    player, terms = step.asker.player, tournament.terms
    entrant = tournament.entrants.get(player)
    step.asker.require_welcome()
    if not tournament.takes_rebuys:
        if terms.rebuy_levels:
            raise Refusal("Rebuys are closed.")
        raise Refusal("This tournament has no rebuys.")
    if not entrant or not _was_knocked_out(entrant):
        raise Refusal("A rebuy is for a player who has lost all their chips, once that has been announced.")
    if player not in may_rebuy(tournament):
        raise Refusal(
            "You have used your rebuys: this tournament allows each player {max_rebuys}.", max_rebuys=terms.max_rebuys
        )
    pool.pay_in(tournament, step, player).entries += 1
    entrant.exit = None
    _seat(tournament, step, player, no_threads)


def may_rebuy(tournament: Tournament) -> list[int]:
    """While rebuys are open. Computers never do."""
    most = tournament.terms.max_rebuys
    return [
        player
        for player, entrant in tournament.entrants.items()
        if _was_knocked_out(entrant) and not is_computer(player) and (most is None or entrant.entries <= most)
    ]


def note_presence(tournament: Tournament, step: Step) -> None:
    """Whoever presses or types anything after the start has come, and their buy-in is at stake."""
    if tournament.status == "running" and (entrant := tournament.entrants.get(step.asker.player)):
        entrant.has_come = True
        entrant.has_moved = entrant.has_moved or step.asker_moved


def note_side_thread(tournament: Tournament, step: Step, thread: int) -> None:
    require_unfinished(tournament)
    tournament.side_threads.append(thread)


def _was_knocked_out(entrant: Entrant) -> bool:
    return entrant.exit is not None and not entrant.departure


def _seat(tournament: Tournament, step: Step, player: int, no_threads: str) -> None:
    if no_threads and len(tournament.seats) >= len(tournament.tables) * tournament.terms.seats:
        raise Refusal(no_threads)
    seating.seat_latecomer(tournament, step, player)
    if no_threads and (table := tournament.table_of(player)) and table.channel is None:
        raise Refusal(no_threads)
