"""Gives a tournament's players their seats, and keeps its tables even. Only a table between hands gives up a player.

Among computers, the people sit together and stay where they are, so that few tables need to be shown.
"""

from itertools import islice
from math import ceil
from random import Random

from bot.engine.button import BEFORE_THE_FIRST_SEAT, Positions, clockwise
from bot.game.players import is_computer
from bot.game.step import Step
from bot.game.table import dealing, seats
from bot.game.table.state import TIMEOUTS_TO_SIT_OUT, Seat, Table
from bot.game.tournament.news import tell
from bot.game.tournament.state import Tournament


def size(table: Table) -> int:
    return len(table.seated)


def tables_needed(players: int, to_a_table: int) -> int:
    return ceil(players / to_a_table)


def people_fit_at_one_table(tournament: Tournament) -> bool:
    field = len(tournament.entrants)
    return len(tournament.people_in) <= ceil(field / tables_needed(field, tournament.terms.seats))


def is_even(tables: list[Table]) -> bool:
    sizes = [size(table) for table in tables]
    return max(sizes) - min(sizes) <= 1 and not _too_many(tables)


# Sitting down


def seat_everybody(tournament: Tournament, step: Step, in_channel: bool) -> None:
    for number, players in enumerate(draw_seats(list(tournament.entrants), tournament.terms.seats, step.rng)):
        table = _add_table(tournament, step, tournament.channel if in_channel and number == 0 else None)
        for player in players:
            seats.seat_entrant(table, _new_seat(tournament, player))


def draw_seats(entrants: list[int], to_a_table: int, rng: Random) -> list[list[int]]:
    """The players of each table, clockwise. No table is larger than the first."""
    players, count = rng.sample(entrants, len(entrants)), tables_needed(len(entrants), to_a_table)
    tables = [players[number::count] for number in range(count)]
    if not any(map(is_computer, players)):
        return tables
    people_first = iter(sorted(players, key=is_computer))
    return [rng.sample(list(islice(people_first, len(table))), len(table)) for table in tables]


def seat_latecomer(tournament: Tournament, step: Step, player: int) -> None:
    tournament.queue.append(_new_seat(tournament, player))
    seat_the_queue(tournament, step)
    if tournament.queue:
        tell(tournament, step, "queued", player)


def seat_the_queue(tournament: Tournament, step: Step) -> None:
    for seat in tournament.queue.copy():
        table = next((each for each in tournament.tables if seats.kept_for(each, seat.player)), None)
        if table and (kept := seats.kept_for(table, seat.player)):
            kept.gone, kept.stack = False, seat.stack
        elif table := _table_with_room(tournament, step):
            seats.seat_entrant(table, seat)
        else:
            return
        tournament.queue.remove(seat)
        tell(tournament, step, "seated", seat.player, at=table, link=table)


def unseat(tournament: Tournament, seat: Seat) -> None:
    """Its chips leave play."""
    tournament.chips -= seat.stack
    if table := tournament.table_of(seat.player):
        seats.vacate(table, seat)
    else:
        tournament.queue.remove(seat)


def _new_seat(tournament: Tournament, player: int) -> Seat:
    """Who has not moved sits out at their first time-out."""
    entrant, terms = tournament.entrants[player], tournament.terms
    stack = tournament.seeds.get(player, terms.stack)
    tournament.chips += stack
    timeouts = 0 if entrant.has_moved or terms.is_practice else TIMEOUTS_TO_SIT_OUT - 1
    return Seat(player, stack, timeouts=timeouts, since_big_blind=entrant.since_big_blind)


def _table_with_room(tournament: Tournament, step: Step) -> Table | None:
    tables = tournament.tables
    if with_room := [table for table in tables if size(table) < tournament.terms.seats]:
        return min(with_room, key=lambda table: (-_appeal(table), size(table)))
    # A new table must have somebody to play against at once.
    enough_for_all = len(tournament.seats) >= 2 * (len(tables) + 1)
    if enough_for_all and not tournament.round and not all(table.busy for table in tables):
        return _add_table(tournament, step, None, BEFORE_THE_FIRST_SEAT)
    return None


def _add_table(tournament: Tournament, step: Step, channel: int | None, positions: Positions | None = None) -> Table:
    terms, table_id = tournament.terms, step.take_number(("table", 0))
    tournament.table_hands[table_id] = tournament.hands
    table = Table(
        id=table_id,
        guild=tournament.guild,
        channel=channel,
        kind="practice tournament" if terms.is_practice else "tournament",
        host=tournament.host,
        format=terms.format,
        stakes=terms.stakes_at(tournament.level),
        buy_in=terms.stack,
        max_seats=terms.seats,
        clock=terms.clock,
        variant=terms.format.variants[0],
        number=len(tournament.table_hands),
        level=tournament.level,
        positions=positions,
        running=True,
        paused=tournament.paused,
    )
    tournament.all_tables.append(table)
    return table


# Moving


def balance(tournament: Tournament, step: Step) -> None:
    """Make every move that can be made now."""
    before = len(tournament.tables)
    _even_out(tournament, step)
    _find_company(tournament, step)
    tournament.final_table_due = len(tournament.tables) == 1 and (before > 1 or tournament.final_table_due)
    # While anybody can still buy in, the table may yet be split again.
    if tournament.final_table_due and not (tournament.queue or tournament.takes_entries or tournament.takes_rebuys):
        tournament.final_table_due = False
        tell(tournament, step, "final table", link=tournament.tables[0])


def _appeal(table: Table) -> int:
    """To a person: a table of people is best, and then one of computers that has a channel to be shown in."""
    if not table.has_only_computers:
        return 2
    return 0 if table.channel is None else 1


def _too_many(tables: list[Table]) -> bool:
    return len(tables) > max(tables_needed(sum(map(size, tables)), tables[0].max_seats), 1)


def _even_out(tournament: Tournament, step: Step) -> None:
    while not is_even(tables := tournament.tables):
        idle = [table for table in tables if not table.busy]
        if _too_many(tables):
            spare = [table for table in idle if _appeal(table) == min(map(_appeal, tables))]
            if not spare:
                return
            broken = min(spare, key=lambda table: (size(table), -table.number))
            tables.remove(broken)
            while size(broken):
                _move(tournament, step, broken, min(tables, key=size))
            dealing.close(broken, "broken")
        elif longest := [table for table in idle if size(table) == max(map(size, tables))]:
            _move(tournament, step, longest[0], min(tables, key=size))
        else:
            return


def _find_company(tournament: Tournament, step: Step) -> None:
    """At tables for two, an odd player waits for somebody to go out. That should be a computer."""
    tables = tournament.tables
    lonely = [table for table in tables if size(table) == 1 and not table.has_only_computers]
    spare = [table for table in tables if size(table) > 1 and table.has_only_computers and not table.busy]
    for source, target in zip(spare, lonely, strict=False):
        _move(tournament, step, source, target)


def _move(tournament: Tournament, step: Step, source: Table, target: Table) -> None:
    """The player due the big blind goes or, if there are computers, the first of them."""
    seated = [place for place, seat in enumerate(source.seats) if not seat.gone]
    seated = [place for place in seated if source.seats[place].is_computer] or seated
    seat = source.seats[clockwise(seated, source.positions.big_blind if source.positions else -1)[0]]
    seats.seat_mover(target, seat)
    seats.vacate(source, seat)
    if not seat.is_computer:
        tell(tournament, step, "moved", seat.player, at=source, link=target)
