from io import BytesIO

import pytest
from PIL import Image

from bot.engine.rules import Format
from bot.ui.pictures import canvas
from bot.ui.pictures.names import readable
from bot.ui.pictures.table import table_picture
from tests.ui.views import views_of


@pytest.mark.parametrize("game", dict.fromkeys(variant.game for variant in Format("dealers-choice").variants))
async def test_a_full_table_is_a_small_palette_picture(tmp_path, game):
    pictures = [table_picture(view, {}) for view in await views_of(tmp_path, game, hands=1)]
    assert max(map(len, pictures)) <= 60_000 and len(set(pictures)) > 5
    image = Image.open(BytesIO(pictures[-1]))
    assert (image.mode, image.size) == ("P", (960, 600))
    assert image.convert("RGB").getpixel((480, 200)) == canvas.FELT and len(canvas._palette) <= 256


def test_a_png_holds_every_pixel_of_its_canvas():
    drawn = canvas.Canvas(37, 20, canvas.FELT)
    drawn.box(0, 3, 37, 12, 5, canvas.GOLD, canvas.FELT)
    Image.open(BytesIO(drawn.png())).verify()
    image = Image.open(BytesIO(drawn.png()))
    assert image.tobytes() == drawn.image.tobytes()
    assert image.convert("RGB").getpixel((36, 9)) == canvas.GOLD


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Дмитрий", "Zoë Дмитрий"),
        ("田中", "TianZhong"),
        ("🎉 Ann 🦊", "Ann"),
        ("🦊", "fox"),
        ("𝓐𝓷𝓷", "Ann"),
        ("\u200b", "Player"),
    ],
)
def test_a_name_is_never_boxes(name, drawn):
    assert readable(name) == drawn
