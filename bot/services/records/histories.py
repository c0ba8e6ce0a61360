"""Finished hands, as one member may see them."""

from datetime import UTC, datetime

from bot.engine.refusal import Refusal
from bot.history.export import export
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.table.view import HandView
from bot.storage import hands
from bot.storage.hands import PlayedHand


async def look_up(context: Context, member: Member, number: int | None) -> tuple[HandView, str]:
    """The hand, and the same as PHH. With no number, the member's last."""
    db, person = context.db.reader, await context.people.find(member)
    player = person.id if person else None
    if number is None and (number := await hands.latest_number(db, member.guild, player)) is None:
        raise Refusal("No hand has been finished in this server yet.")
    hand = await hands.find(db, member.guild, number)
    if hand is None:
        raise Refusal(f"This server has no finished hand #{number}.")
    await context.people.load(hand.players)
    view = seen_by(context, hand, player)
    return view, as_phh(hand, view)


def seen_by(context: Context, hand: PlayedHand, player: int | None) -> HandView:
    index = hand.players.index(player) if player in hand.players else None
    return HandView(hand.number, tuple(context.people[each] for each in hand.players), hand.record.seen_by(index))


def as_phh(hand: PlayedHand, view: HandView) -> str:
    names = [person.name for person in view.people]
    return export(view.record, names, hand.number, datetime.fromtimestamp(hand.at, UTC))
