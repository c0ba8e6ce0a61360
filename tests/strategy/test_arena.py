"""Taking the luck out of a match favours nobody."""

import statistics

import pytest

from bot.engine.cards import DECK, codes
from tests.engine.felt import Felt, amount, cards, stacked
from tests.strategy import luck

HANDS, BOARD = ["Ah Kh", "9c 9d"], "2h 7h Js 3c"


def luck_of_the_river(river):
    deck = stacked(HANDS, f"x {BOARD[:8]} x {BOARD[9:]} x {river}")
    felt = Felt(dict.fromkeys("AB", 200), "holdem", "no-limit", "1/2", deck=deck).check_down(until_street=2)
    felt.checks("A")
    before = luck.Cardplay.of(felt.hand)
    felt.checks("B")
    return luck.first_seats_luck(felt.hand, before, "seed") / amount(4)


def test_the_luck_of_every_card_that_could_come_adds_up_to_nothing(monkeypatch):
    monkeypatch.setattr(luck, "ENDINGS", 4_000)
    dealt = cards(" ".join([*HANDS, BOARD]))
    by_river = {river: luck_of_the_river(river) for river in (codes([card]) for card in DECK if card not in dealt)}
    assert by_river["Qh"] > 0.7 and by_river["Qs"] < -0.3
    assert statistics.fmean(by_river.values()) == pytest.approx(0, abs=0.03)
