"""The table's picture in words, for a screen reader."""

from collections.abc import Iterable

from bot.engine.cards import UNKNOWN, Card, rank_of, show
from bot.history import story
from bot.services.views.table import TableView
from bot.ui.pictures.scene import Scene, Seat
from bot.words import _, listed, pgettext

ALT_TEXT_LENGTH = 1_024  # As Discord counts, in UTF-16.


def alt_text(view: TableView, scene: Scene) -> str:
    """If it is too long, names are cut, so that every seat is still told."""
    title = _("A poker table: {game}", game=story.title(view.rules, view.hand.record if view.hand else None))
    for longest in (32, 16, 8, 4):
        table = [title, scene.subtitle, *_boards(scene, longest), scene.pot, scene.pot_note]
        text = ". ".join(filter(None, table + [_seat(seat, scene.wild, longest) for seat in scene.seats]))
        units = text.encode("utf-16-le")
        if len(units) <= 2 * ALT_TEXT_LENGTH:
            return text
    return units[: 2 * ALT_TEXT_LENGTH].decode("utf-16-le", "ignore")


def spoken(cards: Iterable[Card], wild: tuple[int, ...]) -> str:
    """`A♠ 2♦ (wild)`."""
    return " ".join(
        _("{card} (wild)", card=show([card])) if rank_of(card) in wild else show([card])
        for card in cards
        if card != UNKNOWN
    )


def _boards(scene: Scene, longest: int) -> list[str]:
    told = []
    for number, board in enumerate(scene.boards, start=1):
        label = _("Board {number}:", number=number) if scene.boards[1:] else _("Board")
        winners = listed(name[:longest] for name in board.winners)
        parts = [
            f"{label} {spoken(board.cards, scene.wild)}",
            winners and _("won by {winners}", winners=winners),
            board.note,
        ]
        told += [", ".join(filter(None, parts))] if board.cards else []
    return told


def _seat(seat: Seat, wild: tuple[int, ...], longest: int) -> str:
    name = seat.name[:longest]
    parts = [
        _("{name} is all in", name=name) if seat.all_in else _("{name} has {stack}", name=name, stack=seat.stack),
        pgettext("seat", "button") if seat.button else "",
    ]
    parts.append(spoken(seat.cards, wild))
    parts += [tag.label for tag in seat.tags]
    return ", ".join(filter(None, parts))
