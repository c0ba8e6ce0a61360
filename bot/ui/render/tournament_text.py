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
from bot.words import N_, _, listed, ngettext, pgettext

Listing = Literal["lobby", "status"]

GREEN = 0x1E7A4C
_PAGE_LENGTH = 1_500  # About two screens of a phone.
_LIST_LENGTH = 700  # A longer list goes on in a new line, so that a page can end there.
_MENTIONS_A_MESSAGE = 50
_WHOLE = 100 * 100  # In hundredths of a percent.

_PRACTICE = N_("This is practice, so it counts for no bankroll, standings or stats.")
_NO_THREAD = N_(
    "Paused, because Discord would not let me make a thread for a table. That takes a text channel where "
    "I have Create Public Threads and Send Messages in Threads. Once an admin has allowed them, use "
    "`/tournament resume`."
)


def lobby(view: TournamentView, is_new: bool = False) -> Message:
    """It is everybody's message, so it stays on its first page. Only a new one pings its role."""
    buttons = [register_button(view)] if view.takes_entries else []
    if view.status == "lobby":
        buttons += [
            Button(pgettext("button", "Unregister"), route("unregister", view.id)),
            Button(pgettext("button", "Start"), route("start", view.id), Style.primary),
        ]
    if view.takes_rebuys:
        buttons.append(rebuy_button(view))
    pages = _lobby_pages(view)
    if view.over and len(pages) > 1:  # No page can be turned now, and the result names everybody.
        pages = ["\n".join([*_terms(view), _("**Players** {count}", count=len(view.entrants))])]
    message = _page(
        view,
        "lobby",
        pages,
        1,
        [*buttons, *([] if view.over else [levels_text.schedule_button(view)]), *schedule_text.stop_buttons(view)],
    )
    if view.terms.notify and view.status == "lobby":
        name = schedule_text.named(view)
        invitation = replace(
            message,
            text=_("{name} is open for sign-ups.", name=name) if name else _("A tournament is open for sign-ups."),
        )
        return schedule_text.to_the_role(view, invitation, ping=is_new)
    return message


def status(view: TournamentView, now: float, page: int = 1) -> Message:
    buttons = [register_button(view)] if view.takes_entries_at(now) else []
    if view.takes_rebuys:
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
    when = text.moment(view.pause_ends_at or view.break_until or 0)
    return " ".join(
        [
            _("Play goes on {when}, or once everybody has pressed **I'm back**.", when=when),
            vote_text.waiting_for(view.not_yet_back),
        ]
    )


def way_in(view: TournamentView, user: int, now: float) -> Message | None:
    """For somebody who asks for a seat, if the tournament has one for them."""
    if all(person.user != user for person in view.entrants):
        if not view.takes_entries_at(now):
            return Message(
                _("The tournament here has begun, and registration is closed. `/tournament status` shows it.")
            )
        words = _("There is a tournament here, which you can enter for {price}.", price=price(view))
        if view.status == "running":
            until = until_end_of(view, view.terms.late_levels, now)
            words = _(
                "There is a tournament here, which you can enter for {price} {until}.", price=price(view), until=until
            )
        return Message(words, [[register_button(view)]])
    if any(person.user == user for person in view.may_rebuy) and view.takes_rebuys:
        return Message(" ".join([_("You are out of chips."), rebuy_terms(view, now)]), [[rebuy_button(view)]])
    return None


# Pieces, some of which the news uses too


def price(view: TournamentView) -> str:
    return chips(view.terms.buy_in) if view.terms.buy_in else pgettext("price", "free")


def until_end_of(view: TournamentView, level: int, now: float) -> str:
    left = view.left_through(level, now)
    if view.terms.by_hands:
        return ngettext(
            "until level {level} ends, in {n} hand", "until level {level} ends, in {n} hands", int(left), level=level
        )
    if view.clock_runs:
        return _("until level {level} ends, {when}", level=level, when=text.moment(now + left))
    return _("until level {level} ends, after {time} more of play", level=level, time=text.duration(left))


def rebuy_terms(view: TournamentView, now: float) -> str:
    return _("Rebuy for {price} {until}.", price=price(view), until=_rebuy_deadline(view, now))


def rebuy_button(view: TournamentView) -> Button:
    return Button(pgettext("button", "Rebuy"), route("reenter", view.id), Style.success)


def add_on_button(view: TournamentView) -> Button:
    return Button(pgettext("button", "Add on"), route("add-on", view.id), Style.success)


def add_on_terms(view: TournamentView) -> str:
    return _(
        "Until the next hand is dealt, you may add {add_on} chips to your stack for {price}.",
        add_on=chips(view.terms.add_on),
        price=price(view),
    )


def why_paused(view: TournamentView) -> str:
    if view.paused == "access" and view.lacks_a_thread:
        return _(_NO_THREAD)
    then = " " + _("Then use `/tournament resume`.") if view.paused == "access" else ""
    return _(PAUSED[view.paused or "host"]) + then


