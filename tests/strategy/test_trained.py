import json
import random
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import CALL, FOLD, Move
from bot.engine.ranking import high
from bot.engine.record import Record
from bot.engine.rules import Setup
from bot.strategy.trained import bits, draw, fitting, holdem, spots, table, trained_moves
from tests.engine.felt import Felt, cards, random_move, shuffler, stacked
from tests.strategy import arena

TABLES = [(name, seats) for name in fitting.TRAINED.values() for seats in (2, 6)]
VARIANTS = {name: variant for variant, name in fitting.TRAINED.items()}


def held(text):
    return sum(map(bits.bit, cards(text)))


def asked(hand):
    return Record.of(hand).seen_by(hand.actor), hand.actor, hand.options


def advised(felt):
    moves = trained_moves(*asked(felt.hand))
    return moves and dict(moves)


def seated(count, first_to_act="As Ad", stack=200, **more):
    hands = ["2c 7d", "3c 8d", "4c 9d", "5c Td", "6c Jd", "2h 7s", "3h 8s", "4h 9s", "5h Ts"][:count]
    hands[1 if count == 2 else 2] = first_to_act
    return Felt(dict.fromkeys("ABCDEFGHI"[:count], stack), deck=stacked(hands), **more)


@pytest.mark.parametrize(("game", "seats"), [*TABLES, ("holdem", 3), ("draw", 4)])
def test_the_trained_game_follows_the_engine(game, seats):
    rng, setup = random.Random(1), arena.table(*VARIANTS[game], seats)
    setup = replace(setup, rules=replace(setup.rules, house=replace(setup.rules.house, cap_lifts=False)))
    half_blind = arena.BIG_BLIND // 2
    for _ in range(60 // seats):
        dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
        while (hand := dealer.hand).phase != "over":
            record, index, options = asked(hand)
            spot = fitting.nearest_spot(record, index)
            if spot.pot_limit and options and 3 * record.pot > setup.stacks[0]:
                break  # The trained game knows no all-in, and no fifth bet.
            assert (spots.pot(spot) * half_blind, spot.live.bit_count()) == (record.pot, len(record.live))
            assert spots.is_drawing(spot) == (options is None)
            if options:
                assert spots.to_call(spot) * half_blind == options.to_call
                assert spots.may_raise(spot) == bool(options.raise_to)
            move = random_move(hand, rng)
            dealer.play(index, Move("raise", options.raise_to[1]) if move.kind == "raise" else move)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_tables_answer_nearly_all_of_their_own_play_with_legal_moves(game, seats):
    answers = []

    def player(record, index, options, rng):
        moves = trained_moves(record, index, options)
        answers.append(moves is not None)
        if moves is None:
            return options.stay_in if options else Move("draw")
        choices, often = zip(*moves, strict=True)
        assert sum(often) == pytest.approx(1)
        assert list(often) == sorted(often, reverse=True)
        return rng.choices(choices, often)[0]

    for number in range(120 // seats):
        arena.play(arena.table(*VARIANTS[game], seats), [player] * seats, number)
    assert sum(answers) > 0.97 * len(answers)


def test_the_tables_take_at_most_three_megabytes():
    assert sum(table.path(*each).stat().st_size for each in TABLES) <= 3_000_000


def trainers_samples(game):
    return [json.loads(line) for line in (Path(__file__).parent / "buckets" / f"{game}.jsonl").read_text().splitlines()]


def test_holdem_hands_fall_in_the_buckets_that_were_trained():
    hands = trainers_samples("holdem")
    assert len(hands) > 100
    for streets in hands:
        assert [holdem.bucket(hole, board) for hole, board, _ in streets] == [bucket for *_, bucket in streets]


def test_draw_hands_fall_in_the_buckets_that_were_trained():
    hands = trainers_samples("draw")
    assert len(hands) > 100
    for (dealt, _, bucket), _, *ways in hands:
        assert draw.bucket(dealt) == bucket
        for way, (final, _, grade) in enumerate(ways):
            assert (draw.kept(dealt, way), draw.grade(final)) == (dealt & final, grade)


def test_strength_is_the_share_of_all_hands_beaten():
    rng = random.Random(1)
    for size in (5, 6, 7) * 6:
        seen = rng.sample(DECK, size)
        ours, board = high(seen), seen[2:]
        rivals = [high([*two, *board]) for two in combinations(set(DECK) - set(seen), 2)]
        beaten = sum((ours > theirs) + (ours >= theirs) for theirs in rivals) / (2 * len(rivals))
        assert holdem.strength(sum(map(bits.bit, seen[:2])), sum(map(bits.bit, board))) == pytest.approx(beaten)


def test_there_are_169_starting_hands():
    assert {holdem.bucket(sum(map(bits.bit, two)), 0) for two in combinations(DECK, 2)} == set(range(169))


@pytest.mark.parametrize(
    ("hole", "board", "prospects"),
    [("9h 8h", "Kh 4h 2c", 3), ("9h 8c", "Td 7h 2c", 2), ("Ah 5c", "Kd 3h 2c", 1), ("9c 2d", "Kh Qh 7h 4h", 0)],
)
def test_draws_are_the_players_own(hole, board, prospects):
    assert holdem.prospects(held(hole), held(board)) == prospects


@pytest.mark.parametrize(
    ("hand", "usual", "other"),
    [
        ("Kc Kd Ah 4s 2c", "Kc Kd", "Kc Kd Ah"),
        ("4h 9h 7h Qh 4c", "4h 4c", "4h 9h 7h Qh"),
        ("9c 8d 7h 6s Kc", "9c 8d 7h 6s", "Kc 9c"),
        ("9c 8d 7h 5s Kc", "Kc 9c", "9c 8d 7h 5s"),
        ("9c 9d 9h 5s Kc", "9c 9d 9h", "9c 9d 9h Kc"),
    ],
)
def test_ways_to_draw(hand, usual, other):
    assert [draw.kept(held(hand), way) for way in range(3)] == [held(usual), held(other), held(hand)]


def test_a_better_draw_hand_never_has_a_lower_grade():
    rng = random.Random(1)
    hands = sorted((rng.sample(DECK, 5) for _ in range(5_000)), key=high)
    grades = [draw.grade(sum(map(bits.bit, hand))) for hand in hands]
    assert grades == sorted(grades)


@pytest.mark.parametrize("count", range(2, 7))
def test_it_plays_good_cards_and_folds_bad_ones(count):
    assert {move.kind for move in advised(seated(count, "As Ks"))} <= ({"raise"} if count > 2 else {"raise", "call"})
    assert count == 2 or advised(seated(count, "7h 2d")) == {FOLD: 1}


def test_a_large_table_fits_once_six_are_left():
    felt = seated(8)
    for name in "CD":
        assert advised(felt) is None
        felt.folds(name)
    assert fitting.nearest_spot(*asked(felt.hand)[:2]) == spots.first_spot(6, False, False)


@pytest.mark.parametrize(
    "unlike",
    [
        {"betting": "no-limit"},
        {"stack": 10},
        {"ante": 1},
        {"cap": 2},
        {"stakes": "2/10"},
        {"wild": "2"},
        {"blinds": (1, 2, 0, 2)},
        {"begin": Setup.bomb_pot},
    ],
    ids=lambda unlike: next(iter(unlike)),
)
def test_what_was_not_trained_is_left_to_sound_play(unlike):
    assert advised(seated(4, **unlike)) is None


@pytest.mark.parametrize("alike", [{"ante": 0.25}, {"cap": 3}, {"cap": 0}, {"stack": 20}, {"muck": True}], ids=str)
def test_small_differences_are_played_as_trained(alike):
    assert advised(seated(4, **alike)) == advised(seated(4)) is not None


def test_a_lower_cap_turns_a_raise_into_a_call():
    felt = seated(2, cap=3, cap_lifts=False)
    felt.raises("B", 4)
    felt.raises("A", 6)
    assert advised(felt) == {CALL: 1}


def test_a_round_that_went_past_the_cap_is_read_as_capped():
    def flop_after(raises):
        felt = seated(2)
        for number in range(raises):
            felt.raises(felt.actor, 4 + 2 * number)
        assert (fitting.nearest_spot(*asked(felt.hand)[:2]) is None) == (raises > 3)
        felt.calls(felt.actor)
        return fitting.nearest_spot(*asked(felt.hand)[:2])

    assert flop_after(4) == flop_after(5) == flop_after(3) is not None
