"""Where things go on the table, worked out from the numbers of seats and cards.

A phone shows the picture at half its size. The size never changes, so the buttons under it never move.
"""

from functools import cache
from typing import NamedTuple

WIDTH, HEIGHT = 700, 750
POT_HEIGHT = 44
GAP = 4
CARD_SHAPE = 0.74  # Width over height, where there is room.

_MARGIN = 6
_GUTTER = 16  # Between seats, so that two hands never read as one.
_WIDE_HAND = 6  # So many cards cannot be read with three seats in a row.
# How many seats are in each row above the middle, and in each row below it.
_ROWS = {
    0: ((), ()),
    1: ((), (1,)),
    2: ((1,), (1,)),
    3: ((2,), (1,)),
    4: ((2,), (2,)),
    5: ((2,), (2, 1)),
    6: ((1, 2), (2, 1)),
    7: ((2, 2), (2, 1)),
    8: ((2, 2), (2, 2)),
    9: ((3, 2), (2, 2)),
    10: ((3, 2), (2, 3)),
}


class Place(NamedTuple):
    """A seat is its cards, a plate with the name and stack, and a line of tags, from the top down."""

    centre: int
    top: int
    width: int


class Layout(NamedTuple):
    places: tuple[Place, ...]  # Clockwise, from the bottom right.
    card_height: int
    plate_height: int
    tag_height: int
    text_size: int
    middle_top: int  # Of the boards, with the pot under them.
    boards_height: int


def most_seats(hand_size: int) -> int:
    return 8 if hand_size >= _WIDE_HAND else max(_ROWS)


@cache
def layout_for(seats: int, hand_size: int, boards: int) -> Layout:
    above, below = _ROWS[seats]
    counts = above + below
    rows = max(len(counts), 2)
    text_size = {2: 32, 3: 28}.get(rows, 26 if seats <= 8 else 24)
    plate_height, tag_height = round(text_size * 1.5), round(text_size * 1.25)
    widest = (WIDTH - 2 * _MARGIN + _GUTTER) // max(counts, default=1) - _GUTTER

    boards_height = _boards_height(rows, hand_size, boards)
    for_seats = HEIGHT - 2 * _MARGIN - (boards_height + POT_HEIGHT + 2 * GAP)
    under_cards = plate_height + tag_height + 2 * GAP
    in_proportion = max(round(widest / hand_size * 1.5), 76) if hand_size else 56
    card_height = min(for_seats // rows - under_cards, in_proportion, 128)
    width = min(widest, max(hand_size * round(card_height * CARD_SHAPE + GAP), text_size * 11))

    space = (for_seats - rows * (card_height + under_cards)) // (rows + 2)  # Shared out above and below everything.
    step = card_height + under_cards + space
    tops = [_MARGIN + space + number * step for number in range(len(above))]
    tops += [HEIGHT - _MARGIN + GAP - number * step for number in range(len(below), 0, -1)]
    lines = [
        _row(count, top, width, at_the_sides=0 < number < rows - 1)
        for number, (count, top) in enumerate(zip(counts, tops, strict=True))
    ]
    middle_top = _MARGIN + space + max(len(above), 1) * step
    return Layout(_clockwise(lines), card_height, plate_height, tag_height, text_size, middle_top, boards_height)


def _boards_height(rows: int, hand_size: int, boards: int) -> int:
    """Without a board, the game's name goes there, unless the hands need the room."""
    one = {2: 140, 3: 124}.get(rows, 96)
    if boards > 1:
        return round(one * 0.72) * boards
    if boards:
        return one
    return 0 if hand_size and rows > 3 else 92


def _row(count: int, top: int, width: int, at_the_sides: bool) -> list[Place]:
    furthest = (WIDTH - 2 * _MARGIN - width) // max(count - 1, 1)
    step = furthest if at_the_sides else min(width + 2 * _GUTTER, furthest)
    return [Place(WIDTH // 2 + round((place - (count - 1) / 2) * step), top, width) for place in range(count)]


def _clockwise(lines: list[list[Place]]) -> tuple[Place, ...]:
    if len(lines) < 2:
        return tuple(place for line in lines for place in line)
    top, *sides, bottom = lines
    return (*bottom[::-1], *(left for left, _ in sides[::-1]), *top, *(right for _, right in sides))
