"""Which cards to throw, by the usual rules of thumb."""

from collections.abc import Sequence

from bot.engine.cards import RANKS, Card, rank_of, suit_of
from bot.engine.games import Game
from bot.engine.ranking import HIGH, HIGH_CARD, STRAIGHT, category, high

_EIGHT, _TEN = RANKS.index("8"), RANKS.index("T")


def cards_to_throw(game: Game, hand: Sequence[Card]) -> list[Card]:
    keep = _keep_for_high(sorted(hand)) if game.rankings[0] is HIGH else _keep_for_low(sorted(hand))
    return [card for card in hand if card not in keep]


def _keep_for_high(hand: list[Card]) -> list[Card]:
    if category(high(hand)) >= STRAIGHT:
        return hand
    ranks = [rank_of(card) for card in hand]
    if matched := [card for card in hand if ranks.count(rank_of(card)) > 1]:
        return matched
    suits = [suit_of(card) for card in hand]
    if suited := [card for card in hand if suits.count(suit_of(card)) == 4]:
        return suited
    for four in (hand[1:], hand[:4]):
        if rank_of(four[-1]) - rank_of(four[0]) == 3:
            return four
    return hand[-2:]


def _keep_for_low(hand: list[Card]) -> list[Card]:
    if rank_of(hand[-1]) < _TEN and category(high(hand, wheel=False)) == HIGH_CARD:
        return hand
    one_of_each_rank = {rank_of(card): card for card in hand if rank_of(card) <= _EIGHT}
    return list(one_of_each_rank.values())[:4]
