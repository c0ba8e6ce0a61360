"""The DM with a player's cards. It is never edited, and another follows only if their hidden cards change.

So it gives those in the present tense, and all else in the past.
"""

from bot.engine.cards import WILD_MARK
from bot.engine.hand_names import wild_name
from bot.engine.record import Record
from bot.history.stages import street_name
from bot.history.story import title
from bot.services.views.table import PrivateView
from bot.ui.message import Message
from bot.ui.render import text
from bot.ui.render.notices import whereabouts
from bot.ui.render.private import cards_picture, hand_name, held_cards, how_they_folded, wild_may_change
from bot.words import _, capitalised


def dm_message(cards: PrivateView, with_picture: bool) -> Message:
    table, record = cards.table, cards.record
    assert table.hand
    holding, wild = record.holdings[cards.index], record.game.wild
    held = f"**{text.cards(holding.down if holding.up else held_cards(cards), wild)}**"
    heading = _("Your cards: {cards} down", cards=held) if holding.up else _("Your cards: {cards}", cards=held)
    lines = [heading, _what_they_made(cards)]
    if wild:
        lines.append(_wild_line(record))
    game = f"{table.rules.variant} {table.rules.stakes}" if wild else title(table.rules, record)
    lines.append("-# " + _("Hand #{number}, {game}", number=table.hand.number, game=game) + f" · {whereabouts(table)}")
    moment = _("After your draw") if record.draws(cards.index) else street_name(record, record.street)
    return Message("\n".join(lines), files=[cards_picture(cards, moment)] if with_picture else [], secret=True)


def _what_they_made(cards: PrivateView) -> str:
    record, hand = cards.record, hand_name(cards)
    holding, street = record.holdings[cards.index], street_name(record, record.street)
    if holding.folded:
        return how_they_folded(cards)
    if holding.up:
        return _(
            "{street}: with {cards} up, you had {hand}.",
            street=street,
            cards=text.cards(holding.up, record.game.wild),
            hand=hand,
        )
    if record.draws(cards.index):
        return _("The draw left you with {hand}.", hand=hand)
    return (
        _("{street}: you had {hand}.", street=street, hand=hand)
        if record.street
        else _("You were dealt {hand}.", hand=hand)
    )


def _wild_line(record: Record) -> str:
    wild = capitalised(wild_name(record.game.wild))
    return f"{WILD_MARK} " + (
        _("{ranks_are_wild} at that point.", ranks_are_wild=wild) if wild_may_change(record) else f"{wild}."
    )
