"""Waiting for a seat, and a table whose terms change."""

from bot.engine.chips import chips
from bot.game.table.state import TableTerms
from bot.services.common.people import Person
from bot.services.views.table import TableView
from bot.ui.message import Button, Message, Style, route
from bot.ui.render import extras_text, text


def join_button(view: TableView) -> Button:
    """It names the terms that it was shown with."""
    return Button("Join", route("join", view.id, "", view.edits), Style.success)


def wait_button(view: TableView) -> Button:
    return Button("Wait for a seat", route("wait", view.id))


def way_in(view: TableView) -> list[Button]:
    """At a full table, Join is only for a seat that is held, and for taking back a Leave."""
    if not view.is_full:
        return [join_button(view)]
    someone_may_join = view.held or any(seat.leaving for seat in view.seats)
    return [*([join_button(view)] if someone_may_join else []), wait_button(view)]


def full(view: TableView) -> Message:
    return Message(f"The table is full: all {view.max_seats} seats are taken.", [[wait_button(view)]])


def in_line(place: int) -> str:
    return (
        f"You are {text.ordinal(place)} in line. When a seat is yours I ping you here, and hold it for two minutes. "
        "**Leave** takes you out of the line."
    )


def seat_held(view: TableView, person: Person, until: float) -> Message:
    words = (
        f"{text.mention(person)} A seat is free at {view.format} {view.stakes}, and is yours until "
        f"{text.moment(until, 't')}. **Join** takes it, with {chips(view.buy_in)} chips."
    )
    return Message(words, [[join_button(view)]], pings=[person])


def edited(view: TableView, by: str, terms: TableTerms, must_accept: list[Person]) -> Message:
    clock = f"{text.duration(terms.clock)} a turn" if terms.clock else "no clock"
    ante = [f"ante {chips(terms.stakes.ante)}"] if terms.stakes.ante else []
    details = [*ante, f"buy-in {chips(terms.buy_in)}", f"{terms.max_seats} seats", clock]
    details += [*extras_text.names(terms.format.extras), *([f"only for <@&{terms.role}>"] if terms.role else [])]
    lines = [
        f"{text.safe(by)} has changed the table. From the next hand it is {terms.format} {terms.stakes}.",
        f"-# {' · '.join(details)}",
    ]
    if not must_accept:
        return Message("\n".join(lines))
    lines.append(f"{' '.join(map(text.mention, must_accept))} That costs more, so you sit out until you accept.")
    accept = Button("Accept", route("accept-terms", view.id, view.edits), Style.success)
    return Message("\n".join(lines), [[accept]], pings=must_accept)
