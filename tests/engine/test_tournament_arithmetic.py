import random
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.deals import SPLITS, by_chips, by_icm
from bot.engine.levels import check_rising, schedule
from bot.engine.payouts import Bust, order_busts, places, prizes
from bot.engine.rules import Format
from tests.engine.felt import stakes_of


@given(st.integers(0, 10**9), st.integers(2, 100), st.sampled_from([(), (10_000,), (3334, 3333, 3333)]))
def test_prizes_fall_and_add_up_to_the_pool(pool, field, shares):
    paid = prizes(pool, field, shares)
    assert sum(paid) == pool and paid == sorted(paid, reverse=True) and len(paid) <= field


def test_the_larger_stack_places_higher_and_equal_stacks_or_other_tables_tie():
    busts = [Bust(1, 1, 500), Bust(2, 1, 100), Bust(3, 1, 100), Bust(4, 2, 50)]
    assert order_busts(busts) == [[2, 3], [1, 4]]


def test_those_who_tie_share_their_places_prizes():
    assert places([[9], [7, 8], [6]], 4, [500, 301]) == [(6, 1, 500), (7, 2, 151), (8, 2, 150), (9, 4, 0)]


@pytest.mark.parametrize(
    ("format", "typed", "first"),
    [
        (Format("holdem", "no-limit"), [], ["20/40", "30/60", "40/80"]),
        (Format("holdem", "limit"), [], ["100/200", "150/300", "200/400"]),
        (Format("holdem", "no-limit"), ["25/50"], ["25/50", "30/60", "40/80"]),
        (Format("holdem", "no-limit"), ["5/10"], ["5/10", "10/20", "15/30"]),
        (Format("holdem", "no-limit"), ["100/100"], ["100/100", "150/300", "200/400"]),
        (Format("horse"), ["10/20", "50/100"], ["10/20", "50/100", "60/120"]),
    ],
)
def test_levels_start_small_and_go_on_rising(format, typed, first):
    levels = list(islice(schedule(format, 500_000, [stakes_of(each) for each in typed]), 50))
    assert list(map(str, levels[:3])) == first
    check_rising(levels)


@pytest.mark.parametrize(
    ("stacks", "prizes", "shares"),
    [
        ([220, 100, 80], [800, 600, 400, 200], [730, 550, 520]),  # The fourth prize has been won.
        ([3, 1], [100], [75, 25]),
        ([1, 1, 1], [70, 30], [34, 33, 33]),
    ],
)
def test_a_split_by_chips_guarantees_the_next_prize_and_pays_the_rest_exactly(stacks, prizes, shares):
    assert by_chips(stacks, [prize * 100 for prize in prizes]) == [share * 100 for share in shares]


def test_a_split_by_chips_pays_nobody_more_than_winning_would():
    assert by_chips([10, 160, 30], [130_000, 70_000]) == [17_500, 130_000, 52_500]


def test_case_25_a_deal_by_icm():
    assert by_icm([5_000, 3_000, 2_000], [50_000, 30_000, 20_000]) == [38_400, 32_700, 28_900]


@pytest.mark.parametrize("split", SPLITS)
def test_a_deal_pays_what_is_left_and_nobody_less_than_the_next_one_out(split):
    rng = random.Random(1)
    for _ in range(60):
        stacks = sorted((rng.choice([1, 500, rng.randint(1, 10**9)]) for _ in range(rng.randint(2, 9))), reverse=True)
        paid = sorted((rng.choice([0, 100, 5_000, rng.randint(1, 10**7)]) for _ in range(12)), reverse=True)
        amounts, left = SPLITS[split](stacks, paid), paid[: len(stacks)]
        assert sum(amounts) == sum(left) and left[-1] <= min(amounts) and max(amounts) <= left[0]
