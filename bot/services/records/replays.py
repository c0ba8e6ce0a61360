"""A finished hand step by step, for its animation."""

import asyncio
from typing import NamedTuple

from bot.engine.cards import UNKNOWN
from bot.engine.moves import Event
from bot.engine.record import Record
from bot.history.moments import moments
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.records import histories
from bot.services.records.hand_view import HandView
from bot.strategy.run_outs import run_out_chances


class Frame(NamedTuple):
    hand: HandView
    event: Event | None  # What has just happened, with its cards unnamed. None at the end.
    chances: dict[int, float]


async def frames(context: Context, guild: int, number: int, player: int | None) -> list[Frame]:
    """Each has the cards that were public by then, and this player's."""
    hand = await histories.find(context, guild, number)
    people = tuple(context.people[each] for each in hand.players)
    viewer = hand.players.index(player) if player in hand.players else None
    return await asyncio.to_thread(frames_of, number, people, hand.record, viewer)


def frames_of(number: int, people: tuple[Person, ...], record: Record, viewer: int | None) -> list[Frame]:
    found = []
    for so_far, event in moments(record):
        seen = so_far.seen_by(viewer)
        told = event and event._replace(cards=(UNKNOWN,) * len(event.cards))
        found.append(Frame(HandView(number, people, seen), told, run_out_chances(seen)))
    return found


async def has_hidden_cards(context: Context, guild: int, number: int, player: int | None) -> bool:
    """Whether the player had a card in the hand that was never shown."""
    hand = await histories.find(context, guild, number)
    return await asyncio.to_thread(lambda: histories.seen_by(context, hand, player).record != hand.record.public)
