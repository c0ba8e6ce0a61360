"""How a server's tournaments are scored, in words."""

from bot.game.tournament.endings import PLAYERS_FOR_POINTS
from bot.game.tournament.points import PointsRule
from bot.services.views.tournament import TournamentView
from bot.words import number

_NOT_BY_AN_ORGANISER = "here only tournaments that an organiser sets up count"


def rule_words(rule: PointsRule, field: int | None = None) -> str:
    """With a `field`, the usual formula is worked out."""
    if rule.places:
        parts = [f"{' / '.join(map(number, rule.places))} by place"]
    elif field:
        first, last = (PointsRule().points(place, field) for place in (1, field))
        parts = [f"from {number(first)} for first to {number(last)} for last, with {field} players"]
    else:
        parts = ["10 × √(players ÷ place)"]
    if rule.knockout:
        parts.append(f"{number(rule.knockout)} for each knockout")
    if rule.playing:
        parts.append(f"{number(rule.playing)} for playing")
    return " · ".join(parts)


def lobby_lines(view: TournamentView) -> list[str]:
    if view.terms.is_practice or view.status == "cancelled":
        return []
    if not view.terms.counts:
        return ["**Points** none: it is a friendly"]
    if not view.counts:
        return [f"**Points** none: {_NOT_BY_AN_ORGANISER}"]
    field = len(view.entrants)
    line = f"**Points** {rule_words(view.points_rule, max(field, PLAYERS_FOR_POINTS))}"
    if field >= PLAYERS_FOR_POINTS:
        return [line]
    return [f"{line} · none with fewer than {PLAYERS_FOR_POINTS} players"]


def why_none(view: TournamentView) -> str:
    """For the result of one that gave no points."""
    if not view.terms.counts:
        return "No points: a friendly."
    if not view.counts:
        return f"No points: {_NOT_BY_AN_ORGANISER}."
    return f"No points: those take {PLAYERS_FOR_POINTS} players who have each made a move, and one who is out."
