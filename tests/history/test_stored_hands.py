"""told_v1.json tells each hand in the first release's frozen database. Its wording may change, but no fact."""

import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from bot.history.story import story
from bot.storage import hands

HERE = Path(__file__).parent


def released_hands():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((HERE.parent / "releases" / "v1.sql").read_text(encoding="utf-8"))
        return [packed for (packed,) in db.execute("SELECT record FROM hands ORDER BY number")]


def test_a_released_hand_is_told_as_it_was():
    records = [hands.unpack(packed).record for packed in released_hands()]
    told = [story(record, [f"p{index}" for index in range(len(record.holdings))]) for record in records]
    assert told == json.loads((HERE / "told_v1.json").read_text(encoding="utf-8"))


def test_a_hand_is_stored_with_values_and_no_english():
    shown = 0
    for packed in released_hands():
        hand = hands.unpack(packed)
        before, after = (json.loads(zlib.decompress(each))["record"] for each in (packed, hands.pack(hand)))
        assert hands.unpack(hands.pack(hand)) == hand
        for holding, old, new in zip(hand.record.holdings, before["holdings"], after["holdings"], strict=True):
            assert holding.name == old["name"] and "name" not in new
            assert bool(new["values"]) == bool(old["name"])
            shown += bool(old["name"])
    assert shown > 5
