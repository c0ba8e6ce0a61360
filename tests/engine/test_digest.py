import random
from dataclasses import replace

import pytest

from bot.engine.cards import DECK, UNKNOWN
from bot.engine.dealer import Dealer
from bot.engine.digest import Digest
from bot.engine.moves import Event
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from tests.engine.felt import Felt, random_move, shuffler


@pytest.mark.parametrize("game", ["holdem", "stud", "triple-draw"])
def test_a_digest_kept_move_by_move_is_that_of_the_whole_hand(game):
    rng = random.Random(game)
    setup = Setup.usual(Format(game).rules(Stakes(200, 400)), (10**5,) * 5)
    dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
    records = []
    while dealer.hand.actor is not None:
        dealer.play(dealer.hand.actor, random_move(dealer.hand, rng))
        records.append(Record.of(dealer.hand).seen_by(0))
    for record in records:
        assert record.digest == Digest().updated(record.events)


def test_a_record_with_other_events_still_hides_them():
    record = Record.of(Felt({"Ann": 50, "Bob": 50}).hand)
    changed = replace(record, events=(*record.events, Event("down", 0, 1, cards=(7,))))
    assert changed.seen_by(0).events[-1].cards == (UNKNOWN,)
