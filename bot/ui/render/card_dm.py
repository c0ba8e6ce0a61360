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


def dm_message(cards: PrivateView, with_picture: bool) -> Message:
    table, record = cards.table, cards.record
    assert table.hand
    holding, wild = record.holdings[cards.index], record.game.wild
    held = f"**{text.cards(holding.down, wild)}** down" if holding.up else f"**{text.cards(held_cards(cards), wild)}**"
    lines = [f"Your cards: {held}", _what_they_made(cards)]
    if wild:
        lines.append(_wild_line(record))
    game = f"{table.rules.variant} {table.rules.stakes}" if wild else title(table.rules, record)
    lines.append(f"-# Hand #{table.hand.number}, {game} · {whereabouts(table)}")
    moment = "After your draw" if record.draws(cards.index) else street_name(record, record.street)
    return Message("\n".join(lines), files=[cards_picture(cards, moment)] if with_picture else [], secret=True)


def _what_they_made(cards: PrivateView) -> str:
    record, name = cards.record, hand_name(cards)
    holding, street = record.holdings[cards.index], street_name(record, record.street)
    if holding.folded:
        return how_they_folded(cards)
    if holding.up:
        return f"{street}: with {text.cards(holding.up, record.game.wild)} up, you had {name}."
    if record.draws(cards.index):
        return f"The draw left you with {name}."
    return f"{street}: you had {name}." if record.street else f"You were dealt {name}."


def _wild_line(record: Record) -> str:
    then = " at that point" if wild_may_change(record) else ""
    return f"{WILD_MARK} {wild_name(record.game.wild).capitalize()}{then}."