def places(view: TournamentView, placed: Sequence[Placed]) -> list[str]:
    ties = [each.place for each in placed]
    lines = []
    for person, place, prize, bounties, _knockouts in placed:
        rank = text.leading_ordinal(place)
        if ties.count(place) > 1:
            rank = _("{place} (tie)", place=rank)
        line = f"{rank} " + (
            _("{name} wins **{prize}**", name=text.name(person), prize=chips(prize)) if prize else text.name(person)
        )
        if bounties:
            line += " + " + _("{amount} in bounties", amount=chips(bounties))
        lines.append(line + knocked_out(view, person))
    return lines


def knocked_out(view: TournamentView, person: Person) -> str:
    by = view.knocked_out_by.get(person.id)
    return ", " + pgettext("knocked out", "knocked out by {names}", names=listed(map(text.name, by))) if by else ""


def calling(people: Sequence[Person], words: str, buttons: Row = ()) -> list[Message]:
    """The words with a ping for each, in as many messages as that takes."""
    people = [person for person in people if person.user]
    firsts = range(0, max(len(people), 1), _MENTIONS_A_MESSAGE)
    groups = [people[first : first + _MENTIONS_A_MESSAGE] for first in firsts]
    return [Message(" ".join([*map(text.mention, group), words]), [buttons], pings=group) for group in groups]


def register_button(view: TournamentView) -> Button:
    return Button(pgettext("button", "Register"), route("register", view.id, view.terms.buy_in), Style.success)


def _rebuy_deadline(view: TournamentView, now: float) -> str:
    if view.rebuys_are_closing_at(now):
        if view.rebuy_until:
            return _("before rebuys close, {when}", when=text.moment(view.rebuy_until))
        return _("before the next level begins")
    if view.rebuy_until:
        return _("before the tournament ends, {when}", when=text.moment(view.rebuy_until))
    return until_end_of(view, view.terms.rebuy_levels, now)


def _embed(view: TournamentView, state: str, description: str) -> discord.Embed:
    game = view.terms.format
    title = _("{game} practice tournament", game=game) if view.terms.is_practice else _("{game} tournament", game=game)
    if view.terms.name:
        title, description = text.safe(view.terms.name), f"{title}\n{description}"
    return discord.Embed(title=f"{title}: {state}", description=description, colour=GREEN)


def _page(view: TournamentView, listing: Listing, pages: list[str], page: int, buttons: Row) -> Message:
    page = min(page, len(pages))
    lines = [pages[page - 1]]
    if listing == "lobby":
        terms = [
            _("Hosted by {name}", name=text.name(view.host)),
            _("{seats} to a table", seats=view.terms.seats),
            text.turn_length(view.terms.clock),
        ]
        lines.append("-# " + " · ".join([*terms, *extras_text.names(view.terms.format.extras), _("cards come by DM")]))
    if len(pages) > 1:
        lines.append("-# " + _("Page {page} of {pages}", page=page, pages=len(pages)))
    state = {"lobby": _("sign up"), "running": _("under way"), "finished": _("finished"), "cancelled": _("cancelled")}[
        view.status
    ]
    turn = pager(page, page < len(pages), "tournament-page", view.id, listing)
    return Message(rows=[buttons, turn], embed=_embed(view, state, "\n".join(lines)))


def _listed(heading: str, items: Sequence[str], between: str = ", ") -> list[str]:
    first, *rest = text.packed(items, _LIST_LENGTH, between) or [_("none yet")]
    return [f"{heading} {first}", *rest]


def _prizes(view: TournamentView) -> list[str]:
    """What would be paid if nobody else entered."""
    if view.terms.is_practice:
        return [_(_PRACTICE)]
    if not view.terms.buy_in:
        return [
            _("**Prizes** none but the points: it is a freeroll")
            if view.counts
            else _("**Prizes** none: it is a freeroll")
        ]
    field, paid = len(view.entrants), len(view.prizes)
    if field < 2 and view.terms.shares:  # It cannot start yet, so there is nothing to work out.
        typed = [text.paid(place, f"{chips(share)}%") for place, share in enumerate(view.terms.shares, start=1)]
        return _listed(_("**Prize pool** {pool} · pays", pool=chips(view.pool)), typed)
    shares = view.terms.shares[:paid] or prizes(_WHOLE, max(field, 2))
    parts = [
        text.paid(place, f"{chips(round(share * _WHOLE / sum(shares)))}%")
        + (f" ({chips(prize)})" if field >= paid else "")
        for place, (share, prize) in enumerate(zip(shares, view.prizes, strict=True), start=1)
    ]
    lines = _listed(_("**Prize pool** {pool} · pays", pool=chips(view.pool)), parts)
    if view.takes_entries and (wanted := len(view.terms.shares)) > paid:
        lines += _listed(
            _("With {wanted} players it pays", wanted=wanted), [f"{chips(share)}%" for share in view.terms.shares]
        )
    return lines


