import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from phevaluator import evaluate_cards

from bot.engine.cards import DECK
from bot.engine.hand_names import full_name
from bot.engine.ranking import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, NO_HAND, category, high
from tests.engine.felt import cards


def test_all_five_card_hands_fall_into_the_known_categories():
    scores = Counter(map(high, combinations(DECK, 5)))
    counts = Counter()
    for score, count in scores.items():
        counts[category(score)] += count
    assert [counts[kind] for kind in range(9)] == [
        1302540,
        1098240,
        123552,
        54912,
        10200,
        5108,
        3744,
        624,
        40,
    ]
    assert len(scores) == 7462


@pytest.mark.parametrize("size", [5, 6, 7])
def test_the_order_agrees_with_phevaluator(size):
    rng = random.Random(size)
    # Narrow decks bring up the rare hands.
    decks = [DECK, DECK[:20], DECK[::4] + DECK[1::4], DECK[-24:] + DECK[:8]]
    hands = [rng.sample(deck, size) for deck in decks for _ in range(10_000)]
    pairs = sorted({(high(hand), evaluate_cards(*hand)) for hand in hands})
    assert all(a[0] < b[0] and a[1] > b[1] for a, b in pairwise(pairs))


@pytest.mark.parametrize(
    ("ranking", "best_first"),
    [
        (
            HIGH,
            {
                "As Ks Qs Js Ts": "a royal flush",
                "5d 4d 3d 2d Ad": "a straight flush, five high",
                "6c 6d 6h 6s 2c": "four of a kind, sixes",
                "2c 2d 2h Ks Kc": "a full house, twos full of kings",
                "Qc 9c 7c 4c 2c": "a flush, queen high",
                "6c 5d 4h 3s 2c": "a straight, six high",
                "Ac 5d 4h 3s 2c": "a straight, five high",
                "9c 9d 9h As 2c": "three of a kind, nines",
                "Kc Kd 4h 4s Ac": "two pair, kings and fours",
                "Jc Jd": "a pair of jacks",
                "Qc Kd Ah 2s 3c": "ace high",
            },
        ),
        (
            DEUCE_TO_SEVEN,
            {
                "7c 5d 4h 3s 2c": "7-5-4-3-2 low",
                "Kc Qd Jh Ts 8c": "K-Q-J-10-8 low",
                "Ac 5d 4h 3s 2c": "A-5-4-3-2 low",
                "2d 5d 4h 3s 2c": "a pair of twos",
                "6c 5d 4h 3s 2c": "a straight, six high",
                "7c 5c 4c 3c 2c": "a flush, seven high",
            },
        ),
        (
            ACE_TO_FIVE,
            {
                "5c 4c 3c 2c Ac Kd Kh": "5-4-3-2-A low",
                "Kc Qd Jh Ts 9c 9d 9h": "K-Q-J-10-9 low",
                "Ac Ad 2c 2d 3c 3d Kh": "a pair of aces",
                "2c 2d 3c 3d 4c 4d 4h": "two pair, threes and twos",
            },
        ),
        (EIGHT_OR_BETTER, {"6c 4d 3h 2s Ac": "6-4-3-2-A low", "8c 7d 6h 5s 4c Kd": "8-7-6-5-4 low"}),
    ],
)
def test_names_and_order(ranking, best_first):
    scores = [ranking.score(cards(hand)) for hand in best_first]
    assert [full_name(ranking.value(score)) for score in scores] == list(best_first.values())
    assert all(a > b for a, b in pairwise(scores))


@pytest.mark.parametrize("hand", ["9c 4d 3h 2s Ac", "4c 4d 3h 2s Ac"])
def test_a_low_needs_five_ranks_of_eight_or_lower(hand):
    assert EIGHT_OR_BETTER.score(cards(hand)) == NO_HAND
