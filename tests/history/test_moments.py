import random

import pytest

from bot.engine.cards import DECK, UNKNOWN
from bot.engine.dealer import Dealer
from bot.engine.hand import Hand
from bot.engine.record import Record
from bot.history.moments import MOST_MOVES, moments
from tests.engine.felt import Felt, play_out, raising_war, shuffler
from tests.history.test_export import VARIANTS, awkward_setup, with_options


def on_the_felt(record):

    hands = [(each.down, each.up, each.folded, each.shown, each.values) for each in record.holdings]
    return hands, record.boards, [each.stack for each in record.holdings], record.pot


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_each_moment_is_what_the_engine_had_then(variant, monkeypatch):
    rng, compared, seen = random.Random(str(variant)), 0, {}

    def noting(method):
        def noted(hand, *values):
            method(hand, *values)
            if hand.phase != "over":
                seen[len(hand.events)] = Record.of(hand)

        return noted

    for name in ("play", "give", "lay", "show"):
        monkeypatch.setattr(Hand, name, noting(getattr(Hand, name)))
    for number in range(8):
        seen.clear()
        if number % 2:
            hand = with_options(variant, rng)
        else:
            hand = play_out(Dealer(awkward_setup(variant, rng), rng.sample(DECK, 52), shuffler(rng)), rng, 0.1)
        *before, last = moments(Record.of(hand))
        assert last == (Record.of(hand), None)
        for record, _ in before:
            if engines := seen.get(len(record.events)):
                assert on_the_felt(record) == on_the_felt(engines)
                compared += 1
                if engines.street == record.street and engines.pot != sum(pot.amount for pot in engines.pots):
                    assert (record.holdings, record.pots) == (engines.holdings, engines.pots)  # In mid-round.
    assert compared > 30


def test_an_all_in_is_turned_up_and_then_dealt_a_street_at_a_time():
    felt = Felt({"Ann": 50, "Bob": 50}, betting="no-limit")
    felt.all_in("Bob")
    felt.calls("Ann")
    steps = list(moments(Record.of(felt.check_down().hand)))
    assert [event and event.kind for _, event in steps] == ["down", "raise", "call", "show", *["board"] * 3, None]
    assert [UNKNOWN in record.public.cards(0) for record, _ in steps] == [True] * 3 + [False] * 5


def test_a_long_hand_keeps_every_deal_and_the_end_of_each_street():
    record = Record.of(raising_war(500).check_down().hand)
    kinds = [event and event.kind for _, event in moments(record)]
    assert len(kinds) == MOST_MOVES + 5
    assert kinds[0] == "down" and kinds[-11:] == ["call", *["board", "check", "check"] * 3, None]
