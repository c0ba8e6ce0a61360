"""What a request to a tournament must satisfy."""

from bot.engine.refusal import Refusal
from bot.game.step import Step
from bot.game.tournament.state import Tournament


def require_unfinished(tournament: Tournament) -> None:
    if tournament.over:
        raise Refusal("That tournament is over.")


def is_host(tournament: Tournament, step: Step) -> bool:
    asker = step.asker
    return asker.is_admin or ((asker.player == tournament.host or asker.runs_games) and not asker.is_banned)


def require_host(tournament: Tournament, step: Step) -> None:
    require_unfinished(tournament)
    if not is_host(tournament, step):
        raise Refusal("Only the tournament's host, or somebody with Manage Server, can do that.")


def chips_are_at_stake(tournament: Tournament) -> bool:
    """From the first card, no one person decides about them."""
    return tournament.has_dealt and not tournament.terms.is_practice
