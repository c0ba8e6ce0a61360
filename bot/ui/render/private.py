"""A player's own cards: in words, as a picture, and in the questions that are asked about them."""

from functools import partial

from bot.engine.cards import WILD_MARK, Cards, show
from bot.engine.chips import chips
from bot.engine.hand_names import card_name, full_name, full_names, wild_name, with_stand_ins
from bot.engine.moves import Lapse, Move
from bot.engine.record import Record
from bot.services.views.table import PrivateView
from bot.strategy.hints import Hint
from bot.ui.message import Attachment, Button, Choice, Menu, Message, Row, Style, route
from bot.ui.pictures.alt_text import spoken
from bot.ui.pictures.cards import hand_picture
from bot.ui.render import text
from bot.ui.render.hint_text import hint_words
from bot.ui.render.table_text import board_lines
from bot.words import N_, _, capitalised, pgettext

_HOW_TO_DRAW = N_("Pick the cards to throw, then press the button.")
_HOW_TO_THROW = N_("Pick one card to throw, then press the button. You get none back.")
_FOLDED: dict[Lapse | None, str] = {
    None: N_("You folded."),
    "timeout": N_("Your time ran out, so your hand was folded."),
    "away": N_("You were away, so your hand was folded."),
    "gone": N_("You are out of the game, so your hand was folded."),
}


def hand_name(cards: PrivateView) -> str:
    """A folded hand has none: the board may have made it into something that was never held."""
    record = cards.record
    if record.holdings[cards.index].folded:
        return _("folded")
    names = [_name_on(board, cards) for board in record.boards]
    if len(names) == 1:
        return names[0]
    return _("{first} on the first board, and {second} on the second", first=names[0], second=names[1])


def _name_on(board: Cards, cards: PrivateView) -> str:
    game = cards.record.game
    values = game.values(cards.record.cards(cards.index), board)
    return "; ".join(with_stand_ins(full_name(value), value, game.wild) for value in values)


def _picture_title(cards: PrivateView) -> str:
    """The names of two hands would not fit."""
    record = cards.record
    if record.holdings[cards.index].folded:
        return _("folded")
    if len(record.boards) > 1:
        return pgettext("picture", "run twice")
    return full_names(record.game.values(record.cards(cards.index), record.board))


def held_cards(cards: PrivateView) -> Cards:
    """Draw hands are sorted, as a player would."""
    held = cards.record.cards(cards.index)
    return held if cards.record.game.is_stud else tuple(sorted(held, reverse=True))


def card_lines(cards: PrivateView) -> list[str]:
    """In the present tense, so only for a message that is kept up to date."""
    record = cards.record
    holding, wild = record.holdings[cards.index], record.game.wild
    held = f"**{text.cards(holding.down if holding.up else held_cards(cards), wild)}**"
    if holding.up:
        lines = [_("Your cards: {down} down, {up} up", down=held, up=text.cards(holding.up, wild))]
    else:
        lines = [_("Your cards: {cards}", cards=held)]
    if holding.folded:
        lines.append(how_they_folded(cards))
    elif record.mucked(cards.index):
        lines.append(_("You mucked {hand}.", hand=hand_name(cards)))
    else:
        lines.append(_("You have {hand}.", hand=hand_name(cards)))
    return [*lines, _wild_line(record)] if wild else lines


def how_they_folded(cards: PrivateView) -> str:
    return _(_FOLDED[cards.record.digest.last_actions[cards.index].lapse])


def _wild_line(record: Record) -> str:
    wild = capitalised(wild_name(record.game.wild))
    return f"{WILD_MARK} " + (
        _("{ranks_are_wild}, for now.", ranks_are_wild=wild) if wild_may_change(record) else f"{wild}."
    )


def wild_may_change(record: Record) -> bool:
    game = record.game
    up_cards_to_come = not record.over and any(street.up for street in game.streets[record.street + 1 :])
    return game.followed is not None and up_cards_to_come


def pictured(cards: PrivateView) -> tuple[Cards, Cards, tuple[Cards, ...], str, tuple[int, ...]]:
    """All that `cards_picture` depends on."""
    record = cards.record
    return held_cards(cards), record.holdings[cards.index].up, record.boards, _picture_title(cards), record.game.wild


