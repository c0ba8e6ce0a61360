import re
import traceback
from dataclasses import fields
from pathlib import Path

import pytest

from bot.game import happenings
from bot.game.step import Asker
from bot.game.table import dealing, editing, seats
from bot.game.tournament import endings, exits, hands, pool, proposals
from bot.game.votes import Vote
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from tests.game.simulator import options
from tests.game.simulator.blinds import blind_faults
from tests.game.simulator.evening import name_of, play_evening
from tests.game.simulator.requests import EVERY_REQUEST

EVENINGS, MOST_TO_CATCH = 80, 1_000


def test_every_check_holds_through_evenings_in_which_most_requests_are_accepted():
    """The long run wants them all."""
    every = {name_of(request.rule) for request in EVERY_REQUEST}
    unused = every.difference(*(play_evening(seed).accepted for seed in range(EVENINGS)))
    assert len(unused) <= len(every) / 5


def test_it_knows_every_rule_that_a_cog_asks_for():
    source = "".join(path.read_text(encoding="utf-8") for path in (Path(__file__).parents[2] / "cogs").glob("*.py"))
    asked = set(re.findall(r"\.(?:ask|ask_game|buy)\(\s*(?:reply\.member|None),\s*(?:\w+\.)?(\w+)", source))
    unknown = asked - {request.rule.__name__ for request in EVERY_REQUEST}
    assert len(asked) > 30 and not unknown, "Add a line to simulator/requests.py."


@pytest.mark.parametrize(("kind", "values"), [(TableOptions, options.TABLE), (TournamentOptions, options.TOURNAMENT)])
def test_it_knows_every_option(kind, values):
    assert {each.name for each in fields(kind)} == values.keys(), "Add a line to simulator/options.py."


def test_a_seed_repeats_its_evening():
    first, again = ([play_evening(seed).hands for seed in range(4)] for _ in range(2))
    assert any(first) and first == again


def _nothing(*args, **named):
    pass


def _cancel_on_a_lost_channel(tournament, step, why):
    endings._settle_the_hands(tournament, step)
    endings.call_off(tournament, step)


def _a_hundredth_too_much(tournament, entrant):
    return entrant.entries * tournament.terms.buy_in + 1


# Where each is planted, and the check or the words that must catch it.
FAULTS = [
    (pool, "held", _a_hundredth_too_much, "overdrawn"),
    (dealing, "settle_as_it_stands", dealing.clear, "A hand was not settled"),
    (Asker, "require_admin", _nothing, "only_manage_server"),
    (endings, "stopping_refunds", lambda tournament: True, "What was lost is refunded"),
    (endings, "abandon", _cancel_on_a_lost_channel, "places_stand"),
    (Vote, "awaited", property(lambda vote: [] if vote.accepted else vote.voters), "One person stopped|began early"),
    (proposals, "_is_between_hands", lambda tournament: True, "A vote is open during a hand"),
    (proposals, "BETWEEN_VOTES", 0, "A vote comes too soon"),
    (editing, "_risks_more", lambda new, old: False, "The stakes have risen unseen"),
    (exits, "refund_the_no_shows", _nothing, "only_no_shows_are_refunded|seats are not those"),
    (seats, "avoid_double_big_blind", _nothing, "pays twice running"),
    (hands, "end_the_round", _nothing, "waits for nothing"),
    (happenings, "_give_up_waiting", _nothing, "does not end"),
]


@pytest.mark.parametrize(("owner", "name", "fault", "caught_by"), FAULTS, ids=[each[1] for each in FAULTS])
def test_it_catches_a_planted_fault_and_gives_the_seed(monkeypatch, owner, name, fault, caught_by):
    monkeypatch.setattr(owner, name, fault)
    monkeypatch.setattr("tests.game.simulator.evening.MOST_TO_END", 1_000)
    for seed in range(MOST_TO_CATCH):
        try:
            play_evening(seed)
        except AssertionError as failure:
            assert f"Seed {seed}," in failure.__notes__[0]
            if re.search(caught_by, f"{failure} {traceback.extract_tb(failure.__traceback__)[-1].name}"):
                return
    pytest.fail("The fault was not caught.")


def test_the_check_of_the_blinds_can_fail():
    three = (1, 2, 3)
    assert not list(blind_faults([(three, payer) for payer in (1, 2, 3, 1)]))
    assert "(1, 3) skips" in next(blind_faults([(three, payer) for payer in (1, 2, 1)]))
    assert "twice" in next(blind_faults([((1, 2), 1), ((1, 3), 1)]))
