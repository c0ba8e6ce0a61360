"""What is asked at a table, and in a tournament concerns all of its tables."""

from bot.game.evening import Game, tables_of
from bot.game.step import Step
from bot.game.table import clock, hosting, requests, waiting_list
from bot.game.table.checks import own_seat
from bot.game.table.state import Table
from bot.game.tournament import exits, lobby, pauses
from bot.game.tournament.state import Tournament


def pause(game: Game, step: Step) -> None:
    if isinstance(game, Table):
        hosting.pause(game, step)
    else:
        pauses.pause(game, step)


def resume(game: Game, step: Step) -> None:
    if isinstance(game, Table):
        hosting.resume(game, step)
    else:
        pauses.resume(game, step)


def come_back(game: Game, step: Step, edits: int | None = None) -> None:
    if isinstance(game, Table):
        requests.come_back(game, step, edits)
    else:
        pauses.say_back(game, step)


def call_the_clock(game: Game, step: Step, table_id: int, turn: int) -> None:
    """A tournament's other tables wait for this one too: to balance, to take a break, and in hand-for-hand."""
    for table in tables_of(game):
        if table.id == table_id:
            if not (isinstance(game, Tournament) and step.asker.player in game.still_in):
                own_seat(table, step)
            clock.call(table, step.asker.player, turn)


def turn_out(game: Game, step: Step, player: int) -> None:
    """For a ban, by an admin. They go as a kicked or removed player does."""
    if isinstance(game, Tournament):
        exits.turn_out(game, step, player)
        lobby.take_over(game, step, player)
    elif seat := game.seat_of(player):
        seat.leaving = True
    else:
        waiting_list.give_up(game, player)
