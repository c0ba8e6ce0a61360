"""Puts sentences, numbers and lists in the language of whoever will read them.

A sentence is written whole, in English, where it is used. That English is its id in the catalogues of `bot.locale`.
Only the ui says who is reading, with `speaking`. Everywhere else, as in logs and exports, it is English.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

Id = tuple[str | None, str]  # A context, if there is one, and the English.


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale
    sentences: Mapping[Id, tuple[str, ...]] = field(default_factory=dict, repr=False)  # Each in its plural forms.
    plural_form: Callable[[int], int] = lambda n: int(n != 1)

    @cached_property
    def separators(self) -> dict[int, str]:
        return {ord(","): get_group_symbol(self.locale), ord("."): get_decimal_symbol(self.locale)}


ENGLISH = Language("en", Locale("en", "GB"))  # Its lists have no comma before "and".

_reader = ContextVar("language", default=ENGLISH)
_around = ContextVar[Language | None]("language around", default=None)


def language() -> Language:
    return _reader.get()


def in_sight() -> tuple[Language, ...]:
    """The reader's language and that of the server around them. They may type in either."""
    return language(), _around.get() or language()


@contextmanager
def speaking(readers: Language, around: Language | None = None) -> Iterator[None]:
    """Work that is begun inside it, such as a task or a timer, keeps the language."""
    reader, server = _reader.set(readers), _around.set(around)
    try:
        yield
    finally:
        _reader.reset(reader)
        _around.reset(server)


def _(sentence: str, /, **facts: object) -> str:
    return pgettext(None, sentence, **facts)


def pgettext(context: str | None, sentence: str, /, **facts: object) -> str:
    """`context` tells apart two meanings of the same English, such as a draw and to draw."""
    forms = language().sentences.get((context, sentence))
    words = forms[0] if forms else sentence
    return words.format_map(facts) if facts else words


def ngettext(one: str, many: str, n: float, /, **facts: object) -> str:
    """The count is `{n}`. One with decimals is plural."""
    reader, count = language(), int(n) if n == int(n) else 2
    forms = reader.sentences.get((None, one))
    words = forms[reader.plural_form(count)] if forms else one if count == 1 else many
    return words.format_map({"n": number(n), **facts})


def N_(sentence: str) -> str:
    """Marks a sentence in a constant, which `_` translates when it is used."""
    return sentence


def localised(digits: str) -> str:
    """A number that is written the English way, with the reader's separators."""
    return digits.translate(language().separators)


def number(value: float) -> str:
    """With at most two decimals."""
    return localised(f"{value:,.2f}".rstrip("0").removesuffix("."))


def percent(share: float, decimals: int = 0) -> str:
    return format_percent(round(share, decimals + 2), locale=language().locale, decimal_quantization=False)


def ordinal(place: int) -> str:
    """By the language's own kinds of ordinal. Most have only "other"."""
    match language().locale.ordinal_form(place):
        case "one":
            return pgettext("ordinal, one", "{n}st", n=place)
        case "two":
            return pgettext("ordinal, two", "{n}nd", n=place)
        case "few":
            return pgettext("ordinal, few", "{n}rd", n=place)
    return pgettext("ordinal, other", "{n}th", n=place)


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves a German noun its capital."""
    return words[:1].upper() + words[1:]


def listed(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """`Ann, Bob and Cy`."""
    return format_list(list(items), style, language().locale)
