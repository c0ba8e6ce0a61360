"""Draws the table."""

from functools import cache, lru_cache

from bot.engine.cards import UNKNOWN, Cards, rank_of, rank_text
from bot.engine.hand_names import wild_name
from bot.ui.pictures.canvas import (
    EDGE,
    FELT,
    FELT_TEXT,
    GOLD,
    GREY,
    PLATE,
    ROOM,
    SHADE,
    WHITE,
    WILD,
    Canvas,
    Colour,
    Sprite,
    box,
    plain,
    words,
)
from bot.ui.pictures.cards import card_sprite
from bot.ui.pictures.layout import CARD_SHAPE, GAP, HEIGHT, POT_HEIGHT, WIDTH, Layout, Place, layout_for, most_seats
from bot.ui.pictures.names import readable
from bot.ui.pictures.scene import Board, Scene, Seat, Tag, TagKind
from bot.words import _

_RAIL: Colour = (84, 52, 34)
_RAIL_LIGHT: Colour = (122, 80, 50)
_IDLE: Colour = (44, 52, 54)
_ALL_IN: Colour = (255, 128, 116)
_ORANGE: Colour = (196, 62, 20)
_TAG_COLOURS: dict[TagKind, tuple[Colour, Colour]] = {  # Ink and ground.
    "turn": (PLATE, GOLD),
    "win": (PLATE, GOLD),
    "bet": (PLATE, WHITE),
    "raise": (WHITE, _ORANGE),
    "note": (WHITE, SHADE),
    "absence": (GREY, _IDLE),
}
_SMALLEST_TAG = 20
_BACK_SHOWS = 0.4  # How much of a face-down card is seen from under the next.
_CARD_GAP = 2
_BOARD_LABEL = 210  # The room beside each of two boards.


def scene_picture(scene: Scene) -> bytes:
    return scene_canvas(scene).png()


def scene_canvas(scene: Scene) -> Canvas:
    canvas = Canvas(_felt())
    seats = _fitting(scene)
    layout = layout_for(len(seats), scene.hand_size, len(scene.boards))
    canvas.add(_middle(scene._replace(seats=()), layout))
    for seat, place in zip(seats, layout.places, strict=True):
        canvas.add(_seat(seat, place, layout, scene.winning, scene.wild))
    return canvas


@lru_cache(maxsize=512)  # Most moves change only two seats.
def _seat(seat: Seat, place: Place, layout: Layout, winning: Cards, wild: tuple[int, ...]) -> Canvas:
    canvas, plate_top = Canvas(_felt()), place.top + layout.card_height + _CARD_GAP
    _hand(canvas, seat.cards, winning, wild, place, layout.card_height)
    plate = _plate(seat._replace(tags=(), cards=()), place.width, layout.plate_height, layout.text_size)
    canvas.row([plate], place.centre, plate_top)
    tags = _tag_line(seat.tags, place.width + 2 * GAP, layout.tag_height, layout.text_size)
    tags_top = plate_top + layout.plate_height if seat.cards else plate_top - layout.tag_height
    canvas.row(tags, place.centre, tags_top, _CARD_GAP)
    return canvas


def _fitting(scene: Scene) -> list[Seat]:
    """Just after a hand, those who left and those who came may be more than fit. The newcomers wait."""
    seats = list(scene.seats)
    for seat in reversed(scene.seats):
        if len(seats) > most_seats(scene.hand_size) and not seat.dealt_in:
            seats.remove(seat)
    return seats


@cache
def _felt() -> Sprite:
    canvas, ground = Canvas(plain(WIDTH, HEIGHT, ROOM)), ROOM
    for inset, colour in ((0, _RAIL), (15, _RAIL_LIGHT), (19, SHADE), (27, FELT)):
        ring = box(WIDTH - 28 - 2 * inset, HEIGHT - 48 - 2 * inset, 250 - inset, colour, ground)
        canvas.put(ring, 14 + inset, 24 + inset)
        ground = colour
    return Sprite(canvas.image())


