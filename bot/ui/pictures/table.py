"""The table. No text is under 24 pixels, so that it reads when shrunk to a phone's 400."""

from collections.abc import Mapping
from functools import cache

from bot.engine.cards import UNKNOWN, Cards
from bot.engine.chips import CHIP, chips, round_down
from bot.engine.hand_names import short_name
from bot.engine.record import Record
from bot.services.table.view import SeatView, TableView
from bot.ui.pictures.canvas import (
    FELT,
    FELT_TEXT,
    GOLD,
    GREY,
    PLATE,
    RAIL,
    ROOM,
    SHADE,
    WHITE,
    Canvas,
    Colour,
    words,
)
from bot.ui.pictures.cards import card_sprite, lay_out
from bot.ui.pictures.names import readable

WIDTH, HEIGHT = 960, 600
SEAT, MIDDLE = 224, 470  # Widths.
MOST_SEATS = 10

_CARD_GAP = 2
_ACTIONS = {
    "blind": "Blind",
    "bring_in": "Bring in",
    "complete": "Bet",
    "bet": "Bet",
    "raise": "Raise",
    "call": "Call",
}


@cache
def _felt() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, ROOM)
    canvas.box(0, 0, WIDTH, HEIGHT, 44, RAIL, ROOM)
    canvas.box(9, 9, WIDTH - 18, HEIGHT - 18, 36, FELT, RAIL)
    return canvas


