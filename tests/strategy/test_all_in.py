import random
from statistics import fmean, stdev

import pytest

from bot.engine.cards import DECK
from bot.engine.moves import RUN_TWICE
from bot.engine.record import Record
from bot.strategy import all_in
from bot.strategy.all_in import luck, was_run_out
from tests.engine.felt import Felt, stacked


def shoved(stacks, deck, street, twice=False, **options):
    """Everybody checks until that street, and then bets all that they can."""
    felt = Felt(stacks, deck=deck, **options).check_down(until_street=street)
    while choices := felt.hand.options:
        felt.raises(felt.actor, choices.raise_to[1] / 100) if choices.raise_to else felt.calls(felt.actor)
    if twice:
        felt.play("Ann", RUN_TWICE)
    return Record.of(felt.check_down().hand)


@pytest.mark.parametrize(("twice", "won"), [(False, [0, 12_000, 0]), (True, [3000, 6000, 3000])])
def test_each_pot_is_worth_the_outs_of_those_who_can_win_it_on_one_board_or_two(twice, won):
    deck = stacked(["Ac Ad", "Qc Qd", "Kh Ks"], "x 2c 7d 9h x 3s x Qs x 4c")
    record = shoved({"Ann": 20, "Bob": 50, "Cy": 80}, deck, 2, twice, betting="no-limit")
    # Of 42 cards, two queens win both pots of 60 for Bob, and two kings the main pot for Cy.
    worth = [round(6000 * outs / 42) for outs in (38, 2 + 2, 2 + 40)]
    assert luck(record) == dict(enumerate(zip(won, worth, strict=True)))


@pytest.mark.parametrize(("wild", "outs"), [("", 2), ("5", 0)])
def test_wild_cards_count(wild, outs):
    deck = stacked(["Ac Ad", "Kh Ks"] if not wild else ["5c 5d", "Kh Qs"], "x 2c 7d 9h x 3s x Jd")
    record = shoved({"Ann": 22, "Bob": 22}, deck, 2, betting="no-limit", wild=wild)
    assert luck(record)[1].worth == 100 * outs


def test_a_low_half_counts():
    deck = stacked(["Kc Kd Qc Qd", "Ac 2d Th Ts"], "x Kh Ks 7d x 8s x 3c")
    record = shoved({"Ann": 8, "Bob": 8}, deck, 2, game="omaha8")
    assert luck(record)[1] == (800, round(800 * 16 / 40))  # Any three, four, five or six makes the low.


def test_a_hand_is_no_all_in_if_no_card_was_to_come():
    assert was_run_out(shoved({"Ann": 9, "Bob": 9}, DECK, 2, betting="no-limit"))
    assert not was_run_out(shoved({"Ann": 9, "Bob": 9}, DECK, 3, betting="no-limit"))
    assert not was_run_out(shoved({"Ann": 9, "Bob": 9}, DECK, 0, game="draw"))


@pytest.mark.parametrize(("game", "players"), [("stud8", 8), ("baseball", 3), ("follow-the-queen", 3)])
def test_chances_in_stud_are_what_the_dealer_pays_on_average(monkeypatch, game, players):
    monkeypatch.setattr(all_in, "MOST_RUN_OUTS", 300)
    rng, stacks = random.Random(game), dict.fromkeys("ABCDEFGH"[:players], 2)
    deck, dealt = rng.sample(DECK, 52), 3 * players
    records = [shoved(stacks, deck[:dealt] + rng.sample(deck[dealt:], 52 - dealt), 0, game=game) for _ in range(100)]
    for player, (_, worth) in luck(records[0]).items():
        won = [record.won(player) for record in records]
        assert worth == pytest.approx(fmean(won), abs=3.5 * stdev(won) / 10)
