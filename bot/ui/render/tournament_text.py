"""A tournament's lobby and status. Neither leaves anybody out: what is long has pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import discord

from bot.engine.chips import chips
from bot.engine.payouts import prizes
from bot.game.players import is_computer
from bot.game.tournament.terms import Terms
from bot.services.common.people import Person
from bot.services.views.tournament import Placed, TournamentView
from bot.ui.message import Button, Message, Row, Style, route
from bot.ui.render import extras_text, levels_text, points_text, schedule_text, text, vote_text
from bot.ui.render.levels_text import level_stakes
from bot.ui.render.paging import pager
from bot.ui.render.table_text import PAUSED

Listing = Literal["lobby", "status"]

GREEN = 0x1E7A4C
_PAGE_LENGTH = 1_500  # About two screens of a phone.
_LIST_LENGTH = 700  # A longer list goes on in a new line, so that a page can end there.
_MENTIONS_A_MESSAGE = 50
_NAMED_AT_MOST = 10
_WHOLE = 100 * 100  # In hundredths of a percent.

_PRACTICE = "This is practice, so it counts for no bankroll, standings or stats."
_NO_THREAD = (
    "Paused, because Discord would not let me make a thread for a table. That takes a text channel where I have "
    "Create Public Threads and Send Messages in Threads. Once an admin has allowed them, use `/tournament resume`."
)


def lobby(view: TournamentView, is_new: bool = False) -> Message:
    """It is everybody's message, so it stays on its first page. Only a new one pings its role."""
    buttons = [register_button(view)] if view.takes_entries else []
    if view.status == "lobby":
        buttons += [
            Button("Unregister", route("unregister", view.id)),
            Button("Start", route("start", view.id), Style.primary),
        ]
    if view.takes_rebuys:
        buttons.append(rebuy_button(view))
    pages = _lobby_pages(view)
    if view.over and len(pages) > 1:  # No page can be turned now, and the result names everybody.
        pages = ["\n".join([*_terms(view), f"**Players** {len(view.entrants)}"])]
    message = _page(
        view,
        "lobby",
        pages,
        1,
        [*buttons, *([] if view.over else [levels_text.schedule_button(view)]), *schedule_text.stop_buttons(view)],
    )
    if view.terms.notify and view.status == "lobby":
        invitation = replace(message, text=f"{schedule_text.called(view, 'A tournament')} is open for sign-ups.")
        return schedule_text.to_the_role(view, invitation, ping=is_new)
    return message


def status(view: TournamentView, now: float, page: int = 1) -> Message:
    buttons = [register_button(view)] if view.takes_entries_at(now) else []
    if view.takes_rebuys_at(now):
        buttons.append(rebuy_button(view))
    if view.offers_add_on:
        buttons.append(add_on_button(view))
    buttons.append(levels_text.schedule_button(view))
    return _page(view, "status", text.packed(_status_lines(view, now), _PAGE_LENGTH), page, buttons)


def turned_to(view: TournamentView, now: float, listing: Listing, page: int) -> Message:
    return status(view, now, page) if listing == "status" else _page(view, "lobby", _lobby_pages(view), page, [])


def waiting_on(view: TournamentView) -> str:
    """For somebody who is back, if others are not."""
    if not view.not_yet_back:
        return ""
    few = len(view.not_yet_back) <= _NAMED_AT_MOST
    others = text.names(view.not_yet_back) if few else text.count(len(view.not_yet_back), "player")
    when = text.moment(view.pause_ends_at or view.break_until or 0)
    return f"Play goes on {when}, or once everybody has pressed **I'm back**. Waiting for {others}."


def way_in(view: TournamentView, user: int, now: float) -> Message | None:
    """For somebody who asks for a seat, if the tournament has one for them."""
    if all(person.user != user for person in view.entrants):
        if not view.takes_entries_at(now):
            return Message("The tournament here has begun, and registration is closed. `/tournament status` shows it.")
        words = f"There is a tournament here, which you can enter for {price(view)}"
        if view.status == "running":
            words += f" {until_end_of(view, view.terms.late_levels, now)}"
        return Message(f"{words}.", [[register_button(view)]])
    if any(person.user == user for person in view.may_rebuy) and view.takes_rebuys_at(now):
        return Message(f"You are out of chips. {rebuy_terms(view, now)}", [[rebuy_button(view)]])
    return None


# Pieces, some of which the news uses too


def price(view: TournamentView) -> str:
    return chips(view.terms.buy_in) if view.terms.buy_in else "free"


def until_end_of(view: TournamentView, level: int, now: float) -> str:
    left = view.left_through(level, now)
    if view.terms.by_hands:
        when = f"in {text.count(int(left), 'hand')}"
    else:
        when = text.moment(now + left) if view.clock_runs else f"after {text.duration(left)} more of play"
    return f"until level {level} ends, {when}"


