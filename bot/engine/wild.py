"""High hands with wild cards. A score is as in `ranking.py`, so a wild hand ties the same natural one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from bot.engine.cards import ACE, Card, rank_of, suit_of
from bot.engine.ranking import HIGH, Ranking, high
from bot.engine.values import Category
from bot.words import N_

_HIGHEST_FIRST = range(ACE, -1, -1)
# The top card of each, and its ranks as bits. In the lowest, the ace stands below the deuce.
_STRAIGHTS = [(top, 0b11111 << top - 4) for top in range(ACE, 3, -1)] + [(3, 0b1111 | 1 << ACE)]


@cache
def high_with(wild: tuple[int, ...]) -> Ranking:
    wild_cards = N_(
        "A wild card stands for any card, even one that you hold, but a flush needs five different ranks. "
        "Five of a kind beats a straight flush."
    )
    return replace(HIGH, score=partial(wild_high, wild), explanation=(*HIGH.explanation, wild_cards))


def wild_high(wild: Sequence[int], cards: Sequence[Card]) -> int:
    """The best high hand in any number of cards, of which those of the `wild` ranks stand for anything."""
    natural = [card for card in cards if rank_of(card) not in wild]
    jokers = len(cards) - len(natural)
    if not jokers and len(cards) <= 7:
        return high(cards)
    counts, suits = [0] * 13, [0] * 4
    for card in natural:
        counts[rank_of(card)] += 1
        suits[suit_of(card)] |= 1 << rank_of(card)
    most = max(counts) + jokers
    flushes = [suit for suit in suits if suit.bit_count() + jokers >= 5]

    def matched(category: Category, size: int) -> int:
        rank = next(rank for rank in _HIGHEST_FIRST if counts[rank] + jokers >= size)
        kickers = [other for other in _HIGHEST_FIRST if counts[other] and other != rank]
        return _score(category, [rank], kickers[: 5 - size])

    if most >= 5:
        return matched(Category.FIVE_OF_A_KIND, 5)
    if tops := [top for suit in flushes for top in _straights(suit, jokers)]:
        return _score(Category.STRAIGHT_FLUSH, [], [max(tops)])
    if most == 4:
        return matched(Category.QUADS, 4)
    if most == 3 and (house := _full_house(counts, jokers)):
        return house
    if flushes:
        return max(_flush(suit, jokers) for suit in flushes)
    if tops := _straights(suits[0] | suits[1] | suits[2] | suits[3], jokers):
        return _score(Category.STRAIGHT, [], tops[:1])
    if most == 3:
        return matched(Category.TRIPS, 3)
    if not jokers:
        return high(natural)
    return matched(Category.PAIR, 2) if len(cards) > 1 else _score(Category.HIGH_CARD, [], [ACE])


def _score(category: Category, leading: Iterable[int], kickers: Iterable[int]) -> int:
    return category << 26 | sum(1 << rank for rank in leading) << 13 | sum(1 << rank for rank in kickers)


def _straights(ranks: int, jokers: int) -> list[int]:
    """Their top cards, the highest first."""
    return [top for top, run in _STRAIGHTS if (run & ~ranks).bit_count() <= jokers]


def _full_house(counts: list[int], jokers: int) -> int:
    """For a hand that cannot make four of a kind, so its three of a kind takes every wild card."""
    three = next(rank for rank in _HIGHEST_FIRST if counts[rank] + jokers == 3)
    pairs = [rank for rank in _HIGHEST_FIRST if counts[rank] >= 2 and rank != three]
    return _score(Category.FULL_HOUSE, [three], pairs[:1]) if pairs else 0


def _flush(suit: int, jokers: int) -> int:
    held = [rank for rank in _HIGHEST_FIRST if suit >> rank & 1]
    missing = [rank for rank in _HIGHEST_FIRST if rank not in held]
    return _score(Category.FLUSH, [], sorted(held + missing[:jokers], reverse=True)[:5])
