"""Finished hands, as one member may see them."""

import asyncio
from datetime import UTC, datetime

from bot.engine.refusal import Refusal
from bot.game.played import PlayedHand
from bot.history.export import export
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records.hand_view import HandView
from bot.storage import hands, set_aside
from bot.storage.forms import Unreadable


async def look_up(context: Context, member: Member, number: int | None) -> tuple[HandView, str]:
    """The hand, and the same as PHH. With no number, the member's last."""
    db, person = context.db.reader, await context.people.find(member)
    player = person.id if person else None
    if number is None and (number := await hands.latest_number(db, member.guild, player)) is None:
        raise Refusal("No hand has been finished in this server yet.")
    hand = await find(context, member.guild, number)
    return await asyncio.to_thread(_view_and_phh, context, hand, player)


async def find(context: Context, guild: int, number: int) -> PlayedHand:
    """With every card: take it through `seen_by`."""
    packed = await hands.find_packed(context.db.reader, guild, number)
    if packed is None:
        raise Refusal("This server has no finished hand #{number}.", number=number)
    hand = await unpack(context, guild, number, packed)
    if hand is None:
        raise Refusal(
            "The record of hand #{number} is damaged, so I can't show it. Its result still counts.", number=number
        )
    return hand


async def if_readable(context: Context, guild: int, number: int) -> PlayedHand | None:
    """Like `find`, for a reader who can do without one that is missing or damaged."""
    packed = await hands.find_packed(context.db.reader, guild, number)
    return await unpack(context, guild, number, packed) if packed else None


async def public_hand(context: Context, guild: int, number: int | None) -> HandView | None:
    """As a spectator saw it."""
    hand = await if_readable(context, guild, number) if number else None
    return seen_by(context, hand, None) if hand else None


async def newest_as_phhs(context: Context, person: Person, limit: int) -> tuple[str, list[int]]:
    """The player's newest hands as one file, and the numbers of those left out as damaged.

    Only one hand is unpacked at a time: with thousands in memory, the garbage collector would stop every table.
    """
    sections, damaged = [], []
    for number, packed in await hands.packed_of(context.db.reader, person.guild, person.id, limit):
        if hand := await unpack(context, person.guild, number, packed):
            _, phh = await asyncio.to_thread(_view_and_phh, context, hand, person.id)
            sections.append(f"[{number}]\n{phh}")
        else:
            damaged.append(number)
            sections.append(f"# The record of hand {number} is damaged, so it is left out.\n")
    return "\n".join(sections), damaged


def seen_by(context: Context, hand: PlayedHand, player: int | None) -> HandView:
    index = hand.players.index(player) if player in hand.players else None
    return HandView(hand.number, tuple(context.people[each] for each in hand.players), hand.record.seen_by(index))


def as_phh(hand: PlayedHand, view: HandView) -> str:
    names = [person.name for person in view.people]
    return export(view.record, names, hand.number, datetime.fromtimestamp(hand.at, UTC), hand.origin)


def _view_and_phh(context: Context, hand: PlayedHand, player: int | None) -> tuple[HandView, str]:
    view = seen_by(context, hand, player)
    return view, as_phh(hand, view)


async def unpack(context: Context, guild: int, number: int, packed: bytes) -> PlayedHand | None:
    """With its players loaded. A damaged hand is set aside."""
    try:
        hand = await asyncio.to_thread(hands.unpack, packed)
    except Unreadable as error:
        async with context.db.transaction() as tx:
            await set_aside.add(tx, "hand", guild, number, packed, str(error), context.scheduler.now())
        return None
    await context.people.load(hand.players)
    return hand
