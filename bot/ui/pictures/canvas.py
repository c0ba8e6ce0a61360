"""Drawing straight into a palette image, which encodes ten times as fast as RGB.

Every shape is a mask whose soft edge is mapped onto a short ramp between two colours.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.ui.pictures import png

Colour = tuple[int, int, int]

ROOM: Colour = (30, 31, 34)
EDGE: Colour = (14, 30, 24)  # A shape that fades into this looks outlined, whatever it lies on.
FELT: Colour = (21, 98, 64)
FELT_TEXT: Colour = (176, 222, 196)
SHADE: Colour = (15, 72, 48)
PLATE: Colour = (20, 24, 30)
WHITE: Colour = (255, 255, 255)
GREY: Colour = (176, 190, 186)
GOLD: Colour = (255, 208, 84)
WILD: Colour = (106, 36, 168)

_SHADES = 5
_FINER = 3  # Shapes are drawn this much larger, then shrunk.
_FONT = Path(__file__).with_name("fonts") / "DejaVuSansCondensed-Bold.ttf"
_palette: dict[bytes, int] = {}


@dataclass(frozen=True, eq=False)
class Sprite:
    """It is never drawn on, so a cache may know it by its identity."""

    image: Image.Image
    outline: Image.Image | None = None  # Which pixels count, if not all.

    @cached_property
    def width(self) -> int:
        return self.image.width

    @cached_property
    def height(self) -> int:
        return self.image.height

    def bearing(self, other: "Sprite", down: float = 0.5) -> "Sprite":
        """A copy with the other in its middle, or so far down it."""
        image = self.image.copy()
        corner = (self.width - other.width) // 2, round(self.height * down - other.height / 2)
        image.paste(other.image, corner, other.outline)
        return Sprite(image, self.outline)


def index(colour: Colour) -> int:
    return _palette.setdefault(bytes(colour), len(_palette))


def palette() -> bytes:
    """It only grows, so it serves every image drawn so far."""
    return b"".join(_palette)


@cache
def _ramp(ink: Colour, ground: Colour) -> list[int]:
    def mixed(step: int) -> Colour:
        red, green, blue = (round(g + (i - g) * step / _SHADES) for i, g in zip(ink, ground, strict=True))
        return red, green, blue

    return [index(mixed(round(cover * _SHADES / 255))) for cover in range(256)]


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """By its path, since Pillow would keep a copy of the bytes for each size."""
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def smooth(width: int, height: int, draw: Callable[[ImageDraw.ImageDraw, int, int], object]) -> Image.Image:
    """The mask of whatever `draw` paints, given a pen and the size to fill."""
    mask = Image.new("L", (width * _FINER, height * _FINER))
    draw(ImageDraw.Draw(mask), *mask.size)
    return mask.reduce(_FINER)


def tinted(mask: Image.Image, ink: Colour, ground: Colour) -> Image.Image:
    return mask.point(_ramp(ink, ground))


@lru_cache(maxsize=512)
def box(width: int, height: int, radius: int, ink: Colour, ground: Colour) -> Sprite:
    mask = smooth(width, height, lambda pen, w, h: pen.rounded_rectangle((0, 0, w - 1, h - 1), radius * _FINER, 255))
    return Sprite(tinted(mask, ink, ground), mask.point([0] * 26 + [255] * 230, "1"))


@lru_cache(maxsize=8_192)  # The names and stacks at a few hundred tables.
def words(text: str, size: int, room: int, ink: Colour, ground: Colour) -> Sprite:
    """Text that is too wide is set a little smaller, and then cut."""
    fitted = size
    while font(fitted).getlength(text) > room and fitted > size * 0.85:
        fitted -= 2
    while font(fitted).getlength(text) > room and len(text) > 2:
        text = text[:-2].rstrip() + "…"
    mask = Image.new("L", (max(round(font(fitted).getlength(text)), 1), round(size * 1.12)))
    ImageDraw.Draw(mask).text((0, round(size * 0.9)), text, 255, font(fitted), "ls")
    return Sprite(tinted(mask, ink, ground))


@cache
def plain(width: int, height: int, colour: Colour) -> Sprite:
    return Sprite(Image.new("L", (width, height), index(colour)))


class _Placed(NamedTuple):
    sprite: Sprite
    left: int
    top: int


class Canvas:
    """It notes where sprites go. A move changes few of a picture's strips, and only those are drawn again."""

    def __init__(self, ground: Sprite) -> None:
        self._ground = ground
        self._placed: list[_Placed] = []

    def put(self, sprite: Sprite, left: int, top: int) -> None:
        self._placed.append(_Placed(sprite, left, top))

    def add(self, other: "Canvas") -> None:
        """All that has been put on the other."""
        self._placed += other._placed

    def row(self, sprites: Sequence[Sprite], centre: int, top: int, gap: int = 0) -> None:
        left = centre - (sum(sprite.width + gap for sprite in sprites) - gap) // 2
        for sprite in sprites:
            self.put(sprite, left, top)
            left += sprite.width + gap

    def image(self) -> Image.Image:
        return _drawn(self._ground, self._placed, 0, self._ground.height)

    def png(self) -> bytes:
        ground, cuts = self._ground, self._cuts()
        inside: dict[int, list[_Placed]] = {top: [] for top in cuts}
        for each in self._placed:
            inside[cuts[bisect(cuts, each.top) - 1]].append(each)
        strips = [_strip(ground, tuple(inside[top]), top, bottom) for top, bottom in pairwise(cuts)]
        return png.joined(strips, ground.width, ground.height, palette())

    def _cuts(self) -> list[int]:
        """A strip begins with each line of sprites, so that none is cut through."""
        cuts, reach = {0, self._ground.height}, 0
        for top, height in sorted((each.top, each.sprite.height) for each in self._placed):
            if top >= reach:
                cuts.add(top)
            reach = max(reach, top + height)
        return sorted(cuts)


@lru_cache(maxsize=512)  # For a few dozen tables. It keeps their sprites in memory too.
def _strip(ground: Sprite, placed: tuple[_Placed, ...], top: int, bottom: int) -> png.Strip:
    return png.strip_of(_drawn(ground, placed, top, bottom))


def _drawn(ground: Sprite, placed: Iterable[_Placed], top: int, bottom: int) -> Image.Image:
    image = ground.image.crop((0, top, ground.width, bottom))
    for each in placed:
        image.paste(each.sprite.image, (each.left, each.top - top), each.sprite.outline)
    return image
