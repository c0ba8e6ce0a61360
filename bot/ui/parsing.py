"""Reads what people type. What could mean two things is refused, never guessed."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import partial

import pytimeparse2

from bot.engine.cards import BY_CODE, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SIGNS, SUITS, Cards
from bot.engine.chips import CHIP, MOST, chips
from bot.engine.refusal import Refusal, quote
from bot.engine.rules import Stakes
from bot.engine.sizing import Size
from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.tournament.points import MOST_FOR_A_PLACE, rounded
from bot.game.tournament.terms import Break
from bot.ui.typed import numbers
from bot.ui.typed.words import in_english, usual, with_english_units
from bot.words import listed, number, percent

LONGEST, LONGEST_LIST = 60, 600
SHORTEST_CLOCK, LONGEST_CLOCK = 5, 7 * DAY
MOST_LEVELS = 40
MOST_PLACES = 50
LONGEST_BREAK = 2 * HOUR

_LENGTH = r"[0-9]+ ?(?:m|mins?|minutes?|h|hrs?|hours?|s|secs?|seconds?)\b"
# With its length before or after it. A bare number after it is minutes, unless it begins the next level.
_BREAK = re.compile(
    rf"(?:(?<![^ ,;])({_LENGTH}) )?\bbreak(?:[ :(]*({_LENGTH}|[0-9]+(?=$|[ ;)]|,(?![0-9]{{3}})))(?![/-])\)?)?"
)

_PLACE = r"([0-9]+)(?:st|nd|rd|th)(?: place)? ?[:=]?"
_OFF = ("off", "none", "no", "never", "0")
_MULTIPLES = {"": 1, "k": 1_000, "m": 1_000_000, "b": 1_000_000_000}
_SUITS = str.maketrans(SUIT_SIGNS + "♧♢♡♤❤", SUITS * 2 + "h")
_CARD_WORDS = dict(zip(RANK_NAMES + SUIT_NAMES, RANKS.lower() + SUITS, strict=True)) | {"of": "", "and": ""}
_RANK_WORDS = {
    word + ending: rank
    for word, rank in [
        *((name, rank) for rank, name in enumerate(RANK_NAMES)),
        *((code, rank) for rank, code in enumerate(RANKS.lower())),
        *(("deuce", 0), ("duece", 0), ("trey", 1), ("10", RANKS.index("T"))),
    ]
    for ending in ("", "es" if word == "six" else "s")
}
_SIZES: dict[str, Size] = {
    **dict.fromkeys(("allin", "all", "shove", "jam"), "all in"),
    **dict.fromkeys(("min", "minimum"), "min"),
    **dict.fromkeys(("max", "maximum"), "max"),
    **dict.fromkeys(("pot", "fullpot"), Fraction(1)),
    **dict.fromkeys(("half", "halfpot"), Fraction(1, 2)),
}


def plain(text: str, longest: int = LONGEST) -> str:
    if len(text) > longest:
        raise Refusal("That is too long: the limit is {longest} characters.", longest=longest)
    text = re.sub("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]", "", unicodedata.normalize("NFKC", text))
    return " ".join(re.sub("[‐-―−]", "-", text).replace("⁄", "/").lower().split())


def words(text: str) -> str:
    """Free text, such as a season's name."""
    plain(text)
    return " ".join(text.split())


