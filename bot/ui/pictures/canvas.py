"""Drawing straight into a palette image, which encodes ten times as fast as RGB.

Every shape is a mask whose soft edge is mapped onto a short ramp between two colours.
"""

import struct
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

Colour = tuple[int, int, int]

ROOM: Colour = (30, 31, 34)
RAIL: Colour = (74, 48, 32)
FELT: Colour = (21, 98, 64)
FELT_TEXT: Colour = (176, 222, 196)
SHADE: Colour = (15, 72, 48)
PLATE: Colour = (20, 24, 30)
WHITE: Colour = (255, 255, 255)
GREY: Colour = (150, 168, 160)
GOLD: Colour = (255, 208, 84)

_SHADES = 5
_FINER = 3  # Shapes are drawn this much larger, then shrunk.
_FONT = (files("bot.ui.pictures") / "fonts" / "DejaVuSansCondensed-Bold.ttf").read_bytes()
_palette: dict[Colour, int] = {}


def index(colour: Colour) -> int:
    return _palette.setdefault(colour, len(_palette))


@cache
def _ramp(ink: Colour, ground: Colour) -> list[int]:
    def mixed(step: int) -> Colour:
        red, green, blue = (round(g + (i - g) * step / _SHADES) for i, g in zip(ink, ground, strict=True))
        return red, green, blue

    return [index(mixed(round(cover * _SHADES / 255))) for cover in range(256)]


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


def smooth(width: int, height: int, draw: Callable[[ImageDraw.ImageDraw, int, int], object]) -> Image.Image:
    """The mask of whatever `draw` paints, given a pen and the size to fill."""
    mask = Image.new("L", (width * _FINER, height * _FINER))
    draw(ImageDraw.Draw(mask), *mask.size)
    return mask.reduce(_FINER)


def tinted(mask: Image.Image, ink: Colour, ground: Colour) -> Image.Image:
    return mask.point(_ramp(ink, ground))


@lru_cache(maxsize=256)
def _box(width: int, height: int, radius: int, ink: Colour, ground: Colour) -> tuple[Image.Image, Image.Image]:
    mask = smooth(width, height, lambda pen, w, h: pen.rounded_rectangle((0, 0, w - 1, h - 1), radius * _FINER, 255))
    return tinted(mask, ink, ground), mask.point(lambda cover: 255 if cover > 25 else 0, "1")


@lru_cache(maxsize=8_192)  # The names and stacks at a few hundred tables.
def words(text: str, size: int, room: int, ink: Colour, ground: Colour) -> Image.Image:
    """Text that is too wide is set a little smaller, and then cut."""
    fitted = size
    while font(fitted).getlength(text) > room and fitted > size * 0.85:
        fitted -= 2
    while font(fitted).getlength(text) > room and len(text) > 2:
        text = text[:-2].rstrip() + "…"
    mask = Image.new("L", (max(round(font(fitted).getlength(text)), 1), round(size * 1.16)))
    ImageDraw.Draw(mask).text((0, round(size * 0.92)), text, 255, font(fitted), "ls")
    return tinted(mask, ink, ground)


class Canvas:
    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self.image = Image.new("L", (width, height), index(ground))

    def copy(self) -> "Canvas":
        twin = Canvas.__new__(Canvas)
        twin.image = self.image.copy()
        return twin

    def box(self, x: int, y: int, width: int, height: int, radius: int, ink: Colour, ground: Colour) -> None:
        shape, outline = _box(width, height, radius, ink, ground)
        self.image.paste(shape, (x, y), outline)

    def put(self, sprite: Image.Image, x: int, y: int, align: Literal["left", "centre"] = "centre") -> None:
        self.image.paste(sprite, (x - sprite.width // 2 if align == "centre" else x, y))

    def png(self) -> bytes:
        """Pillow's own `save` compresses four times as slowly, which was the largest cost of a click."""
        width, height = self.image.size
        rows = self.image.crop((-1, 0, width, height)).tobytes()  # A row begins with 0, for "no filter".
        file = BytesIO()
        file.write(b"\x89PNG\r\n\x1a\n")
        putchunk(file, b"IHDR", struct.pack(">II5B", width, height, 8, 3, 0, 0, 0))  # 8 bits, into a palette.
        putchunk(file, b"PLTE", bytes(part for colour in _palette for part in colour))
        putchunk(file, b"IDAT", zlib_ng.compress(rows, level=1))
        putchunk(file, b"IEND")
        return file.getvalue()