def rebuy_terms(view: TournamentView, now: float) -> str:
    return f"Rebuy for {price(view)} {_rebuy_deadline(view, now)}."


def rebuy_button(view: TournamentView) -> Button:
    return Button("Rebuy", route("reenter", view.id), Style.success)


def add_on_button(view: TournamentView) -> Button:
    return Button("Add on", route("add-on", view.id), Style.success)


def add_on_terms(view: TournamentView) -> str:
    return (
        f"Until the next hand is dealt, you may add {chips(view.terms.add_on)} chips to your stack for {price(view)}."
    )


def why_paused(view: TournamentView) -> str:
    if view.paused == "access" and view.lacks_a_thread:
        return _NO_THREAD
    then = " Then use `/tournament resume`." if view.paused == "access" else ""
    return PAUSED[view.paused or "host"] + then


def places(view: TournamentView, placed: Sequence[Placed]) -> list[str]:
    ties = [each.place for each in placed]
    lines = []
    for person, place, prize, bounties, _knockouts in placed:
        line = f"{text.ordinal(place)}{' (tie)' if ties.count(place) > 1 else ''} {text.name(person)}"
        if prize:
            line += f" wins **{chips(prize)}**"
        if bounties:
            line += f" + {chips(bounties)} in bounties"
        lines.append(line + knocked_out(view, person))
    return lines


def knocked_out(view: TournamentView, person: Person) -> str:
    by = view.knocked_out_by.get(person.id)
    return f", by {' and '.join(text.name(each) for each in by)}" if by else ""


def calling(people: Sequence[Person], words: str, buttons: Row = ()) -> list[Message]:
    """The words with a ping for each, in as many messages as that takes."""
    people = [person for person in people if person.user]
    firsts = range(0, max(len(people), 1), _MENTIONS_A_MESSAGE)
    groups = [people[first : first + _MENTIONS_A_MESSAGE] for first in firsts]
    return [Message(" ".join([*map(text.mention, group), words]), [buttons], pings=group) for group in groups]


def register_button(view: TournamentView) -> Button:
    return Button("Register", route("register", view.id, view.terms.buy_in), Style.success)


def _rebuy_deadline(view: TournamentView, now: float) -> str:
    if view.rebuy_until:
        return f"before the tournament ends, {text.moment(view.rebuy_until)}"
    return until_end_of(view, view.terms.rebuy_levels, now)


def _embed(view: TournamentView, state: str, description: str) -> discord.Embed:
    what = "practice tournament" if view.terms.is_practice else "tournament"
    title = f"{view.terms.format} {what}"
    if view.terms.name:
        title, description = text.safe(view.terms.name), f"{title}\n{description}"
    return discord.Embed(title=f"{title}: {state}", description=description, colour=GREEN)


def _page(view: TournamentView, listing: Listing, pages: list[str], page: int, buttons: Row) -> Message:
    page = min(page, len(pages))
    lines = [pages[page - 1]]
    if listing == "lobby":
        clock = f"{text.duration(view.terms.clock)} a turn" if view.terms.clock else "no clock"
        terms = [f"{view.terms.seats} to a table", clock, *extras_text.names(view.terms.format.extras)]
        lines.append(f"-# Hosted by {text.name(view.host)} · {' · '.join(terms)} · cards come by DM")
    if len(pages) > 1:
        lines.append(f"-# Page {page} of {len(pages)}")
    state = {"lobby": "sign up", "running": "under way"}.get(view.status, view.status)
    turn = pager(page, page < len(pages), "tournament-page", view.id, listing)
    return Message(rows=[buttons, turn], embed=_embed(view, state, "\n".join(lines)))


def _listed(heading: str, items: Sequence[str], between: str = ", ") -> list[str]:
    first, *rest = text.packed(items, _LIST_LENGTH, between) or ["none yet"]
    return [f"{heading} {first}", *rest]


def _prizes(view: TournamentView) -> list[str]:
    """What would be paid if nobody else entered."""
    if view.terms.is_practice:
        return [_PRACTICE]
    if not view.terms.buy_in:
        return [f"**Prizes** none{' but the points' if view.counts else ''}: it is a freeroll"]
    field, paid = len(view.entrants), len(view.prizes)
    if field < 2 and view.terms.shares:  # It cannot start yet, so there is nothing to work out.
        typed = [f"{text.ordinal(place)} {chips(share)}%" for place, share in enumerate(view.terms.shares, start=1)]
        return _listed(f"**Prize pool** {chips(view.pool)} · pays", typed)
    shares = view.terms.shares[:paid] or prizes(_WHOLE, max(field, 2))
    parts = [
        f"{text.ordinal(place)} {chips(round(share * _WHOLE / sum(shares)))}%"
        + (f" ({chips(prize)})" if field >= paid else "")
        for place, (share, prize) in enumerate(zip(shares, view.prizes, strict=True), start=1)
    ]
    lines = _listed(f"**Prize pool** {chips(view.pool)} · pays", parts)
    if view.takes_entries and (wanted := len(view.terms.shares)) > paid:
        lines += _listed(f"With {wanted} players it pays", [f"{chips(share)}%" for share in view.terms.shares])
    return lines


