"""The pictures that `/selfcheck` sends. As at a table, little changes from one to the next."""

from io import BytesIO

from PIL import Image, ImageDraw

from bot.ui.pictures.canvas import FELT, GOLD, WHITE, font, plain
from bot.ui.pictures.gif import Gif
from bot.words import pgettext


def sample_picture(number: int) -> bytes:
    image = Image.new("RGB", (700, 300), FELT)
    pen = ImageDraw.Draw(image)
    pen.text((350, 100), pgettext("form", "Self-check"), WHITE, font(60), "mm")
    pen.text((350, 195), pgettext("picture", "Picture {number}", number=number), GOLD, font(60), "mm")
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def sample_animation() -> bytes:
    """Made as a hand's replay is."""
    gif = Gif()
    for colour in (FELT, GOLD):
        gif.add(plain(120, 40, colour).image, milliseconds=1_000)
    return gif.finish()
