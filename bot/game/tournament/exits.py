"""The ways out of a tournament: with no chips, by leaving or being removed, and as a no-show."""

from contextlib import suppress
from typing import Literal

from bot.engine.payouts import order_busts
from bot.engine.refusal import Refusal
from bot.game.players import is_computer
from bot.game.promise import require_unchanged
from bot.game.step import Step
from bot.game.tournament import entries, seating
from bot.game.tournament.checks import chips_are_at_stake, require_host, require_unfinished
from bot.game.tournament.news import tell
from bot.game.tournament.state import Departure, Tournament
from bot.words import N_

Fate = Literal["refund", "place"]

_BEGUN = N_("The tournament has begun since you were asked, so nothing was done. Use the command again.")


def leaving(tournament: Tournament, step: Step) -> Fate:
    """What leaving would mean for the asker. It refuses if they cannot."""
    require_unfinished(tournament)
    if step.asker.player not in tournament.still_in:
        raise Refusal("You are not in the tournament.")
    return _fate(tournament, step.asker.player)


def leave(tournament: Tournament, step: Step, promised: str) -> None:
    fate = leaving(tournament, step)
    require_unchanged(promised, fate, _BEGUN)
    if fate == "refund":
        entries.withdraw(tournament, step, step.asker.player)
    else:
        _mark(tournament, step.asker.player, "left")


def removal(tournament: Tournament, step: Step, player: int | None) -> Fate:
    """What removing the player would mean for them. It refuses if the asker may not."""
    require_host(tournament, step)
    if chips_are_at_stake(tournament) and not step.asker.is_admin:
        raise Refusal("You need the Manage Server permission to remove a player once cards are dealt.")
    if player is None or player not in tournament.still_in:
        raise Refusal("That member is not in the tournament.")
    fate = _fate(tournament, player)
    is_no_show = not tournament.entrants[player].has_come and player != step.asker.player
    return "refund" if is_no_show else fate


def remove(tournament: Tournament, step: Step, player: int | None, promised: str) -> None:
    fate, by = removal(tournament, step, player), step.asker.player
    require_unchanged(promised, fate, _BEGUN)
    assert player is not None
    if fate == "refund" and not tournament.in_a_hand(player):
        _remove_with_a_refund(tournament, step, player, by)
        return
    _mark(tournament, player, "removed")
    tournament.entrants[player].removed_by = by
    if tournament.in_a_hand(player):
        tell(tournament, step, "removing", player, at=tournament.table_of(player), by=by)


def turn_out(tournament: Tournament, step: Step, player: int) -> None:
    """For a ban, which keeps them out only for as long as it lasts. The last player left has won, and stays."""
    with suppress(Refusal):
        remove(tournament, step, player, removal(tournament, step, player))
        tournament.barred = [each for each in tournament.barred if each != player]


def _remove_with_a_refund(tournament: Tournament, step: Step, player: int, by: int | None) -> None:
    entries.withdraw(tournament, step, player)
    if player != by:
        tournament.barred.append(player)
    tell(tournament, step, "removed", player, by=by)


def _fate(tournament: Tournament, player: int) -> Fate:
    if not tournament.has_dealt:
        return "refund"
    if tournament.entrants[player].departure:
        raise Refusal("That place is given up already, from the end of this hand.")
    if len(tournament.still_in) == 1:
        raise Refusal("That is the last player left, who has won unless somebody rebuys.")
    return "place"


def _mark(tournament: Tournament, player: int, departure: Departure) -> None:
    """They play their hand out, so that going decides no pot."""
    tournament.entrants[player].departure = departure
    next(seat for seat in tournament.seats if seat.player == player).leaving = True


# Carried out between hands


def place(tournament: Tournament, players: list[int]) -> None:
    """They tie for the lowest place that is open."""
    order = 1 + max(entrant.exit or 0 for entrant in tournament.entrants.values())
    for player in players:
        tournament.entrants[player].exit, tournament.entrants[player].bust = order, None
    tournament.vote_wait = 0


def place_the_busts(tournament: Tournament, step: Step) -> None:
    busts = [entrant.bust for entrant in tournament.entrants.values() if entrant.bust]
    for group in order_busts(busts):
        place(tournament, group)
    if not busts or not tournament.still_in:
        return
    may_rebuy = entries.may_rebuy(tournament) if tournament.takes_rebuys else []
    for table in tournament.tables:
        out = [bust.player for bust in busts if bust.table == table.id]
        if table.has_only_computers and all(map(is_computer, out)):
            continue  # Nobody is there to hear.
        # Whoever may rebuy is announced as out only when that chance has gone. The last call is made elsewhere.
        if (offered := [player for player in out if player in may_rebuy]) and not is_last_call(tournament):
            tell(tournament, step, "rebuy", *offered, at=table)
        if for_good := [player for player in out if player not in may_rebuy]:
            tell(tournament, step, "out", *for_good, at=table)


def take_out_the_leavers(tournament: Tournament, step: Step) -> None:
    """The smaller stack goes first. Whoever is by then the last player has won, and stays."""
    for seat in sorted((seat for seat in tournament.seats if seat.leaving), key=lambda seat: seat.stack):
        player, entrant = seat.player, tournament.entrants[seat.player]
        if tournament.in_a_hand(player):
            continue
        if tournament.still_in == [player]:
            entrant.departure, seat.leaving = None, False
            continue
        seating.unseat(tournament, seat)
        if entrant.is_in:  # Format 2 placed a removed player at once.
            place(tournament, [player])
            tell(tournament, step, entrant.departure or "removed", player, by=entrant.removed_by)


def refund_the_no_shows(tournament: Tournament, step: Step, it_is_ending: bool = False) -> None:
    """When level 1 ends or the first player goes out, whichever is sooner."""
    no_shows = [player for player, entrant in tournament.entrants.items() if entrant.is_in and not entrant.has_come]
    if not no_shows:
        return
    time_is_up = it_is_ending or tournament.level_due > 1 or tournament.anybody_has_gone_out
    broke = {seat.player for seat in tournament.seats if not seat.stack}
    due = []
    for player in no_shows:
        entrant = tournament.entrants[player]
        if tournament.in_a_hand(player):
            continue
        if entrant.departure:
            _remove_with_a_refund(tournament, step, player, entrant.removed_by)
        elif time_is_up or player in broke:
            entries.withdraw(tournament, step, player)
            due.append(player)
    if due:
        tell(tournament, step, "no-show", *due)


def is_decided(tournament: Tournament) -> bool:
    """Unless somebody rebuys."""
    return len(tournament.seats) <= 1 or tournament.only_computers_are_in


def is_last_call(tournament: Tournament) -> bool:
    """For rebuys, since the tournament or their last level has been played out."""
    level_is_played_out = tournament.rebuys_are_closing and not tournament.any_hand_under_way
    return not tournament.round and (is_decided(tournament) or level_is_played_out)