def amount(text: str, zero: bool = False) -> int:
    clean = re.sub(r"^(r?[$€£]|\+) ?| ?([$€£]|chips?)$", "", in_english(plain(text), "off", "free", "chips", "k", "m"))
    if zero and clean in (*_OFF, "free", "freeroll"):
        return 0
    found = re.fullmatch(r"(-?)([0-9.,' ]*[0-9]\.?) ?([kmb]?)", clean)
    if not found:
        raise Refusal(
            "I can't read {typed} as an amount. Type a number, such as `50`, `{thousand}` or `{one_and_a_half}k`.",
            typed=quote(text),
            thousand=number(1_000),
            one_and_a_half=number(1.5),
        )
    minus, digits, multiple = found.groups()
    if (figure := numbers.value(digits, is_multiplied=bool(multiple))) is None:
        raise Refusal(
            "{typed} could mean two things. Write thousands as in `{thousand}`, and hundredths as in `{hundredths}`.",
            typed=quote(text),
            thousand=number(1_000),
            hundredths=chips(150),
        )
    value = figure * _MULTIPLES[multiple] * CHIP
    if minus or not (value or zero):
        raise Refusal("An amount must be more than 0, and {typed} is not.", typed=quote(text))
    if value > MOST:
        raise Refusal("An amount can be at most {most}.", most=chips(MOST))
    if value % 1:
        raise Refusal("Amounts go down to a hundredth of a chip, and {typed} is finer than that.", typed=quote(text))
    return int(value)


def whole_number(text: str, allowed: range) -> int:
    clean = plain(text)
    whole = 0 if in_english(clean, "off") in _OFF else int(clean) if re.fullmatch("[0-9]+", clean) else None
    if whole is None or whole not in allowed:
        raise Refusal("Type a whole number from {least} to {most}.", least=allowed[0], most=allowed[-1])
    return whole


def signed_amount(text: str) -> int:
    """A win or, with a minus, a loss."""
    lost = re.fullmatch(r"([$€£]?) ?- ?(.+)", plain(text))
    return -amount(lost[1] + lost[2], zero=True) if lost else amount(text, zero=True)


def size(text: str) -> Size:
    clean = in_english(plain(text), "to", "by", "all in", "min", "max", "pot", "half").removeprefix("to ")
    if clean.startswith(("+", "by ")):
        raise Refusal("{typed} could mean two things. Type your total for this round, such as `40`.", typed=quote(text))
    squeezed = re.sub("[ !-]", "", clean)
    if squeezed in _SIZES:
        return _SIZES[squeezed]
    if share := re.fullmatch(r"([1-9])/([1-9])(?:pot)?|([1-9][0-9]{0,2})%(?:pot)?", squeezed):
        return Fraction(int(share[1] or share[3]), int(share[2] or 100))
    return amount(clean)


def stakes(text: str, with_ante: bool = False) -> Stakes:
    clean = re.sub(r" ?([$€£]|chips?)$", "", in_english(plain(text), "to", "chips", "k", "m"))
    parts = re.split(r" ?(?:[/\\:]|(?<=.)-|\bto\b) ?", clean)
    if len(parts) == 1:
        parts = clean.split()
    if len(parts) not in ((2, 3) if with_ante else (2,)) or not all(parts):
        raise Refusal(
            "I can't read {typed} as stakes. Type two amounts, such as `10/20` or `.25/.50`.", typed=quote(text)
        )
    low, high = amount(parts[0]), amount(parts[1])
    if parts[1][-1] in "km" and high >= 500 * low:
        raise Refusal("{typed} could mean two things. Write both amounts in full, such as `1k/2k`.", typed=quote(text))
    if low > high:
        raise Refusal("Stakes name the smaller amount first: `{stakes}`.", stakes=Stakes(high, low))
    ante = amount(parts[2], zero=True) if parts[2:] else None
    if ante and ante > high:
        raise Refusal(
            "In {typed} the third amount is the ante, which can be at most {most}.", typed=quote(text), most=chips(high)
        )
    return Stakes(low, high, ante)


def cards(text: str) -> Cards:
    """A refusal never repeats the text, which may name hidden cards."""
    clean = plain(text, LONGEST_LIST)
    with suppress(Refusal):  # English first, in which `as` is the ace of spades.
        return _cards(clean)
    return _cards(in_english(clean, "off", "and", "of", *RANK_NAMES, *SUIT_NAMES))