def _terms(view: TournamentView) -> list[str]:
    terms = view.terms
    entry = f"**Computers** {terms.computers}" if terms.is_practice else f"**Buy-in** {price(view)}"
    lines = [
        entry if view.seeds else f"{entry} · **stack** {chips(terms.stack)}",
        *_league_terms(view),
        *levels_text.lobby_lines(terms),
        *([] if view.status == "cancelled" else _prizes(view)),
        f"**Length** roughly {text.duration(terms.rough_seconds(len(view.entrants)))}, with this many players",
    ]
    lines += points_text.lobby_lines(view)
    lines += schedule_text.lines(view)
    if view.status == "running" and not view.takes_entries:
        lines.append("**Registration** is closed")
    elif terms.late_levels:
        lines.append(f"**Late registration** through level {terms.late_levels}")
    if terms.rebuy_levels:
        lines.append(f"**Rebuys** through level {terms.rebuy_levels}{_rebuy_limit(terms)}")
    return lines


def _league_terms(view: TournamentView) -> list[str]:
    terms = view.terms
    lines = [f"**Only for** <@&{terms.role}>"] if terms.role else []
    if view.seeds:
        seeds = [f"{text.name(person)} {chips(stack)}" for person, stack in view.seeds]
        lines += _listed(f"**A final** for the season's top {terms.seeded}, with stacks by points:", seeds, " · ")
    if terms.bounty:
        lines.append(f"**Bounty** {chips(terms.bounty)} of each buy-in goes to whoever knocks that player out")
    if terms.add_on and terms.rebuy_levels:
        lines.append(f"**Add-on** {chips(terms.add_on)} chips for {price(view)}, once, when rebuys close")
    elif terms.add_on:
        lines.append(f"**Add-on** {chips(terms.add_on)} chips for {price(view)}, once, at the first break")
    return lines


def _rebuy_limit(terms: Terms) -> str:
    return f", at most {terms.max_rebuys} each" if terms.max_rebuys else ""


def _lobby_pages(view: TournamentView) -> list[str]:
    names = [text.name(person) for person in view.entrants if not is_computer(person.id)]
    if view.terms.computers:
        names.append(text.count(view.terms.computers, "computer"))
    players = _listed(f"**Players ({len(view.entrants)})**", names)
    return text.packed([*_terms(view), *players], _PAGE_LENGTH)


def _status_lines(view: TournamentView, now: float) -> list[str]:
    left = view.left_through(view.level, now)
    wait = text.count(int(left), "hand") if view.terms.by_hands else text.duration(left)
    lines = [
        f"**Level {view.level}** {level_stakes(view.terms, view.level)}",
        f"**Next** {level_stakes(view.terms, view.level + 1)}, {f'in {wait}' if left > 0 else 'from the next hand'}",
    ]
    if view.paused:
        lines.append(why_paused(view))
    elif view.break_until:
        lines.append(f"On a break, which ends {text.moment(view.break_until)}.")
    else:
        lines += levels_text.next_break(view, now)
    if view.offers_add_on:
        lines.append(add_on_terms(view))
    if view.proposal:
        lines.append(vote_text.standing(view, view.proposal))
    if view.takes_entries_at(now):
        lines.append(f"**Late registration** for {price(view)} {until_end_of(view, view.terms.late_levels, now)}")
    if view.takes_rebuys_at(now):
        lines.append(f"**Rebuys** for {price(view)} {_rebuy_deadline(view, now)}{_rebuy_limit(view.terms)}")
    lines += _prizes(view)
    lines.append(f"**{len(view.contenders)} of {len(view.entrants)} left**, with their stacks as this hand began")
    for table, (number, channel, _) in view.tables.items():
        runners = [f"{text.name(each.person)} {chips(each.stack)}" for each in view.contenders if each.table == table]
        lines += _listed(f"**Table {number}**{f' <#{channel}>' if channel else ''}", runners, " · ")
    if waiting := [text.name(each.person) for each in view.contenders if each.table is None]:
        lines += _listed("**Waiting for a seat**", waiting)
    if view.placed:
        lines.append("**Out**" + (", in places that may yet change" if view.places_may_change else ""))
        lines += places(view, view.placed)
    return lines
