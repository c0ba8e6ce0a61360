"""Hand strength as one number; in every ranking the larger number wins.

A high score is `category << 26 | leading ranks << 13 | kickers`, with one bit for each rank.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from bot.engine.cards import ACE, DECK, RANKS, Card, ace_low, rank_of, suit_of
from bot.engine.values import Category, HandValue, RankingKey
from bot.words import N_, _

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)  # As `Category`.
NO_HAND = 0

_RANK_BITS = 0x1FFF
_FIVE = RANKS.index("5")
_WORST = 9 << 26  # A low score is this minus the high score.
_BITS = [1 << 13 * suit_of(card) + rank_of(card) for card in DECK]
_ACE_LOW_BITS = [_BITS[ace_low(card)] for card in DECK]


def category(high_score: int) -> int:
    return high_score >> 26


def _suits(cards: Sequence[Card], bits: list[int]) -> tuple[int, int, int, int]:
    """The ranks held in each suit, as bits."""
    held = 0
    for card in cards:
        held |= bits[card]
    return held & _RANK_BITS, held >> 13 & _RANK_BITS, held >> 26 & _RANK_BITS, held >> 39


def _top(ranks: int, count: int) -> int:
    """Only the highest `count` of the ranks."""
    for _extra in range(ranks.bit_count() - count):
        ranks &= ranks - 1  # Drops the lowest.
    return ranks


def _straight(ranks: int, wheel: bool) -> int:
    """The bit of the best straight's top card, or 0."""
    low_ace = ranks >> ACE if wheel else 0
    ladder = ranks << 1 | low_ace
    bottoms = ladder & ladder >> 1 & ladder >> 2 & ladder >> 3 & ladder >> 4  # Of five ranks in a row.
    if not bottoms:
        return 0
    bottom = bottoms.bit_length() - 2  # A low ace is rank -1.
    return 1 << bottom + 4


def _matched(c: int, d: int, h: int, s: int) -> int:
    """The score by matching ranks alone, from the ranks held in clubs, diamonds, hearts and spades."""
    ranks = c | d | h | s
    pairs = (c & d) | (h & s) | ((c | d) & (h | s))  # Ranks held at least twice.
    if not pairs:
        return _top(ranks, 5)
    quads = c & d & h & s
    if quads:
        return QUADS << 26 | quads << 13 | _top(ranks ^ quads, 1)
    trips = _top((c & d & (h | s)) | (h & s & (c | d)), 1)
    if trips:
        if pairs != trips:
            return FULL_HOUSE << 26 | trips << 13 | _top(pairs ^ trips, 1)
        return TRIPS << 26 | trips << 13 | _top(ranks ^ trips, 2)
    if pairs.bit_count() == 1:
        return PAIR << 26 | pairs << 13 | _top(ranks ^ pairs, 3)
    pairs = _top(pairs, 2)
    return TWO_PAIR << 26 | pairs << 13 | _top(ranks ^ pairs, 1)


def high(cards: Sequence[Card], wheel: bool = True) -> int:
    """The best high hand in up to seven cards."""
    return high_by_suit(_suits(cards, _BITS), wheel)


def high_by_suit(suits: tuple[int, int, int, int], wheel: bool) -> int:
    """As `high`, from the ranks held in each suit, as bits."""
    c, d, h, s = suits
    for suit in suits:
        if suit.bit_count() >= 5:
            top = _straight(suit, wheel)
            return STRAIGHT_FLUSH << 26 | top if top else FLUSH << 26 | _top(suit, 5)
    top = _straight(c | d | h | s, wheel)
    if top:
        return STRAIGHT << 26 | top
    return _matched(c, d, h, s)


def deuce_to_seven(cards: Sequence[Card]) -> int:
    return _WORST - high(cards, wheel=False)


def _lowest_five(cards: Sequence[Card]) -> int:
    """The five lowest different ranks, aces low, or 0 if there are not five."""
    c, d, h, s = _suits(cards, _ACE_LOW_BITS)
    ranks = higher = c | d | h | s
    for _card in range(5):
        higher &= higher - 1
    return ranks ^ higher if ranks.bit_count() >= 5 else 0


