"""The card's two pages: menus for what most people choose, and then one for every option."""

from bot.engine.refusal import Refusal
from bot.game.table.state import TableTerms
from bot.services.options.draft import Kind
from bot.ui.message import Button, Choice, Menu, Message, Row, Style, route
from bot.ui.render import text
from bot.ui.render.set_up import sentence, values
from bot.ui.render.set_up.menus import USUAL, Card, menu
from bot.words import N_, _

FIRST, MORE = "first", "more"

ON_THE_FIRST_PAGE: dict[Kind, tuple[str, ...]] = {
    "cash": ("game", "betting", "stakes"),
    "practice": ("game", "betting", "computers"),
    "tournament": ("game", "betting", "speed", "start"),
}
_TITLES: dict[Kind, str] = {
    "cash": N_("Set up a table"),
    "practice": N_("Set up a practice table"),
    "tournament": N_("Set up a tournament"),
}


def first_page(card: Card) -> Message:
    keys = ON_THE_FIRST_PAGE[card.draft.kind]
    buttons = [Button(_("More options"), route("set-up-page", card.key, MORE))]
    note = ""
    if "repeat" in card.draft.offered:
        buttons.append(_weekly(card))
    if "start" in keys and not card.settings.timezone:
        note = "-# " + _("For days and times, an admin first picks a time zone: **Set up**, in `/help`.")
    return _page(card, [[menu(card, key, FIRST)] for key in keys], buttons, note)


def second_page(card: Card, key: str | None = None) -> Message:
    """With `key`, that option's own menu is below the list of them all."""
    draft = card.draft
    choices = [
        Choice(
            card.label(each, draft.chosen[each]) if each in draft.chosen and each != key else _(option.label),
            each,
            each == key,
            _(option.about),
        )
        for each, option in draft.offered.items()
        if each not in ON_THE_FIRST_PAGE[draft.kind]
    ]
    rows: list[Row] = [[Menu(_("Pick an option to change"), route("set-up-option", card.key), tuple(choices))]]
    buttons = [Button(_("Back"), route("set-up-page", card.key, FIRST))]
    if key is None:
        return _page(card, rows, buttons)
    if key in draft.chosen:
        buttons.append(Button(_("Reset"), route("set-up-set", card.key, MORE, key, USUAL)))
    option = draft.offered[key]
    about = _("**{option}**: {about}", option=_(option.label), about=_(option.about))
    return _page(card, [*rows, [menu(card, key, MORE)]], buttons, about)


def _weekly(card: Card) -> Button:
    if card.draft.chosen.get("repeat") == "weekly":
        return Button(_("✓ Repeat weekly"), route("set-up-set", card.key, FIRST, "repeat", USUAL), Style.primary)
    return Button(_("Repeat weekly"), route("set-up-set", card.key, FIRST, "repeat", "weekly"))


def _page(card: Card, rows: list[Row], buttons: list[Button], note: str = "") -> Message:
    result, buy_in = _result(card)
    said = (*ON_THE_FIRST_PAGE[card.draft.kind], "buy_in", "repeat") if buy_in is not None else ()
    details = [_detail(card, key) for key in card.draft.offered if key in card.draft.chosen and key not in said]
    lines = [f"**{_(_TITLES[card.draft.kind])}**", result, f"-# {' · '.join(details)}" if details else "", note]
    opening = Button(_("Open"), route("set-up-open", card.key, buy_in), Style.success, buy_in is not None)
    return Message("\n".join(filter(None, lines)), [*rows, [opening, *buttons]])


def _result(card: Card) -> tuple[str, int | None]:
    """In words, and its buy-in unless it cannot be opened."""
    chosen = card.draft.chosen
    if chosen.get("repeat") and not chosen.get("start"):
        return _("⚠️ To repeat, it needs a day and a time. Pick them from the **Start** menu."), None
    try:
        terms = card.draft.terms(card.settings, card.now)
    except Refusal as refusal:
        return f"⚠️ {refusal}", None
    if isinstance(terms, TableTerms):
        return sentence.of_table(terms, chosen.get("computers", 0)), terms.buy_in
    return sentence.of_tournament(terms), terms.buy_in


def _detail(card: Card, key: str) -> str:
    option, value = card.draft.offered[key], card.draft.chosen[key]
    is_role = option.typed in ("role", "role to ping")
    words = f"<@&{value}>" if is_role else text.safe(values.shown(option, value, card.settings.timezone))
    return _("{option}: {value}", option=_(option.label), value=words)
