"""Names that our font can draw."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii
from PIL import Image, ImageDraw

from bot.ui.pictures.canvas import font

_LINE, _SHORTEST = 24, 7  # Letters.


def _glyph(character: str) -> bytes:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((8, 8), character, 255, font(16))
    return image.tobytes()


@lru_cache(maxsize=4_096)
def _drawable(character: str) -> bool:
    # The font has Arabic and Hebrew letters, but we could neither join them nor set them right to left.
    if unicodedata.bidirectional(character) in ("R", "AL") or not character.isprintable():
        return False
    return _glyph(character) != _glyph("\U0010ffff")


def _spelt(character: str) -> str:
    if _drawable(character):
        return character
    is_writing = unicodedata.category(character)[0] in "LMN"  # A letter, a mark or a number.
    return anyascii(character) if is_writing else ""


@lru_cache(maxsize=4_096)
def readable(name: str) -> str:
    """Other scripts are spelt in Latin letters. Emoji go, or become words if they are all there is."""
    name = unicodedata.normalize("NFKC", name)
    letters = "".join(map(_spelt, name))
    if not any(character.isalnum() for character in letters):
        letters = anyascii(name).replace(":", " ").replace("_", " ")
    return " ".join(letters.split()) or "Player"


def shortened(name: str, letters: int) -> str:
    name = readable(name)
    return name if len(name) <= letters else f"{name[: letters - 1].rstrip()}…"


def together(names: Sequence[str]) -> str:
    """Of those who share a line, so that a long name hides no other."""
    return " & ".join(shortened(name, max(_LINE // len(names), _SHORTEST)) for name in names)
