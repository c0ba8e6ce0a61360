"""A four-colour deck, and a player's own hand."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.engine.cards import UNKNOWN, Card, Cards, rank_of, rank_text, suit_of
from bot.ui.pictures.canvas import FELT, FELT_TEXT, GOLD, WHITE, Canvas, Colour, font, smooth, tinted, words

_INKS: tuple[Colour, ...] = ((8, 128, 44), (16, 88, 220), (212, 24, 36), (20, 24, 30))
_DULL: Colour = (112, 140, 126)
_BACK: Colour = (150, 36, 48)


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
def card_sprite(card: Card, width: int, height: int, dull: bool = False) -> Image.Image:
    """Rank above suit, so that a narrow card still reads."""
    paper = _DULL if dull else WHITE
    canvas = Canvas(width, height, FELT)
    canvas.box(0, 0, width, height, min(width // 4, height // 10), paper, FELT)
    if card == UNKNOWN:
        canvas.box(2, 2, width - 4, height - 4, min(width // 5, height // 14), _BACK, paper)
        return canvas.image
    ink, rank = _INKS[suit_of(card)], rank_text(rank_of(card))
    letters = Image.new("L", (round(font(height // 2).getlength(rank)), height // 2))
    ImageDraw.Draw(letters).text((0, round(height * 0.41)), rank, 255, font(height // 2), "ls")
    letters = letters.resize((min(letters.width, width - 4), letters.height))
    canvas.put(tinted(letters, ink, paper), width // 2, height // 18)
    size = min(round(height * 0.38), width - 6)
    sign = smooth(size, size, lambda pen, side, _: _suit(pen, side - 1, suit_of(card)))
    canvas.put(tinted(sign, ink, paper), width // 2, round(height * 0.745) - size // 2)
    return canvas.image


def lay_out(canvas: Canvas, sprites: list[Image.Image], centre: int, y: int, gap: int) -> None:
    x = centre - (sum(sprite.width + gap for sprite in sprites) - gap) // 2
    for sprite in sprites:
        canvas.put(sprite, x, y, "left")
        x += sprite.width + gap


def hand_picture(held: Cards, up: Cards, board: Cards, name: str) -> bytes:
    """In stud, the cards that everybody sees are marked."""
    canvas = Canvas(640, 200, FELT)
    count = len(held) + len(board)
    board_gap = 20 if board else 0
    width = min(88, (600 - board_gap) // count - 6)
    x = 320 - (count * (width + 6) - 6 + board_gap) // 2
    for place, card in enumerate(held + board):
        if place == len(held):
            x += board_gap
        shared = place >= len(held)
        canvas.put(card_sprite(card, width, 96 if shared else 112), x, 32 if shared or up else 24, "left")
        if card in up:
            canvas.put(words("up", 22, width, FELT_TEXT, FELT), x + width // 2, 4)
        elif place == len(held):
            canvas.put(words("board", 22, 200, FELT_TEXT, FELT), x, 4, "left")
        x += width + 6
    canvas.put(words(name[0].upper() + name[1:], 30, 620, GOLD, FELT), 320, 154)
    return canvas.png()
