"""Two languages for tests. Each is the English in another alphabet, and a third longer."""

import re
from functools import cache
from math import ceil
from string import ascii_lowercase

from babel import Locale

from bot import locale
from bot.ui.typed.words import CONTEXT
from bot.words import Language
from scripts.catalogues import template

# By the real language whose numbers and dates each has. There are two, so that a server's can be told from a member's.
# The last letter is for the extra length.
ALPHABETS = {"de": "абвгдежзийклмнопрстуфхцчшщы", "fr": "աբգդեզէըթժիլխծկհձղճմյնշոչպջ"}
_load = locale.load
_KEPT = r"(\{.*?\}|`/?[^`]*`)"  # Facts, and what is to be typed.


def _cipher(alphabet):
    return str.maketrans(ascii_lowercase + ascii_lowercase.upper(), alphabet[:-1] + alphabet[:-1].upper())


_BACK = {letter: english for each in ALPHABETS.values() for english, letter in _cipher(each).items()}
_BACK |= {ord(each[-1]): None for each in ALPHABETS.values()}


def in_english(text):
    """For the leak check, and the message of a failure."""
    return text.translate(_BACK)


@cache
def _english():
    return [(each.context, each.id if each.pluralizable else (each.id,)) for each in template() if each.id]


def _translated(sentence, alphabet):
    """The extra letters go after the last one, and so inside any Markdown."""
    parts = re.split(_KEPT, sentence)
    parts[::2] = [part.translate(_cipher(alphabet)) for part in parts[::2]]
    extra = alphabet[-1] * ceil(sum(map(len, parts[::2])) / 3)
    return re.sub(rf"(?i)[{alphabet}](?=[^{alphabet}]*$)", lambda last: last[0] + extra, "".join(parts))


@cache
def made_up(code):
    sentences = {
        (context, forms[0]): tuple(_translated(form, ALPHABETS[code]) for form in forms)
        for context, forms in _english()
    }
    return Language(code, Locale.parse(code), sentences | untranslated(code).sentences)


@cache
def untranslated(code):
    """A real language's numbers, dates and typing, with the English sentences, which the leak check can read."""
    real = _load(code)
    typed = {key: forms for key, forms in real.sentences.items() if key[0] == CONTEXT}
    return Language(code, real.locale, typed) if real.sentences else real
