"""A player's own hands as one file, for a tracker or another program."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from math import inf
from typing import Literal

from bot.engine.payouts import Place
from bot.engine.refusal import Refusal
from bot.game.played import PlayedHand
from bot.history import pokerstars
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.services.records.last_hands import LastHands
from bot.services.records.periods import DAYS, Period, start_of_last, zone_of
from bot.storage import hands, totals

FileFormat = Literal["pokerstars", "phh"]
Writer = Callable[[PlayedHand], Awaitable[str]]

MOST_HANDS = 10_000
MOST_BYTES = 10_000_000
_PAGE = 200


@dataclass
class HandFile:
    format: FileFormat
    content: bytes = field(default=b"", repr=False)
    numbers: list[int] = field(default_factory=list)  # Of the hands in it, the newest first.
    unwritable: Counter[str] = field(default_factory=Counter)  # Hands, by what the format has no words for.
    damaged: int = 0
    cut: bool = False  # Whether older hands of the period did not fit.


async def hand_file(context: Context, member: Member, format: FileFormat, period: Period, room: int) -> HandFile:
    """The newest hands that fit in `room` bytes, the oldest of them first."""
    person = await context.people.find(member)
    if person is None:
        raise Refusal("You have not played a hand in this server yet.")
    write = _pokerstars_writer(context, person) if format == "pokerstars" else _phh_writer(context, person)
    file, room = HandFile(format), min(room, MOST_BYTES)
    parts: list[bytes] = []
    async for hand in _newest_first(context, person, *await _times(context, member.guild, period)):
        if len(parts) + file.unwritable.total() == MOST_HANDS:
            file.cut = True
            break
        if hand is None:
            file.damaged += 1
        elif format == "pokerstars" and (obstacle := pokerstars.obstacle(hand.record)):
            file.unwritable[obstacle] += 1
        else:
            part = (await write(hand)).encode()
            room -= len(part)
            if room < 0:
                file.cut = True
                break
            parts.append(part)
            file.numbers.append(hand.number)
    file.content = b"".join(reversed(parts))
    return file


async def _times(context: Context, guild: int, period: Period) -> tuple[float, float]:
    if period == "all-time":
        return 0, inf
    if days := DAYS.get(period):
        return start_of_last(days, context.scheduler.now(), zone_of(context.servers[guild])), inf
    season = await totals.season(context.db.reader, guild)
    if season is None:
        raise Refusal("There has been no season here. Choose another `period`, or none.")
    return season.started_at, season.ended_at or inf


async def _newest_first(context: Context, person: Person, start: float, end: float) -> AsyncIterator[PlayedHand | None]:
    """None is a damaged hand. Hands may end out of order, so it takes a page of old hands to stop."""
    before, in_reach = None, True
    while in_reach and (page := await hands.packed_of(context.db.reader, person.guild, person.id, _PAGE, before)):
        before, in_reach = page[0][0], False
        for number, packed in reversed(page):
            hand = await histories.unpack(context, person.guild, number, packed)
            in_reach = in_reach or hand is None or hand.at >= start
            if hand is None or start <= hand.at <= end:
                yield hand


def _phh_writer(context: Context, person: Person) -> Writer:
    def text(hand: PlayedHand) -> str:
        return f"[{hand.number}]\n{histories.as_phh(hand, histories.seen_by(context, hand, person.id))}\n"

    return lambda hand: asyncio.to_thread(text, hand)


def _pokerstars_writer(context: Context, person: Person) -> Writer:
    """A tracker knows players by name alone, so each keeps one of their own throughout the file."""
    names = {person.id: pokerstars.screen_name(person.name)}
    last_hands = LastHands(context, person.guild)

    def name_of(player: int) -> str:
        if player not in names:
            name = pokerstars.screen_name(context.people[player].name)
            while name in names.values():
                name += f"_{abs(player)}"
            names[player] = name
        return names[player]

    def text(hand: PlayedHand, places: list[Place]) -> str:
        hero, when = hand.players.index(person.id), datetime.fromtimestamp(hand.at, UTC)
        in_tournament, is_practice = "tournament" in hand.kind, "practice" in hand.kind
        heading = pokerstars.Heading(hand.number, when, hand.origin, in_tournament, is_practice, places)
        return pokerstars.export(hand.record.seen_by(hero), list(map(name_of, hand.players)), hero, heading) + "\n\n\n"

    async def write(hand: PlayedHand) -> str:
        return await asyncio.to_thread(text, hand, await last_hands.places_in(hand))

    return write
