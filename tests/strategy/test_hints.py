"""The hint says only what is so."""

import random

import pytest

from bot.engine.games import GAMES
from bot.engine.moves import FOLD, STAND_PAT, Move
from bot.engine.rules import Format, Setup, Stakes
from bot.strategy.advice import CLOSE
from bot.strategy.computer import advise
from bot.strategy.decisions import decisions
from bot.strategy.hints import hint_for
from bot.strategy.sound.habits import cards_to_throw
from tests.strategy.arena import table
from tests.strategy.calibration import bias, guesses, own_kind, played, real_records
from tests.strategy.scripted import bettor, caller
from tests.strategy.test_sound import deal, seen


def hint(felt):
    return hint_for(*seen(felt), felt.hand.options)


@pytest.mark.parametrize("variant", Format("dealers-choice").variants, ids=str)
def test_the_advice_the_figures_and_the_reason_agree(variant):
    rng, rules = random.Random(str(variant)), Format(*variant).rules(Stakes(200, 400))
    hints = []
    for number in range(2):
        stacks = tuple(rng.choice([2_000, 40_000, 40_000]) for _ in range(2 + number))
        record = played(Setup.usual(rules, stacks), [caller, bettor, caller], f"{variant} {number}")
        facing = [each for each in decisions(record) if each.options and each.options.may_fold]
        hints += [(each, hint_for(each.seen, each.player, each.options)) for each in facing[-1:] + facing[: 1 - number]]
    assert hints
    for decision, said in hints:
        check_agreement(decision, said)


def check_agreement(decision, said):
    player, record, options, _ = decision
    level, own = max(each.bet for each in record.holdings), record.holdings[player]
    rivals = [record.holdings[each] for each in record.live if each != player]
    is_last_street = record.street == len(record.game.streets) - 1
    may_bet_later = not is_last_street and own.stack > options.to_call and any(each.stack for each in rivals)
    kinds, gap = [move.kind for move, _ in said.ways], said.chance - said.needed
    calls = None if kinds[0] == "raise" else kinds[0] == "call"
    is_true = {
        None: calls is None,
        "close": abs(gap) <= CLOSE,
        "worth it": calls and gap > 0,
        "too dear": not calls and gap < 0,
        "winnings to come": calls and gap < 0 and may_bet_later,
        "bets to come": not calls and gap > 0 and may_bet_later,
        "players behind": not calls and gap > 0 and any(each.stack and each.bet < level for each in rivals),
    }
    assert is_true[said.reason]
    assert (said.aim is not None) == ("raise" in kinds)
    assert said.against and set(said.against) <= set(record.live) - {player}
    assert not said.for_prizes


@pytest.mark.parametrize("variant", [("holdem", "limit"), ("draw", "limit"), ("draw", "pot-limit")], ids=str)
def test_a_trained_last_call_goes_by_the_figures_that_are_shown(variant):
    records = [played(table(*variant), [caller, bettor], number) for number in range(8)]
    last_calls = [each for record in records for each in [*decisions(record)][-1:] if each.options.to_call]
    reasons = {hint_for(each.seen, each.player, each.options).reason for each in last_calls}
    assert {"worth it", "too dear"} <= reasons <= {"worth it", "too dear", "close", None}


@pytest.mark.parametrize("betting", ["pot-limit", "no-limit"])
def test_nines_fold_to_a_raise_a_re_raise_and_more(betting):
    felt = deal("9c 9d", "B", seats=6, betting=betting)
    for name in "CDE":
        felt.play(name, Move("raise", felt.hand.options.raise_to[1 if name == "E" or betting == "pot-limit" else 0]))
    felt.folds("F")
    felt.folds("A")
    said = hint(felt)
    assert (said.ways, said.reason, said.against) == (((FOLD, 100),), "too dear", (4,))


@pytest.mark.parametrize(("hand", "aim"), [("4d 3h", "bluff"), ("Qc Td", "value"), ("4c 4d", None)])
def test_a_bluff_is_called_a_bluff(hand, aim):
    felt = deal(hand, "B", later="x 9h Js Kd x Ah x 8s", betting="pot-limit").check_down(until_street=3)
    felt.checks("A")
    assert hint(felt).aim == aim


@pytest.mark.parametrize(("hand", "aim"), [("Kc Kd Qh Qs Jc", "pat bluff"), ("8c 6d 4h 3s 2c", None)])
def test_standing_pat_with_nothing_is_called_a_bluff(hand, aim):
    felt = deal(hand, "A", game="single-draw")
    felt.calls("B")
    felt.raises("A", 6)
    felt.calls("B")
    said = hint(felt)
    assert STAND_PAT in dict(said.ways) and said.aim == aim


@pytest.mark.parametrize("variant", [("draw", "pot-limit"), ("single-draw", "no-limit")], ids=str)
def test_the_chance_is_true_against_its_own_kind(variant):
    every = list(guesses(own_kind(table(*variant), 50, "test"), advise))
    for some in ([each for each in every if each.said < 0.5], [each for each in every if each.said >= 0.5]):
        points, error, _ = bias(some)
        assert abs(points) < 4 + 2 * error < 14


def test_at_single_draw_a_rival_is_taken_to_draw_as_the_computer_does():
    """Or a card drawn to a jack would be read as one drawn to a seven."""
    game, turns = GAMES["single-draw"], map(decisions, own_kind(table("single-draw"), 40, "test"))
    draws = [turn for hand in turns for turn in hand if turn.options is None]
    usual = [len(cards_to_throw(game, turn.record.cards(turn.player))) == len(turn.move.cards) for turn in draws]
    assert len(usual) > 30 and sum(usual) > 0.7 * len(usual)


def test_the_chance_is_true_in_a_real_mixed_game(real_hands):
    assert abs(bias(list(guesses(list(real_records(real_hands / "wsop-2023"))[::5], advise))).points) < 4
