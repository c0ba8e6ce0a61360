"""Notes which cards go into each picture, by following their sprites from one image to the next."""

import sys
from hashlib import sha1
from io import BytesIO

from PIL import Image

from bot.engine.cards import UNKNOWN
from bot.ui.pictures import table
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.cards import card_sprite
from bot.ui.pictures.gif import Gif

_drawn = {}


def cards_drawn_in(png):
    """None for a picture that was made some other way."""
    return _drawn.get(sha1(png).digest())


def _cards_on(image):
    # Pillow hands `info` on to a copy, a crop or a resize.
    return getattr(image, "info", {}).get("cards", frozenset())


def follow_sprites(monkeypatch):
    for parts in (table._seat, table._middle):
        parts.cache_clear()  # Another kind of test may have laid out cards that nobody followed.
    paste, save, png = Image.Image.paste, Image.Image.save, Canvas.png
    add, finish = Gif.add, Gif.finish

    def marked_sprite(card, *more, **options):
        sprite = card_sprite(card, *more, **options)
        sprite.image.info["cards"] = frozenset({card} - {UNKNOWN})
        return sprite

    def marking_paste(image, source, *more, **options):
        image.info["cards"] = _cards_on(image) | _cards_on(source)
        paste(image, source, *more, **options)

    def noted_save(image, file, *more, **options):
        save(image, file, *more, **options)
        if isinstance(file, BytesIO):
            _drawn[sha1(file.getvalue()).digest()] = _cards_on(image)

    def noted_png(canvas):
        data = png(canvas)
        _drawn[sha1(data).digest()] = _cards_on(canvas.image())
        return data

    def noted_add(gif, image, milliseconds):
        gif.info = {"cards": _cards_on(gif) | _cards_on(image)}
        add(gif, image, milliseconds)

    def noted_finish(gif):
        data = finish(gif)
        _drawn[sha1(data).digest()] = _cards_on(gif)
        return data

    for name, module in list(sys.modules.items()):
        if name.startswith("bot.") and vars(module).get("card_sprite") is card_sprite:
            monkeypatch.setattr(module, "card_sprite", marked_sprite)
    monkeypatch.setattr(Image.Image, "paste", marking_paste)
    monkeypatch.setattr(Image.Image, "save", noted_save)
    monkeypatch.setattr(Canvas, "png", noted_png)
    monkeypatch.setattr(Gif, "add", noted_add)
    monkeypatch.setattr(Gif, "finish", noted_finish)