def _places(count: int) -> list[tuple[int, int]]:
    """The middle of each seat's top edge, clockwise from the bottom right."""

    def row(seats: int, y: int) -> list[tuple[int, int]]:
        step = {2: 380, 3: 300}.get(seats, 232)
        return [(WIDTH // 2 + round((place - (seats - 1) / 2) * step), y) for place in range(seats)]

    if count == 1:
        return row(1, 410)
    left, right = ([(132, 214)], [(WIDTH - 132, 214)]) if count >= 5 else ([], [])
    in_rows = count - len(left) - len(right)
    top, bottom = row(in_rows - in_rows // 2, 16), row(in_rows // 2, 410)
    return bottom[::-1] + left + top + right


def table_picture(view: TableView, chances: Mapping[int, float]) -> bytes:
    canvas = _felt().copy()
    record = view.hand.record if view.hand else None
    winning: Cards = ()
    if record and record.showdown:
        winning = tuple(card for holding in record.holdings for card in holding.winning)
    _middle(canvas, view, winning)
    # Just after a hand, those who left and those who came may be more than fit.
    fitting = sorted(view.seats, key=lambda seat: seat.index is None)[:MOST_SEATS]
    seats = [seat for seat in view.seats if seat in fitting]
    for seat, (x, y) in zip(seats, _places(len(seats)), strict=True):
        pill_first = y > HEIGHT // 2
        top = y + 38 if pill_first else y
        _plate(canvas, view, seat, x, top + 68)
        if record and seat.index is not None:
            _cards(canvas, record, seat.index, x, top, showdown=bool(winning))
        if pill := _pill(view, seat, chances):
            label, ink, ground = pill
            sprite = words(label, 26, SEAT - 20, ink, ground)
            width = (sprite.width + 31) // 8 * 8  # In steps, so that few boxes need to be cached.
            pill_y = y if pill_first else y + 140
            if not (record and seat.index in record.live):
                pill_y = top + 30  # Where the cards would be.
            canvas.box(x - width // 2, pill_y, width, 34, 14, ground, FELT)
            canvas.put(sprite, x, pill_y + 2)
    return canvas.png()


def _short(amount: int) -> str:
    for size, letter in ((10**9, "B"), (10**6, "M")):
        if amount >= size * CHIP:
            return f"{amount / CHIP / size:.3g}{letter}"
    return chips(round_down(amount) if amount >= 100_000 * CHIP else amount)


def _middle(canvas: Canvas, view: TableView, winning: Cards) -> None:
    def line(label: str, size: int, y: int, ink: Colour) -> None:
        canvas.put(words(label, size, MIDDLE, ink, FELT), WIDTH // 2, y)

    state = "Closed" if view.status == "closed" else ""
    if view.paused:
        state = "Paused"
    if not view.hand:
        line(str(view.format), 40, 246, WHITE)
        doing = {"choosing": "The button picks the game", "waiting": "Join, then Deal"}.get(view.status, "Shuffling")
        line(f"{view.stakes} · {state or doing}", 30, 304, FELT_TEXT)
        return
    record = view.hand.record
    if record.board:
        board = [card_sprite(card, 84, 116, bool(winning) and card not in winning) for card in record.board]
        lay_out(canvas, board, WIDTH // 2, 208, 8)
    else:
        line(record.game.name, 38, 228, WHITE)
        line(record.game.streets[record.street].name, 28, 278, FELT_TEXT)
    pot = f"Pot {_short(record.pot)}"
    line(f"{state} · {pot}" if state else pot, 36, 330, GOLD)
    if len(record.pots) > 1:
        main, *sides = (_short(pot.amount) for pot in record.pots)
        line(f"Main {main} · side {', '.join(sides)}", 26, 374, FELT_TEXT)


def _plate(canvas: Canvas, view: TableView, seat: SeatView, x: int, y: int) -> None:
    playing = view.hand and seat.index is not None and not view.hand.record.holdings[seat.index].folded
    ground, name_ink, stack_ink = PLATE, WHITE, GOLD
    if view.actor and view.actor.id == seat.person.id:
        ground, name_ink, stack_ink = GOLD, PLATE, PLATE
    elif not playing and (view.hand or seat.sitting_out):
        ground, name_ink, stack_ink = SHADE, GREY, GREY
    canvas.box(x - SEAT // 2, y, SEAT, 68, 12, ground, FELT)
    canvas.put(words(readable(seat.person.name), 28, SEAT - 16, name_ink, ground), x, y + 2)
    stack = "All in" if playing and not seat.stack and view.status == "playing" else _short(seat.stack)
    canvas.put(words(stack, 27, SEAT - 88, stack_ink, ground), x, y + 34)
    if seat.button:
        left = x + SEAT // 2 - 40
        canvas.box(left, y + 34, 34, 31, 15, WHITE, ground)
        canvas.put(words("D", 24, 30, PLATE, WHITE).crop((0, 3, 18, 24)), left + 17, y + 39)


def _cards(canvas: Canvas, record: Record, index: int, x: int, y: int, showdown: bool) -> None:
    holding = record.holdings[index]
    if holding.folded:
        return
    cards = record.cards(index)
    if record.game.has_draws:
        cards = tuple(sorted(cards, reverse=True))
    hidden = cards.count(UNKNOWN)
    back_width = 16 if holding.up or record.game.has_draws else 44
    room_for_faces = SEAT + _CARD_GAP - hidden * (back_width + _CARD_GAP)
    face_width = min(48, room_for_faces // max(len(cards) - hidden, 1) - _CARD_GAP)
    sprites = [
        card_sprite(card, back_width if card == UNKNOWN else face_width, 64, showdown and card not in holding.winning)
        for card in cards
    ]
    draws = record.draws(index)
    if draws and hidden:
        lay_out(canvas, sprites, x - 60, y, _CARD_GAP)
        canvas.put(words(f"drew {draws[-1]}" if draws[-1] else "pat", 28, 120, WHITE, FELT), x - 6, y + 16, "left")
    else:
        lay_out(canvas, sprites, x, y, _CARD_GAP)


def _pill(view: TableView, seat: SeatView, chances: Mapping[int, float]) -> tuple[str, Colour, Colour] | None:
    """The one thing to know about a seat, with its ink and ground."""
    if not view.hand or seat.index is None:
        return ("Sitting out", GREY, SHADE) if seat.sitting_out else None
    record, index = view.hand.record, seat.index
    holding = record.holdings[index]
    if won := record.won(index):
        return f"Wins {_short(won)}", PLATE, GOLD
    if index in chances:
        return f"{chances[index]:.0%} to win", PLATE, WHITE
    if holding.folded:
        return "Fold", GREY, SHADE
    if holding.values:
        return short_name(holding.values[0]), WHITE, SHADE
    last = record.last_action(index)
    if holding.bet and last:
        return f"{_ACTIONS.get(last.kind, 'Bet')} {_short(holding.bet)}", PLATE, WHITE
    return ("Check", WHITE, SHADE) if last and last.kind == "check" else None
