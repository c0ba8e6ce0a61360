"""A member's review of a finished hand of their own."""

import asyncio

from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.services.records.hand_view import HandView
from bot.strategy.review import Review, review


async def review_of(context: Context, member: Member, number: int) -> tuple[HandView, Review]:
    person, hand = await context.people.find(member), await histories.find(context, member.guild, number)
    if person is None or person.id not in hand.players:
        raise Refusal("You were not dealt in to hand #{number}. You can review only your own hands.", number=number)
    view, for_prizes = histories.seen_by(context, hand, person.id), hand.kind in ("tournament", "practice tournament")
    try:
        return view, await asyncio.to_thread(review, view.record, hand.players.index(person.id), for_prizes)
    except Refusal:
        raise Refusal(
            "Hand #{number} was played by rules that have since changed, so I can't review it.", number=number
        ) from None
