"""When each table may deal, and what its hand means to the tournament."""

from typing import Literal

from bot.engine.knockouts import knockouts
from bot.engine.origin import Origin
from bot.engine.payouts import Bust
from bot.game.players import is_computer
from bot.game.step import Step
from bot.game.table import dealing, seats
from bot.game.table.state import Table
from bot.game.tournament import breaks, pool, seating
from bot.game.tournament.news import tell
from bot.game.tournament.state import Tournament

Hold = Literal["break", "hand-for-hand", "balance", "rebuy", "last rebuys", "pace", "vote"]


def hold(tournament: Tournament, table: Table) -> Hold | None:
    """What keeps the table from its next hand."""
    if table.busy or table.closed:
        return None
    if tournament.rebuys_are_closing and not tournament.round:
        return "last rebuys"
    if tournament.rebuy_until:
        return "rebuy"
    if seating.size(table) < 2:
        return "balance"
    if _is_ahead_of_the_people(tournament, table):
        return "pace"
    if tournament.round:
        return "hand-for-hand" if table.id in tournament.round else None
    if tournament.proposal:
        return "vote"
    if tournament.break_until or breaks.due(tournament):
        return "break"
    return None if seating.is_even(tournament.tables) else "balance"


def begin(tournament: Tournament, step: Step, table: Table) -> None:
    table.level, table.stakes = tournament.level, tournament.terms.stakes_at(tournament.level)
    table.prizes_left = pool.prizes_left(tournament)
    table.other_stacks = tuple(seat.stack for seat in tournament.seats if not table.seat_of(seat.player))
    if tournament.add_on == "offered":
        tournament.add_on = "past"
    if tournament.hand_for_hand:
        tournament.round.append(table.id)
    dealing.next_hand(table, step)


def finish(tournament: Tournament, step: Step, table: Table) -> None:
    terms, prizes = tournament.terms, (table.prizes_left, table.other_stacks)
    origin = Origin(table.number, table.max_seats, tournament.id, terms.name, table.level, terms.buy_in, *prizes)
    hand = dealing.finish(table, step, origin)
    tournament.table_hands[table.id] += 1
    if not all(map(is_computer, hand.players)):
        pot = hand.record.pot, hand.number
        tournament.biggest_pot = max(tournament.biggest_pot or pot, pot)
    for loser, winners in knockouts(hand.record).items():
        player = hand.players[loser]
        seat, entrant = table.seat_of(player), tournament.entrants[player]
        if seat and entrant.is_in and entrant.has_come:  # A no-show is refunded instead, and knocks nobody out.
            entrant.bust = Bust(player, table.id, hand.record.setup.stacks[loser])
            entrant.since_big_blind = seat.since_big_blind
            seats.vacate(table, seat)
            by = [hand.players[winner] for winner in winners]
            pool.knock_out(tournament, step, player, [each for each in by if tournament.entrants[each].has_come])


def end_the_round(tournament: Tournament) -> None:
    """Once every table that can deal has played its hand of this round of hand-for-hand."""
    yet_to_deal = [each for each in tournament.tables if each.id not in tournament.round and seating.size(each) > 1]
    if not yet_to_deal and not tournament.any_hand_under_way:
        tournament.round = []


def mind_the_bubble(tournament: Tournament, step: Step) -> None:
    is_bubble = (
        len(tournament.tables) > 1
        and not tournament.terms.is_practice
        and len(tournament.seats) == len(pool.prizes(tournament)) + 1
    )
    if is_bubble and not tournament.hand_for_hand:
        tell(tournament, step, "bubble")
        if tournament.any_hand_under_way:  # Those hands make the first round.
            tournament.round = [table.id for table in tournament.tables]
    tournament.hand_for_hand = is_bubble


def _is_ahead_of_the_people(tournament: Tournament, table: Table) -> bool:
    """Computers alone play a hand in a moment, so they play one for each that the people finish."""
    if not table.has_only_computers:
        return False
    hands = tournament.table_hands
    paces = [hands[each.id] for each in tournament.tables if not each.has_only_computers and seating.size(each) > 1]
    return bool(paces) and hands[table.id] >= max(paces)
