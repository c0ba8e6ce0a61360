import pytest

from bot.engine.games import OFFERED
from bot.engine.rules import Extras, Format
from bot.services.common.servers import ServerSettings
from bot.services.options.draft import Draft
from bot.ui import pressable
from bot.ui.message import Menu, Message
from bot.ui.render import guide, text
from bot.ui.render.set_up import menus, values
from cogs.options import read

TYPED = {
    "levels": "10/20, 20/40/5, break 90s, 1k/2k/500bb, 2,500/5,000/5,000",
    "payouts": "62.5/37.5",
    "level_length": "12 hands",
    "clock": "off",
    "wild": "tens and aces",
    "buyin": "1,000.50",
}


def reads_back(draft, key, value):
    option = draft.offered[key]
    return read(draft.declaration, {option.name: values.as_typed(option, value)}) == {key: value}


def test_a_box_opens_on_words_that_mean_what_was_chosen():
    draft = Draft("tournament")
    assert all(reads_back(draft, key, value) for key, value in read(draft.declaration, TYPED).items())


@pytest.mark.parametrize("kind", ["cash", "tournament"])
def test_every_choice_is_read_as_what_its_label_says(kind):
    card = menus.Card("1", Draft(kind), ServerSettings(), 0)
    for key, option in card.draft.offered.items():
        menu = menus.menu(card, key, "more")
        if isinstance(menu, Menu) and isinstance(option.typed, str) and key not in ("game", "start"):
            for choice in (each for each in menu.options if each.value != menus.OTHER):
                assert card.label(key, read(card.draft.declaration, {option.name: choice.value})[key]) == choice.label


@pytest.mark.parametrize("game", OFFERED)
def test_every_page_of_the_rules_fits_a_message(game):
    for page in guide.HANDS, guide.LOW_HANDS, guide.DEAL, guide.BETTING, guide.TERMS:
        assert text.length(guide.page(Format(game, extras=Extras(True, True, True, 5)), page).text) <= 2_000


def test_mentions_never_make_a_message_too_long(monkeypatch):
    monkeypatch.setattr(pressable, "_mentions", {"`/help`": "</help:1234567890123456789>"})
    fits, full = "`/help`" + "x" * 1_973, "`/help`" + "x" * 1_974
    assert Message(fits).for_sending()["content"].startswith("</help:")
    assert Message(full).for_editing()["content"] == full
