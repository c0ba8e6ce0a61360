"""Changing a lobby's terms. Its sign-ups stay, unless it would now cost them more, or might not admit them."""

from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.step import Step
from bot.game.tournament import endings, entries, lobby, pool
from bot.game.tournament.checks import require_host
from bot.game.tournament.news import tell
from bot.game.tournament.state import Tournament
from bot.game.tournament.terms import Terms

TIME_TO_SEE_AN_EDIT = 10 * MINUTE


def check_may_edit(tournament: Tournament, step: Step) -> None:
    require_host(tournament, step)
    if tournament.status != "lobby":
        raise Refusal("The tournament has begun, so its terms stand.")


def edit(tournament: Tournament, step: Step, terms: Terms, later: Terms | None, seeds: dict[int, int]) -> None:
    """`later` is for the nights that follow, if they differ."""
    check_may_edit(tournament, step)
    old = tournament.terms
    if (terms, later, seeds) == (old, tournament.later, tournament.seeds):
        raise Refusal("That changes nothing. Name the options to change, such as `buyin` or `start`.")
    if terms.computers != old.computers:
        raise Refusal("The number of computers cannot be changed. Cancel it, and create another.")
    if terms.starts_at and terms.starts_at != old.starts_at:
        lobby.move_start(tournament, step, terms.starts_at)
    tournament.terms, tournament.later, tournament.seeds = terms, later, seeds
    if terms.notify != old.notify and terms.starts_at:
        tournament.role_call_due = terms.notify is not None and terms.starts_at - step.now > lobby.CALL_SECONDS
    endings.close_the_proposal(tournament, "lapsed")
    unseeded = [player for player in tournament.entrants if seeds and player not in seeds]
    costs_more = terms.buy_in > old.buy_in
    has_new_role = terms.role not in (None, old.role)  # Only a member's own press tells their roles.
    staying = [player for player in tournament.people_in if player not in unseeded]
    to_ask_again = staying if costs_more or has_new_role else []
    for player in unseeded + to_ask_again:
        entries.withdraw(tournament, step, player)
    for player in tournament.entrants:
        pool.give_back(tournament, step, player, old.buy_in - terms.buy_in)
    is_more_than_a_move = replace(terms, starts_at=old.starts_at, repeat=old.repeat) != old
    if is_more_than_a_move and any(player != step.asker.player for player in tournament.people_in):
        tournament.edits_seen_by = step.now + TIME_TO_SEE_AN_EDIT
    lobby.require_time_to_see_edits(tournament)
    if unseeded:
        tell(tournament, step, "unseeded", *unseeded, by=step.asker.player)
    if to_ask_again:
        tell(tournament, step, "costs more" if costs_more else "new role", *to_ask_again, by=step.asker.player)
    elif replace(terms, repeat=old.repeat) == old:
        tell(tournament, step, "later ones edited", by=step.asker.player)
    else:
        tell(tournament, step, "edited", *tournament.entrants, by=step.asker.player)
