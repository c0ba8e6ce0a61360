"""Small pieces of Discord text."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache

from bot.engine.cards import SUIT_SIGNS, Card, show
from bot.game.durations import DAY, HOUR, MINUTE
from bot.services.common.people import Person
from bot.words import _, ordinal, pgettext

MESSAGE_LENGTH = 2_000
NAME_LENGTH, SHORT_NAME = 32, 14

_AS_TEXT = str.maketrans({sign: sign + "\N{VARIATION SELECTOR-15}" for sign in SUIT_SIGNS})
_ZERO_WIDTH = "\u200b"
_LEFT_TO_RIGHT = "\u200e"
_CARDS = re.compile(r"(?:(?:10|[2-9JQKA])[♣♦♥♠]★?|\?\?)(?: (?:(?:10|[2-9JQKA])[♣♦♥♠]★?|\?\?))*")
_JOINER = "\u200d"  # Inside some emoji.


@lru_cache(maxsize=8_192)
def safe(text: str, longest: int = 100) -> str:
    """Somebody's own text, so that it formats nothing, links nowhere and mentions nobody."""
    text = "".join(c for c in text if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Zl", "Zp"))
    text = text.strip() or "?"
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    text = re.sub(r"[\\*_~|`<>\[\]]|^[#-]", r"\\\g<0>", text)
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        text = f"{_LEFT_TO_RIGHT}{text}{_LEFT_TO_RIGHT}"  # Or it would carry the amount beside it along.
    return re.sub(r"@|:(?=/)|\.(?=gg/)", r"\g<0>" + _ZERO_WIDTH, text)


def name(person: Person, longest: int = NAME_LENGTH) -> str:
    return safe(person.called, longest)


def names(people: Iterable[Person]) -> str:
    return ", ".join(name(person) for person in people)


def cards(held: Iterable[Card], wild: Container[int] = ()) -> str:
    marked = show(held, wild)
    return f"`{plain_suits(marked)}`" if marked else ""


def with_cards(line: str) -> str:
    """Outside code, Discord turns suits into emoji, and the black ones vanish on its dark theme."""
    return _CARDS.sub(lambda found: f"`{plain_suits(found[0])}`", line)


def plain_suits(words: str) -> str:
    """Asks for the font's own signs, which take the text's colour. A phone prefers its emoji, even in code."""
    return words.translate(_AS_TEXT)


def mention(person: Person) -> str:
    return f"<@{person.user}>" if person.user else f"**{name(person)}**"


def moment(time: float, style: str = "R") -> str:
    return f"<t:{int(time)}:{style}>"


def link(guild: int, *path: int | None) -> str:
    return "https://discord.com/channels/" + "/".join(str(part) for part in (guild, *path) if part)


def to_the_table(address: str) -> str:
    return f"[{_('Go to the table')}]({address})"


def duration(seconds: float) -> str:
    """`1 h 30 min`."""
    parts: list[str] = []
    left = round(seconds)
    for size in (DAY, HOUR, MINUTE, 1):
        better_in_seconds = size == MINUTE and not parts and left <= 90
        if left >= size and not better_in_seconds:
            parts.append(_in_units(left // size, size))
            left %= size
    return " ".join(parts[:2]) or _in_units(0, 1)


def _in_units(n: int, size: int) -> str:
    if size == DAY:
        return pgettext("days, short", "{n} d", n=n)
    if size == HOUR:
        return pgettext("hours, short", "{n} h", n=n)
    return pgettext("minutes, short", "{n} min", n=n) if size == MINUTE else pgettext("seconds, short", "{n} s", n=n)


def turn_length(clock: int) -> str:
    return _("{time} a turn", time=duration(clock)) if clock else _("no clock")


def leading_ordinal(place: int) -> str:
    """To start a line with. Discord would take a German `3.` for an item of a list, and renumber ties and gaps."""
    return re.sub(r"\.$", r"\\.", ordinal(place))


def paid(place: int, prize: str) -> str:
    """`1st 500`."""
    return pgettext("what a place pays", "{place} {prize}", place=ordinal(place), prize=prize)


def length(text: str) -> int:
    """As strictly as Discord may count it."""
    return len(text.encode("utf-16-le")) // 2


def fitted(lines: list[str], limit: int = MESSAGE_LENGTH, more: str = "…") -> str:
    """As many whole lines as fit."""
    whole = "\n".join(lines)
    if length(whole) <= limit:
        return whole
    kept, room = [], limit - length(more)
    for line in lines:
        room -= length(line) + 1
        if room < 0:
            break
        kept.append(line)
    return "\n".join([*kept, more])


def packed(parts: Iterable[str], limit: int = MESSAGE_LENGTH, between: str = "\n") -> list[str]:
    """Every part, joined into as few texts as fit the limit. No part is split."""
    texts: list[str] = []
    for part in parts:
        if texts and length(joined := texts[-1] + between + part) <= limit:
            texts[-1] = joined
        else:
            texts.append(part)
    return texts