def _terms(view: TournamentView) -> list[str]:
    terms, field = view.terms, max(len(view.entrants), 2)
    entry = (
        _("**Computers** {computers}", computers=terms.computers)
        if terms.is_practice
        else _("**Buy-in** {price}", price=price(view))
    )
    lines = [
        entry if view.seeds else f"{entry} · " + _("**stack** {stack}", stack=chips(terms.stack)),
        *_league_terms(view),
        *levels_text.lobby_lines(terms),
        *([] if view.status == "cancelled" else _prizes(view)),
        ngettext(
            "**Length** roughly {time}, with {n} player",
            "**Length** roughly {time}, with {n} players",
            field,
            time=text.duration(terms.rough_seconds(field)),
        ),
    ]
    lines += points_text.lobby_lines(view)
    lines += schedule_text.lines(view)
    if view.status == "running" and not view.takes_entries:
        lines.append(_("**Registration** is closed"))
    elif terms.late_levels:
        lines.append(_("**Late registration** through level {late_levels}", late_levels=terms.late_levels))
    if terms.rebuy_levels:
        lines.append(_("**Rebuys** through level {level}", level=terms.rebuy_levels) + _rebuy_limit(terms))
    return lines


def _league_terms(view: TournamentView) -> list[str]:
    terms = view.terms
    lines = [_("**Only for** <@&{role}>", role=terms.role)] if terms.role else []
    if view.seeds:
        seeds = [f"{text.name(person)} {chips(stack)}" for person, stack in view.seeds]
        lines += _listed(
            _("**A final** for the season's top {seeded}, with stacks by points:", seeded=terms.seeded), seeds, " · "
        )
    if terms.bounty:
        lines.append(
            _("**Bounty** {bounty} of each buy-in goes to whoever knocks that player out", bounty=chips(terms.bounty))
        )
    if terms.add_on and terms.rebuy_levels:
        lines.append(
            _(
                "**Add-on** {add_on} chips for {price}, once, when rebuys close",
                add_on=chips(terms.add_on),
                price=price(view),
            )
        )
    elif terms.add_on:
        lines.append(
            _(
                "**Add-on** {add_on} chips for {price}, once, at the first break",
                add_on=chips(terms.add_on),
                price=price(view),
            )
        )
    return lines


def _rebuy_limit(terms: Terms) -> str:
    return ", " + _("at most {count} each", count=terms.max_rebuys) if terms.max_rebuys else ""


def _lobby_pages(view: TournamentView) -> list[str]:
    names = [text.name(person) for person in view.entrants if not is_computer(person.id)]
    if view.terms.computers:
        names.append(ngettext("{n} computer", "{n} computers", view.terms.computers))
    players = _listed(_("**Players ({count})**", count=len(view.entrants)), names)
    return text.packed([*_terms(view), *players], _PAGE_LENGTH)


def _status_lines(view: TournamentView, now: float) -> list[str]:
    left = view.left_through(view.level, now)
    wait = ngettext("{n} hand", "{n} hands", int(left)) if view.terms.by_hands else text.duration(left)
    stakes = level_stakes(view.terms, view.level + 1)
    lines = [
        _("**Level {level}** {stakes}", level=view.level, stakes=level_stakes(view.terms, view.level)),
        _("**Next** {stakes}, in {wait}", stakes=stakes, wait=wait)
        if left > 0
        else _("**Next** {stakes}, from the next hand", stakes=stakes),
    ]
    if view.paused:
        lines.append(why_paused(view))
    elif view.break_until:
        lines.append(_("On a break, which ends {when}.", when=text.moment(view.break_until)))
    else:
        lines += levels_text.next_break(view, now)
    if view.offers_add_on:
        lines.append(add_on_terms(view))
    if view.proposal:
        lines.append(vote_text.standing(view, view.proposal))
    if view.takes_entries_at(now):
        lines.append(
            _(
                "**Late registration** for {price} {until}",
                price=price(view),
                until=until_end_of(view, view.terms.late_levels, now),
            )
        )
    if view.takes_rebuys:
        lines.append(
            _("**Rebuys** for {price} {until}", price=price(view), until=_rebuy_deadline(view, now))
            + _rebuy_limit(view.terms)
        )
    lines += _prizes(view)
    lines.append(
        _(
            "**{left} of {field} left**, with their stacks as this hand began",
            left=len(view.contenders),
            field=len(view.entrants),
        )
    )
    for table, (number, channel, _is_unseen) in view.tables.items():
        runners = [f"{text.name(each.person)} {chips(each.stack)}" for each in view.contenders if each.table == table]
        lines += _listed(_("**Table {number}**", number=number) + (f" <#{channel}>" if channel else ""), runners, " · ")
    if waiting := [text.name(each.person) for each in view.contenders if each.table is None]:
        lines += _listed(_("**Waiting for a seat**"), waiting)
    if view.placed:
        lines.append(_("**Out**, in places that may yet change") if view.places_may_change else _("**Out**"))
        lines += places(view, view.placed)
    return lines
