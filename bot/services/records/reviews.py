"""A member's review of a finished hand of their own."""

import asyncio

from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.services.records.hand_view import HandView
from bot.strategy.advice import Prizes
from bot.strategy.review import Review, review


async def review_of(context: Context, member: Member, number: int) -> tuple[HandView, Review]:
    person, hand = await context.people.find(member), await histories.find(context, member.guild, number)
    if person is None or person.id not in hand.players:
        raise Refusal("You were not dealt in to hand #{number}. You can review only your own hands.", number=number)
    view = histories.seen_by(context, hand, person.id)
    prizes = Prizes(hand.origin.prizes_left, hand.origin.other_stacks) if "tournament" in hand.kind else None
    try:
        return view, await asyncio.to_thread(review, view.record, hand.players.index(person.id), prizes)
    except Refusal:
        raise Refusal(
            "Hand #{number} was played by rules that have since changed, so I can't review it.", number=number
        ) from None