def _cards(clean: str) -> Cards:
    if clean in ("", "0", "none", "off", "pat", "stand pat"):
        return ()
    if clean.startswith(SUIT_NAMES):  # As in Herz Dame.
        clean = re.sub(rf"({'|'.join(SUIT_NAMES)})[ -]?(\w+)", r"\2 \1", clean)
    coded = re.sub("[a-z]+", lambda word: _CARD_WORDS.get(word[0], word[0]), clean)
    # Text copied from a message brings its marks for code, bold and wild cards along.
    squeezed = re.sub(r"[ ,;+&/.`*★-]", "", coded).translate(_SUITS).replace("10", "t")
    if not re.fullmatch(r"([2-9tjqka][cdhs])+", squeezed):
        raise Refusal(
            "Name each card to throw by rank and suit, such as `qh 10d`; a number alone could be a rank, a "
            "count or a place. Or use `/draw` with nothing after it, and pick from a menu."
        )
    return tuple(BY_CODE[squeezed[place : place + 2].capitalize()] for place in range(0, len(squeezed), 2))


def wild(text: str) -> tuple[int, ...]:
    """Ranks, from the lowest."""
    clean = in_english(re.sub("['’`*]", "", plain(text)), "off", "and", "wild", *RANK_NAMES)
    if clean in (*_OFF, "", "nothing", "no wilds", "no wild cards"):
        return ()
    ranks = set()
    for word in re.findall("[^ ,;+&/.!]+", clean):
        if word in _RANK_WORDS:
            ranks.add(_RANK_WORDS[word])
        elif re.fullmatch("([2-9tjqka]|10)+", word):  # Run together, as in `39`.
            ranks.update(_RANK_WORDS[code] for code in re.findall("10|.", word))
        elif word not in ("and", "all", "the", "are", "wild", "wilds"):
            ranks.clear()
            break
    if not ranks:
        raise Refusal(
            "I can't read {typed} as wild cards. Only whole ranks can be wild: type `2`, `deuces`, `3 9` or "
            "`threes and nines`.",
            typed=quote(text),
        )
    return tuple(sorted(ranks))


def _for_pytimeparse(clean: str) -> str:
    return numbers.with_points(with_english_units(in_english(clean, "and"))).replace(" and ", " ")


def is_length_of_time(clean: str) -> bool:
    return ":" not in clean and pytimeparse2.parse(_for_pytimeparse(clean)) is not None


def length_of_time(text: str, example: str) -> int:
    clean = re.sub(r"(?<=[0-9])(?:h| h )([0-5][0-9])$", r"h \1m", _for_pytimeparse(plain(text)))
    if ":" in clean or (numbers.parts_thousands(".") and re.search(r"[0-9]\.[0-9]{3}", clean)):
        raise Refusal(
            "{typed} could mean two things. Name the unit, as in {example}.", typed=quote(text), example=example
        )
    seconds = pytimeparse2.parse(clean)
    if not isinstance(seconds, int | float):
        raise Refusal("I can't read {typed} as a length of time. Try {example}.", typed=quote(text), example=example)
    return round(seconds)


def examples(*typed: str) -> str:
    return listed((f"`{each}`" for each in typed), "or")


def clock(text: str) -> int:
    if in_english(plain(text), "off") in _OFF:
        return 0
    seconds = length_of_time(text, examples("90", "2m", "12h", usual("off")))
    if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise Refusal(
            "The clock can be from {seconds} seconds to {days} days, or `off`.",
            seconds=SHORTEST_CLOCK,
            days=LONGEST_CLOCK // DAY,
        )
    return seconds


def level_length(text: str) -> tuple[int, bool]:
    """The length, and whether it counts hands."""
    clean = in_english(plain(text), "hands")
    if hands := re.fullmatch(r"([1-9][0-9]{0,2}) ?hands?", clean):
        return int(hands[1]), True
    if re.fullmatch(r"[0-9.,]+", clean):
        raise Refusal("{typed} could be minutes or hands. Type `10m` or `10 hands`.", typed=quote(text))
    seconds = length_of_time(text, examples("10m", f"10 {usual('hands')}"))
    if not MINUTE <= seconds <= 7 * DAY:
        raise Refusal("A level can last from a minute to 7 days, or from 1 to 999 hands.")
    return seconds, False


