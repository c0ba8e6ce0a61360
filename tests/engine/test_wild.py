"""Wild rankings, against trying every card that each wild one could be."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb

import pytest

from bot.engine.cards import DECK, RANKS, rank_of, suit_of
from bot.engine.games import GAMES
from bot.engine.hand_names import full_names
from bot.engine.ranking import category
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from bot.engine.values import Category
from bot.engine.wild import high_with, wild_high
from tests.engine.felt import Felt, cards, stacked

DEUCES = GAMES["draw"].with_wild([0])
_SHAPES = {
    (5,): Category.FIVE_OF_A_KIND,
    (4, 1): Category.QUADS,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.TRIPS,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
}


def by_the_book(ranks, suited):
    """Five ranks, with no use of the engine."""
    counts = Counter(ranks)
    order = tuple(sorted(counts, key=lambda rank: (-counts[rank], -rank)))
    if len(order) < 5:
        return _SHAPES[tuple(counts[rank] for rank in order)], order
    if order == (12, 3, 2, 1, 0):
        order = (3, 2, 1, 0, -1)
    if order[0] - order[4] == 4:
        return Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, order[:1]
    return Category.FLUSH if suited else Category.HIGH_CARD, order


def by_substitution(hand, wild):
    best = []
    for five in combinations(hand, 5):
        natural = [card for card in five if rank_of(card) not in wild]
        suited = len(set(map(suit_of, natural))) <= 1  # A wild card loses nothing by taking that suit.
        for stand_ins in combinations_with_replacement(range(13), 5 - len(natural)):
            best.append(by_the_book([*map(rank_of, natural), *stand_ins], suited))
    return max(best)


@pytest.mark.parametrize(("size", "hands"), [(5, 1_200), (7, 120), (9, 20)])
def test_a_wild_hand_is_the_best_that_substitution_finds(size, hands):
    rng, seen = random.Random(size), set()
    for _ in range(hands):
        wild = tuple(rng.sample(range(13), rng.randint(1, 3 if size < 9 else 1)))
        # A narrow deck makes the rare hands common.
        deck = rng.choice([DECK, DECK[:28], DECK[24:], [card for card in DECK if suit_of(card) < 2]])
        hand = rng.sample(deck, size)
        value = high_with(wild).value(wild_high(wild, hand))
        assert (value.category, value.ranks) == by_substitution(hand, wild)
        seen.add(value.category)
    assert size > 5 or len(seen) == 10


def test_deuces_wild_has_the_known_counts_over_every_hand():
    """Hands that differ only in suits, and are not of one suit, are ranked once and counted as many."""
    counts = Counter()
    for jokers in range(5):
        for ranks in combinations_with_replacement(range(1, 13), 5 - jokers):
            ways = 1
            for repeats in Counter(ranks).values():
                ways *= comb(4, repeats)
            suited = 4 if len(set(ranks)) == len(ranks) else 0
            mixed = [rank * 4 + place % 4 for place, rank in enumerate(ranks)]
            for natural, number in ((mixed, ways - suited), ([rank * 4 for rank in ranks], suited)):
                if number:
                    counts[category(wild_high((0,), [*DECK[:jokers], *natural]))] += number * comb(4, jokers)
    assert counts.total() == 2_598_960
    assert [counts[each] for each in range(10)] == [
        799_680, 1_225_008, 95_040, 355_080, 62_232, 14_472, 12_672, 31_552, 2_552, 672,
    ]  # fmt: skip


def test_five_fives_beat_a_natural_straight_flush():
    deck = stacked(["5c 5d 5h 5s 2c", "Kh Qh Jh Th 9h"])
    felt = Felt({"A": 50, "B": 50}, "draw", wild="2", deck=deck).check_down()
    assert felt.stacks == [52, 48] and Record.of(felt.hand).holdings[0].name == "five fives"


def test_a_wild_card_is_no_second_ace_in_a_flush():
    (value,) = DEUCES.values(cards("Ad 9d 7d 4d 2c"), ())
    assert (value.category, value.ranks) == (Category.FLUSH, tuple(map(RANKS.index, "AK974")))


def test_a_wild_hand_ties_the_same_natural_one():
    deck = stacked(["9c 8d 7h 6s 2c", "Td 9h 8s 7c 6d"])
    assert Felt({"A": 50, "B": 50}, "draw", wild="2", deck=deck).check_down().stacks == [50, 50]


def test_the_rank_that_follows_the_latest_queen_is_wild():
    face_up = cards("8c Qc 5c Kc Qd Jc")
    wild = ["".join(RANKS[rank] for rank in GAMES["follow-the-queen"].after(face_up[:n]).wild) for n in range(1, 7)]
    assert wild == ["Q", "Q", "Q5", "Q5", "Q", "QJ"]


def test_a_queen_is_followed_from_one_street_to_the_next_and_decides_the_pot():
    deck = stacked(["5d 5h Kc", "Ac Ad Qc"], "x 5c 2d x Kd 8h x 7s 9c x 3s Jh")
    felt = Felt({"A": 50, "B": 50}, "follow-the-queen", deck=deck)
    assert Record.of(felt.hand).game.wild == (10,) and felt.actor == "B"  # A queen brings it in as a queen.
    record = Record.of(felt.check_down().hand)
    assert record.game.wild == (10, 3) and record.holdings[0].name == "five kings" and record.net(0) > 0


def test_in_baseball_a_four_earns_a_down_card_after_the_streets_cards():
    deck = stacked(["Ac Ad 4c", "Kc Kd 9c"], "3h x 7d 4d Kh")
    felt = Felt({"A": 50, "B": 50}, "baseball", deck=deck)
    assert tuple(felt.hand.players[0].down) == cards("Ac Ad 3h") and felt.actor == "A"
    felt.check_down(until_street=1)
    assert tuple(felt.hand.players[1].down) == cards("Kc Kd Kh") and felt.actor == "B"  # A wild nine pairs the four.
    assert [len(player.cards) for player in felt.check_down().hand.players] == [8, 8]


@pytest.mark.parametrize(
    ("game", "wild"), [("razz", (0,)), ("baseball", (0,)), ("horse", (0,)), ("draw", (0, 1, 2, 3))]
)
def test_wild_cards_are_refused_where_they_do_not_belong(game, wild):
    with pytest.raises(Refusal, match=r"(?i)wild"):
        Format(game, wild=wild)


def test_two_wild_cards_alone_are_a_pair_of_aces_and_act_before_kings():
    assert [full_names(DEUCES.values(cards(held), ())) for held in ("2c", "2c 2d")] == ["ace high", "a pair of aces"]
    felt = Felt({"A": 50, "B": 50}, "stud", wild="2", deck=stacked(["5c 6d Kh", "7c 8d 2h"], "x Ks 2s"))
    assert felt.check_down(until_street=1).actor == "B"


def test_the_stand_ins_put_in_place_of_the_wild_cards_make_the_same_hand():
    rng, seen = random.Random(1), set()
    for _ in range(600):
        wild = tuple(rng.sample(range(13), 3))
        (value,) = GAMES["stud"].with_wild(wild).values(rng.sample(DECK, rng.choice([5, 7])), ())
        natural = [card for card in value.cards if rank_of(card) not in wild]
        ranks = [*map(rank_of, natural), *value.stand_ins(wild).elements()]
        assert len(ranks) == 5
        assert by_the_book(ranks, len(set(map(suit_of, natural))) <= 1) == (value.category, value.ranks)
        seen.add(value.category)
    assert len(seen) == 10
