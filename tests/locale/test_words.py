from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from bot import locale
from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.words import _, listed, ngettext, number, ordinal, percent, speaking
from scripts.catalogues import faults

FRENCH = """
msgid ""
msgstr "Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\nContent-Type: text/plain; charset=utf-8\\n"

msgid "{name} wins {amount}"
msgstr "{name} gagne {amount}"

msgid "{n} hand"
msgid_plural "{n} hands"
msgstr[0] "{n} main"
msgstr[1] "{n} mains"

msgctxt "ordinal, one"
msgid "{n}st"
msgstr "{n}er"

#, fuzzy
msgid "Fold"
msgstr "Plier"
"""


def catalogue(text=FRENCH):
    return read_po(BytesIO(text.encode()))


@pytest.fixture
def french():
    with speaking(locale.language_of("fr", catalogue())):
        yield


def test_english_needs_no_catalogue():
    assert [ordinal(place) for place in (1, 2, 3, 4, 11, 22, 113)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "22nd",
        "113th",
    ]
    assert [ngettext("{n} hand", "{n} hands", n) for n in (0, 1, 1.5, 1000)] == [
        "0 hands", "1 hand", "1.5 hands", "1,000 hands"
    ]  # fmt: skip
    assert (listed("ABC"), percent(0.625, 2), percent(0.124), number(100)) == ("A, B and C", "62.5%", "12%", "100")


def test_numbers_plurals_and_lists_are_the_readers(french):
    assert _("{name} wins {amount}", name="Ann", amount=chips(150_050)) == "Ann gagne 1\u202f500,50"
    assert [ngettext("{n} hand", "{n} hands", n) for n in (0, 2)] == ["0 main", "2 mains"]
    assert (ordinal(1), listed("ABC", "or")) == ("1er", "A, B ou C")


def test_what_is_missing_or_fuzzy_stays_english(french):
    assert (_("Fold"), _("Call {amount}", amount=5)) == ("Fold", "Call 5")


def test_a_refusal_is_put_in_a_language_when_it_is_read_and_a_name_stays_text():
    refusal = Refusal("{name} wins {amount}", name="{amount}", amount=5)
    with speaking(locale.language_of("fr", catalogue())):
        assert str(refusal) == "{amount} gagne 5"
    assert str(refusal) == "{amount} wins 5" and str(Refusal("{typed}")) == "{typed}"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("gagne {amount}", "gagne {montant}", "other facts"),
        ("gagne {amount}", "gagne", "other facts"),
        ('"{n} mains"', '"des mains"', "other facts"),
        ('"{n}er"', '""', "missing"),
        ('msgid "{n}st"', 'msgid "first"', "stale"),
    ],
)
def test_the_check_finds_each_kind_of_fault(old, new, fault):
    sound = FRENCH.replace("#, fuzzy\n", "")
    assert faults(catalogue(sound.replace('"{n} main"', '"une main"')), catalogue(sound)) == []
    assert faults(catalogue(sound.replace(old, new)), catalogue(sound))[0].startswith(fault)
