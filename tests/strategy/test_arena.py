"""Taking the luck out of a match favours nobody."""

import statistics

import pytest

from bot.engine.cards import DECK, codes
from tests.engine.felt import Felt, amount, cards, stacked
from tests.strategy import luck

HANDS, BOARD = ["Ah Kh", "9c 9d", "8s 4d"], "2h 7h Js 3c"


def luck_of_the_river(seats, river):
    deck = stacked(HANDS[:seats], f"x {BOARD[:8]} x {BOARD[9:]} x {river}")
    felt = Felt(dict.fromkeys("ABC"[:seats], 200), "holdem", "no-limit", "1/2", deck=deck).check_down(until_street=2)
    before = luck.Cardplay.of(felt.hand)
    felt.check_down(until_street=3)
    return luck.windfalls(felt.hand, before, "seed")[0] / amount(2 * seats)


@pytest.mark.parametrize(("seats", "endings"), [(2, 4_000), (3, 500)])
def test_the_luck_of_every_card_that_could_come_adds_up_to_nothing(monkeypatch, seats, endings):
    monkeypatch.setattr(luck, "ENDINGS", endings)
    dealt = cards(" ".join([*HANDS[:seats], BOARD]))
    rivers = (codes([card]) for card in DECK if card not in dealt)
    by_river = {river: luck_of_the_river(seats, river) for river in rivers}
    assert by_river["Qh"] > 0.7 and by_river["Qs"] < -0.3
    assert statistics.fmean(by_river.values()) == pytest.approx(0, abs=0.03)
