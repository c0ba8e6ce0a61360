from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.refusal import Refusal
from bot.engine.rules import Stakes
from bot.ui import parsing
from bot.ui.starts import reading
from tests.engine.felt import cards


def start(text):
    return reading.start(text, 1000, None).at


READINGS = [
    (
        parsing.amount,
        100_000,
        ["1000", "1,000", "1 000", "1k", " $1K ", "1,000.00", "１０００", "1000 chips", "1\u202f000"],
    ),
    (parsing.amount, 150_000, ["1.5k", "1,500", "+1500", "1500€"]),
    (parsing.amount, 25, [".25", "0.25", "$0.250"]),
    (parsing.size, "all in", ["all in", "All-In", "ALLIN!", "all"]),
    (parsing.size, Fraction(1, 2), ["half pot", "1/2 pot", "½ pot", "50%"]),
    (parsing.size, 4000, ["to 40", "40"]),
    (parsing.stakes, Stakes(200, 400), ["2/4", "$2/$4", "2-4", "2 / 4", "2–4", "2 4", "2 to 4", "2\\4"]),
    (parsing.stakes, Stakes(5000, 10_000), ["50 100"]),
    (parsing.stakes, Stakes(25, 50), [".25/.50", "0.25-0.5"]),
    (parsing.stakes, Stakes(100_000, 200_000), ["1,000/2,000", "1k/2k"]),
    (parsing.cards, cards("Ah Td"), ["ah 10d", "A♥ T♦", "AhTd", "A♥️, 10♦️", "a h and 10 D"]),
    (
        parsing.cards,
        cards("As Tc"),
        ["**`A♠\ufe0e 10♣\ufe0e`**", "Ace of spades, Ten of clubs", "ace spades and 10 of clubs"],
    ),
    (parsing.cards, (), ["none", "pat", "0"]),
    (parsing.clock, 90, ["90", "90s", "1m30s", "1.5 minutes"]),
    (parsing.clock, 43_200, ["12h", "12 Hours"]),
    (parsing.clock, 0, ["off", "OFF", "none", "0"]),
    (start, 8200, ["in 2h", "2 hours", "<t:8200:R>", "<t:8200>", "in 1h and 60m"]),
    (parsing.level_length, (12, True), ["12 hands", "12hands"]),
    (parsing.levels, (Stakes(1000, 2000), Stakes(2000, 4000)), ["10/20, 20/40", "10/20,20/40", "10 - 20; 20-40"]),
    (parsing.levels, (Stakes(50_000, 100_000), Stakes(100_000, 200_000, 100)), ["500/1,000, 1,000/2,000/1"]),
    (parsing.percentages, (5000, 3000, 2000), ["50/30/20", "50%, 30%, 20%", "50 30 20", "50-30-20"]),
    (parsing.wild, (0,), ["2", "deuces", "Deuces wild!", "2s", "2’s are wild", "twos", "2 2"]),
    (parsing.wild, (1, 7), ["3 9", "threes and nines", "9,3", "39", "3s & 9s", "treys/nines"]),
    (parsing.wild, (4, 8, 12), ["sixes, tens and aces", "6 10 A", "6TA", "6s 10s As"]),
    (parsing.wild, (), ["none", "off"]),
]


@pytest.mark.parametrize(("read", "value", "texts"), READINGS, ids=[texts[0] for _, _, texts in READINGS])
def test_as_people_type_it(read, value, texts):
    assert [read(text) for text in texts] == [value] * len(texts)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (parsing.amount, "1.000", "two things"),
        (parsing.amount, "1,5", "two things"),
        (parsing.amount, "-5", "more than 0"),
        (parsing.amount, "0", "more than 0"),
        (parsing.amount, "0.001", "hundredth"),
        (parsing.amount, "1e9", "can't read"),
        (parsing.amount, "1001m", "at most 1,000,000,000"),
        (parsing.amount, "9" * 61, "too long"),
        (parsing.size, "+20", "two things"),
        (parsing.levels, "25/50,50/100,100/200", "where those levels part"),
        (parsing.levels, "10/20/40", "ante"),
        (parsing.stakes, "1/2k chips", "two things"),
        (parsing.stakes, "20", "two amounts"),
        (parsing.stakes, "1/2k", "two things"),
        (parsing.stakes, "-2/4", "more than 0"),
        (parsing.cards, "1 3 5", "rank and suit"),
        (parsing.wild, "one-eyed jacks", "whole ranks"),
        (parsing.wild, "2 jokers", "whole ranks"),
        (parsing.wild, "3-9", "whole ranks"),
        (parsing.wild, "11", "whole ranks"),
        (parsing.clock, "1:30", "two things"),
        (parsing.clock, "8 days", "to 7 days"),
        (start, "20", "minutes or hours"),
        (start, "20:00", "time zone"),
        (parsing.level_length, "10", "minutes or hands"),
        (parsing.percentages, "30/70", "first place down"),
        (parsing.percentages, "110 -10", "can't read"),
    ],
)
def test_a_refusal_names_its_cause(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@settings(max_examples=600)
@given(st.text("0123456789.,-/ km%$:hse'+", max_size=12) | st.text(max_size=8))
def test_any_text_is_read_or_refused_in_a_short_message(text):
    for read in {read for read, _, _ in READINGS} | {parsing.channels, parsing.points, parsing.points_by_place}:
        try:
            read(text)
        except Refusal as refusal:
            assert 10 < len(str(refusal)) < 300


@pytest.mark.parametrize(
    "typed",
    ["10 7 5", '"10 7 5"', "10,7,5", "10, 7, 5.", "10/7/5", "10 - 7 - 5", "10–7–5", "10; 7 and 5 points", "１０ ７ ５",
     "1st 10, 2nd 7, 3rd 5", "1st: 10 pts, 2nd: 7 pts, 3rd: 5 pts", "10pts,7pts,5pts", "1st=10,2nd=7,3rd=5"],
)  # fmt: skip
def test_points_by_place_as_people_type_them(typed):
    assert parsing.points_by_place(typed) == (10, 7, 5)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("10 7,5 5", "two things"),
        ("1,000", "two things"),
        ("1.000 500", "can't read"),
        ("1 2 3", "none larger"),
        ("1st 10, 3rd 5", "every place"),
        ("10 5 -1", "can't read"),
        ("ten seven", "can't read"),
        ("nan", "can't read"),
        (" ", "can't read"),
        ("10001", "at most 10,000"),
        ("1 " * 51, "at most 50 places"),
    ],
)
def test_points_by_place_that_are_unclear_are_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        parsing.points_by_place(typed)


def test_one_figure_of_points():
    assert [parsing.points(each) for each in ("0.5", "0,5", ".5", "+2 points", "off")] == [0.5, 0.5, 0.5, 2, 0]