def ace_to_five(cards: Sequence[Card]) -> int:
    if ranks := _lowest_five(cards):
        return _WORST - ranks
    fives = combinations(cards, min(5, len(cards)))
    return _WORST - min(_matched(*_suits(five, _ACE_LOW_BITS)) for five in fives)


def eight_or_better(cards: Sequence[Card]) -> int:
    ranks = _lowest_five(cards)
    return _WORST - ranks if 0 < ranks < 1 << 8 else NO_HAND


def _flush_over_full_house(score: int) -> int:
    """The two change places, so doing it again undoes it."""
    step = {FLUSH: 1, FULL_HOUSE: -1}.get(category(score), 0)
    return score + (step << 26)


def short_deck(cards: Sequence[Card]) -> int:
    """In a straight, an ace may stand in for the five that the deck lacks."""
    score = high(cards)
    if any(rank_of(card) == ACE for card in cards):
        as_fives = high([_FIVE * 4 + suit_of(card) if rank_of(card) == ACE else card for card in cards])
        if category(as_fives) in (STRAIGHT, STRAIGHT_FLUSH):
            score = max(score, as_fives)
    return _flush_over_full_house(score)


def badugi(cards: Sequence[Card]) -> int:
    """`cards that count << 13 | the ranks that they lack`, with aces low."""
    for size in range(min(4, len(cards)), 0, -1):
        choices = []
        for some in combinations(cards, size):
            c, d, h, s = suits = _suits(some, _ACE_LOW_BITS)
            if suits.count(0) == 4 - size and (ranks := c | d | h | s).bit_count() == size:
                choices.append(ranks)
        if choices:
            return size << 13 | min(choices) ^ _RANK_BITS
    return NO_HAND


def _badugi_value(score: int) -> HandValue:
    ranks = _value("badugi", score & _RANK_BITS ^ _RANK_BITS, shift=1).ranks
    return HandValue("badugi", Category.BADUGI, ranks)


def _value(ranking: RankingKey, high_score: int, shift: int = 0) -> HandValue:
    """`shift` is 1 for a score that counts aces low."""
    leading, kickers = high_score >> 13, high_score
    places = [place for bits in (leading, kickers) for place in range(ACE, -1, -1) if bits >> place & 1]
    return HandValue(ranking, Category(category(high_score)), tuple((place - shift) % 13 for place in places))


@dataclass(frozen=True)
class Ranking:
    """`score` compares hands, and `value` says what a score stands for."""

    score: Callable[[Sequence[Card]], int]
    value: Callable[[int], HandValue]
    explanation: tuple[str, ...]
    sizes: tuple[int, ...] = (5,)  # How many cards may make a hand, the fewest first.

    @property
    def explained(self) -> str:
        return " ".join(map(_, self.explanation))


HIGH = Ranking(high, lambda score: _value("high", score), (N_("The best five-card hand wins."),))
DEUCE_TO_SEVEN = Ranking(
    deuce_to_seven,
    lambda score: _value("2-7", _WORST - score),
    (
        N_(
            "The worst poker hand wins. Aces are high, and pairs, straights and flushes count against you, "
            "so 7-5-4-3-2 is best."
        ),
    ),
)
ACE_TO_FIVE = Ranking(
    ace_to_five,
    lambda score: _value("a-5", _WORST - score, shift=1),
    (
        N_(
            "The lowest five cards win. Aces are low, pairs count against you, straights and flushes do not, "
            "so 5-4-3-2-A is best."
        ),
    ),
)
EIGHT_OR_BETTER = Ranking(
    eight_or_better,
    lambda score: _value("8-or-better", _WORST - score, shift=1),
    (
        N_(
            "Half the pot goes to the best low: five different ranks of eight or lower, aces low, so 5-4-3-2-A "
            "is best. If nobody has a low, the high hand takes it all."
        ),
    ),
)
SHORT_DECK = Ranking(
    short_deck,
    lambda score: _value("short-deck", _flush_over_full_house(score)),
    (N_("The best five-card hand wins, but a flush beats a full house. A-6-7-8-9 is the lowest straight."),),
)
BADUGI = Ranking(
    badugi,
    _badugi_value,
    (
        N_(
            "Only cards of different ranks and suits count, and aces are low. More cards beat fewer; then "
            "the lower top card wins, and so on down. 4-3-2-A of four suits is best."
        ),
    ),
    sizes=(1, 2, 3, 4),
)
