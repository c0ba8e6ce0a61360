from types import SimpleNamespace

import pytest

from bot import locale
from bot.demo.tables import hand_number, is_table
from bot.words import _, speaking


def saying(content):
    return SimpleNamespace(content=content, attachments=[], components=[], is_ephemeral=False)


@pytest.mark.parametrize("code", locale.CODES)
def test_a_table_and_its_hand_are_known_in_every_language(code):
    with speaking(locale.load(code)):
        table = saying("**Razz 1/2** · " + _("hand #{number}", number=12))
        cards = saying(_("Hand #{number}, {game}", number=12, game="Razz"))
    assert is_table(table) and hand_number(table) == hand_number(cards) == 12
    assert hand_number(saying("Is this a correction of #2?")) is None
