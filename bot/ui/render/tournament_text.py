"""A tournament in words."""

from collections.abc import Iterable, Sequence

import discord

from bot.engine.chips import chips
from bot.engine.payouts import prizes
from bot.services.common.people import Person
from bot.services.tournament.state import BREAK_SECONDS, Terms
from bot.services.tournament.view import News, Placed, TournamentView
from bot.ui.message import Button, Message, Style, route
from bot.ui.render import text
from bot.ui.render.table_text import PAUSED

_GREEN = 0x1E7A4C
_DESCRIPTION_LENGTH = 4_096
_MENTIONS_A_MESSAGE = 50


def _embed(view: TournamentView, state: str, lines: list[str]) -> discord.Embed:
    description = text.fitted(lines, _DESCRIPTION_LENGTH)
    return discord.Embed(title=f"{view.terms.format} tournament: {state}", description=description, colour=_GREEN)


def _level(terms: Terms, level: int) -> str:
    stakes = terms.stakes_at(level)
    ante = terms.format.rules(stakes).ante
    return f"{stakes}" + (f" ante {chips(ante)}" if ante else "")


def _prizes(view: TournamentView) -> str:
    if not view.terms.buy_in:
        return "**Prizes** none but the points: it is a freeroll"
    field = max(len(view.entrants), 2)
    shares = view.terms.shares or tuple(prizes(100 * 100, field))
    parts = [f"{text.ordinal(place)} {chips(share)}%" for place, share in enumerate(shares, start=1)]
    if view.pool and len(view.prizes) == len(shares):
        parts = [f"{part} ({chips(prize)})" for part, prize in zip(parts, view.prizes, strict=True)]
    return f"**Prize pool** {chips(view.pool)} · pays {', '.join(parts)}"


def _name_length(view: TournamentView) -> int:
    return text.NAME_LENGTH if len(view.entrants) <= 40 else 12


def lobby(view: TournamentView) -> Message:
    terms = view.terms
    every = text.count(terms.level_length, "hand") if terms.by_hands else text.duration(terms.level_length)
    lines = [
        f"**Buy-in** {chips(terms.buy_in) if terms.buy_in else 'free'} · **stack** {chips(terms.stack)}",
        f"**Levels** rise every {every}: {', '.join(_level(terms, level) for level in range(1, 7))} …",
        _prizes(view),
        f"**Length** roughly {text.duration(terms.rough_seconds(len(view.entrants)))}, with this many players",
    ]
    if terms.starts_at:
        lines.append(f"**Starts** {text.moment(terms.starts_at, 'f')}, {text.moment(terms.starts_at)}")
    if terms.late_levels:
        lines.append(f"**Late registration** through level {terms.late_levels}")
    if terms.rebuy_levels:
        lines.append(f"**Rebuys** through level {terms.rebuy_levels}")
    players = ", ".join(text.name(person, _name_length(view)) for person in view.entrants)
    clock = f"{text.duration(terms.clock)} a turn" if terms.clock else "no clock"
    lines.append(f"**Players ({len(view.entrants)})** {players or 'none yet'}")
    lines.append(f"-# Hosted by {text.name(view.host)} · {terms.seats} to a table · {clock} · cards come by DM")
    buttons = [Button("Register", route("register", view.id), Style.success)] if view.takes_entries else []
    if view.status == "lobby":
        buttons += [
            Button("Unregister", route("unregister", view.id)),
            Button("Start", route("start", view.id), Style.primary),
        ]
    if view.takes_rebuys:
        buttons.append(_rebuy(view))
    state = {"lobby": "sign up", "running": "under way"}.get(view.status, view.status)
    return Message(rows=[buttons], embed=_embed(view, state, lines))


def _rebuy(view: TournamentView) -> Button:
    return Button("Rebuy", route("reenter", view.id), Style.success)


def _places(view: TournamentView, placed: Sequence[Placed]) -> list[str]:
    ties = [each.place for each in placed]
    return [
        f"{text.ordinal(place)}{' (tie)' if ties.count(place) > 1 else ''} {text.name(person, _name_length(view))}"
        + (f" wins **{chips(prize)}**" if prize else "")
        for person, place, prize in placed
    ]


