"""People type as they write, in their own language or their server's."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import locale
from bot.engine.chips import MOST, chips, signed
from bot.engine.refusal import Refusal
from bot.engine.rules import Stakes
from bot.ui import parsing, zones
from bot.ui.pictures.scene import _short
from bot.ui.render import text
from bot.ui.starts import reading
from bot.words import speaking
from tests.ui import test_parsing, test_starts
from tests.ui.test_starts import BERLIN, NOW, at

PAIRS = list(product(locale.CODES, repeat=2))  # A member's language, and their server's.
AMOUNTS = st.integers(1, MOST) | st.integers(1, 3_000).map(lambda whole: whole * 100) | st.integers(1, 999)


def typing(own, server=None):
    return speaking(locale.load(own), around=locale.load(server or own))


def start(typed):
    return reading.start(typed, NOW, BERLIN).at


@given(AMOUNTS, AMOUNTS)
def test_whatever_amount_is_printed_can_be_typed_back(one, other):
    stakes = Stakes(min(one, other), max(one, other))
    for own, server in PAIRS:
        for printed_in in (own, server):
            with typing(printed_in):
                amount, loss, pair, short = chips(one), signed(-one), str(stakes), _short(one)
            with typing(own, server):
                assert parsing.amount(amount) == parsing.size(amount) == -parsing.signed_amount(loss) == one
                assert parsing.stakes(pair) == stakes
                assert parsing.levels(f"{pair}, {pair}; {pair} {pair}") == (stakes,) * 4
                assert 0.99 * one <= parsing.amount(short) <= one


NUMBER = st.lists(st.sampled_from([*"1125..,,  k", "0", "25", "50", "000", "500"]), min_size=1, max_size=5).map("".join)


@settings(max_examples=150)
@given(NUMBER, NUMBER, NUMBER)
def test_a_number_never_means_one_thing_to_one_member_and_another_to_another(a, b, c):
    typed = [(parsing.amount, a), (parsing.stakes, f"{a}/{b}"), (parsing.levels, f"{a}/{b}/{c}")]
    typed += [(parsing.clock, f"{a}m"), (parsing.percentages, f"{a},{b}"), (parsing.points_by_place, f"{a},{b}")]
    for read, each in typed:
        meanings = set()
        for pair in product(("en", "de", "fr"), repeat=2):
            with typing(*pair), suppress(Refusal):
                meanings.add(read(each))
        assert len(meanings) <= 1, each


@pytest.mark.parametrize(
    ("own", "server", "read", "typed"),
    [
        ("en", "en", parsing.amount, "1.500"),
        ("de", "de", parsing.amount, "1,500"),
        ("fr", "fr", parsing.amount, "1.500"),
        ("de", "en", parsing.amount, "1.500k"),
        ("en", "de", parsing.amount, "1,500k"),
        ("de", "de", parsing.clock, "1.500 min"),
        ("de", "de", parsing.levels, "25/50,25/50"),
        ("de", "de", parsing.points_by_place, "7,5"),
        ("de", "de", parsing.size, "um 20"),
        ("fr", "fr", start, "vendredi prochain 21h"),
    ],
)
def test_what_could_mean_two_things_is_refused(own, server, read, typed):
    with typing(own, server), pytest.raises(Refusal) as refused:
        read(typed)
    assert "could mean two" in refused.value.sentence


# What is typed, and the same in English.
SAME = {
    "de": {
        parsing.amount: {"1.500": "1500", "1.000,50": "1000.5", "1,5k": "1500", "2 Mio.": "2m", "0,25 €": ".25"},
        parsing.stakes: {"0,5/1": ".5/1", "1.000/2.000": "1k/2k", "5 bis 10": "5/10"},
        parsing.size: {"halber Pot": "half", "alles": "all", "auf 1.200": "1200"},
        parsing.levels: {
            "0,5/1, 1/2 Pause 10 Min. 1.000/2.000": ".5/1 1/2 break 10m 1k/2k",
            "10/20,20/40": "10/20 20/40",
        },
        parsing.percentages: {"62,5/37,5": "62.5/37.5", "50,30,20": "50 30 20", "50,50": "50 50"},
        parsing.points_by_place: {"10 7,5 5 Punkte": "10 7.5 5", "10,7,5": "10 7 5"},
        parsing.clock: {"2 Minuten": "2m", "1,5 Std.": "90m", "aus": "off", "1 Tag und 2 Stunden": "26h"},
        parsing.level_length: {"10 Hände": "10 hands"},
        parsing.cards: {"Herz Dame und Pik-10": "qh ts", "keine": "none", "As Kd": "as kd"},
        parsing.wild: {"Zweien sind wild": "2", "Dreien und Neunen": "3 9"},
        zones.zone: {"Wien": "vienna"},
        start: {
            "Freitag 20 Uhr": "fri 8pm",
            "am Fr. um 20.30 Uhr": "fri 8:30pm",
            "Freitagabend um 8": "fri 8pm",
            "übermorgen 19:00": "sat 7pm",
            "morgen früh 9 Uhr": "fri 9am",
            "15. Januar um 20": "15 jan 8pm",
            "20:00 am 15.1.": "15 jan 8pm",
            "in einer halben Stunde": "in 30m",
            "in 1,5 Stunden": "in 90m",
            "in 2 Tagen": "in 2d",
        },
    },
    "es": {
        parsing.amount: {"2 mil": "2k", "1.500 fichas": "1500"},
        parsing.size: {"medio bote": "half", "todo": "all", "2 mil": "2k"},
        parsing.cards: {"as de picas y 10 de corazones": "as th"},
        parsing.wild: {"doses": "2"},
        start: {
            "viernes a las 9 de la noche": "fri 9pm",
            "mañana a las 9 de la mañana": "fri 9am",
            "el sabado a las 8 y media de la tarde": "sat 8:30pm",
            "mar 21:00": "tue 9pm",
            "15 de enero de 2027 a las 21": "15 jan 9pm",
            "hoy 21hs hora de Londres": "today 10pm",
            "dentro de 2 horas": "in 2h",
        },
    },
    "fr": {
        parsing.amount: {"1 500,5": "1500.5"},
        parsing.size: {"tapis": "all", "demi-pot": "half", "50 %": "half"},
        parsing.levels: {"250/500 500/1 000 750/1 500/150 1 500/3 000": "250/500 500/1k 750/1500/150 1500/3k"},
        parsing.clock: {"1h30": "90m", "2 jours": "2d"},
        parsing.cards: {"dame de cœur, as de trèfle": "qh ac"},
        start: {
            "vendredi 21h": "fri 9pm",
            "ce soir à 20h30": "8:30pm",
            "demain à 9h du soir": "fri 9pm",
            "le 1er février à 21 heures": "1 feb 9pm",
            "aujourd’hui 21h": "9pm",
            "dans 1h30": "in 90m",
            "20 heures 30 minutes": "8:30pm",
            "dans 1 h 30 min": "in 90m",
        },
    },
    "pt-BR": {
        parsing.amount: {"R$ 1.500,00": "1500"},
        parsing.size: {"meio pote": "half"},
        parsing.cards: {"ás de espadas e rei de copas": "as kh"},
        start: {
            "sexta às 20h": "fri 8pm",
            "na sexta-feira as 8 da noite": "fri 8pm",
            "hoje à noite às 9": "9pm",
            "amanhã ao meio-dia": "fri noon",
            "dia 15 de janeiro 20h30": "15 jan 8:30pm",
            "daqui a 2 horas": "in 2h",
            "20h30min": "8:30pm",
            "sexta 9h30min da noite": "fri 9:30pm",
        },
    },
}


@pytest.mark.parametrize("code", SAME)
def test_a_language_is_read_from_a_member_who_has_it_and_in_a_server_that_has_it(code):
    for read, pairs in SAME[code].items():
        expected = {typed: read(english) for typed, english in pairs.items()}
        for pair in ((code, code), (code, "en"), ("en", code)):
            with typing(*pair):
                assert {typed: read(typed) for typed in pairs} == expected


@pytest.mark.parametrize("code", locale.CODES[1:])
def test_english_forms_work_everywhere(code):
    """But for a comma before three digits, which there may begin decimals."""
    starts = [*test_starts.FRIDAY_AT_EIGHT, *test_starts.OTHERS, "fri 8:30 am", "8:30am"]
    forms = [(read, typed) for read, _, texts in test_parsing.READINGS for typed in texts]
    forms = [each for each in forms if not re.search(r",[0-9]{3}\b(?!\.)", each[1])] + [(start, s) for s in starts]
    expected = [(typed, read(typed)) for read, typed in forms]
    with typing(code):
        assert [(typed, read(typed)) for read, typed in forms] == expected
        assert parsing.size("1/2 pot") == Fraction(1, 2)


@pytest.mark.parametrize("code", locale.CODES)
def test_each_start_and_length_that_the_bot_spells_out_can_be_typed_back(code):
    with typing(code):
        for month, hour in product(range(1, 13), (0, 9, 10, 20)):
            now, meant = at(f"2027-{month:02}-01 12:00"), at(f"2027-{month:02}-{month + 3:02} {hour:02}:30")
            (label,) = reading.suggestions(f"<t:{meant}>", now, BERLIN)
            assert reading.start(label, now, BERLIN).at == meant, label
        with pytest.raises(Refusal) as refused:
            start("?")
        examples = re.findall("`(.*?)`", refused.value.facts["examples"])
        for example in [*examples, *reading.suggestions("", NOW, BERLIN), *reading.suggestions("", NOW, None)]:
            assert start(example) > NOW
        for seconds in (45, 150, 5_400, 93_600):
            assert parsing.clock(text.duration(seconds)) == seconds
        assert zones.zone(zones.label(BERLIN, NOW)) == BERLIN


@pytest.mark.parametrize("typed", ["um 8 am Freitag", "8:30 am 15.1."])
def test_a_german_am_is_not_the_morning(typed):
    with typing("de"), pytest.raises(Refusal) as refused:
        start(typed)
    assert "could be" in refused.value.sentence
