"""A language for tests: every sentence is the English between two marks, and a third longer."""

import re
from functools import cache
from math import ceil

from babel import Locale

from bot import locale
from bot.ui.typed.words import CONTEXT
from bot.words import Language
from scripts.catalogues import template

FILLER = "ø"
MARKS = {"de": "⟦⟧", "fr": "⟪⟫"}  # Two, so that a server's can be told from a member's.
_load = locale.load


@cache
def _english():
    return [(each.context, each.id if each.pluralizable else (each.id,)) for each in template() if each.id]


@cache
def made_up(code):
    """It has the numbers and dates of the real language with this code, and whatever people may type in that."""
    opening, closing = MARKS[code]

    def marked(sentence):
        extra = ceil(len(re.sub(r"\{.*?\}", "", sentence)) / 3) - len(MARKS[code])
        return f"{opening}{sentence}{FILLER * extra}{closing}"

    sentences = {(context, forms[0]): tuple(map(marked, forms)) for context, forms in _english()}
    typed = {key: forms for key, forms in _load(code).sentences.items() if key[0] == CONTEXT}
    return Language(code, Locale.parse(code), sentences | typed)


def install(monkeypatch):
    """In place of German and French."""
    monkeypatch.setattr(locale, "load", lambda code: made_up(code) if code in MARKS else _load(code))
