import pytest

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.tournament import endings, entries, exits, pauses, pool, proposals
from tests.game.night import ADMIN, BANKROLL, HOST
from tests.game.scenes import begun, bust, dealt, fold_round, players


def all_accept(night):
    vote = night.game.vote
    for player in vote.awaited:
        night.ask(player, proposals.answer, vote.number, True)


def test_it_waits_for_every_table_and_pays_what_was_shown_once():
    night = dealt(8, seats=4)
    night.ask(3, proposals.ask_for_deal, "icm")
    fold_round(night, 1)
    night.restart()
    night.advance(3 * MINUTE)
    assert not night.game.vote and not night.table(1).hand
    fold_round(night, 2)
    shown, stacks, number = pool.split(night.game, "icm"), pool.stacks(night.game), night.game.vote.number
    assert sum(shown.values()) == 4_000 * CHIP and len(set(shown.values())) == len(set(stacks.values())) == 3
    night.ask(ADMIN, pauses.pause)
    all_accept(night)
    with pytest.raises(Refusal, match="over"):
        night.ask(3, proposals.answer, number, True)
    assert {player: night.bankroll(player) - BANKROLL + 500 * CHIP for player in shown} == shown
    for player, place, _ in pool.places(night.game):
        assert place == 1 + sum(stack > stacks[player] for stack in stacks.values())


@pytest.mark.parametrize("ending", ["declined", "expired"])
def test_after_a_vote_that_fails_everybody_waits_for_ten_minutes_of_play(ending):
    night = begun(3)
    night.ask(2, proposals.ask_for_deal, "even")
    night.advance(2 * MINUTE - 1)
    assert not night.table(1).hand
    with pytest.raises(Refusal, match="already under way"):
        night.ask(3, proposals.ask_for_deal, "icm")
    if ending == "declined":
        night.advance(0.5)
        night.ask(3, proposals.answer, night.game.vote.number, False)
    else:
        night.advance(1)
    assert (night.news[-1].kind, night.game.played) == (ending, 0)
    night.advance(10 * MINUTE - 1)
    with pytest.raises(Refusal, match="after a minute of play"):
        night.ask(3, proposals.ask_for_deal, "icm")
    night.advance(1)
    night.ask(3, proposals.ask_for_deal, "icm")
    with pytest.raises(Refusal, match="that comes first"):
        night.ask(HOST, proposals.stopping)


def test_there_may_be_one_more_vote_when_somebody_goes_out():
    night = begun(3)
    night.ask(2, proposals.ask_for_deal, "even")
    night.ask(3, proposals.answer, 1, False)
    night.advance(8)
    bust(night, players(night)[0])
    night.ask(night.game.still_in[0], proposals.ask_for_deal, "even")
    assert night.game.vote.number == 2


@pytest.mark.parametrize("change", ["removal", "entry"])
def test_it_is_off_if_the_players_change(change):
    night = dealt(4, late_levels=1)
    fold_round(night)
    night.ask(2, proposals.ask_for_deal, "chips")
    if change == "removal":
        night.ask(ADMIN, exits.remove, 4, "place")
    else:
        night.ask(5, entries.register)
    assert not night.game.vote and night.news[-1].kind == "lapsed"


def test_levelling_the_stacks_and_splitting_scores_nothing():
    night = begun(4)
    for _ in range(4):
        night.advance(8)
        fold_round(night)
    night.ask(2, proposals.ask_for_deal, "even")
    all_accept(night)
    assert night.game.status == "finished" and not endings.gives_points(night.game, "all")


def test_a_freeroll_ends_by_the_stacks():
    night = dealt(2, buy_in=0)
    night.ask(2, proposals.ask_for_deal, "icm")
    fold_round(night)
    leader, _ = pool.stacks(night.game)
    all_accept(night)
    assert night.game.status == "finished" and pool.places(night.game)[0] == (leader, 1, 0)


@pytest.mark.parametrize(
    ("count", "options", "why"),
    [(10, {}, "10 are left"), (2, {"rebuy_levels": 2}, "when level 2 ends"), (1, {"computers": 1}, "no prizes")],
)
def test_a_refusal_names_its_cause(count, options, why):
    with pytest.raises(Refusal, match=why):
        begun(count, **options).ask(HOST, proposals.ask_for_deal, "icm")
