import json
import traceback
from dataclasses import dataclass

import pytest

from bot.storage import forms
from bot.storage.forms import FORMAT, Form, NewerData, Unreadable
from bot.storage.upgrades import UPGRADES


@dataclass
class Note:
    card: str
    counts: dict[int, int]

    def __post_init__(self):
        if self.card == "Ah":
            raise KeyError(self.card)


FORM = Form("table", Note)


def test_a_value_is_flat_json_with_a_version():
    text = FORM.write(Note("2c", {1: 2}))
    assert json.loads(text) == {"version": FORMAT, "card": "2c", "counts": {"1": 2}}
    assert FORM.read(text) == Note("2c", {1: 2})


@pytest.mark.parametrize(("stored", "steps"), [({}, "23"), ({"version": 2}, "3"), ({"version": 3}, "")])
def test_old_data_goes_through_each_later_step_of_its_kind(monkeypatch, stored, steps):
    upgrades = {
        ("table", 3): lambda fields: fields | {"card": fields["card"] + "3"},
        ("table", 2): lambda fields: fields | {"card": fields["card"] + "2"},
        ("hand", 2): lambda fields: {},
    }
    monkeypatch.setattr(forms, "FORMAT", 3)
    monkeypatch.setattr(forms, "UPGRADES", upgrades)
    assert FORM.read(json.dumps(stored | {"card": "", "counts": {}})).card == steps


def test_every_step_leads_to_a_format_that_has_a_migration():
    assert {format for _, format in UPGRADES} <= set(range(2, FORMAT + 1))


def test_newer_data_is_not_taken_for_damage():
    with pytest.raises(NewerData):
        FORM.read(json.dumps({"version": FORMAT + 1}))


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"card": "Ah',
        '["Ah"]',
        '{"version": "Ah"}',
        '{"card": "Ah", "counts": {}}',
        '{"card": ["Ah"], "counts": {}}',
        '{"card": "", "counts": {"Ah": 1}}',
        '{"card": "Ah\udcff", "counts": {}}',
        b"Ah\xff",
        "[" * 5_000,
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_damage_is_unreadable_and_never_quoted(text):
    with pytest.raises(Unreadable) as caught:
        FORM.read(text)
    assert "Ah" not in "".join(traceback.format_exception(caught.value, limit=0))
