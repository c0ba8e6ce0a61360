"""The hands in order, each with its meaning."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import Cards, rank_of
from bot.ui.pictures.canvas import FELT, GOLD, WHITE, Canvas, plain, words
from bot.ui.pictures.cards import card_sprite

_WIDTH, _ROW, _MARGIN = 720, 84, 12
_CARD_WIDTH, _CARD_HEIGHT, _CARD_STEP = 50, 72, 53


class Example(NamedTuple):
    name: str
    meaning: str
    cards: Cards
    wild: tuple[int, ...] = ()


@lru_cache(maxsize=64)
def ranks_picture(examples: tuple[Example, ...]) -> bytes:
    canvas = Canvas(plain(_WIDTH, _ROW * len(examples) + _MARGIN, FELT))
    left = 2 * _MARGIN + _CARD_STEP * max(len(each.cards) for each in examples)
    room = _WIDTH - left - _MARGIN
    for row, example in enumerate(examples):
        top = _MARGIN + row * _ROW
        for place, card in enumerate(example.cards):
            sprite = card_sprite(card, _CARD_WIDTH, _CARD_HEIGHT, wild=rank_of(card) in example.wild)
            canvas.put(sprite, _MARGIN + place * _CARD_STEP, top)
        canvas.put(words(f"{row + 1}. {example.name}", 32, room, GOLD, FELT), left, top)
        canvas.put(words(example.meaning, 28, room, WHITE, FELT), left, top + 38)
    return canvas.png()