def levels(text: str) -> tuple[Stakes | Break, ...]:
    """`50/100/25bb` is an ante that the big blind pays."""
    if _means_the_usual(text):
        return ()
    clean = with_english_units(in_english(plain(text, LONGEST_LIST), "break"))
    clean = re.sub(r" ?([/-]) ?", r"\1", clean)
    return numbers.listed(clean, _levels, text)


def _means_the_usual(text: str) -> bool:
    """For taking back a list of one's own."""
    return in_english(plain(text, LONGEST_LIST), "off") in ("off", "none", "usual", "default")


def _without_spaces_in_amounts(clean: str) -> str:
    """`750/1 500 1 000/2 000`. Three digits go with what is before them, unless they begin a level after a level."""
    parts: list[str] = []
    for piece in clean.split():
        follows_a_number = parts and parts[-1][-1].isdigit() and not parts[-1].startswith("break=")
        is_a_group = follows_a_number and re.match("[0-9]{3}(?![0-9])", piece)
        if is_a_group and not (re.match("[1-9][0-9.]+[/-]", piece) and _is_level(parts[-1])):
            parts[-1] += piece
        else:
            parts.append(piece)
    return " ".join(parts)


def _is_level(part: str) -> bool:
    with suppress(Refusal):
        return bool(_level(part))
    return False


def _levels(clean: str) -> tuple[Stakes | Break, ...]:
    clean = re.sub(r" ?\(?\b(?:bb ante|bba?)\b\)?|(?<=[0-9k])bba\b", "bb", clean)
    clean = _BREAK.sub(lambda found: f" break={(found[1] or found[2] or '').replace(' ', '')} ", clean)
    if numbers.parts_thousands(" "):
        clean = _without_spaces_in_amounts(clean)
    # A comma parts levels, unless it can only be a mark of thousands.
    parts = [part for part in re.split(r"[; ]+|,(?![0-9]{3}\b)", clean) if part]
    if any(len(re.findall("[/-]", part)) > 2 or re.search("[/-][^/-]*,[1-9][^/-]*[/-]", part) for part in parts):
        raise Refusal("I can't tell where those levels part. Use spaces and no commas: `50/100 100/200`.")
    typed: list[Stakes | Break] = []
    count = 0
    for part in parts:
        if not part.startswith("break="):
            typed.append(_level(part))
            count += 1
        elif typed and isinstance(typed[-1], Stakes):
            typed.append(_break(part.removeprefix("break="), after=count))
        else:
            raise Refusal("A break comes after a level, as in `10/20, 20/40, break 10m, 50/100`.")
    if not 0 < count <= MOST_LEVELS:
        raise Refusal("Type from 1 to {most} levels, such as `10/20, 20/40, 50/100`.", most=MOST_LEVELS)
    return tuple(typed)


def _level(part: str) -> Stakes:
    level = stakes(part.removesuffix("bb"), with_ante=True)
    if part.endswith("bb") and not level.ante:
        raise Refusal("`bb` marks an ante that the big blind pays, so it follows a third amount: `50/100/50bb`.")
    return replace(level, big_blind_ante=part.endswith("bb"))


def _break(length: str, after: int) -> Break:
    if not length:
        return Break(after)
    seconds = length_of_time(f"{length}m" if length.isdigit() else length, examples(f"{usual('break')} 10m"))
    if not MINUTE <= seconds <= LONGEST_BREAK:
        raise Refusal("A break can last from a minute to two hours.")
    return Break(after, seconds)


