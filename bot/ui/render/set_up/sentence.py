"""What a set-up card would open, in plain words."""

from bot.engine.chips import chips
from bot.game.table.state import TableTerms
from bot.game.tournament.terms import Terms
from bot.ui.render import levels_text, text
from bot.words import _, ngettext


def of_table(terms: TableTerms, computers: int) -> str:
    facts = {"game": terms.format, "stakes": terms.stakes, "buy_in": chips(terms.buy_in)}
    if computers:
        return ngettext(
            "**{game} {stakes}** against {n} computer, for practice chips that count for nothing.",
            "**{game} {stakes}** against {n} computers, for practice chips that count for nothing.",
            computers,
            **facts,
        )
    return _(
        "**{game} {stakes}** for up to {seats} players, who each bring **{buy_in}** play chips from their bankroll.",
        seats=terms.max_seats,
        **facts,
    )


def of_tournament(terms: Terms) -> str:
    facts = {"game": terms.format, "length": levels_text.level_length(terms)}
    if terms.is_practice:
        what = ngettext(
            "A practice **{game}** tournament against {n} computer, whose stakes rise every {length}.",
            "A practice **{game}** tournament against {n} computers, whose stakes rise every {length}.",
            terms.computers,
            **facts,
        )
    elif terms.buy_in:
        what = _(
            "A **{game}** tournament that costs **{buy_in}** play chips to enter, "
            "and whose stakes rise every {length}.",
            buy_in=chips(terms.buy_in),
            **facts,
        )
    else:
        what = _("A **{game}** tournament that is free to enter, and whose stakes rise every {length}.", **facts)
    return f"{what} {_start(terms)}"


def _start(terms: Terms) -> str:
    if not terms.starts_at:
        return _("It begins when you press Start.")
    when = text.moment(terms.starts_at, "F")
    if not terms.repeat:
        return _("It begins {when}.", when=when)
    if terms.repeat.frequency == "weekly":
        return _("It begins {when}, and again every week.", when=when)
    return _("It begins {when}, and again every two weeks.", when=when)
