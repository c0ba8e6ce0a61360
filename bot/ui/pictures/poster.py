"""Draws a night's or a season's result. It is seldom drawn, so it has full colour and leaves the tables' palette alone.

Lengths are in pixels of the finished picture, which a phone shows at half its size.
"""

from dataclasses import dataclass
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bot.engine.cards import Cards, rank_of
from bot.ui.pictures.canvas import FELT, FELT_TEXT, GOLD, GREY, PLATE, SHADE, WHITE, Colour, font, palette
from bot.ui.pictures.cards import card_sprite
from bot.ui.pictures.layout import WIDTH
from bot.words import _, ngettext

MOST_ROWS = 16  # Discord shrinks a picture that is much taller than it is wide.

Tone = Literal["plain", "quiet", "main", "up", "down"]

_FINER = 2
_MARGIN, _GUTTER = 24, 22
_TITLE, _HERO, _HEADINGS, _ROW, _HAND, _FOOTER, _PADDING = 112, 150, 46, 46, 132, 58, 12  # Heights.
_TEXT, _SMALL = 28, 24
_MOST_LETTERS = 150  # More than any line holds. Measuring is slow.
_NAMES_LEFT, _LEAST_FOR_NAMES = 80, 180
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 56, 84, 4
_STRIPE: Colour = (32, 38, 46)
_DARK_GOLD: Colour = (206, 152, 40)
_MEDALS: dict[int | None, Colour] = {1: GOLD, 2: (206, 214, 222), 3: (222, 148, 92)}
_TONES: dict[Tone, Colour] = {
    "plain": WHITE,
    "quiet": GREY,
    "main": GOLD,
    "up": (104, 222, 146),
    "down": (255, 128, 116),
}


class Cell(NamedTuple):
    text: str
    tone: Tone = "plain"


class Row(NamedTuple):
    rank: str
    medal: int | None
    name: str
    cells: tuple[Cell, ...]


class Hero(NamedTuple):
    label: str
    name: str
    figures: str


class Highlight(NamedTuple):
    """A hand, and who won it."""

    label: str
    number: int
    who: str
    how: str
    cards: Cards  # At most five.
    wild: tuple[int, ...]


@dataclass(frozen=True)
class Poster:
    title: str
    subtitle: str
    headings: tuple[str, ...]  # One for each cell. A column with nothing in it is left out.
    rows: tuple[Row, ...]
    hero: Hero | None = None
    highlight: Highlight | None = None
    footer: str = ""

    @property
    def alt_text(self) -> str:
        sentences = [f"{self.title[:200]}.", f"{self.subtitle[:200]}."]
        if self.highlight:
            sentences.append(_("It shows who won hand #{number}.", number=self.highlight.number))
        return " ".join([*sentences, _("The recap has the same in words.")])


class _Sheet:
    """Drawn larger and then shrunk, for smooth edges."""

    def __init__(self, height: int, ground: Colour) -> None:
        self.image = Image.new("RGB", (WIDTH * _FINER, height * _FINER), ground)
        self.pen = ImageDraw.Draw(self.image)

    def write(
        self, text: str, x: float, middle: float, size: int, ink: Colour, room: float = WIDTH, align: str = "l"
    ) -> None:
        """Text that is too wide is set a little smaller, and then cut."""
        text, fitted = text[:_MOST_LETTERS], size
        while _width(text, fitted) > room and fitted > max(size * 0.7, _SMALL):
            fitted -= 1
        while _width(text, fitted) > room and len(text) > 2:
            text = text[:-2].rstrip() + "…"
        self.pen.text((x * _FINER, middle * _FINER), text, ink, font(fitted * _FINER), f"{align}m")


def poster_picture(poster: Poster) -> bytes:
    bands = [_head(poster), _table(poster)]
    if poster.highlight:
        bands.append(_highlight(poster.highlight))
    if poster.footer:
        bands.append(_footer(poster.footer))
    whole, top = Image.new("RGB", (WIDTH * _FINER, sum(band.image.height for band in bands))), 0
    for band in bands:
        whole.paste(band.image, (0, top))
        top += band.image.height
    file = BytesIO()
    whole.reduce(_FINER).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _finer(*lengths: float) -> tuple[int, ...]:
    return tuple(round(length * _FINER) for length in lengths)


def _width(text: str, size: int) -> float:
    return font(size * _FINER).getlength(text) / _FINER


def _head(poster: Poster) -> _Sheet:
    height, room = _TITLE + (_HERO if poster.hero else 0), WIDTH - 2 * _MARGIN
    sheet = _Sheet(height, FELT)
    sheet.write(poster.title, _MARGIN, 42, 40, WHITE, room)
    sheet.write(poster.subtitle, _MARGIN, 84, _SMALL, FELT_TEXT, room)
    if hero := poster.hero:
        sheet.pen.rounded_rectangle(_finer(14, _TITLE, WIDTH - 14, height - 14), 18 * _FINER, SHADE)
        _trophy(sheet, 84, _TITLE + 18)
        left = 156
        room = WIDTH - left - _MARGIN
        sheet.write(hero.label.upper(), left, _TITLE + 25, _SMALL, FELT_TEXT, room)
        sheet.write(hero.name, left, _TITLE + 66, 52, GOLD, room)
        sheet.write(hero.figures, left, _TITLE + 111, _SMALL, WHITE, room)
    return sheet


