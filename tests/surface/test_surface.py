"""Nothing that a release offered has gone, or changed so as to break its users."""

import asyncio
import copy
import json
from pathlib import Path

import pytest

from tests.surface.compare import breaks
from tests.surface.describe import describe

RELEASES = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in Path(__file__).parent.glob("*.json")}
FIRST = RELEASES["0.1.0"]
SEATS = "commands > poker open > options > seats"
GONE = object()


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return json.loads(json.dumps(asyncio.run(describe(tmp_path_factory.mktemp("surface")))))


@pytest.mark.parametrize("version", RELEASES)
def test_the_released_surface_is_whole(today, version):
    assert list(breaks(RELEASES[version], today)) == []


def changed(path, value):
    surface = inner = copy.deepcopy(FIRST)
    *outer, last = path.split(" > ")
    for key in outer:
        inner = inner[key]
    if value is GONE:
        del inner[last]
    else:
        inner[last] = value
    return surface


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("commands > fold", GONE),
        (SEATS, GONE),
        (f"{SEATS} > type", 3),
        (f"{SEATS} > required", True),
        (f"{SEATS} > max_value", 9),
        (f"{SEATS} > choices", {"2": "two"}),
        ("commands > bet > options > amount > max_length", 10),
        ("commands > fold > options > why", {"required": True}),
        ("commands > rules > options > game > choices > razz", GONE),
        ("labels > My cards", GONE),
        ("command line > commands > audit > options > --json", GONE),
        ("settings > DATA_DIR", GONE),
    ],
)
def test_a_break_is_noticed(path, value):
    assert list(breaks(FIRST, changed(path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("commands > selfcheck", {"options": {}}),
        (f"{SEATS} > max_value", 12),
        ("commands > fold > options > why", {"required": False}),
        ("commands > rules > options > game > choices > badugi", "Badugi"),
    ],
)
def test_an_addition_passes(path, value):
    assert list(breaks(FIRST, changed(path, value))) == []
