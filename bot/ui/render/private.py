"""Every message that holds a hidden card."""

from bot.engine.cards import Cards, show
from bot.engine.chips import chips
from bot.history.story import outcome, title
from bot.services.table.view import PrivateView
from bot.ui.message import Attachment, Button, Menu, Message, Row, Style, route
from bot.ui.pictures.cards import hand_picture
from bot.ui.render import text
from bot.ui.render.controls import ahead_row, turn_rows


def _hand_name(cards: PrivateView) -> str:
    return cards.record.game.name_hand(cards.record.cards(cards.index), cards.record.board)


def _held(cards: PrivateView) -> Cards:
    """Draw hands are sorted, as a player would."""
    held = cards.record.cards(cards.index)
    return held if cards.record.game.is_stud else tuple(sorted(held, reverse=True))


def _lines(cards: PrivateView) -> list[str]:
    holding = cards.record.holdings[cards.index]
    held = (
        f"**{text.cards(holding.down)}** down, {text.cards(holding.up)} up"
        if holding.up
        else f"**{text.cards(_held(cards))}**"
    )
    return [f"Your cards: {held}", f"You {'folded' if holding.folded else 'have'} {_hand_name(cards)}."]


def cards_picture(cards: PrivateView) -> Attachment:
    record, held = cards.record, _held(cards)
    description = f"Your cards: {show(held)}." + (f" Board: {show(record.board)}." if record.board else "")
    picture = hand_picture(held, record.holdings[cards.index].up, record.board, _hand_name(cards))
    return Attachment("cards.png", picture, description)


def dm_message(cards: PrivateView, with_picture: bool) -> Message:
    table = cards.table
    assert table.hand
    link = text.link(table.guild, table.channel)
    where = f"-# Hand #{table.hand.number}, {title(table.rules)} · [Go to the table]({link})"
    files = [cards_picture(cards)] if with_picture else []
    return Message("\n".join([*_lines(cards), where]), files=files, secret=True)


def panel_message(cards: PrivateView, deadline: float, table_message: int | None) -> Message:
    """It pushes the table off a phone's screen, so it must be enough to play from."""
    table, record = cards.table, cards.record
    assert table.hand
    lines = _lines(cards)
    if record.board:
        lines.append(f"Board: {text.cards(record.board)}")
    price = (
        f" · **{chips(cards.price)} to call**" if cards.price and not (table.options and table.options.bring_in) else ""
    )
    lines.append(f"Pot {chips(record.pot)} · your stack {chips(record.holdings[cards.index].stack)}{price}")
    rows: list[Row] = []
    if record.over:
        lines += outcome(record, [text.name(person, 16) for person in table.hand.people])[:4]
    elif table.paused:
        lines.append("The table is paused.")
    elif cards.on_turn:
        lines.append("**Your turn.**" + (f" Time runs out {text.moment(deadline)}." if table.turn_seconds else ""))
        rows = turn_rows(table)
    elif table.actor:
        rows = [ahead_row(cards)]
        lines.append(f"Waiting for {text.name(table.actor)}." + (" You can choose ahead:" if rows[0] else ""))
    link = text.link(table.guild, table.channel, table_message)
    lines.insert(0, f"-# Hand #{table.hand.number} · [Go to the table]({link})")
    return Message("\n".join(lines), rows, secret=True)


def picked(cards: PrivateView, places: str) -> Cards:
    """Menus and buttons name cards by their places in the hand, so that no id holds a card."""
    return tuple(card for place, card in enumerate(_held(cards)) if str(place) in places)


def draw_menu(cards: PrivateView, places: str = "") -> Message:
    table, thrown = cards.table, picked(cards, places)
    options = tuple((text.card_name(card), str(place), card in thrown) for place, card in enumerate(_held(cards)))
    menu = Menu("Cards to throw", route("pick", table.id, table.turn), options, many=True)
    label = f"Throw {text.plain_suits(show(thrown))}" if thrown else "Stand pat"
    button = Button(label, route("throw", table.id, table.turn, places), Style.primary if thrown else Style.secondary)
    return Message(
        "\n".join([*_lines(cards), "Pick the cards to throw, then press the button."]),
        [[menu], [button]],
        secret=True,
    )