@lru_cache(maxsize=64)
def _middle(scene: Scene, layout: Layout) -> Canvas:
    canvas = Canvas(_felt())
    top, height, centre = layout.middle_top, layout.boards_height, WIDTH // 2
    if scene.boards[1:] or any(board.cards for board in scene.boards):
        _boards(canvas, scene, top, height // len(scene.boards))
    elif height:
        middle = top + (height if scene.pot else height + 2 * POT_HEIGHT) // 2
        canvas.row([words(scene.title, 40, 560, WHITE, FELT)], centre, middle - 40)
        canvas.row([words(scene.subtitle, 28, 560, FELT_TEXT, FELT)], centre, middle + 6)
    if scene.pot:
        line = [_pill(scene.pot, 34, POT_HEIGHT, 320, GOLD, PLATE)]
        if scene.wild:
            line.append(_pill(_wild_label(scene.wild), 28, POT_HEIGHT, 260, WHITE, WILD))
        room = WIDTH - 40 - sum(pill.width + 2 * GAP for pill in line)
        if note := scene.pot_note or ("" if height else scene.subtitle):
            line.append(_pill(note, 24, POT_HEIGHT, room, FELT_TEXT, SHADE))
        canvas.row(line, centre, top + height + GAP, 2 * GAP)
    return canvas


def _wild_label(ranks: tuple[int, ...]) -> str:
    """One rank is spelt out, since "2 wild" would read as a count."""
    return "★ " + (_("{ranks} wild", ranks=", ".join(map(rank_text, ranks))) if ranks[1:] else wild_name(ranks))


def _boards(canvas: Canvas, scene: Scene, top: int, step: int) -> None:
    height, beside = step - _CARD_GAP, _BOARD_LABEL if scene.boards[1:] else 0
    width = min(round(height * CARD_SHAPE), (WIDTH - 100 - beside) // scene.board_size - 2 * GAP)
    label_centre = (WIDTH + scene.board_size * (width + 2 * GAP)) // 2
    for number, board in enumerate(scene.boards):
        cards = [
            card_sprite(card, width, height, card in board.winning, rank_of(card) in scene.wild) for card in board.cards
        ]
        to_come = [box(width, height, height // 10, SHADE, FELT)] * (scene.board_size - len(cards))
        canvas.row(cards + to_come, (WIDTH - beside) // 2, top + number * step, 2 * GAP)
        if beside:
            _board_label(canvas, board, number + 1, label_centre, top + number * step + height // 2)


def _board_label(canvas: Canvas, board: Board, number: int, centre: int, middle: int) -> None:
    """Two short lines: who won it, and then with what or with whom."""
    if not board.winners:
        heading, note = _pill(_("Board {number}", number=number), 24, 32, _BOARD_LABEL, WHITE, SHADE), board.note
    else:
        first, *others = map(readable, board.winners)
        heading = _pill(f"{number}: {first}", 24, 32, _BOARD_LABEL, PLATE, GOLD)
        note = _("and {name}", name=others[0]) if others else board.note
        if others[1:]:
            note = _("and {count} more", count=len(others))
    canvas.row([heading], centre, middle - (32 if note else 16))
    if note:
        canvas.row([words(note, 24, _BOARD_LABEL, WHITE, FELT)], centre, middle + 2)


def _hand(canvas: Canvas, cards: Cards, winning: Cards, wild: tuple[int, ...], place: Place, height: int) -> None:
    """Face-down cards overlap, which leaves the room to those that can be read."""
    if not cards:
        return
    shares = [_BACK_SHOWS if card == UNKNOWN else 1 for card in cards[:-1]] + [1]
    step = min(round(height * CARD_SHAPE) + _CARD_GAP, int((place.width - GAP) / sum(shares)))
    x = place.centre - round(step * sum(shares) - _CARD_GAP) // 2
    for card, share in zip(cards, shares, strict=True):
        canvas.put(card_sprite(card, step - _CARD_GAP, height, card in winning, rank_of(card) in wild), x, place.top)
        x += int(step * share)


@lru_cache(maxsize=256)  # A plate outlasts its tags.
def _plate(seat: Seat, width: int, height: int, size: int) -> Sprite:
    ground, name_ink, stack_ink = PLATE, WHITE, _ALL_IN if seat.all_in else GOLD
    if seat.on_turn or seat.won:
        ground, name_ink, stack_ink = GOLD, PLATE, PLATE
    elif seat.idle:
        ground, name_ink, stack_ink = _IDLE, GREY, GREY
    left, right = height if seat.button else 8, width - 8
    stack = words(seat.stack, size, width // 2, stack_ink, ground)
    name = words(readable(seat.name), size, right - stack.width - 8 - left, name_ink, ground)
    blank, canvas = box(width, height, 12, ground, EDGE), Canvas(plain(width, height, EDGE))
    canvas.put(blank, 0, 0)
    if seat.button:
        canvas.put(_button(height - 6), 3, 3)
    canvas.put(name, left, (height - name.height) // 2)
    canvas.put(stack, right - stack.width, (height - stack.height) // 2)
    return Sprite(canvas.image(), blank.outline)


@cache
def _button(size: int) -> Sprite:
    return box(size, size, size // 2, WHITE, EDGE).bearing(words("D", round(size * 0.62), size, PLATE, WHITE))


@lru_cache(maxsize=1_024)
def _tag_line(tags: tuple[Tag, ...], room: int, height: int, largest: int) -> list[Sprite]:
    """Tags that do not fit are set smaller, and then the last ones are left out."""
    for count in range(len(tags), 0, -1):
        for size in (largest - 2, _SMALLEST_TAG):
            line = [_pill(tag.label, size, height, room, *_TAG_COLOURS[tag.kind]) for tag in tags[:count]]
            if sum(pill.width + _CARD_GAP for pill in line) - _CARD_GAP <= room:
                return line
    return []


@lru_cache(maxsize=1_024)
def _pill(label: str, size: int, height: int, room: int, ink: Colour, ground: Colour) -> Sprite:
    padding = size if size > _SMALLEST_TAG else size // 2
    text = words(label, size, room - padding, ink, ground)
    width = (text.width + padding) // 4 * 4  # In steps, so that few boxes need to be drawn.
    return box(width, height, min(padding * 2 // 3, height // 2), ground, EDGE).bearing(text)
