"""A tournament's levels and breaks in words."""

from bot.engine.chips import chips
from bot.game.tournament.terms import Terms
from bot.services.views.tournament import TournamentView
from bot.ui.message import Button, Message, route
from bot.ui.render import text
from bot.words import _, ngettext, pgettext

_LEVELS_IN_THE_LOBBY = 6
_LEAST_LISTED = 12


def level_stakes(terms: Terms, level: int) -> str:
    stakes = terms.stakes_at(level)
    rules = terms.format.rules(stakes)
    if rules.big_blind_ante:
        return _("{stakes} big-blind ante {ante}", stakes=stakes, ante=chips(rules.ante))
    return _("{stakes} ante {ante}", stakes=stakes, ante=chips(rules.ante)) if rules.ante else f"{stakes}"


def level_length(terms: Terms) -> str:
    return (
        ngettext("{n} hand", "{n} hands", terms.level_length) if terms.by_hands else text.duration(terms.level_length)
    )


def lobby_lines(terms: Terms) -> list[str]:
    first = ", ".join(level_stakes(terms, level) for level in range(1, _LEVELS_IN_THE_LOBBY + 1))
    lines = [_("**Levels** rise every {length}: {levels} …", length=level_length(terms), levels=first)]
    if any(level.big_blind_ante for level in terms.levels):
        lines.append(_("**Ante** the big blind pays it for the whole table"))
    if terms.set_breaks:
        lines.append(
            _("**Breaks** after level {levels}", levels=", ".join(str(each.after) for each in terms.set_breaks))
        )
    return lines


def next_break(view: TournamentView, now: float) -> list[str]:
    """For the status."""
    coming = view.next_set_break
    if view.hourly_break_in is not None:
        left = view.hourly_break_in - (now - view.at if view.clock_runs else 0)
        if not coming or view.terms.by_hands or left < view.left_through(coming.after, now):
            return [
                _("**Next break** in {time}", time=text.duration(left))
                if left > 0
                else _("**Next break** after this hand")
            ]
    return (
        [_("**Next break** {time}, after level {after}", time=text.duration(coming.seconds), after=coming.after)]
        if coming
        else []
    )


def schedule_button(view: TournamentView) -> Button:
    return Button(pgettext("button", "Schedule"), route("schedule", view.id))


def schedule(view: TournamentView) -> list[Message]:
    """Every level that was typed or is likely to be reached."""
    terms, lines = (
        view.terms,
        [_("**The schedule**, with levels of {level_length}", level_length=level_length(view.terms))],
    )
    breaks = {each.after: each.seconds for each in terms.set_breaks}
    last = max(len(terms.levels), view.level + 2, terms.rebuy_levels, terms.late_levels, _LEAST_LISTED)
    for level in range(1, last + 1):
        is_now = view.status == "running" and level == view.level
        lines.append(
            f"`{level:2}` **{level_stakes(terms, level)}** ◂ {pgettext('level', 'now')}"
            if is_now
            else f"`{level:2}` {level_stakes(terms, level)}"
        )
        if level == terms.late_levels:
            lines.append("-# " + _("Late registration closes."))
        if level == terms.rebuy_levels:
            lines.append(
                "-# " + (_("Rebuys close, and the add-on is offered.") if terms.add_on else _("Rebuys close."))
            )
        if level in breaks:
            lines.append("-# " + _("A break of {time}.", time=text.duration(breaks[level])))
    lines.append(_("The levels go on rising after that."))
    return [Message(page) for page in text.packed(lines)]
