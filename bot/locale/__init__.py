"""The languages that the bot speaks. Each is one gettext catalogue here, named for its code."""

from functools import cache
from gettext import c2py
from importlib.resources import files
from sys import intern

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from bot.words import ENGLISH, Language

CODES = (
    "en",
    *sorted(file.name.removesuffix(".po") for file in files(__name__).iterdir() if file.name.endswith(".po")),
)


def own_name(code: str) -> str:
    """`Deutsch`, for a menu."""
    name = Locale.parse(code if code in CODES else "en", sep="-").get_display_name() or code
    return name[0].upper() + name[1:]


@cache
def load(code: str) -> Language:
    """One that has no catalogue, as after its file is taken away, is English."""
    if code not in CODES[1:]:
        return ENGLISH
    with (files(__name__) / f"{code}.po").open("rb") as file:
        return language_of(code, read_po(file))


def load_all() -> None:
    """Reading a catalogue would hold up every table, so all are read before any is open."""
    for code in CODES:
        load(code)


def language_of(code: str, catalogue: Catalog) -> Language:
    """A sentence that is untranslated, or marked fuzzy, is left out and so stays English."""
    sentences = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string or "",) if isinstance(message.string, str | None) else tuple(message.string)
        if english and all(forms) and not message.fuzzy:
            sentences[message.context, intern(english)] = forms  # One copy of the English serves every language.
    return Language(code, Locale.parse(code, sep="-"), sentences, c2py(catalogue.plural_expr))
