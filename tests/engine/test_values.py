import pytest

from bot.engine.cards import RANKS
from bot.engine.games import GAMES
from bot.engine.hand_names import full_name, full_names, short_name
from bot.engine.values import Category
from tests.engine.felt import cards


@pytest.mark.parametrize(
    ("game", "held", "category", "ranks", "full", "short"),
    [
        ("stud", "Ah Js 9c 7d 4h 3s 2c", Category.HIGH_CARD, "AJ974", "ace high", "ace high"),
        ("stud", "6h 6s Ac Qd 9h 3s 2c", Category.PAIR, "6AQ9", "a pair of sixes", "pair of sixes"),
        ("stud", "Kh Ks 4c 4d 2h 2s Ac", Category.TWO_PAIR, "K4A", "two pair, kings and fours", "two pair"),
        ("stud", "Ah 2s 3c 4d 5h Ks Kc", Category.STRAIGHT, "5", "a straight, five high", "straight"),
        ("stud", "2h 2s 2c Ad Ah Ks Kc", Category.FULL_HOUSE, "2A", "a full house, twos full of aces", "full house"),
        ("draw", "Ah Kh Qh Jh Th", Category.STRAIGHT_FLUSH, "A", "a royal flush", "royal flush"),
        ("razz", "Ah 2s 3c 4d Th Ks Kc", Category.HIGH_CARD, "T432A", "10-4-3-2-A low", "10-4-3-2-A low"),
        ("triple-draw", "7h 5h 4h 3h 2h", Category.FLUSH, "75432", "a flush, seven high", "flush"),
    ],
)
def test_a_value_holds_what_decides_a_hand_and_gives_its_names(game, held, category, ranks, full, short):
    (value,) = GAMES[game].values(cards(held), ())
    assert (value.category, "".join(RANKS[rank] for rank in value.ranks)) == (category, ranks)
    assert (full_name(value), short_name(value)) == (full, short)
    assert len(value.cards) == 5 and full_names(GAMES[game].values(value.cards, ())) == full


def test_each_half_of_a_split_game_has_its_own_cards():
    hole = cards("Ah 2h Kc Kd")
    best, lowest = GAMES["omaha8"].values(hole, cards("3c 4d 8s Ks Qh"))
    assert (best.ranking, best.cards) == ("high", cards("Ks Kd Kc Qh 8s"))
    assert (lowest.ranking, lowest.cards) == ("8-or-better", cards("Ah 8s 4d 3c 2h"))
    assert len(GAMES["omaha8"].values(hole, cards("3c 9d 8s Ks Qh"))) == 1