def percentages(text: str) -> tuple[int, ...]:
    """In hundredths of a percent."""
    if _means_the_usual(text):
        return ()
    return numbers.listed(plain(text, LONGEST_LIST), partial(_percentages, text), text)


def _percentages(text: str, clean: str) -> tuple[int, ...]:
    parts = re.findall(r"[^ ,;/%-]+", clean)
    if re.search(r"(^|[ ,;/])-[0-9]", clean) or not all(re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,2})?", p) for p in parts):
        raise Refusal("I can't read {typed} as payouts. Type percentages, such as `50/30/20`.", typed=quote(text))
    shares = [int(Decimal(part) * 100) for part in parts]
    if sum(shares) != 10_000:
        raise Refusal(
            "The payouts must add up to 100%, and these add up to {total}.", total=percent(sum(shares) / 10_000, 2)
        )
    if shares != sorted(shares, reverse=True) or not all(shares):
        raise Refusal("List the payouts from first place down, each above 0 and none larger than the one before.")
    return tuple(shares)


def points(text: str) -> float:
    """One figure, so a comma before its last one or two digits is a decimal comma."""
    clean = re.sub(r"^\+| ?(points?|pts?)$", "", in_english(plain(text), "off", "points"))
    if clean in _OFF:
        return 0
    if not re.fullmatch(r"[0-9]+|[0-9]*[.,][0-9]{1,2}", clean):
        raise Refusal(
            "I can't read {typed} as points. Type 0 or more, such as `2`, `0.5` or `1000`.", typed=quote(text)
        )
    if (value := float(clean.replace(",", "."))) > MOST_FOR_A_PLACE:
        raise Refusal("Points can be at most {most}.", most=number(MOST_FOR_A_PLACE))
    return rounded(value)


def points_by_place(text: str) -> tuple[float, ...]:
    """None listed means the usual formula."""
    clean = in_english(plain(text, LONGEST_LIST), "default", "points", "and").strip("\"'“”[]() .")
    if clean in ("default", "formula", "usual"):
        return ()
    return numbers.listed(clean, partial(_points_by_place, text), text)


def _points_by_place(text: str, clean: str) -> tuple[float, ...]:
    places = [int(each) for each in re.findall(_PLACE, clean)]
    bare = re.sub(rf"{_PLACE}|points?|pts?|\band\b", " ", clean).strip(" ,;")
    parts = re.findall(r"[^ ,;/-]+", bare)
    is_negative = re.search(r"(^|[^0-9])-[0-9]", bare)
    if not parts or is_negative or not all(re.fullmatch(r"[0-9.]+", part) for part in parts):
        raise Refusal(
            "I can't read {typed} as points. Type them from first place down, as in `10 7 5 3 2 1`.", typed=quote(text)
        )
    if re.search(r"[0-9],[0-9]", bare) and re.search(r"[ ;/-]|,0[0-9]", bare):
        raise Refusal(
            "{typed} could mean two things. Leave out the commas, as in `1000 750` or `10 7.5 5`.", typed=quote(text)
        )
    figures = [points(part) for part in parts]
    if figures != sorted(figures, reverse=True) or places not in ([], list(range(1, len(figures) + 1))):
        raise Refusal("List the points of every place from first down, none larger than the one before.")
    if len(figures) > MOST_PLACES:
        raise Refusal("Points can be listed for at most {most} places.", most=MOST_PLACES)
    return tuple(figures)


def channels(text: str) -> tuple[int, ...]:
    """None listed means all."""
    clean = in_english(plain(text, LONGEST_LIST), "all", "and")
    if clean in ("all", "any", "everywhere"):
        return ()
    if not re.fullmatch(r"(<#[0-9]{1,19}>|and|[ ,])*<#[0-9]{1,19}>", clean):
        raise Refusal("Pick the channels from Discord's list as you type `#`, or type `all`.")
    return tuple(dict.fromkeys(map(int, re.findall("[0-9]+", clean))))
