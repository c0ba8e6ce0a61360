"""A player's own cards: in words, as a picture, by DM, and in the questions that are asked about them."""

from functools import partial

from bot.engine.cards import Cards, show
from bot.engine.chips import chips
from bot.engine.moves import Move
from bot.history.story import title
from bot.services.table.hints import Hint
from bot.services.table.view import PrivateView
from bot.ui.message import Attachment, Button, Choice, Menu, Message, Row, Style, route
from bot.ui.pictures.cards import hand_picture
from bot.ui.render import text
from bot.ui.render.hint_text import hint_words, usual_move

_HOW_TO_DRAW = "Pick the cards to throw, then press the button."
_HOW_TO_THROW = "Pick one card to throw, then press the button. You get none back."


def _hand_name(cards: PrivateView) -> str:
    """A folded hand has none: the board may have made it into something that was never held."""
    if cards.record.holdings[cards.index].folded:
        return "folded"
    return cards.record.game.name_hand(cards.record.cards(cards.index), cards.record.board)


def _held(cards: PrivateView) -> Cards:
    """Draw hands are sorted, as a player would."""
    held = cards.record.cards(cards.index)
    return held if cards.record.game.is_stud else tuple(sorted(held, reverse=True))


def card_lines(cards: PrivateView) -> list[str]:
    holding = cards.record.holdings[cards.index]
    held = (
        f"**{text.cards(holding.down)}** down, {text.cards(holding.up)} up"
        if holding.up
        else f"**{text.cards(_held(cards))}**"
    )
    return [f"Your cards: {held}", "You folded." if holding.folded else f"You have {_hand_name(cards)}."]


def pictured(cards: PrivateView) -> tuple[Cards, Cards, str]:
    """All that `cards_picture` depends on."""
    return _held(cards), cards.record.board, _hand_name(cards)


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
    return Message("\n".join([*card_lines(cards), where]), files=files, secret=True)


def picked(cards: PrivateView, places: str) -> Cards:
    """Menus and buttons name cards by their places in the hand, so that no id holds a card."""
    return tuple(card for place, card in enumerate(_held(cards)) if str(place) in places)


def hinted(cards: PrivateView, hint: Hint) -> Message | str:
    """At a draw it is the menu with the cards picked, so that nobody has to remember them."""
    words = hint_words(cards, hint)
    if cards.table.options:
        return words
    thrown = usual_move(hint).cards
    places = "".join(str(place) for place, card in enumerate(_held(cards)) if card in thrown)
    return draw_menu(cards, places, f"{words}\nPress the button to do that, or first pick other cards to throw.")


def draw_menu(cards: PrivateView, places: str = "", words: str = "") -> Message:
    table, thrown = cards.table, picked(cards, places)
    choices = tuple(Choice(text.card_name(card), str(place), card in thrown) for place, card in enumerate(_held(cards)))
    pick, throw = route("pick", table.id, table.turn), route("throw", table.id, table.turn, places)
    if table.task == "throw":
        how, menu = _HOW_TO_THROW, Menu("The card to throw", pick, choices)
        button = Button("Throw", throw, enabled=False)
    else:
        how, menu = _HOW_TO_DRAW, Menu("Cards to throw", pick, choices, 0, len(choices))
        button = Button("Stand pat", throw)
    if thrown:
        button = Button(_throw_label(thrown), throw, Style.primary)
    return Message("\n".join([*card_lines(cards), words or how]), [[menu], [button]], secret=True)


def throw_ahead_row(cards: PrivateView) -> Row:
    """The chosen card's button takes the choice back."""
    table, buttons = cards.table, []
    assert table.hand
    for place, card in enumerate(_held(cards)):
        label, ahead = _throw_label((card,)), partial(route, "throw-ahead", table.id, table.hand.number)
        chosen = card == cards.throws
        buttons.append(Button(f"✓ {label}", ahead(""), Style.success) if chosen else Button(label, ahead(place)))
    return buttons


def _throw_label(thrown: Cards) -> str:
    return f"Throw {text.plain_suits(show(thrown))}"


def large_move_question(cards: PrivateView, move: Move, cost: int) -> Message:
    """Its `Confirm` carries the turn and the amount, so it makes this move or none."""
    table, stack = cards.table, cards.record.holdings[cards.index].stack
    assert table.options
    verb = "Bet" if table.options.verb == "bet" else "Raise to"
    what = f"Call {chips(cost)}" if move.kind == "call" else f"{verb} {chips(move.to)}"
    left = "That puts you all in." if cost == stack else f"That leaves you {chips(stack - cost)}."
    return _question(cards, f"**{what}?** {left}", route("act", table.id, table.turn, move.kind, move.to, "sure"))


def all_in_question(cards: PrivateView) -> Message:
    table, stack = cards.table, cards.record.holdings[cards.index].stack
    return _question(cards, f"**Go all in, with your last {chips(stack)}?**", route("all-in", table.id, table.turn))


def _question(cards: PrivateView, question: str, confirmed: str) -> Message:
    board = [f"Board: **{text.cards(cards.record.board)}**"] if cards.record.board else []
    buttons = [Button("Confirm", confirmed, Style.danger), Button("Never mind", route("cards", cards.table.id))]
    return Message("\n".join([*card_lines(cards), *board, question]), [buttons], secret=True)
