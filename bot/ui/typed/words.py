"""The words that people may type in place of English ones.

A catalogue lists them under the context `typed`, parted by `|`. Units of time come from Babel.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import cache

from babel.dates import format_timedelta
from babel.units import format_unit

from bot.engine.cards import RANK_NAMES, SUIT_NAMES
from bot.words import Language, in_sight, language

CONTEXT = "typed"
# Each English word, with what a translator must know of it.
WORDS = {
    "off": "No clock, no wild cards, no cards to throw, nothing",
    "free": "A buy-in of nothing",
    "chips": "After an amount",
    "k": "After a number: thousand",
    "m": "After a number: million",
    "to": "Raise to 40, or stakes of 2 to 4",
    "by": "Raise by 40",
    "all in": "A bet of all one's chips",
    "min": "The least bet",
    "max": "The largest bet",
    "pot": "A bet of the pot",
    "half": "Half the pot",
    "and": "Between two cards, ranks or lengths of time",
    "of": "Ace of spades, or the 8th of May",
    "wild": "After the ranks that are wild, with any small words around them",
    "hands": "A level of 10 hands, or of 1",
    "break": "Among a tournament's levels",
    "points": "After a number of league points",
    "default": "The usual points",
    "all": "All channels",
    **dict.fromkeys(RANK_NAMES, "A rank of card, singular and plural"),
    **dict.fromkeys(SUIT_NAMES, "A suit, singular and plural"),
    **dict.fromkeys(("today", "tonight", "this morning", "tomorrow", "the day after tomorrow"), "The day of a start"),
    "yesterday": "The day on which a game was played, also as last night",
    **dict.fromkeys(("morning", "afternoon", "evening", "night"), "After an hour or a day, with any small words"),
    **dict.fromkeys(("noon", "midnight"), "The time of a start"),
    "o'clock": "After an hour",
    "half past": "After an hour: and a half",
    "minutes": "After the minutes of a time of day: 20h30min",
    "at": "Before an hour",
    "on": "Small words in a start that change nothing: on, the, this, every, time of (a city)",
    "th": "After the day of a month",
    "next": "Next Friday",
    "in": "Before a delay: in 2 hours",
    **dict.fromkeys(("quarter of an hour", "half an hour", "an hour", "an hour and a half"), "A delay"),
}
_UNITS = {"week": "w", "day": "d", "hour": "h", "minute": "m", "second": "s"}


def folded(text: str) -> str:
    """Accents are often left out on a phone."""
    letters = unicodedata.normalize("NFKD", text.lower().replace("’", "'").replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def _listed(english: str, spoken: Language) -> list[str]:
    return [each.strip() for each in spoken.sentences.get((CONTEXT, english), ("",))[0].split("|") if each.strip()]


def spellings(english: str, spoken: Language) -> list[str]:
    return [folded(each) for each in _listed(english, spoken)]


def usual(english: str) -> str:
    """As the reader would type it."""
    return [*_listed(english, language()), english][0]


def in_english(clean: str, *wanted: str) -> str:
    """With these English words in place of what stands for them."""
    return _replaced(clean, _meanings(in_sight(), wanted))


def meant(text: str, *wanted: str) -> str:
    """The English word that all of `text` stands for, or else `text` as it is."""
    return _meanings(in_sight(), wanted).get(folded(text), text)


def with_english_units(clean: str) -> str:
    """`2 Stunden` becomes `2 h`."""
    return _replaced(clean, _units(in_sight()), after="(?:(?<=[0-9])|(?<=[0-9] ))", then=r"\.?")


@cache
def _meanings(languages: Iterable[Language], wanted: tuple[str, ...]) -> dict[str, str]:
    return {each: english for spoken in languages for english in wanted for each in spellings(english, spoken)}


@cache
def _units(languages: Iterable[Language]) -> dict[str, str]:
    return {
        folded(name).strip("0123456789 ."): letter
        for spoken in languages
        if spoken.code != "en"
        for unit, letter in _UNITS.items()
        for name in _names_of(unit, spoken)
    }


def _names_of(unit: str, spoken: Language) -> Iterator[str]:
    for length in ("long", "short", "narrow"):
        for n in (1, 2, 5):  # For each plural form.
            yield format_unit(n, f"duration-{unit}", length, locale=spoken.locale)
    ahead = format_timedelta(timedelta(**{f"{unit}s": 2}), add_direction=True, locale=spoken.locale)
    yield ahead.partition("2")[2]  # German declines it: `in 2 Tagen`.


def _replaced(clean: str, meanings: dict[str, str], after: str = r"(?<![^\W\d])", then: str = "") -> str:
    if not meanings:
        return clean
    known = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.sub(rf"{after}({known})(?![^\W\d]){then}", lambda found: meanings[found[1]], folded(clean))