def _trophy(sheet: _Sheet, centre: int, top: int) -> None:
    def at(left: int, upper: int, right: int, lower: int) -> tuple[int, ...]:
        return _finer(centre + left, top + upper, centre + right, top + lower)

    pen = sheet.pen
    for left in (-50, 12):
        pen.ellipse(at(left, 8, left + 38, 48), outline=_DARK_GOLD, width=7 * _FINER)
    pen.rectangle(at(-6, 60, 6, 86), _DARK_GOLD)
    pen.rounded_rectangle(at(-32, 0, 32, 68), 31 * _FINER, GOLD, corners=(False, False, True, True))
    pen.rounded_rectangle(at(-18, 81, 18, 92), 4 * _FINER, _DARK_GOLD)
    pen.rounded_rectangle(at(-28, 89, 28, 101), 4 * _FINER, GOLD)
    sheet.write("♠", centre, top + 29, 44, SHADE, align="m")


def _table(poster: Poster) -> _Sheet:
    rows, untold = poster.rows[:MOST_ROWS], len(poster.rows[MOST_ROWS:])
    sheet = _Sheet(_HEADINGS + _ROW * (len(rows) + bool(untold)) + _PADDING, PLATE)
    middles = [_HEADINGS + _ROW * index + _ROW / 2 for index in range(len(rows) + 1)]
    for middle in middles[: len(rows) : 2]:
        stripe = _finer(14, middle - _ROW / 2, WIDTH - 14, middle + _ROW / 2)
        sheet.pen.rounded_rectangle(stripe, 10 * _FINER, _STRIPE)

    cells_by_column = zip(*(row.cells for row in rows), strict=True)
    columns = [
        each for each in zip(poster.headings, cells_by_column, strict=True) if any(cell.text for cell in each[1])
    ]
    size = next((size for size in range(_TEXT, 8, -1) if _room_for_names(columns, size) >= _LEAST_FOR_NAMES), 8)
    right: float = WIDTH - _MARGIN - 4
    for heading, cells in reversed(columns):
        sheet.write(heading, right, _HEADINGS / 2 + 2, min(size, _SMALL), GREY, align="r")
        for cell, middle in zip(cells, middles, strict=False):
            sheet.write(cell.text, right, middle, size, _TONES[cell.tone], align="r")
        right -= _column_width(heading, cells, size)

    for row, middle in zip(rows, middles, strict=False):
        if medal := _MEDALS.get(row.medal):
            sheet.pen.ellipse(_finer(26, middle - 18, 62, middle + 18), medal)
        sheet.write(row.rank, 44, middle, _SMALL, PLATE if medal else GREY, align="m")
        sheet.write(row.name, _NAMES_LEFT, middle, _TEXT, WHITE, right - _NAMES_LEFT)
    if untold:
        sheet.write(ngettext("And {n} more", "And {n} more", untold), _NAMES_LEFT, middles[-1], _SMALL, GREY)
    return sheet


def _column_width(heading: str, cells: tuple[Cell, ...], size: int) -> float:
    return max(_width(heading, min(size, _SMALL)), *(_width(cell.text, size) for cell in cells)) + _GUTTER


def _room_for_names(columns: list[tuple[str, tuple[Cell, ...]]], size: int) -> float:
    return WIDTH - _MARGIN - _NAMES_LEFT - sum(_column_width(heading, cells, size) for heading, cells in columns)


def _highlight(highlight: Highlight) -> _Sheet:
    sheet = _Sheet(_HAND, FELT)
    cards_left = WIDTH - _MARGIN - len(highlight.cards) * (_CARD_WIDTH + _CARD_GAP) + _CARD_GAP
    for place, card in enumerate(highlight.cards):
        sprite = card_sprite(card, *_finer(_CARD_WIDTH, _CARD_HEIGHT), wild=rank_of(card) in highlight.wild)
        face = sprite.image.copy()
        face.putpalette(palette())
        left, top = _finer(cards_left + place * (_CARD_WIDTH + _CARD_GAP), (_HAND - _CARD_HEIGHT) / 2)
        sheet.image.paste(face, (left, top), sprite.outline)
    room = cards_left - _MARGIN - 12
    sheet.write(highlight.label.upper(), _MARGIN, 30, _SMALL, GOLD, room)
    sheet.write(highlight.who, _MARGIN, 66, _TEXT, WHITE, room)
    sheet.write(highlight.how, _MARGIN, 102, _SMALL, FELT_TEXT, room)
    return sheet


def _footer(words: str) -> _Sheet:
    sheet = _Sheet(_FOOTER, SHADE)
    sheet.write(words, WIDTH / 2, _FOOTER / 2, 26, WHITE, WIDTH - 2 * _MARGIN, "m")
    return sheet
