"""Waiting for a seat, and a table whose terms change."""

from bot.engine.chips import chips
from bot.game.table.state import TableTerms
from bot.services.common.people import Person
from bot.services.views.table import TableView
from bot.ui.message import Button, Message, Style, route
from bot.ui.render import extras_text, text
from bot.words import _, ordinal, pgettext


def join_button(view: TableView) -> Button:
    """This and the next two name the terms that they were shown with."""
    return Button(pgettext("button", "Join"), route("join", view.id, "", view.edits), Style.success)


def rebuy_button(view: TableView) -> Button:
    return Button(pgettext("button", "Rebuy"), route("rebuy", view.id, view.edits), Style.success)


def back_button(view: TableView, style: Style = Style.primary) -> Button:
    return Button(pgettext("button", "I'm back"), route("back", view.id, view.edits), style)


def leave_button(view: TableView) -> Button:
    return Button(pgettext("button", "Leave"), route("leave", view.id))


def wait_button(view: TableView) -> Button:
    return Button(pgettext("button", "Wait for a seat"), route("wait", view.id))


def way_in(view: TableView) -> list[Button]:
    """At a full table, Join is only for a seat that is held, and for taking back a Leave."""
    if not view.is_full:
        return [join_button(view)]
    someone_may_join = view.held or any(seat.leaving for seat in view.seats)
    return [*([join_button(view)] if someone_may_join else []), wait_button(view)]


def already_open(view: TableView, user: int) -> Message:
    """For somebody who set out to open another."""
    if view.seat_of(user) and view.policy.is_practice:
        words = _(
            "You are at this channel's practice table. For a game with friends, press **Leave**, "
            "then **Play** once the table has closed. Or use another channel."
        )
        return Message(words, [[leave_button(view)]])
    if view.seat_of(user):
        return Message(_("You have a seat at this channel's table already. `/poker table` shows it."))
    if not view.policy.uses_bankrolls:
        words = _(
            "This channel has a practice table, which you can join. A second table needs another channel or a thread."
        )
    else:
        words = _(
            "This channel has a table already: **{game} {stakes}**. **Join** sits you down with {buy_in} chips. "
            "A second table needs another channel or a thread.",
            game=view.terms.format,
            stakes=view.terms.stakes,
            buy_in=chips(view.terms.buy_in),
        )
    return Message(words, [way_in(view)])


def full(view: TableView) -> Message:
    return Message(
        _("The table is full: all {max_seats} seats are taken.", max_seats=view.max_seats), [[wait_button(view)]]
    )


def in_line(place: int) -> str:
    return _(
        "You are {place} in line. When a seat is yours I ping you here, and hold it for two minutes. "
        "**Leave** takes you out of the line.",
        place=ordinal(place),
    )


def seat_held(view: TableView, person: Person, until: float) -> Message:
    words = _(
        "A seat is free at {format} {stakes}, and is yours until {when}. **Join** takes it, with {buy_in} chips.",
        format=view.terms.format,
        stakes=view.terms.stakes,
        when=text.moment(until, "t"),
        buy_in=chips(view.terms.buy_in),
    )
    return Message(f"{text.mention(person)} {words}", [[join_button(view)]], pings=[person])


def next_terms(view: TableView) -> list[str]:
    """For as long as the hand on show is one of the old terms, since the buttons are for the new."""
    if not (view.hand and view.edited_since_deal) or view.status == "closed":
        return []
    terms = view.terms
    return [_("From the next hand it is **{game} {stakes}**.", game=terms.format, stakes=terms.stakes), _details(terms)]


def _details(terms: TableTerms) -> str:
    details = [
        *([_("ante {ante}", ante=chips(terms.stakes.ante))] if terms.stakes.ante else []),
        _("buy-in {buy_in}", buy_in=chips(terms.buy_in)),
        _("{max_seats} seats", max_seats=terms.max_seats),
        text.turn_length(terms.clock),
        *extras_text.names(terms.format.extras),
        *([_("only for <@&{role}>", role=terms.role)] if terms.role else []),
    ]
    return f"-# {' · '.join(details)}"


def edited(view: TableView, by: str, terms: TableTerms, must_accept: list[Person]) -> Message:
    lines = [
        _(
            "{name} has changed the table. From the next hand it is {game} {stakes}.",
            name=text.safe(by),
            game=terms.format,
            stakes=terms.stakes,
        ),
        _details(terms),
    ]
    if not must_accept:
        return Message("\n".join(lines))
    why = _("That changes what you risk, so you sit out until you accept.")
    lines.append(" ".join([*map(text.mention, must_accept), why]))
    accept = Button(pgettext("button", "Accept"), route("accept-terms", view.id, view.edits), Style.success)
    return Message("\n".join(lines), [[accept]], pings=must_accept)
