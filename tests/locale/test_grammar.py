"""Where a fact meets a sentence, in the real catalogues."""

from bot import locale
from bot.engine.hand_names import wild_name
from bot.ui.render import text
from bot.words import speaking


def test_german_places_are_not_renumbered_as_a_list():
    with speaking(locale.load("de")):
        lines = "\n".join(f"{text.leading_ordinal(place)} Ann" for place in (1, 1, 3))
    assert lines == "1\\. Ann\n1\\. Ann\n3\\. Ann"


def test_a_german_place_does_not_run_into_its_prize():
    with speaking(locale.load("de")):
        assert text.paid(1, "200") == "1. Platz: 200"


def test_french_wild_ranks_take_no_preposition():
    with speaking(locale.load("fr")):
        assert wild_name([1, 12]) == "jokers\N{NO-BREAK SPACE}: trois et as"
