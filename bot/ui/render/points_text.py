"""How a server's tournaments are scored, in words."""

from bot.game.tournament.endings import PLAYERS_FOR_POINTS
from bot.game.tournament.points import PointsRule
from bot.services.views.tournament import TournamentView
from bot.words import _, number


def rule_words(rule: PointsRule, field: int | None = None) -> str:
    """With a `field`, the usual formula is worked out."""
    if rule.places:
        parts = [_("{points} by place", points=" / ".join(map(number, rule.places)))]
    elif field:
        first, last = (number(PointsRule().points(place, field)) for place in (1, field))
        parts = [_("{first} for first, down to {last}, with {field} players", first=first, last=last, field=field)]
    else:
        parts = [_("10 × √(players ÷ place)")]
    if rule.knockout:
        parts.append(_("{points} for each knockout", points=number(rule.knockout)))
    if rule.playing:
        parts.append(_("{points} for playing", points=number(rule.playing)))
    return " · ".join(parts)


def lobby_lines(view: TournamentView) -> list[str]:
    if view.terms.is_practice or view.status == "cancelled":
        return []
    if not view.terms.counts:
        return [_("**Points** none: it is a friendly")]
    if not view.counts:
        return [_("**Points** none: here only tournaments that an organiser sets up count")]
    field = len(view.entrants)
    parts = [_("**Points** {rule}", rule=rule_words(view.points_rule, max(field, PLAYERS_FOR_POINTS)))]
    if field < PLAYERS_FOR_POINTS:
        parts.append(_("none with fewer than {least} players", least=PLAYERS_FOR_POINTS))
    return [" · ".join(parts)]


def why_none(view: TournamentView) -> str:
    """For the result of one that gave no points."""
    if not view.terms.counts:
        return _("No points: a friendly.")
    if not view.counts:
        return _("No points: here only tournaments that an organiser sets up count.")
    return _(
        "No points: those take {least} players who have each made a move, and one who is out.", least=PLAYERS_FOR_POINTS
    )
