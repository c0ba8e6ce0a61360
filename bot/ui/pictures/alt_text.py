"""The table's picture in words, for a screen reader."""

from collections.abc import Mapping

from bot.engine.cards import UNKNOWN, show
from bot.history import story
from bot.services.table.view import TableView
from bot.ui.pictures.scene import Seat, scene_of

ALT_TEXT_LENGTH = 1_024  # As Discord counts, in UTF-16.


def alt_text(view: TableView, chances: Mapping[int, float]) -> str:
    """If it is too long, names are cut, so that every seat is still told."""
    scene = scene_of(view, chances)
    boards = [f"Board {show(board)}" for board in scene.boards if board]
    table = [f"A poker table: {story.title(view.rules)}", scene.subtitle, *boards, scene.pot, scene.pot_note]
    for longest in (32, 16, 8, 4):
        text = ". ".join(filter(None, table + [_seat(seat, longest) for seat in scene.seats]))
        units = text.encode("utf-16-le")
        if len(units) <= 2 * ALT_TEXT_LENGTH:
            return text
    return units[: 2 * ALT_TEXT_LENGTH].decode("utf-16-le", "ignore")


def _seat(seat: Seat, longest: int) -> str:
    name = seat.name[:longest]
    parts = [f"{name} is all in" if seat.all_in else f"{name} has {seat.stack}", "button" if seat.button else ""]
    parts.append(show(card for card in seat.cards if card != UNKNOWN))
    parts += [tag.label if tag.kind == "note" else tag.label.lower() for tag in seat.tags]
    return ", ".join(filter(None, parts))
