import pytest

from bot.engine.record import Record
from bot.history import story
from tests.engine.felt import Felt, stacked


def told(hands, board, game="holdem", stacks=(100, 100, 100)):
    a, b, c, turn, river = board.split()
    names = ["Ann", "Bob", "Cy"][: len(hands)]
    deck = stacked(hands, f"x {a} {b} {c} x {turn} x {river}")
    felt = Felt(dict(zip(names, stacks, strict=False)), game, "limit", deck=deck).check_down()
    return story.story(Record.of(felt.hand), names)


@pytest.mark.parametrize(
    ("hands", "board", "winner"),
    [
        (["Ah Js", "Ac Qd"], "As 9d 7c 4h 2s", "a pair of aces, queen kicker"),
        (["Ah Js", "Ac Qd"], "As Kd 7c 4h 2s", "a pair of aces, queen kicker"),  # The king is everybody's.
        (["Ah 3s", "Ac 5d"], "As Kd Qc 9h 7s", "a pair of aces"),  # Neither kicker plays.
        (["Kh Js", "Ac Qd"], "As Kd 7c 4h 2s", "a pair of aces"),
        (["Jh 2s", "Qh 2d"], "Ah 9h 7h 4h 3s", "a flush, ace high, queen kicker"),
        (["Kh 2s", "Ah 2d"], "9s 9d 9h 9c 3s", "four of a kind, nines, ace kicker"),
        (["Ah Js", "Ac Qd", "Ad Ts"], "As Qs Qc 4h 2s", "a full house, queens full of aces"),
    ],
)
def test_a_kicker_is_named_only_if_it_decided(hands, board, winner):
    assert told(hands, board)[-1].partition(" with ")[2] == winner


def test_a_loser_is_told_by_what_they_lost():
    assert "Ann shows A♥ J♠: a pair of aces, jack kicker" in told(["Ah Js", "Ac Qd"], "As 9d 7c 4h 2s")


def test_a_kicker_between_two_losers_counts_only_if_it_decided_a_side_pot():
    hands, board = ["Ah Js", "Ac Qd", "9s 9h"], "As 9d 7c 4h 2s"
    assert "kicker" not in " ".join(told(hands, board, stacks=(100, 100, 100)))
    assert "Bob wins 2 with a pair of aces, queen kicker (side pot 1)" in told(hands, board, stacks=(100, 100, 1))


def test_in_a_split_game_the_high_half_has_the_kicker():
    lines = told(["Ah Js 2c 3c", "Ac Qd Td 6d"], "As 8d 7c 4h Kh", "omaha8")
    assert lines[-2:] == ["Bob wins 2 with a pair of aces, queen kicker", "Ann wins 2 with 7-4-3-2-A low"]
