"""A hand's value in English."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.cards import ACE, RANK_NAMES, WILD_MARK, rank_text
from bot.engine.values import Category, HandValue


class _Wording(NamedTuple):
    full: str
    short: str


_WORDINGS = {
    Category.HIGH_CARD: _Wording("{top} high", "{top} high"),
    Category.PAIR: _Wording("a pair of {plurals[0]}", "pair of {plurals[0]}"),
    Category.TWO_PAIR: _Wording("two pair, {plurals[0]} and {plurals[1]}", "two pair"),
    Category.TRIPS: _Wording("three of a kind, {plurals[0]}", "three of a kind"),
    Category.STRAIGHT: _Wording("a straight, {top} high", "straight"),
    Category.FLUSH: _Wording("a flush, {top} high", "flush"),
    Category.FULL_HOUSE: _Wording("a full house, {plurals[0]} full of {plurals[1]}", "full house"),
    Category.QUADS: _Wording("four of a kind, {plurals[0]}", "four of a kind"),
    Category.STRAIGHT_FLUSH: _Wording("a straight flush, {top} high", "straight flush"),
    Category.FIVE_OF_A_KIND: _Wording("five {plurals[0]}", "five {plurals[0]}"),
}
_ROYAL_FLUSH = _Wording("a royal flush", "royal flush")
_LOW = _Wording("{figures} low", "{figures} low")


def full_name(value: HandValue) -> str:
    """`two pair, kings and fours`."""
    return _filled(_wording(value).full, value)


def short_name(value: HandValue) -> str:
    """`two pair`."""
    return _filled(_wording(value).short, value)


def full_names(values: Iterable[HandValue]) -> str:
    """`a pair of aces; 7-5-4-2-A low`."""
    return "; ".join(map(full_name, values))


def name_against(value: HandValue, rivals: Iterable[HandValue]) -> str:
    """`a pair of aces, queen kicker`: with the cards that part it from rivals of the same name."""
    name = full_name(value)
    alike = [rival for rival in rivals if rival.ranking == value.ranking and full_name(rival) == name]
    places = {_first_difference(value, rival) for rival in alike if rival.ranks != value.ranks}
    kickers = [RANK_NAMES[value.ranks[place]] for place in sorted(places)]
    if not kickers:
        return name
    return f"{name}, {' and '.join(kickers)} kicker{'s' if kickers[1:] else ''}"


def _first_difference(value: HandValue, rival: HandValue) -> int:
    return next(place for place, rank in enumerate(value.ranks) if rank != rival.ranks[place])


def wild_name(ranks: Sequence[int]) -> str:
    """`threes and nines wild`."""
    *others, last = ["deuces" if rank == 0 else _plural(rank) for rank in ranks]
    return f"{', '.join(others)} and {last} wild" if others else f"{last} wild"


def with_stand_ins(name: str, value: HandValue, wild: Sequence[int]) -> str:
    """`a straight, nine high, ★ as an eight and ★ as a six`: what each wild card that plays stands for."""
    parts = [
        f"{WILD_MARK * count} as {_plural(rank) if count > 1 else _one(rank)}"
        for rank, count in value.stand_ins(wild).items()
    ]
    return f"{name}, {' and '.join(parts)}" if parts else name


def _one(rank: int) -> str:
    return f"{'an' if RANK_NAMES[rank] in ('ace', 'eight') else 'a'} {RANK_NAMES[rank]}"


def _plural(rank: int) -> str:
    return "sixes" if RANK_NAMES[rank] == "six" else f"{RANK_NAMES[rank]}s"


def _badugi_wording(ranks: Sequence[int]) -> _Wording:
    if len(ranks) < 4:
        size = ("one", "two", "three")[len(ranks) - 1]
        return _Wording(f"a {size}-card {{figures}}", f"{size}-card {{top}}")
    top, second = (RANK_NAMES[rank] for rank in ranks[:2])
    return _Wording(f"{'an' if top == 'eight' else 'a'} {top}-{second} badugi", f"{top}-{second} badugi")


def _wording(value: HandValue) -> _Wording:
    if value.category == Category.BADUGI:
        return _badugi_wording(value.ranks)
    if value.is_low and value.category == Category.HIGH_CARD:
        return _LOW
    if value.category == Category.STRAIGHT_FLUSH and value.ranks[0] == ACE:
        return _ROYAL_FLUSH
    return _WORDINGS[value.category]


def _filled(wording: str, value: HandValue) -> str:
    top, plurals = RANK_NAMES[value.ranks[0]], [_plural(rank) for rank in value.ranks]
    return wording.format(top=top, plurals=plurals, figures="-".join(map(rank_text, value.ranks)))