def status(view: TournamentView, now: float) -> Message:
    if view.status == "lobby":
        return lobby(view)
    left = view.next_level_in - (now - view.at if view.clock_runs and not view.terms.by_hands else 0)
    wait = text.count(int(left), "hand") if view.terms.by_hands else text.duration(left)
    lines = [
        f"**Level {view.level}** {_level(view.terms, view.level)}",
        f"**Next** {_level(view.terms, view.level + 1)}, {f'in {wait}' if left > 0 else 'from the next hand'}",
        _prizes(view),
    ]
    if view.paused:
        lines.append(PAUSED[view.paused])
    elif view.break_until:
        lines.append(f"On a break, which ends {text.moment(view.break_until)}.")
    lines.append(f"**{len(view.runners)} of {len(view.entrants)} left**, with their stacks as this hand began")
    for table, (number, channel) in view.tables.items():
        runners = [
            f"{text.name(r.person, _name_length(view))} {chips(r.stack)}" for r in view.runners if r.table == table
        ]
        lines.append(f"**Table {number}**{f' <#{channel}>' if channel else ''} {' · '.join(runners)}")
    if waiting := [runner.person for runner in view.runners if runner.table is None]:
        lines.append(f"**Waiting for a seat** {text.names(waiting)}")
    if view.placed:
        lines += ["**Out**", *_places(view, view.placed)]
    return Message(embed=_embed(view, "under way", lines))


def result(view: TournamentView) -> Message:
    if view.status == "cancelled":
        by = f" by {text.name(view.ended_by)}" if view.ended_by else ""
        return Message(f"The tournament was cancelled{by}. Every buy-in has been refunded in full.")
    winner = view.placed[0].person
    embed = _embed(view, "the result", _places(view, view.placed))
    return Message(f"🏆 {text.mention(winner)} wins the tournament!", embed=embed, pings=[winner])


def news(view: TournamentView, item: News) -> Iterable[Message]:
    table_channel = view.tables[item.table].channel if item.table in view.tables else None
    by = f" by {text.name(item.by)}" if item.by else ""
    there = (
        f"<#{table_channel}> ([go there]({text.link(view.guild, table_channel)}))" if table_channel else "a new thread"
    )
    match item.kind:
        case "reminder":
            return _calling(item.people, f"The tournament starts {text.moment(view.terms.starts_at or 0)}.")
        case "started":
            threads = "" if item.people else " Each table has a thread here."
            return _calling(item.people, f"The tournament has begun.{threads}")
        case "moved":
            return _calling(item.people, f"Your new table is in {there}.")
        case "queued":
            return [Message(f"Every seat is taken, so {text.names(item.people)} will be called when there is one.")]
        case "seated":
            return _calling(item.people, f"Your table is in {there}.")
        case "out" if view.takes_rebuys:
            offer = f"{text.names(item.people)}: out of chips. Rebuy for {chips(view.terms.buy_in)} to play on."
            return [Message(offer, [[_rebuy(view)]])]
        case "out":
            lines = _places(view, [each for each in view.placed if each.person in item.people])
            return [] if view.over else [Message(f"Out: {'; '.join(lines)}.")]
    words = {
        "level": f"**Level {view.level}**: {_level(view.terms, view.level)}, from the next hand.",
        "break": f"A break of {text.duration(BREAK_SECONDS)}: play goes on {text.moment(view.break_until or 0)}.",
        "bubble": "The next player out is the last without a prize, so play is hand for hand.",
        "final table": f"The final table is in {there}.",
        "removed": f"{text.names(item.people)} was removed from the tournament{by}.",
        "paused": f"The tournament was paused{by}." if by else PAUSED[view.paused or "host"],
        "resumed": f"The tournament was resumed{by}.",
        "too few": "The tournament did not start in time with at least two players.",
    }
    return [Message(words[item.kind])]


def _calling(people: Sequence[Person], words: str) -> Iterable[Message]:
    for first in range(0, max(len(people), 1), _MENTIONS_A_MESSAGE):
        called = people[first : first + _MENTIONS_A_MESSAGE]
        yield Message(" ".join([*map(text.mention, called), words]), pings=called)
