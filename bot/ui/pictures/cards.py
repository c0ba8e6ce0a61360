"""A four-colour deck, and a player's own hand."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.engine.cards import UNKNOWN, Card, Cards, rank_of, rank_text, suit_of
from bot.ui.pictures.canvas import (
    EDGE,
    FELT,
    FELT_TEXT,
    GOLD,
    WHITE,
    WILD,
    Canvas,
    Colour,
    Sprite,
    box,
    font,
    plain,
    smooth,
    tinted,
    words,
)
from bot.words import pgettext

_INKS: tuple[Colour, ...] = ((0, 112, 36), (12, 76, 208), (200, 16, 28), (20, 24, 30))
_WINNING: Colour = (255, 226, 120)
_BACK: Colour = (142, 34, 48)
_BACK_RIM: Colour = (214, 170, 168)
_BACK_EMBLEM: Colour = (112, 24, 38)
_DIAMONDS = 1
_WILD_BAND = 0.24  # Of a card's height.


def _suit(pen: ImageDraw.ImageDraw, size: int, suit: int) -> None:
    def disc(x: float, y: float, radius: float) -> None:
        pen.ellipse([size * each for each in (x - radius, y - radius, x + radius, y + radius)], 255)

    def shape(*corners: float) -> None:
        pen.polygon([size * each for each in corners], 255)

    if suit == 0:
        for x, y in ((0.5, 0.25), (0.24, 0.58), (0.76, 0.58)):
            disc(x, y, 0.235)
        disc(0.5, 0.52, 0.14)
    elif suit == 1:
        shape(0.5, 0, 0.92, 0.5, 0.5, 1, 0.08, 0.5)
    elif suit == 2:
        disc(0.27, 0.3, 0.26)
        disc(0.73, 0.3, 0.26)
        shape(0.06, 0.46, 0.5, 0.3, 0.94, 0.46, 0.5, 0.98)
    else:
        disc(0.27, 0.6, 0.23)
        disc(0.73, 0.6, 0.23)
        shape(0.1, 0.45, 0.5, 0, 0.9, 0.45, 0.5, 0.66)
    if suit in (0, 3):
        shape(0.5, 0.5, 0.66, 1, 0.34, 1)


@lru_cache(maxsize=1_024)
def card_sprite(card: Card, width: int, height: int, winning: bool = False, wild: bool = False) -> Sprite:
    """Rank above suit, so that a narrow card still reads. A wild one has a band with a star at its foot."""
    radius, paper = min(width // 5, height // 10), _WINNING if winning else WHITE
    blank = box(width, height, radius, paper, EDGE)
    if card == UNKNOWN:
        back = box(width, height, radius, EDGE, EDGE).bearing(box(width - 2, height - 2, radius, _BACK_RIM, EDGE))
        emblem = smooth(width // 2, width // 2, lambda pen, fine, _: _suit(pen, fine - 1, _DIAMONDS))
        back = back.bearing(box(width - 8, height - 8, radius // 2, _BACK, _BACK_RIM))
        return back.bearing(Sprite(tinted(emblem, _BACK_EMBLEM, _BACK)))
    face = 1 - _WILD_BAND if wild else 1
    if wild:
        blank = _banded(blank, radius)
    ink, rank, size = _INKS[suit_of(card)], rank_text(rank_of(card)), round(height * face * 0.56)
    letters = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(letters).text((size, size), rank, 255, font(size), "mm")
    letters = letters.crop(letters.getbbox())
    # A 10 is squeezed to the card's width, and the tails of J and Q are kept clear of the suit.
    letters = letters.resize((min(letters.width, width - 6), min(letters.height, round(size * 0.8))))
    side = min(round(height * face * 0.38), width - 6)
    sign = smooth(side, side, lambda pen, fine, _: _suit(pen, fine - 1, suit_of(card)))
    ranked = blank.bearing(Sprite(tinted(letters, ink, paper)), face * 0.29)
    return ranked.bearing(Sprite(tinted(sign, ink, paper)), face * 0.755)


def _banded(blank: Sprite, radius: int) -> Sprite:
    width, height = blank.image.size
    band, image = round(height * _WILD_BAND), blank.image.copy()
    image.paste(
        box(width, height, radius, WILD, EDGE).image.crop((0, height - band, width, height)), (0, height - band)
    )
    side = min(band - 2, width - 6)
    star = smooth(side, side, lambda pen, fine, _: pen.text((fine / 2, fine / 2), "★", 255, font(fine * 4 // 3), "mm"))
    return Sprite(image, blank.outline).bearing(Sprite(tinted(star, WHITE, WILD)), 1 - band / 2 / height)


def hand_picture(held: Cards, up: Cards, boards: tuple[Cards, ...], name: str, wild: tuple[int, ...] = ()) -> bytes:
    """In stud, the cards that everybody sees are marked."""
    canvas = Canvas(plain(640, 200, FELT))
    shared = max(map(len, boards), default=0)
    count, board_gap = len(held) + shared, 20 if shared else 0
    width = min(88, (600 - board_gap) // count - 6)
    x = 320 - (count * (width + 6) - 6 + board_gap) // 2
    for card in held:
        canvas.put(card_sprite(card, width, 112, wild=rank_of(card) in wild), x, 32 if up else 24)
        if card in up:
            canvas.row(
                [words(pgettext("picture, above a card that is face up", "up"), 22, width, FELT_TEXT, FELT)],
                x + width // 2,
                4,
            )
        x += width + 6
    x += board_gap
    if len(boards) == 1 and shared:
        canvas.put(words(pgettext("picture", "board"), 22, 200, FELT_TEXT, FELT), x, 4)
    tops, height = ((32,), 96) if len(boards) < 2 else ((6, 80), 70)
    for board, top in zip(boards, tops, strict=False):
        for place, card in enumerate(board):
            canvas.put(card_sprite(card, width, height, wild=rank_of(card) in wild), x + place * (width + 6), top)
    canvas.row([words(name[0].upper() + name[1:], 30, 620, GOLD, FELT)], 320, 154)
    return canvas.png()