def cards_picture(cards: PrivateView, title: str = "") -> Attachment:
    """Its title is the hand's name, unless another is given."""
    held, up, boards, name, wild = pictured(cards)
    shared = [_("Board: {cards}.", cards=spoken(board, wild)) for board in boards if board]
    description = " ".join([_("Your cards: {cards}.", cards=spoken(held, wild)), *shared])
    return Attachment("cards.png", hand_picture(held, up, boards, title or name, wild), description)


def picked(cards: PrivateView, places: str) -> Cards:
    """Menus and buttons name cards by their places in the hand, so that no id holds a card."""
    return tuple(card for place, card in enumerate(held_cards(cards)) if str(place) in places)


def hinted(cards: PrivateView, hint: Hint) -> Message | str:
    """At a draw it is the menu with the cards picked, so that nobody has to remember them."""
    words = hint_words(cards, hint)
    if cards.table.options:
        return words
    thrown = hint.usual.cards
    places = "".join(str(place) for place, card in enumerate(held_cards(cards)) if card in thrown)
    how = _("Press the button to do that, or first pick other cards to throw.")
    return draw_menu(cards, places, f"{words}\n{how}")


def draw_menu(cards: PrivateView, places: str = "", words: str = "") -> Message:
    table, thrown = cards.table, picked(cards, places)
    choices = tuple(Choice(card_name(card), str(place), card in thrown) for place, card in enumerate(held_cards(cards)))
    pick, throw = route("pick", table.id, table.turn), route("throw", table.id, table.turn, places)
    if table.task == "throw":
        how, menu = _HOW_TO_THROW, Menu(_("The card to throw"), pick, choices)
        button = Button(pgettext("button", "Throw"), throw, enabled=False)
    else:
        how, menu = _HOW_TO_DRAW, Menu(_("Cards to throw"), pick, choices, 0, len(choices))
        button = Button(pgettext("button", "Stand pat"), throw)
    if thrown:
        button = Button(_throw_label(thrown), throw, Style.primary)
    return Message(
        "\n".join([*card_lines(cards), *board_lines(cards.record), words or _(how)]), [[menu], [button]], secret=True
    )


def throw_ahead_row(cards: PrivateView) -> Row:
    """The chosen card's button takes the choice back."""
    table, buttons = cards.table, []
    assert table.hand
    for place, card in enumerate(held_cards(cards)):
        label, ahead = _throw_label((card,)), partial(route, "throw-ahead", table.id, table.hand.number)
        chosen = card == cards.throws
        buttons.append(Button(f"✓ {label}", ahead(""), Style.success) if chosen else Button(label, ahead(place)))
    return buttons


def _throw_label(thrown: Cards) -> str:
    return pgettext("button", "Throw {cards}", cards=text.plain_suits(show(thrown)))


def large_move_question(cards: PrivateView, move: Move, cost: int) -> Message:
    """Its `Confirm` carries the turn and the amount, so it makes this move or none."""
    table, stack = cards.table, cards.record.holdings[cards.index].stack
    assert table.options
    if move.kind == "call":
        question = _("Call {amount}?", amount=chips(cost))
    elif table.options.verb == "bet":
        question = _("Bet {amount}?", amount=chips(move.to))
    else:
        question = _("Raise to {amount}?", amount=chips(move.to))
    left = _("That puts you all in.") if cost == stack else _("That leaves you {amount}.", amount=chips(stack - cost))
    return _question(cards, f"**{question}** {left}", route("act", table.id, table.turn, move.kind, move.to, "sure"))


def all_in_question(cards: PrivateView) -> Message:
    table, stack = cards.table, cards.record.holdings[cards.index].stack
    return _question(
        cards, _("**Go all in, with your last {stack}?**", stack=chips(stack)), route("all-in", table.id, table.turn)
    )


def _question(cards: PrivateView, question: str, confirmed: str) -> Message:
    buttons = [
        Button(pgettext("button", "Confirm"), confirmed, Style.danger),
        Button(pgettext("button", "Never mind"), route("cards", cards.table.id)),
    ]
    return Message("\n".join([*card_lines(cards), *board_lines(cards.record), question]), [buttons], secret=True)
