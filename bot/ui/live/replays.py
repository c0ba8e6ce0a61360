"""Makes the animation of a stored hand."""

from functools import partial

from bot.services.common.context import Context
from bot.services.records import replays
from bot.services.records.replays import Frame
from bot.ui.message import Attachment
from bot.ui.pictures.gif import Gif
from bot.ui.pictures.painter import paint
from bot.ui.pictures.replay import frame_picture, milliseconds
from bot.words import _


async def hand_animation(context: Context, guild: int, number: int, cards_of: int | None = None) -> Attachment:
    """It holds only what was public, unless `cards_of` names a player. Refuses a hand that is missing or damaged."""
    animation = await animated(await replays.frames(context, guild, number, cards_of))
    about = _("A replay of hand #{number}, move by move. /hand number:{number} tells it in words.", number=number)
    return Attachment(f"hand-{number}.gif", animation, about)


async def animated(frames: list[Frame]) -> bytes:
    """The painter is given one frame at a time, so that no table's picture waits for a whole replay."""
    gif = Gif()
    for count, frame in enumerate(frames, start=1):
        await paint(partial(_add, gif, frame, count / len(frames)))
    return await paint(gif.finish)


def _add(gif: Gif, frame: Frame, progress: float) -> None:
    gif.add(frame_picture(frame, progress), milliseconds(frame))
