"""Draws a frame of a hand's replay: the table's own picture, under a line that says what has just happened."""

from PIL import Image

from bot.engine.chips import chips
from bot.history import story
from bot.history.stages import street_name
from bot.services.records.replays import Frame
from bot.ui.pictures.canvas import GOLD, PLATE, WHITE, index, words
from bot.ui.pictures.layout import HEIGHT, WIDTH
from bot.ui.pictures.names import shortened
from bot.ui.pictures.scene import past_scene
from bot.ui.pictures.table import scene_canvas
from bot.words import _

_HEADING_HEIGHT, _BAR_HEIGHT = 64, 6
_NAME_LENGTH = 14
_DEALS = ("down", "up", "board", "second_board", "show")
_FOLD_MS, _MOVE_MS, _DEAL_MS, _RESULT_MS = 700, 1_100, 1_800, 5_000


def frame_picture(frame: Frame, progress: float) -> Image.Image:
    """A bar shows the `progress`, from 0 to 1, since a reader may come upon the loop at any point."""
    event = frame.event
    mover = event.player if event and event.kind not in _DEALS else None
    image = Image.new("L", (WIDTH, _HEADING_HEIGHT + HEIGHT), index(PLATE))
    image.paste(scene_canvas(past_scene(frame.hand, frame.chances, mover)).image(), (0, _HEADING_HEIGHT))
    line = words(heading(frame), 34, WIDTH - 24, WHITE if event else GOLD, PLATE)
    image.paste(line.image, ((WIDTH - line.width) // 2, (_HEADING_HEIGHT - _BAR_HEIGHT - line.height) // 2))
    image.paste(index(GOLD), (0, _HEADING_HEIGHT - _BAR_HEIGHT, round(WIDTH * progress), _HEADING_HEIGHT))
    return image


def milliseconds(frame: Frame) -> int:
    if frame.event is None:
        return _RESULT_MS
    if frame.event.kind in _DEALS:
        return _DEAL_MS
    return _FOLD_MS if frame.event.kind in ("fold", "check") else _MOVE_MS


def heading(frame: Frame) -> str:
    record, event = frame.hand.record, frame.event
    if event is None:
        return _result(frame)
    match event.kind:
        case "down" | "up" if event.street == 0:
            return (
                _("Hand #{number}", number=frame.hand.number)
                + f" · {record.rules.variant.betting} {record.rules.stakes}"
            )
        case "down" | "up" | "board":
            return street_name(record, event.street)
        case "second_board":
            return _("Second board")
        case "show":
            return _("The hands are turned up")
        case "run_twice":
            return _("They run it twice")
        case "halt":
            return _("The hand is settled as it stands")
    return story.phrase(event, _name(frame, event.player))


def _result(frame: Frame) -> str:
    record = frame.hand.record
    winners = {award.player for award in record.awards}
    if len(winners) == 1:
        return _("{name} wins {amount}", name=_name(frame, *winners), amount=chips(record.pot))
    return (
        _("{count} players share {pot}", count=len(winners), pot=chips(record.pot)) if winners else _("There is no pot")
    )


def _name(frame: Frame, player: int) -> str:
    return shortened(frame.hand.people[player].called, _NAME_LENGTH)
