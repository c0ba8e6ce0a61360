"""The words of a start in other languages: days and months from Babel, and the rest from the catalogue."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.ui.starts import english
from bot.ui.starts.grammar import Meaning, Words
from bot.ui.typed.words import folded, spellings
from bot.words import Language

_AS_IN_ENGLISH = (
    "today", "tonight", "this morning", "tomorrow", "morning", "afternoon", "evening", "night", "noon", "midnight",
    "th", "of", "next", "on",
)  # fmt: skip
_MEANINGS: dict[str, tuple[Meaning, ...]] = {
    **{word: english.WORDS[word] for word in _AS_IN_ENGLISH},
    "the day after tomorrow": (("day_name", {"days_ahead": 2}),),
    "o'clock": (("h", {}),),  # It also follows minutes: 20:30 Uhr.
    "half past": (("half_past", {"minute": 30}),),
    "minutes": (("minutes", {}),),
    "at": (("at", {}), ("filler", {})),
}


class Vocabularies(NamedTuple):
    english: Words  # With the days and months that are spelt like an English word: `mar` may be Tuesday.
    own: Words
    mixed: Words  # Where they differ, the language's own meaning: a German `am` is not the morning.


@cache
def vocabularies(languages: tuple[Language, ...]) -> Vocabularies:
    own: dict[str, tuple[Meaning, ...]] = defaultdict(tuple)
    for spoken in languages:
        for spelling, meaning in _words(spoken) if spoken.code != "en" else ():
            own[spelling] += () if meaning in own[spelling] else (meaning,)
    shared = {
        spelling: (*meanings, *(each for each in own.get(spelling, ()) if each[0] in ("day_name", "month_name")))
        for spelling, meanings in english.WORDS.items()
    }
    return Vocabularies(shared, dict(own), {**english.WORDS, **own})


def _words(spoken: Language) -> Iterator[tuple[str, Meaning]]:
    for word, meanings in _MEANINGS.items():
        yield from ((spelling, meaning) for spelling in spellings(word, spoken) for meaning in meanings)
    for use in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for month, name in spoken.locale.months[use][width].items():
                yield folded(name).rstrip("."), ("month_name", {"month": month})
            for weekday, name in spoken.locale.days[use][width].items():
                yield from _weekday(folded(name).rstrip("."), weekday, spoken)


def _weekday(name: str, weekday: int, spoken: Language) -> Iterator[tuple[str, Meaning]]:
    """Also as in `sexta` for `sexta-feira`, `freitags` and `Freitagabend`."""
    for spelling in (name, name.replace("-", " "), name.partition("-")[0]):
        yield spelling, ("day_name", {"weekday": weekday})
        if len(spelling) > 3:
            yield f"{spelling}s", ("day_name", {"weekday": weekday})
    for evening in spellings("evening", spoken):
        yield name + evening, ("day_name", {"weekday": weekday, "part": "evening"})
