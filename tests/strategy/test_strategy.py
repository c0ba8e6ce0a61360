import random

import pytest

from bot.engine.games import GAMES
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from bot.strategy.computer import advise, decide
from bot.strategy.run_outs import run_out_chances
from bot.strategy.sound.habits import cards_to_throw
from tests.engine.felt import Felt, cards, stacked
from tests.strategy.arena import match, play, table
from tests.strategy.scripted import RIVALS, caller


@pytest.mark.parametrize("rival", ["frozen", "bettor", "maniac"])
def test_duplicate_deals_leave_a_player_level_with_itself(rival):
    setup = table("holdem", "no-limit", seats=3)
    result = match(RIVALS[rival], RIVALS[rival], setup, deals=3, seed="test", less_luck=True)
    assert result == pytest.approx((0, 0, 9), abs=1e-6)


def test_the_computer_beats_a_caller():
    result = match(decide, caller, table("draw", "pot-limit"), deals=100, seed="test")
    assert result.won > 2 * result.error


@pytest.mark.parametrize("variant", Format("dealers-choice").variants, ids=str)
def test_computers_play_every_game_legally_at_a_full_table(variant):
    rng, rules = random.Random(1), Format(*variant).rules(Stakes(200, 400))
    stacks = tuple(rng.choice([300, 2_000, 20_000]) for _ in range(rules.game.max_seats))
    asked = []

    def player(record, index, options, rng):
        moves = dict(advise(record, index, options).moves)
        assert sum(moves.values()) == pytest.approx(1)
        assert all(is_legal(move, record, index, options) for move in moves)
        asked.append(index)
        if len(asked) % 4:  # To decide is to work the advice out again.
            return rng.choices(list(moves), list(moves.values()))[0]
        move = decide(record, index, options, rng)
        assert move in moves
        return move

    nets = play(Setup.usual(rules, stacks), [player] * len(stacks), "test")
    assert sum(nets) == pytest.approx(0, abs=1e-6)
    assert len(set(asked)) >= len(stacks) - 2  # A blind may be all in, or be left the pot.


def is_legal(move, record, index, options):
    if options is None:
        due = record.game.streets[record.street].throw
        return move.kind == "draw" and set(move.cards) <= set(record.cards(index)) and due in (0, len(move.cards))
    if move.kind == "raise":
        return options.raise_to[0] <= move.to <= options.raise_to[1]
    return move in (options.stay_in, options.give_up)


@pytest.mark.parametrize(
    ("game", "held", "thrown"),
    [
        ("draw", "Kc Kd 7h 4s 2c", "7h 4s 2c"),
        ("draw", "Kh 9h 7h 4h 2c", "2c"),
        ("draw", "9c 8d 7h 6s 5c", ""),
        ("triple-draw", "Ac 7d 4h 2s 2c", "Ac 2c"),
        ("single-draw", "9c 7d 4h 3s 2c", ""),
    ],
)
def test_draws(game, held, thrown):
    assert cards_to_throw(GAMES[game], cards(held)) == list(cards(thrown))


def test_chances_come_from_public_cards_and_are_exact_on_the_turn():
    deck = stacked(["Ac Ad", "Kc Kd", "Kh Ks"], "x 2c 7d 9h x Js")
    felt = Felt({"A": 50, "B": 50, "C": 50}, betting="no-limit", deck=deck)
    felt.folds("C")
    felt.all_in("A")
    assert run_out_chances(Record.of(felt.hand).seen_by(None)) == {}
    felt.calls("B")
    assert run_out_chances(Record.of(felt.hand).seen_by(None))[0] == pytest.approx(0.826, abs=0.03)
    felt.dealer.run_out()
    felt.dealer.run_out()
    # The folded kings are not public, so they still count as outs.
    assert run_out_chances(Record.of(felt.hand).seen_by(None)) == pytest.approx({0: 42 / 44, 1: 2 / 44})
