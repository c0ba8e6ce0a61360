"""A hand's value in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.cards import ACE, WILD_MARK, Card, rank_of, rank_text, suit_of
from bot.engine.values import Category, HandValue
from bot.words import N_, _, capitalised, listed, ngettext, pgettext


class _Wording(NamedTuple):
    """`top` and `second` are the names of the first two ranks, `tops` and `seconds` their plurals."""

    full: str
    short: str


_WORDINGS = {
    Category.HIGH_CARD: _Wording(N_("{top} high"), N_("{top} high")),
    Category.PAIR: _Wording(N_("a pair of {tops}"), N_("pair of {tops}")),
    Category.TWO_PAIR: _Wording(N_("two pair, {tops} and {seconds}"), N_("two pair")),
    Category.TRIPS: _Wording(N_("three of a kind, {tops}"), N_("three of a kind")),
    Category.STRAIGHT: _Wording(N_("a straight, {top} high"), N_("straight")),
    Category.FLUSH: _Wording(N_("a flush, {top} high"), N_("flush")),
    Category.FULL_HOUSE: _Wording(N_("a full house, {tops} full of {seconds}"), N_("full house")),
    Category.QUADS: _Wording(N_("four of a kind, {tops}"), N_("four of a kind")),
    Category.STRAIGHT_FLUSH: _Wording(N_("a straight flush, {top} high"), N_("straight flush")),
    Category.FIVE_OF_A_KIND: _Wording(N_("five {tops}"), N_("five {tops}")),
}
_ROYAL_FLUSH = _Wording(N_("a royal flush"), N_("royal flush"))
_LOW = _Wording(N_("{figures} low"), N_("{figures} low"))
_BADUGIS = (  # By how many cards count.
    _Wording(N_("a one-card {figures}"), N_("one-card {top}")),
    _Wording(N_("a two-card {figures}"), N_("two-card {top}")),
    _Wording(N_("a three-card {figures}"), N_("three-card {top}")),
    _Wording(N_("a {top}-{second} badugi"), N_("{top}-{second} badugi")),
)
_EIGHT_BADUGI = _BADUGIS[-1]._replace(full=N_("an eight-{second} badugi"))


class _Rank(NamedTuple):
    name: str
    plural: str
    one: str


_RANKS = (
    _Rank(N_("two"), N_("twos"), N_("a two")),
    _Rank(N_("three"), N_("threes"), N_("a three")),
    _Rank(N_("four"), N_("fours"), N_("a four")),
    _Rank(N_("five"), N_("fives"), N_("a five")),
    _Rank(N_("six"), N_("sixes"), N_("a six")),
    _Rank(N_("seven"), N_("sevens"), N_("a seven")),
    _Rank(N_("eight"), N_("eights"), N_("an eight")),
    _Rank(N_("nine"), N_("nines"), N_("a nine")),
    _Rank(N_("ten"), N_("tens"), N_("a ten")),
    _Rank(N_("jack"), N_("jacks"), N_("a jack")),
    _Rank(N_("queen"), N_("queens"), N_("a queen")),
    _Rank(N_("king"), N_("kings"), N_("a king")),
    _Rank(N_("ace"), N_("aces"), N_("an ace")),
)
_OF_A_SUIT = (N_("{rank} of clubs"), N_("{rank} of diamonds"), N_("{rank} of hearts"), N_("{rank} of spades"))
_EIGHT = 6


def rank_name(rank: int) -> str:
    return _(_RANKS[rank].name)


def rank_plural(rank: int) -> str:
    return _(_RANKS[rank].plural)


def one_of_rank(rank: int) -> str:
    """`an eight`."""
    return _(_RANKS[rank].one)


def card_name(card: Card) -> str:
    """`Ace of spades`."""
    return capitalised(_(_OF_A_SUIT[suit_of(card)], rank=rank_name(rank_of(card))))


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
    kickers = [rank_name(value.ranks[place]) for place in sorted(places)]
    if not kickers:
        return name
    return ngettext("{hand}, {ranks} kicker", "{hand}, {ranks} kickers", len(kickers), hand=name, ranks=listed(kickers))


def _first_difference(value: HandValue, rival: HandValue) -> int:
    return next(place for place, rank in enumerate(value.ranks) if rank != rival.ranks[place])


def wild_name(ranks: Sequence[int]) -> str:
    """`threes and nines wild`."""
    names = (  # Not those in a hand's name, which may carry a preposition: "une paire d'as".
        pgettext("wild rank", "deuces"),
        pgettext("wild rank", "threes"),
        pgettext("wild rank", "fours"),
        pgettext("wild rank", "fives"),
        pgettext("wild rank", "sixes"),
        pgettext("wild rank", "sevens"),
        pgettext("wild rank", "eights"),
        pgettext("wild rank", "nines"),
        pgettext("wild rank", "tens"),
        pgettext("wild rank", "jacks"),
        pgettext("wild rank", "queens"),
        pgettext("wild rank", "kings"),
        pgettext("wild rank", "aces"),
    )
    return _("{ranks} wild", ranks=listed(names[rank] for rank in ranks))


def with_stand_ins(name: str, value: HandValue, wild: Sequence[int]) -> str:
    """`a straight, nine high, ★ as an eight and ★ as a six`: what each wild card that plays stands for."""
    parts = [
        _("{stars} as {cards}", stars=WILD_MARK * count, cards=rank_plural(rank) if count > 1 else one_of_rank(rank))
        for rank, count in value.stand_ins(wild).items()
    ]
    return f"{name}, {listed(parts)}" if parts else name


def _wording(value: HandValue) -> _Wording:
    if value.category == Category.BADUGI:
        is_eight = len(value.ranks) == len(_BADUGIS) and value.ranks[0] == _EIGHT
        return _EIGHT_BADUGI if is_eight else _BADUGIS[len(value.ranks) - 1]
    if value.is_low and value.category == Category.HIGH_CARD:
        return _LOW
    if value.category == Category.STRAIGHT_FLUSH and value.ranks[0] == ACE:
        return _ROYAL_FLUSH
    return _WORDINGS[value.category]


def _filled(wording: str, value: HandValue) -> str:
    top, second = value.ranks[0], value.ranks[:2][-1]
    return _(
        wording,
        top=rank_name(top),
        second=rank_name(second),
        tops=rank_plural(top),
        seconds=rank_plural(second),
        figures="-".join(map(rank_text, value.ranks)),
    )
