"""Hand strength as one number; in every ranking the larger number wins.

A high score is `category << 26 | leading ranks << 13 | kickers`, with one bit for each rank.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from bot.engine.cards import ACE, DECK, Card, ace_low, rank_of, rank_text, suit_of

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
NO_HAND = 0

_RANK_BITS = 0x1FFF
_WORST = 9 << 26  # A low score is this minus the high score.
_BITS = [1 << 13 * suit_of(card) + rank_of(card) for card in DECK]
_ACE_LOW_BITS = [_BITS[ace_low(card)] for card in DECK]
_NAMES = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)


def category(high_score: int) -> int:
    return high_score >> 26


def _suits(cards: Sequence[Card], bits: list[int]) -> tuple[int, int, int, int]:
    held = 0
    for card in cards:
        held |= bits[card]
    return held & _RANK_BITS, held >> 13 & _RANK_BITS, held >> 26 & _RANK_BITS, held >> 39


def _top(ranks: int, count: int) -> int:
    for _ in range(ranks.bit_count() - count):
        ranks &= ranks - 1
    return ranks


def _straight(ranks: int, wheel: bool) -> int:
    """The bit of the best straight's top card, or 0."""
    run = ranks << 1 | (ranks >> ACE if wheel else 0)
    run &= run >> 1 & run >> 2 & run >> 3 & run >> 4
    return 4 << run.bit_length() if run else 0


def _matched(c: int, d: int, h: int, s: int) -> int:
    """The score by matching ranks alone."""
    ranks = c | d | h | s
    pairs = c & d | h & s | (c | d) & (h | s)
    if not pairs:
        return _top(ranks, 5)
    if quads := c & d & h & s:
        return QUADS << 26 | quads << 13 | _top(ranks ^ quads, 1)
    if trips := _top(c & d & (h | s) | h & s & (c | d), 1):
        if pairs != trips:
            return FULL_HOUSE << 26 | trips << 13 | _top(pairs ^ trips, 1)
        return TRIPS << 26 | trips << 13 | _top(ranks ^ trips, 2)
    if pairs.bit_count() == 1:
        return PAIR << 26 | pairs << 13 | _top(ranks ^ pairs, 3)
    pairs = _top(pairs, 2)
    return TWO_PAIR << 26 | pairs << 13 | _top(ranks ^ pairs, 1)


def high(cards: Sequence[Card], wheel: bool = True) -> int:
    """The best high hand in up to seven cards."""
    c, d, h, s = suits = _suits(cards, _BITS)
    for suit in suits:
        if suit.bit_count() >= 5:
            top = _straight(suit, wheel)
            return STRAIGHT_FLUSH << 26 | top if top else FLUSH << 26 | _top(suit, 5)
    if top := _straight(c | d | h | s, wheel):
        return STRAIGHT << 26 | top
    return _matched(c, d, h, s)


def deuce_to_seven(cards: Sequence[Card]) -> int:
    return _WORST - high(cards, wheel=False)


def _lowest_five(cards: Sequence[Card]) -> int:
    """The five lowest different ranks, aces low, or 0 if there are not five."""
    c, d, h, s = _suits(cards, _ACE_LOW_BITS)
    ranks = higher = c | d | h | s
    for _ in range(5):
        higher &= higher - 1
    return ranks ^ higher if ranks.bit_count() >= 5 else 0


def ace_to_five(cards: Sequence[Card]) -> int:
    fives = combinations(cards, min(5, len(cards)))
    return _WORST - (_lowest_five(cards) or min(_matched(*_suits(five, _ACE_LOW_BITS)) for five in fives))


def eight_or_better(cards: Sequence[Card]) -> int:
    ranks = _lowest_five(cards)
    return _WORST - ranks if 0 < ranks < 1 << 8 else NO_HAND


def _ranks_in(bits: int, shift: int) -> list[int]:
    return [(rank - shift) % 13 for rank in range(ACE, -1, -1) if bits >> rank & 1]


def name_high(score: int, shift: int = 0) -> str:
    """`two pair, kings and fours`. `shift` is 1 for a score that counts aces low."""
    names = [_NAMES[rank] for rank in _ranks_in(score >> 13, shift) + _ranks_in(score, shift)]
    plurals = [name + ("es" if name == "six" else "s") for name in names]
    top, first, second = names[0], plurals[0], plurals[1 % len(plurals)]
    return (
        f"{top} high",
        f"a pair of {first}",
        f"two pair, {first} and {second}",
        f"three of a kind, {first}",
        f"a straight, {top} high",
        f"a flush, {top} high",
        f"a full house, {first} full of {second}",
        f"four of a kind, {first}",
        "a royal flush" if top == "ace" else f"a straight flush, {top} high",
    )[category(score)]


def _name_low(score: int, shift: int) -> str:
    score = _WORST - score
    if category(score) != HIGH_CARD:
        return name_high(score, shift)
    return "-".join(rank_text(rank) for rank in _ranks_in(score, shift)) + " low"


@dataclass(frozen=True)
class Ranking:
    score: Callable[[Sequence[Card]], int]
    name: Callable[[int], str]
    explained: str


HIGH = Ranking(high, name_high, "The best five-card hand wins.")
DEUCE_TO_SEVEN = Ranking(
    deuce_to_seven,
    lambda score: _name_low(score, shift=0),
    "The worst poker hand wins. Aces are high, and pairs, straights and flushes count against you, "
    "so 7-5-4-3-2 is best.",
)
ACE_TO_FIVE = Ranking(
    ace_to_five,
    lambda score: _name_low(score, shift=1),
    "The lowest five cards win. Aces are low, pairs count against you, straights and flushes do not, "
    "so 5-4-3-2-A is best.",
)
EIGHT_OR_BETTER = Ranking(
    eight_or_better,
    ACE_TO_FIVE.name,
    "Half the pot goes to the best low: five different ranks of eight or lower, aces low, so 5-4-3-2-A "
    "is best. If nobody has a low, the high hand takes it all.",
)
